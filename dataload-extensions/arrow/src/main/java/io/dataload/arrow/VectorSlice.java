package io.dataload.arrow;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IValues;
import java.util.BitSet;

/** A range of one field's values, indexed from 0. The value at a null's position is arbitrary. */
record VectorSlice(IValues values, BitSet nulls) {

    void writeTo(IColumnWriter column, int count) {
        column.putAll(values, nulls, 0, count);
    }

    IValues withNulls() {
        return nulls.isEmpty() ? values : new IValues.Boxed(index -> nulls.get(index) ? null : values.get(index));
    }
}
