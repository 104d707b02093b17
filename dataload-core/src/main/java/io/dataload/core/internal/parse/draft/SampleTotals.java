package io.dataload.core.internal.parse.draft;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.core.internal.parse.context.RowTotals;
import io.dataload.core.internal.parse.records.SourceColumns;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The likely fields of some sampled rows, each named by its position, and their totals. */
final class SampleTotals implements RowTotals {
    private final List<List<String>> rows;
    private final Map<Integer, Field> fields = new HashMap<>();
    private final SourceColumns columns;

    SampleTotals(char separator, List<String> names, List<List<String>> rows) {
        this.rows = rows;
        List<ColumnSample> samples = IntStream.range(0, names.size())
                .mapToObj(index -> ColumnSample.of(Integer.toString(index), rows, index))
                .toList();
        new TypeInference(separator).fieldsFor(samples, note -> {}).forEach(field -> fields.put(fields.size(), field));
        this.columns = new SourceColumns(names, fields, ReadSettings.DEFAULTS);
    }

    Map<Integer, Field> fields() {
        return fields;
    }

    @Override
    public @Nullable Character decimalMark() {
        return null;
    }

    @Override
    public long records() {
        return rows.size();
    }

    @Override
    public long unloaded() {
        return 0;
    }

    @Override
    public long linesBefore() {
        return 0;
    }

    @Override
    public long nulls(String field) {
        return cellsOf(field).filter(ColumnSample::isNull).count();
    }

    @Override
    public BigDecimal sum(String field) {
        return cellsOf(field)
                .flatMap(cell -> columns.numbersIn(Integer.parseInt(field), cell).stream()
                        .limit(1))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    private Stream<String> cellsOf(String field) {
        return rows.stream().map(row -> row.get(Integer.parseInt(field)));
    }
}
