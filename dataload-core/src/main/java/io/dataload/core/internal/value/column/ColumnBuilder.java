package io.dataload.core.internal.value.column;

import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Collects one field's values and seals them into an immutable column. It is reusable after {@link #build}, and not
 * thread-safe. It reserves memory for its working arrays; the caller reserves it for the columns.
 */
public abstract sealed class ColumnBuilder permits IntegralBuilder, DoubleBuilder, TextBuilder, ArrayBuilder {

    final Field field;
    final Reservation scratch;
    int size;
    private @Nullable BitSet nulls;

    ColumnBuilder(Field field, Reservation scratch) {
        this.field = field;
        this.scratch = scratch;
    }

    public static ColumnBuilder of(Field field, Reservation scratch) {
        return switch (field.type()) {
            case STRING -> new TextBuilder(field, scratch);
            case DOUBLE -> new DoubleBuilder(field, scratch);
            case DOUBLE_ARRAY, STRING_ARRAY -> new ArrayBuilder(field, scratch);
            case BOOLEAN, INT, LONG, DECIMAL, DATE, TIMESTAMP -> new IntegralBuilder(field, scratch);
        };
    }

    public final int size() {
        return size;
    }

    /** Adds a null, or a value of the field's Java type; a decimal must have the field's scale. */
    public final void add(@Nullable Object value) {
        if (value != null) {
            addValue(value);
            return;
        }
        markNull(size);
        addFiller();
    }

    /** Adds a row of another column of the same type. */
    public final void addFrom(Column column, int row) {
        if (column.isNull(row)) {
            add(null);
        } else {
            addValueFrom(column, row);
        }
    }

    /** Adds {@code rows[from]} to {@code rows[to - 1]} of another column of the same type. */
    public final void addFrom(Column column, int[] rows, int from, int to) {
        for (int index = from; index < to && column.hasNulls(); index++) {
            if (column.isNull(rows[index])) {
                markNull(size + index - from);
            }
        }
        addValuesFrom(column, rows, from, to);
    }

    private void markNull(int row) {
        if (nulls == null) {
            nulls = new BitSet();
        }
        nulls.set(row);
    }

    /**
     * Moves the values from {@code first} on to their rows, and makes the rows between them null.
     *
     * @param ranks for each of those rows, and for the end, the number of those values before it
     * @param gaps a bit for each of those rows, which is set if it gets no value
     */
    public final void spread(int first, int[] ranks, long[] gaps, int rows) {
        BitSet spreadNulls = shifted(gaps, first);
        if (nulls != null) {
            for (int row = 0; row < rows && nulls.length() > first; row++) {
                if (nulls.get(first + ranks[row])) {
                    spreadNulls.set(first + row);
                }
            }
            spreadNulls.or(nulls.get(0, first));
        }
        // The rows after the last value copy this filler.
        addFiller();
        spreadValues(first, ranks, rows);
        size = first + rows;
        nulls = spreadNulls.isEmpty() ? null : spreadNulls;
    }

    private static BitSet shifted(long[] words, int distance) {
        long[] moved = new long[words.length + distance / Long.SIZE + 1];
        for (int from = 0, to = distance / Long.SIZE; from < words.length; from++, to++) {
            moved[to] |= words[from] << distance;
            moved[to + 1] = words[from] >>> 1 >>> ~distance;
        }
        return BitSet.valueOf(moved);
    }

    abstract void spreadValues(int first, int[] ranks, int rows);

    /**
     * Moves each entry to its row. A null row repeats a neighbour's value or, if the entries are offsets, has length 0.
     */
    final long[] spread(long[] entries, int first, int[] ranks, int count) {
        long[] spread = scratch.ensure(entries, (long) first + count);
        for (int row = count - 1; row >= 0; row--) {
            spread[first + row] = spread[first + ranks[row]];
        }
        return spread;
    }

    /** Seals what was added since the last call, into arrays of its own. */
    public final Column build() {
        return build(SlabAllocator.NONE);
    }

    public final Column build(SlabAllocator slabs) {
        Column column = seal(nulls, slabs);
        nulls = null;
        size = 0;
        return column;
    }

    /** Seals a column that holds one value in every row. Nothing else may have been added. */
    public Column buildRepeated(@Nullable Object value, int rows) {
        for (int row = 0; row < rows; row++) {
            add(value);
        }
        return build();
    }

    /** The last value as one {@code long}, or {@link DictionaryRemap#UNKNOWN} if it is null or does not fit. */
    final long lastWord() {
        return nulls != null && nulls.get(size - 1) ? DictionaryRemap.UNKNOWN : wordAt(size - 1);
    }

    long wordAt(int row) {
        return DictionaryRemap.UNKNOWN;
    }

    /** Whether a {@link DictionaryRemap} can still learn from this builder. Not so once texts are packed. */
    public final boolean canRemap() {
        return wordScope() != null;
    }

    /** The words from {@link #lastWord} stay valid for as long as this returns the same object. */
    @Nullable
    Object wordScope() {
        return this;
    }

    /** Adds the value of each code's word, and returns the index of the first code that has none. */
    int addWords(long[] words, int[] codes, int from, int to) {
        return from;
    }

    abstract void addValue(Object value);

    /** Adds a placeholder for a null, choosing whatever is cheapest to store. */
    abstract void addFiller();

    abstract void addValueFrom(Column column, int row);

    /** Adds a value for each row. For a null, it may copy the other column's placeholder. */
    void addValuesFrom(Column column, int[] rows, int from, int to) {
        for (int index = from; index < to; index++) {
            addValueFrom(column, rows[index]);
        }
    }

    abstract Column seal(@Nullable BitSet nullRows, SlabAllocator slabs);
}
