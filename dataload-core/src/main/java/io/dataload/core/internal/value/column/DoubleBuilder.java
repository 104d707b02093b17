package io.dataload.core.internal.value.column;

import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Builds a {@link DoubleColumn}. */
public final class DoubleBuilder extends ColumnBuilder {

    private double[] values = new double[0];

    DoubleBuilder(Field field, Reservation scratch) {
        super(field, scratch);
    }

    /** The array of values, with room for more from {@link #size} on. {@link #advance} adds them. */
    public double[] valuesWithRoom(int count) {
        values = scratch.ensure(values, (long) size + count);
        return values;
    }

    public void advance(int count) {
        size += count;
    }

    public void addDouble(double value) {
        valuesWithRoom(1)[size++] = value;
    }

    void addAll(double[] source, int from, int count) {
        System.arraycopy(source, from, valuesWithRoom(count), size, count);
        size += count;
    }

    @Override
    long wordAt(int row) {
        return Double.doubleToRawLongBits(values[row]);
    }

    @Override
    int addWords(long[] words, int[] codes, int from, int to) {
        int next = from;
        for (; next < to && DictionaryRemap.knows(words, codes[next]); next++) {
            addDouble(Double.longBitsToDouble(words[codes[next]]));
        }
        return next;
    }

    @Override
    void addValue(Object value) {
        addDouble((Double) value);
    }

    @Override
    void addFiller() {
        addDouble(0);
    }

    @Override
    void spreadValues(int first, int[] ranks, int rows) {
        double[] spread = valuesWithRoom(first + rows - size);
        for (int row = rows - 1; row >= 0; row--) {
            long bitsOrZero = Double.doubleToRawLongBits(spread[first + ranks[row]]) & (ranks[row] - ranks[row + 1]);
            spread[first + row] = Double.longBitsToDouble(bitsOrZero);
        }
    }

    @Override
    void addValueFrom(Column column, int row) {
        addDouble(((DoubleColumn) column).valueOrZero(row));
    }

    @Override
    void addValuesFrom(Column column, int[] rows, int from, int to) {
        DoubleColumn source = (DoubleColumn) column;
        double[] target = valuesWithRoom(to - from);
        int shift = size - from;
        for (int index = from; index < to; index++) {
            target[index + shift] = source.valueOrZero(rows[index]);
        }
        size += to - from;
    }

    @Override
    Column seal(@Nullable BitSet nullRows, SlabAllocator slabs) {
        SlabAllocator.Slice<double[]> slice = slabs.doubles(size);
        System.arraycopy(values, 0, slice.array(), slice.offset(), size);
        return new DoubleColumn(field, size, nullRows, slice.array(), slice.offset());
    }
}
