package io.dataload.core.internal.value.column;

import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Builds an {@link IntegralColumn}. */
public final class IntegralBuilder extends ColumnBuilder {

    private long[] lows = new long[0];
    // All zeros between columns, so that a value without a high word need not write one.
    private long[] highs = new long[0];
    private boolean hasHighs;

    IntegralBuilder(Field field, Reservation scratch) {
        super(field, scratch);
    }

    /** The array of low words, with room for more values from {@link #size} on. {@link #advance} adds them. */
    public long[] lowsWithRoom(int count) {
        lows = scratch.ensure(lows, (long) size + count);
        return lows;
    }

    /** The array of high words, as {@link #lowsWithRoom}. A value whose high word is 0 need not set it. */
    public long[] highsWithRoom(int count) {
        hasHighs = true;
        highs = scratch.ensure(highs, (long) size + count);
        return highs;
    }

    public void advance(int count) {
        size += count;
    }

    /** Adds a value by its {@link IntegralColumn#low} and {@link IntegralColumn#high} words. */
    public void add(long low, long high) {
        lowsWithRoom(1)[size] = low;
        if (high != 0) {
            highsWithRoom(1)[size] = high;
        }
        size++;
    }

    @Override
    public Column buildRepeated(@Nullable Object value, int rows) {
        if (value == null) {
            return super.buildRepeated(null, rows);
        }
        PackedIntegers low = PackedIntegers.line(Integrals.low(value), 0);
        return new IntegralColumn(field, rows, null, low, PackedIntegers.line(Integrals.high(value), 0));
    }

    @Override
    long wordAt(int row) {
        return row < highs.length && highs[row] != 0 ? DictionaryRemap.UNKNOWN : lows[row];
    }

    @Override
    int addWords(long[] words, int[] codes, int from, int to) {
        int next = DictionaryRemap.lookUp(words, codes, from, to, lowsWithRoom(to - from), size - from);
        size += next - from;
        return next;
    }

    @Override
    void addValue(Object value) {
        add(Integrals.low(value), Integrals.high(value));
    }

    @Override
    void addFiller() {
        // Repeating the previous value keeps the range of values, and so the packed width, unchanged.
        add(size == 0 ? 0 : lows[size - 1], 0);
    }

    @Override
    void spreadValues(int first, int[] ranks, int rows) {
        lows = spread(lows, first, ranks, rows);
        if (hasHighs) {
            highs = spread(highsWithRoom(0), first, ranks, rows);
        }
    }

    @Override
    void addValueFrom(Column column, int row) {
        IntegralColumn source = (IntegralColumn) column;
        add(source.low(row), source.high(row));
    }

    @Override
    void addValuesFrom(Column column, int[] rows, int from, int to) {
        IntegralColumn source = (IntegralColumn) column;
        source.lows().gather(rows, from, to, lowsWithRoom(to - from), size - from);
        if (!source.highs().isConstant() || source.high(0) != 0) {
            source.highs().gather(rows, from, to, highsWithRoom(to - from), size - from);
        }
        size += to - from;
    }

    @Override
    Column seal(@Nullable BitSet nullRows, SlabAllocator slabs) {
        int firstValue = nullRows == null ? 0 : nullRows.nextClearBit(0);
        if (firstValue < size) {
            Arrays.fill(lows, 0, firstValue, lows[firstValue]);
        }
        return new IntegralColumn(field, size, nullRows, PackedIntegers.of(lows, size, slabs), sealHighs(slabs));
    }

    private PackedIntegers sealHighs(SlabAllocator slabs) {
        if (!hasHighs) {
            return PackedIntegers.ZEROS;
        }
        PackedIntegers packed = PackedIntegers.of(highsWithRoom(0), size, slabs);
        Arrays.fill(highs, 0, size, 0);
        hasHighs = false;
        return packed;
    }
}
