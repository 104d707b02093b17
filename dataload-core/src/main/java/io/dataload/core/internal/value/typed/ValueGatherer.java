package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Gathers;
import java.nio.DoubleBuffer;

/** Gathers chosen values into consecutive ones of the same kind, in arrays that it reuses. Not thread-safe. */
public final class ValueGatherer {
    private final Reservation scratch;
    private long[] longs = new long[0];
    private double[] doubles = new double[0];
    private int[] ints = new int[0];
    private int[] ends = new int[0];

    public ValueGatherer(Reservation scratch) {
        this.scratch = scratch;
    }

    /**
     * The values at {@code indexes[from]} to {@code indexes[to - 1]}, from index 0 on. They are valid until the next
     * call. For texts, the indexes must ascend.
     */
    public IValues gather(IValues values, int[] indexes, int from, int to) {
        if (values instanceof IValues.Longs each) {
            return new IValues.Longs(longsAt(each.values(), indexes, from, to));
        } else if (values instanceof IValues.Booleans each) {
            return new IValues.Booleans(longsAt(each.flags(), indexes, from, to));
        } else if (values instanceof IValues.Decimals each) {
            return new IValues.Decimals(longsAt(each.unscaled(), indexes, from, to), each.scale());
        } else if (values instanceof IValues.Days each) {
            return new IValues.Days(longsAt(each.days(), indexes, from, to));
        } else if (values instanceof IValues.Instants each) {
            return new IValues.Instants(longsAt(each.counts(), indexes, from, to), each.unit());
        } else if (values instanceof IValues.LocalTimes each) {
            return new IValues.LocalTimes(longsAt(each.counts(), indexes, from, to), each.unit());
        } else if (values instanceof IValues.Doubles each) {
            doubles = scratch.ensure(doubles, to - from);
            Gathers.doubles(each.values(), indexes, from, to, doubles, -from);
            return new IValues.Doubles(DoubleBuffer.wrap(doubles));
        } else if (values instanceof IValues.Coded each) {
            return new IValues.Coded(each.dictionary(), intsAt(each.codes(), indexes, from, to));
        } else if (values instanceof IValues.Texts each) {
            ends = scratch.ensure(ends, to - from);
            Gathers.ints(each.ends(), indexes, from, to, ends);
            return new IValues.Texts(each.utf8(), intsAt(each.starts(), indexes, from, to), ends);
        }
        return new IValues.Boxed(index -> values.get(indexes[from + index]));
    }

    private long[] longsAt(long[] values, int[] indexes, int from, int to) {
        longs = scratch.ensure(longs, to - from);
        Gathers.longs(values, indexes, from, to, longs, -from);
        return longs;
    }

    private int[] intsAt(int[] values, int[] indexes, int from, int to) {
        ints = scratch.ensure(ints, to - from);
        Gathers.ints(values, indexes, from, to, ints);
        return ints;
    }
}
