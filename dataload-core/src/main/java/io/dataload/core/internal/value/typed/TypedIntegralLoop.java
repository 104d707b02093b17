package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.value.column.Gathers;
import io.dataload.core.internal.value.column.IntegralBuilder;
import java.time.LocalDate;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** Adds booleans, days, integers and decimals that fit the field's range without dropping a digit. */
final class TypedIntegralLoop implements TypedLoop {

    private static final int MAX_DIGITS = 18;
    private static final long[] POWERS_OF_TEN =
            LongStream.iterate(1, power -> power * 10).limit(MAX_DIGITS + 1).toArray();

    private static final long FIRST_DAY = LocalDate.of(1, 1, 1).toEpochDay();
    private static final long LAST_DAY = LocalDate.of(9999, 12, 31).toEpochDay();

    /** Values are copied and then checked, so this bounds what is copied in vain after one that is out of range. */
    private static final int VALUES_AT_ONCE = 1024;

    private final FieldType type;
    private final int scale;
    private final IntegralBuilder builder;
    private final long min;
    private final long max;

    TypedIntegralLoop(Field field, IntegralBuilder builder) {
        this.type = field.type();
        this.scale = field.scale();
        this.builder = builder;
        this.max = switch (type) {
            case BOOLEAN -> 1;
            case INT -> Integer.MAX_VALUE;
            case DATE -> LAST_DAY;
            case DECIMAL -> field.precision() > MAX_DIGITS ? Long.MAX_VALUE : POWERS_OF_TEN[field.precision()] - 1;
            case LONG -> Long.MAX_VALUE;
            case STRING, DOUBLE, TIMESTAMP, DOUBLE_ARRAY, STRING_ARRAY -> throw notIntegral();
        };
        this.min = switch (type) {
            case BOOLEAN -> 0;
            case DATE -> FIRST_DAY;
            case INT, LONG, DECIMAL -> -max;
            case STRING, DOUBLE, TIMESTAMP, DOUBLE_ARRAY, STRING_ARRAY -> throw notIntegral();
        };
    }

    private IllegalArgumentException notIntegral() {
        return new IllegalArgumentException(type + " has a loop of its own.");
    }

    @Override
    public int addExact(IValues values, int from, int to) {
        // Reading an entry that needs no conversion from its dictionary is as fast as a remap.
        return values instanceof IValues.Coded coded
                ? addExact(coded.dictionary(), coded.codes(), from, to)
                : addExact(values, null, from, to);
    }

    private int addExact(IValues values, int @Nullable [] codes, int from, int to) {
        if (values instanceof IValues.Longs longs && type != FieldType.DATE) {
            return add(longs.values(), codes, scale, from, to);
        }
        if (values instanceof IValues.Decimals decimals && type.isNumber()) {
            return add(decimals.unscaled(), codes, (long) scale - decimals.scale(), from, to);
        }
        if (values instanceof IValues.Days days && type == FieldType.DATE) {
            return add(days.days(), codes, 0, from, to);
        }
        if (values instanceof IValues.Booleans booleans && type == FieldType.BOOLEAN) {
            return add(booleans.flags(), codes, 0, from, to);
        }
        return from;
    }

    private int add(long[] source, int @Nullable [] codes, long zeros, int from, int to) {
        if (zeros < 0 || zeros > MAX_DIGITS) {
            return from;
        }
        long factor = POWERS_OF_TEN[(int) zeros];
        long[] target = builder.lowsWithRoom(to - from);
        for (int index = from; index < to; index += VALUES_AT_ONCE) {
            int count = Math.min(VALUES_AT_ONCE, to - index);
            int start = builder.size();
            if (codes == null) {
                System.arraycopy(source, index, target, start, count);
            } else {
                Gathers.longs(source, codes, index, index + count, target, start - index);
            }
            int end = firstOutside(min / factor, max / factor, target, start, start + count);
            if (factor != 1) {
                multiply(target, start, end, factor);
            }
            builder.advance(end - start);
            if (end - start < count) {
                return index + end - start;
            }
        }
        return to;
    }

    private static int firstOutside(long lowest, long highest, long[] values, int from, int to) {
        for (int index = from; index < to; index++) {
            if (values[index] < lowest || values[index] > highest) {
                return index;
            }
        }
        return to;
    }

    private static void multiply(long[] values, int from, int to, long factor) {
        for (int index = from; index < to; index++) {
            values[index] *= factor;
        }
    }

    @Override
    public boolean addLong(long value) {
        boolean fits = type != FieldType.DATE && scale == 0 && value >= min && value <= max;
        if (fits) {
            builder.add(value, 0);
        }
        return fits;
    }
}
