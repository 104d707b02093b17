package io.dataload.core.internal.parse.rows;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.Row;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.parse.bind.ConvertedColumn;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.parse.context.SourceNotes;
import io.dataload.core.internal.value.convert.NullValues;
import java.util.BitSet;
import java.util.List;

/** Puts one cell into its column. Immutable. */
final class CellWriter {

    /** A spreadsheet keeps 15 digits of what is typed, and makes the rest zeros. */
    private static final double FIRST_WITH_16_DIGITS = 1e15;

    private final List<String> nullValues;
    private final NullValues nullAmounts;
    private final BitSet identifierColumns = new BitSet();
    private final BitSet textColumns = new BitSet();
    private final BitSet amountColumns = new BitSet();

    CellWriter(SourceBinding binding, SourceNotes notes) {
        this.nullValues = binding.settings().nullValues();
        this.nullAmounts = new NullValues(FieldType.DOUBLE, binding.settings());
        binding.header().fieldsByColumn().forEach((column, fields) -> {
            List<FieldType> types = fields.stream().map(Field::type).toList();
            amountColumns.set(
                    column, types.stream().anyMatch(type -> type.elementType().isNumber()));
            textColumns.set(column, notes.isSheet() && types.contains(FieldType.STRING));
        });
        for (ConvertedColumn converted : binding.header().convertedColumns()) {
            FieldType type = converted.field().type();
            if (notes.isSheet() && (type == FieldType.STRING || type == FieldType.LONG)) {
                identifierColumns.set(converted.index());
            }
        }
    }

    void write(Row.Cell cell, IColumnWriter column) {
        Object value = cell.value();
        if (isMergedAmount(cell)) {
            column.putInvalid(
                    CellText.of(value),
                    "the amount is merged over several rows, so it would count in each. Unmerge the cells and give"
                            + " each row its own amount, or declare the field as STRING if it is a code");
        } else if (value instanceof String text) {
            column.putCell(text);
        } else if (!nullValues.isEmpty() && nullValues.contains(CellText.of(value))) {
            column.putCell(CellText.of(value));
        } else if (value instanceof Row.Invalid invalid) {
            column.putInvalid(invalid.text(), invalid.reason());
        } else if (value instanceof Double number) {
            writeNumber(number, cell.column(), column);
        } else if (value instanceof Row.WrittenNumber padded && mayHaveLostDigits(padded.value(), cell.column())) {
            rejectLongNumber(padded.text(), column);
        } else {
            column.put(value);
        }
    }

    private boolean isMergedAmount(Row.Cell cell) {
        return cell.kind() == Row.Kind.MERGED
                && amountColumns.get(cell.column())
                && !nullAmounts.contains(CellText.of(cell.value()));
    }

    private void writeNumber(Double number, int index, IColumnWriter column) {
        if (mayHaveLostDigits(number, index)) {
            rejectLongNumber(CellText.of(number), column);
        } else if (textColumns.get(index) && number % 1 != 0) {
            column.put(new Row.WrittenNumber(number, CellText.of(number)));
        } else {
            column.putDouble(number);
        }
    }

    private boolean mayHaveLostDigits(Number number, int index) {
        double value = number.doubleValue();
        return Math.abs(value) >= FIRST_WITH_16_DIGITS && value % 10 == 0 && identifierColumns.get(index);
    }

    private static void rejectLongNumber(String text, IColumnWriter column) {
        column.putInvalid(
                text,
                "a spreadsheet keeps only 15 digits of a number, so the last may be lost. Store the column as text");
    }
}
