package io.dataload.core.internal.value.column;

import java.nio.DoubleBuffer;

/** Loops that copy the value at {@code indexes[i]} for each {@code i} in a range, to {@code target[i + shift]} if they take a shift. */
public final class Gathers {

    private Gathers() {}

    public static void longs(long[] values, int[] indexes, int from, int to, long[] target, int shift) {
        for (int i = from; i < to; i++) {
            target[i + shift] = values[indexes[i]];
        }
    }

    public static void doubles(DoubleBuffer values, int[] indexes, int from, int to, double[] target, int shift) {
        for (int i = from; i < to; i++) {
            target[i + shift] = values.get(indexes[i]);
        }
    }

    /** Writes to the start of the target. */
    public static void ints(int[] values, int[] indexes, int from, int to, int[] target) {
        for (int i = from; i < to; i++) {
            target[i - from] = values[indexes[i]];
        }
    }
}
