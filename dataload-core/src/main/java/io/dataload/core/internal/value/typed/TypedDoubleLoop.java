package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.core.internal.value.column.DoubleBuilder;
import io.dataload.core.internal.value.column.Gathers;
import java.util.stream.DoubleStream;

/** Adds doubles, and the integers and decimals whose digits a double keeps. */
record TypedDoubleLoop(DoubleBuilder builder) implements TypedLoop {

    /** No two decimals of up to 15 digits round to the same double. */
    private static final long MAX_UNSCALED = 999_999_999_999_999L;

    /** These are exact as doubles, so that one division by any of them rounds correctly (Clinger, 1990). */
    private static final double[] POWERS_OF_TEN =
            DoubleStream.iterate(1, power -> power * 10).limit(23).toArray();

    @Override
    public int addExact(IValues values, int from, int to) {
        if (values instanceof IValues.Doubles doubles) {
            doubles.values().get(from, builder.valuesWithRoom(to - from), builder.size(), to - from);
            builder.advance(to - from);
            return to;
        }
        if (values instanceof IValues.Coded coded && coded.dictionary() instanceof IValues.Doubles entries) {
            double[] target = builder.valuesWithRoom(to - from);
            Gathers.doubles(entries.values(), coded.codes(), from, to, target, builder.size() - from);
            builder.advance(to - from);
            return to;
        }
        if (values instanceof IValues.Longs longs) {
            return add(longs.values(), 0, from, to);
        }
        return values instanceof IValues.Decimals decimals
                ? add(decimals.unscaled(), decimals.scale(), from, to)
                : from;
    }

    private int add(long[] unscaled, int scale, int from, int to) {
        if (scale < 0 || scale >= POWERS_OF_TEN.length) {
            return from;
        }
        int index = from;
        for (; index < to && isShort(unscaled[index]); index++) {
            builder.addDouble((double) unscaled[index] / POWERS_OF_TEN[scale]);
        }
        return index;
    }

    @Override
    public boolean addLong(long value) {
        return isShort(value) && addDouble((double) value);
    }

    @Override
    public boolean addDouble(double value) {
        builder.addDouble(value);
        return true;
    }

    private static boolean isShort(long digits) {
        return digits >= -MAX_UNSCALED && digits <= MAX_UNSCALED;
    }
}
