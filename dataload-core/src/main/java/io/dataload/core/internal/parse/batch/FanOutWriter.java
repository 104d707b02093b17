package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IValues;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Writes one column into the several fields that read it. */
record FanOutWriter(IColumnWriter first, IColumnWriter second) implements IColumnWriter {

    @Override
    public void putNull() {
        first.putNull();
        second.putNull();
    }

    @Override
    public void put(@Nullable Object value) {
        first.put(value);
        second.put(value);
    }

    @Override
    public void putLong(long value) {
        first.putLong(value);
        second.putLong(value);
    }

    @Override
    public void putDouble(double value) {
        first.putDouble(value);
        second.putDouble(value);
    }

    @Override
    public void putText(byte[] utf8, int start, int end) {
        first.putText(utf8, start, end);
        second.putText(utf8, start, end);
    }

    @Override
    public void putAll(IValues values, int from, int to) {
        first.putAll(values, from, to);
        second.putAll(values, from, to);
    }

    @Override
    public void putAll(IValues values, BitSet nulls, int from, int to) {
        first.putAll(values, nulls, from, to);
        second.putAll(values, nulls, from, to);
    }

    @Override
    public void putPresent(IValues values, BitSet nulls, int from, int to) {
        first.putPresent(values, nulls, from, to);
        second.putPresent(values, nulls, from, to);
    }

    @Override
    public void putCell(String text) {
        first.putCell(text);
        second.putCell(text);
    }

    @Override
    public void putCells(byte[] utf8, int[] starts, int[] ends, int count) {
        first.putCells(utf8, starts, ends, count);
        second.putCells(utf8, starts, ends, count);
    }

    @Override
    public void putInvalid(String text, String reason) {
        first.putInvalid(text, reason);
        second.putInvalid(text, reason);
    }
}
