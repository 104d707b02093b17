package io.dataload.api.format.binary;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Copies short values one after another. A call of {@link System#arraycopy} takes 10 to 30 ns for such a value, mostly
 * in branches on its length. So the same span is copied for each, and the next value overwrites the excess.
 */
public final class ShortCopies {
    private static final int STEP = 4 * Long.BYTES;
    private static final int LONGEST_SPAN = 3 * STEP;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** The span for values of unknown length. */
    public static final int SHORTEST_SPAN = STEP;

    private ShortCopies() {}

    /** A span that covers most of the values that have this length in all. */
    public static int spanFor(long totalLength, int count) {
        long usualLength = totalLength * 3 / 2 / Math.max(1, count);
        return (int) Math.min(LONGEST_SPAN, (usualLength / STEP + 1) * STEP);
    }

    /** Copies a value, and may overwrite the target after it, up to the span. */
    public static void copy(byte[] source, int from, byte[] target, int to, int length, int span) {
        if (length > span || from > source.length - span || to > target.length - span) {
            System.arraycopy(source, from, target, to, length);
            return;
        }
        copyStep(source, from, target, to);
        if (span > STEP) {
            copyStep(source, from + STEP, target, to + STEP);
            if (span > 2 * STEP) {
                copyStep(source, from + 2 * STEP, target, to + 2 * STEP);
            }
        }
    }

    private static void copyStep(byte[] source, int from, byte[] target, int to) {
        LONGS.set(target, to, (long) LONGS.get(source, from));
        LONGS.set(target, to + Long.BYTES, (long) LONGS.get(source, from + Long.BYTES));
        LONGS.set(target, to + 2 * Long.BYTES, (long) LONGS.get(source, from + 2 * Long.BYTES));
        LONGS.set(target, to + 3 * Long.BYTES, (long) LONGS.get(source, from + 3 * Long.BYTES));
    }
}
