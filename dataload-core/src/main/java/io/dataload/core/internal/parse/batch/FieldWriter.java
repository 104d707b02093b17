package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IValues;
import io.dataload.api.format.InvalidValueException;
import io.dataload.api.hook.IColumnParser;
import io.dataload.api.job.Reject;
import io.dataload.api.table.FieldType;
import io.dataload.core.Limits;
import io.dataload.core.internal.parse.bind.Conversion;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.CellLoop;
import io.dataload.core.internal.value.cells.Cells;
import io.dataload.core.internal.value.cells.FilledCells;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.column.DictionaryRemap;
import io.dataload.core.internal.value.convert.CanonicalText;
import io.dataload.core.internal.value.convert.UnreadableValueException;
import io.dataload.core.internal.value.typed.TypedLoop;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Converts one column's values into one field's builder. A value that does not convert becomes a null and a fault. */
final class FieldWriter implements IColumnWriter {

    // As objects, a long cell takes up to this many times its bytes, since each element of an array may be a String.
    private static final int LONG_CELL = 1 << 16;
    private static final long TEXT_GROWTH = 6;
    private static final long ARRAY_GROWTH = 32;

    private final Reservation scratch;
    private final Conversion conversion;
    private final ColumnBuilder builder;
    private final CellLoop loop;
    private final List<String> nullValues;
    private final List<byte[]> nullSpellings;
    private final RowFaults faults;
    private final RowSizeLimit sizeLimit;
    private final TypedLoop typedLoop;
    private final DictionaryRemap dictionary;
    private final FilledCells filledCells;
    private IntUnaryOperator rowOfValue = IntUnaryOperator.identity();

    FieldWriter(
            Conversion conversion,
            ColumnBuilder builder,
            CellLoop loop,
            FilledCells filledCells,
            Reservation scratch,
            RowFaults faults,
            RowSizeLimit sizeLimit) {
        this.scratch = scratch;
        this.conversion = conversion;
        this.builder = builder;
        this.loop = loop;
        this.filledCells = filledCells;
        this.nullValues = conversion.settings().nullValues();
        this.nullSpellings = conversion.nullSpellings();
        this.faults = faults;
        this.sizeLimit = sizeLimit;
        this.typedLoop = conversion.parser() == null
                ? TypedLoop.of(conversion.field(), conversion.settings(), sizeLimit.longestShortValue(), builder)
                : TypedLoop.NONE;
        this.dictionary = new DictionaryRemap(builder, scratch);
    }

    @Override
    public void putCells(byte[] utf8, int[] starts, int[] ends, int count) {
        if (utf8.length > sizeLimit.bytes() && refuseIfTooLong(new IValues.Texts(utf8, starts, ends), 0, count)) {
            return;
        }
        Cells cells = new Cells(utf8, starts, ends, count);
        boolean emptyIsNull = conversion.field().nullable() && conversion.defaultValue() == null;
        if (emptyIsNull && builder.size() == 0 && FilledCells.isSparse(cells)) {
            rowOfValue = filledCells::rowOf;
            putEach(filledCells.select(cells));
            rowOfValue = IntUnaryOperator.identity();
            builder.spread(filledCells.ranks(), count);
        } else {
            putEach(cells);
        }
    }

    private void putEach(Cells cells) {
        int count = cells.count();

        loop.prepare(cells);
        int nextNull = -1;
        for (int cell = 0; cell < count; cell++) {
            if (nextNull < cell) {
                // A declared null such as -999 may look like an ordinary value, so the loop must stop before it.
                nextNull = cells.indexOfAny(nullSpellings, cell);
            }
            cell = loop.addPlain(cells, cell, nextNull);
            if (cell < count) {
                putUnusual(cells, cell);
            }
        }
    }

    private void putUnusual(Cells cells, int cell) {
        int length = cells.length(cell);
        if (length == 0) {
            putNull();
        } else if (length < LONG_CELL) {
            putCell(cells.text(cell));
        } else {
            try (Reservation objects = scratch.sibling()) {
                objects.reserve(length * (conversion.field().type().isArray() ? ARRAY_GROWTH : TEXT_GROWTH));
                putCell(cells.text(cell));
            }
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
        int first = values instanceof IValues.Coded coded ? putRemapped(coded, from, to) : from;
        if (sizeLimit.mayHaveLongValue(values, first, to) && refuseIfTooLong(values, first, to)) {
            return;
        }
        for (int index = first; index < to; index++) {
            index = typedLoop.addExact(values, index, to);
            if (index < to) {
                putBoxed(values, index);
            }
        }
    }

    /** Puts coded values for as long as the builder can remap them, and returns the index of the first that is left. */
    private int putRemapped(IValues.Coded coded, int from, int to) {
        int[] codes = coded.codes();
        int index = typedLoop.addExact(coded, from, to);
        while (index < to && builder.canRemap()) {
            index = dictionary.addKnown(coded.dictionary(), codes, typedLoop.addExact(coded, index, to), to);
            if (index < to) {
                int code = codes[index++];
                putAll(coded.dictionary(), code, code + 1);
                // A long entry must be counted again in each row that has it.
                if (!sizeLimit.isLong(ValueSizes.of(coded.dictionary(), code, sizeLimit.bytes()))) {
                    dictionary.rememberLast(code);
                }
            }
        }
        return index;
    }

    /** Refuses a whole run, before any of it is copied, if one value makes its row too long. The load then fails. */
    private boolean refuseIfTooLong(IValues values, int from, int to) {
        boolean tooLong = !sizeLimit.admitAll(builder.size(), conversion.column(), values, from, to);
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

    private void putBoxed(IValues values, int index) {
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
