package io.dataload.core.internal.value.column;

import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Builds an {@link ArrayColumn}. */
public final class ArrayBuilder extends ColumnBuilder {

    private final ColumnBuilder elements;
    private long[] offsets = new long[1];

    ArrayBuilder(Field field, Reservation scratch) {
        super(field, scratch);
        this.elements = ColumnBuilder.of(field.element(), scratch);
    }

    /** The builder for the elements of the next array. Call {@link #endArray} after adding them. */
    public ColumnBuilder elements() {
        return elements;
    }

    public void endArray() {
        endArray(elements.size() - (int) offsets[size]);
    }

    /** Adds an array of only the first of the elements since the last array. */
    public void endArray(int length) {
        offsets = scratch.ensure(offsets, size + 2L);
        offsets[size + 1] = offsets[size] + length;
        size++;
    }

    /** Discards the elements added since the last {@link #endArray}. None of them may be null. */
    public void abandonArray() {
        elements.size = (int) offsets[size];
    }

    @Override
    void addValue(Object value) {
        if (value instanceof double[] doubles) {
            ((DoubleBuilder) elements).addAll(doubles, 0, doubles.length);
        } else {
            for (String text : (String[]) value) {
                elements.add(text);
            }
        }
        endArray();
    }

    @Override
    void addFiller() {
        endArray();
    }

    @Override
    void spreadValues(int first, int[] ranks, int rows) {
        offsets = spread(offsets, first, ranks, rows + 1);
    }

    @Override
    void addValueFrom(Column column, int row) {
        ArrayColumn source = (ArrayColumn) column;
        int start = source.start(row);
        int length = source.arrayLength(row);
        if (source.elements() instanceof DoubleColumn doubles) {
            doubles.addTo((DoubleBuilder) elements, start, length);
        } else {
            for (int element = 0; element < length; element++) {
                elements.addFrom(source.elements(), start + element);
            }
        }
        endArray();
    }

    @Override
    Column seal(@Nullable BitSet nullRows, SlabAllocator slabs) {
        return new ArrayColumn(
                field, size, nullRows, elements.build(slabs), PackedIntegers.ofAscending(offsets, size + 1, slabs));
    }
}
