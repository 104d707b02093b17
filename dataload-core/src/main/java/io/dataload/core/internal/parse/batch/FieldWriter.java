package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IValues;
import io.dataload.api.format.InvalidValueException;
import io.dataload.api.hook.IColumnParser;
import io.dataload.api.job.Reject;
import io.dataload.api.table.FieldType;
import io.dataload.core.Limits;
import io.dataload.core.internal.parse.bind.Conversion;
import io.dataload.core.internal.value.cells.CellLoop;
import io.dataload.core.internal.value.cells.Cells;
import io.dataload.core.internal.value.cells.FilledCells;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.convert.CanonicalText;
import io.dataload.core.internal.value.convert.UnreadableValueException;
import io.dataload.core.internal.value.typed.TypedLoop;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts one column's values into one field's builder. A value that does not convert becomes a null and a fault. */
final class FieldWriter implements IColumnWriter {

    private final Conversion conversion;
    private final ColumnBuilder builder;
    private final List<String> nullValues;
    private final RowFaults faults;
    private final RowSizeLimit sizeLimit;
    private final TypedLoop typedLoop;
    private final TypedRunWriter runs;
    private final CellRunWriter cellRuns;
    private final FilledCells filledCells;
    private IntUnaryOperator rowOfValue = IntUnaryOperator.identity();

    FieldWriter(
            Conversion conversion,
            ColumnBuilder builder,
            CellLoop loop,
            TopicBuilders shared,
            RowFaults faults,
            RowSizeLimit sizeLimit) {
        this.conversion = conversion;
        this.builder = builder;
        this.filledCells = shared.loops().filledCells();
        this.nullValues = conversion.settings().nullValues();
        this.faults = faults;
        this.sizeLimit = sizeLimit;
        this.typedLoop = conversion.parser() == null
                ? TypedLoop.of(conversion.field(), conversion.settings(), sizeLimit.longestShortValue(), builder)
                : TypedLoop.NONE;
        this.cellRuns = new CellRunWriter(this, conversion, loop, shared.writerScratch());
        this.runs = new TypedRunWriter(this, builder, typedLoop, sizeLimit, shared);
    }

    @Override
    public void putCells(byte[] utf8, int[] starts, int[] ends, int count) {
        if (utf8.length > sizeLimit.bytes() && refuseIfTooLong(new IValues.Texts(utf8, starts, ends), 0, count)) {
            return;
        }
        Cells cells = new Cells(utf8, starts, ends, count);
        if (keepsNulls() && FilledCells.isSparse(cells)) {
            Cells filled = filledCells.select(cells);
            putSelected(count, () -> cellRuns.putAll(filled));
        } else {
            cellRuns.putAll(cells);
        }
    }

    @Override
    public void putCell(String text) {
        if (text.isEmpty() || (conversion.field().type() != FieldType.STRING && text.isBlank())) {
            putNull();
        } else if (nullValues.contains(text)) {
            add(null, text);
        } else {
            put(text);
        }
    }

    @Override
    public void putNull() {
        add(conversion.defaultValue(), "");
    }

    @Override
    public void put(@Nullable Object value) {
        IColumnParser parser = conversion.parser();
        if (value == null) {
            putNull();
        } else if (!admit(ValueSizes.of(value))) {
            putTooLong();
        } else if (parser == null) {
            convert(value, value);
        } else {
            parse(parser, textOf(value));
        }
    }

    @Override
    public void putLong(long value) {
        if (!typedLoop.addLong(value)) {
            put(value);
        }
    }

    @Override
    public void putDouble(double value) {
        if (!typedLoop.addDouble(value)) {
            put(value);
        }
    }

    @Override
    public void putText(byte[] utf8, int start, int end) {
        if (!admit((long) end - start)) {
            putTooLong();
        } else if (!typedLoop.addText(utf8, start, end)) {
            putBoxed(new IValues.Texts(utf8, new int[] {start}, new int[] {end}), 0);
        }
    }

