package io.dataload.api.format;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Appends one column's values, as the file has them. Each is converted to its field's type exactly, or its row is
 * rejected. No method retains an array that it is given, except a dictionary's.
 */
public interface IColumnWriter {

    void putNull();

    /**
     * Puts a {@code Boolean}, any {@code Number}, {@code LocalDate}, {@code Instant}, {@code LocalDateTime} (in the
     * topic's time zone), {@code String} (kept as it is in a text field), or an array or {@code List} of those.
     */
    void put(@Nullable Object value);

    void putLong(long value);

    void putDouble(double value);

    /**
     * Puts text from a typed file, like {@link #put} with a {@code String}. Bytes that are not UTF-8 reject the row.
     */
    void putText(byte[] utf8, int start, int end);

    /** Puts a run of values as {@link #put} would, but without boxing those that need no conversion. */
    void putAll(IValues values, int from, int to);

    /** Puts a range of rows, of which some are null. Each row has a value at its index, which for a null is ignored. */
    default void putAll(IValues values, BitSet nulls, int from, int to) {
        putRuns(values, from, 1, nulls, from, to);
    }

    /** Puts a range of rows, of which some are null. Only the other rows, from row 0 on, have a value. */
    default void putPresent(IValues values, BitSet nulls, int from, int to) {
        putRuns(values, from - nulls.get(0, from).cardinality(), 0, nulls, from, to);
    }

    private void putRuns(IValues values, int firstValue, int valuesPerNull, BitSet nulls, int from, int to) {
        int value = firstValue;
        for (int row = from; row < to; row++) {
            int nextNull = nulls.nextSetBit(row);
            int count = (nextNull < 0 ? to : Math.min(nextNull, to)) - row;
            if (count > 0) {
                putAll(values, value, value + count);
            }
            row += count;
            if (row < to) {
                putNull();
            }
            value += count + valuesPerNull;
        }
    }

    /** Puts text as a cell of a text file: an empty one is null, and the topic's {@code null-values} apply. */
    void putCell(String text);

    /** Puts cells as {@link #putCell} does, from ranges of valid UTF-8. The array has 32 spare bytes at each end. */
    void putCells(byte[] utf8, int[] starts, int[] ends, int count);

    /** Rejects the row, because the file's value in this column is invalid. */
    void putInvalid(String text, String reason);
}
