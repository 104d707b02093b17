package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.core.internal.value.column.ArrayBuilder;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.column.DoubleBuilder;
import io.dataload.core.internal.value.column.IntegralBuilder;
import io.dataload.core.internal.value.column.TextBuilder;

/** Adds typed values to one column's builder. A method that returns false has added nothing. */
public interface TypedLoop {

    /** The loop of a field whose every value needs the plain converter. */
    TypedLoop NONE = (values, from, to) -> from;

    /** A loop that leaves dictionary-encoded texts of more than {@code longestEntry} bytes, for the caller to measure. */
    static TypedLoop of(Field field, ReadSettings settings, long longestEntry, ColumnBuilder builder) {
        TypedLoop loop = ofType(field, settings, longestEntry, builder);
        int places = field.impliedDecimals();
        if (places == 0 || field.type().isArray()) {
            return loop;
        }
        // With implied decimals, an integer is an unscaled value. Other numbers go to the plain converter.
        return (values, from, to) -> values instanceof IValues.Longs longs
                ? loop.addExact(new IValues.Decimals(longs.values(), places), from, to)
                : from;
    }

    private static TypedLoop ofType(Field field, ReadSettings settings, long longestEntry, ColumnBuilder builder) {
        return switch (field.type()) {
            case STRING -> new TypedTextLoop((TextBuilder) builder, new CheckedEntries(longestEntry));
            case BOOLEAN, INT, LONG, DECIMAL, DATE -> new TypedIntegralLoop(field, (IntegralBuilder) builder);
            case DOUBLE -> new TypedDoubleLoop((DoubleBuilder) builder);
            case TIMESTAMP -> new TypedTimestampLoop(field, settings, (IntegralBuilder) builder);
            case DOUBLE_ARRAY, STRING_ARRAY ->
                new TypedArrayLoop(field, settings, longestEntry, (ArrayBuilder) builder);
        };
    }

    /**
     * Adds values in order, and stops before the first that needs the plain converter.
     *
     * @return the index of the first that was not added
     */
    int addExact(IValues values, int from, int to);

    default boolean addLong(long value) {
        return false;
    }

    default boolean addDouble(double value) {
        return false;
    }

    default boolean addText(byte[] utf8, int start, int end) {
        return false;
    }
}