    @Override
    public void putAll(IValues values, int from, int to) {
        runs.putAll(values, from, to);
    }

    @Override
    public void putAll(IValues values, BitSet nulls, int from, int to) {
        // Lists would have to be copied to leave out the nulls.
        if (!keepsNulls() || values instanceof IValues.Lists || !TypedRunWriter.areMany(nulls, from, to)) {
            IColumnWriter.super.putAll(values, nulls, from, to);
        } else {
            int count = filledCells.select(nulls, from, to);
            putSelected(to - from, () -> runs.putChosen(values, filledCells.rows(), count));
        }
    }

    @Override
    public void putPresent(IValues values, BitSet nulls, int from, int to) {
        if (!keepsNulls() || !TypedRunWriter.areMany(nulls, from, to)) {
            IColumnWriter.super.putPresent(values, nulls, from, to);
        } else {
            int first = from - nulls.get(0, from).cardinality();
            int count = filledCells.select(nulls, from, to);
            putSelected(to - from, () -> runs.putAll(values, first, first + count));
        }
    }

    private boolean keepsNulls() {
        return conversion.field().nullable() && conversion.defaultValue() == null;
    }

    /** Puts the values of the selected rows one after another, and then moves them to those rows. */
    private void putSelected(int rows, Runnable putValues) {
        int first = builder.size();
        rowOfValue = value -> first + filledCells.rowOf(value - first);
        putValues.run();
        rowOfValue = IntUnaryOperator.identity();
        filledCells.spread(builder, first, rows);
    }

    /** Refuses a whole run, before any of it is copied, if one value makes its row too long. The load then fails. */
    boolean refuseIfTooLong(IValues values, int from, int to) {
        int shift = builder.size() - from;
        boolean tooLong = !sizeLimit.admitAll(
                index -> rowOfValue.applyAsInt(index + shift), conversion.column(), values, from, to);
        for (int index = from; tooLong && index < to; index++) {
            putTooLong();
        }
        return tooLong;
    }

    private boolean admit(long bytes) {
        return sizeLimit.admit(rowOfValue.applyAsInt(builder.size()), conversion.column(), bytes);
    }

    private void putTooLong() {
        putInvalid("", Limits.recordTooLong(sizeLimit.bytes()));
    }

    void putBoxed(IValues values, int index) {
        try {
            put(values.get(index));
        } catch (InvalidValueException e) {
            putInvalid(e.text(), describe(e));
        }
    }

    private void parse(IColumnParser parser, String text) {
        Object parsed;
        try {
            parsed = parser.parse(text);
        } catch (RuntimeException e) {
            putInvalid(text, "the column's parser refused it: " + describe(e));
            return;
        }
        if (admit(ValueSizes.of(parsed))) {
            convert(parsed, text);
        } else {
            putTooLong();
        }
    }

    private void convert(@Nullable Object value, Object original) {
        try {
            add(conversion.converter().convert(value), original);
        } catch (UnreadableValueException e) {
            faults.add(rowOfValue.applyAsInt(builder.size()), conversion.column(), textOf(original), e);
            builder.add(null);
        }
    }

    private void add(@Nullable Object value, Object original) {
        if (value == null && !conversion.field().nullable()) {
            putInvalid(textOf(original), "the field '" + conversion.field().name() + "' needs a value");
        } else {
            builder.add(value);
        }
    }

    @Override
    public void putInvalid(String text, String reason) {
        faults.add(rowOfValue.applyAsInt(builder.size()), conversion.column(), text, reason);
        builder.add(null);
    }

    private static String textOf(Object value) {
        return value instanceof double[] || value instanceof String[]
                ? CanonicalText.canonicalText(value)
                : value.toString();
    }

    static String describe(RuntimeException thrown) {
        return Reject.shorten(Objects.requireNonNullElse(
                thrown.getMessage(), thrown.getClass().getSimpleName()));
    }
}
