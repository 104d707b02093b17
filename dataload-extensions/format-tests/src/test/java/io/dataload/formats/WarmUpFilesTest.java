package io.dataload.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.table.Field;
import io.dataload.arrow.ArrowFormat;
import io.dataload.avro.AvroFormat;
import io.dataload.core.internal.parse.jsonl.JsonLinesFormat;
import io.dataload.excel.ExcelFormat;
import io.dataload.parquet.ParquetFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class WarmUpFilesTest {

    @TempDir
    Path folder;

    static Stream<Arguments> formats() {
        return Stream.of(
                arguments(new ArrowFormat(), 7000),
                arguments(new AvroFormat(), 7000),
                arguments(new JsonLinesFormat(), 2500),
                arguments(new ExcelFormat(), 500));
    }

    @ParameterizedTest
    @MethodSource("formats")
    void eachFileLoadsAsTheFirstRowsOfTheParquetFile(IFormat format, int count) throws IOException {
        assertThat(rowsOf(format)).isEqualTo(rowsOf(new ParquetFormat()).subList(0, count));
    }

    private List<List<Object>> rowsOf(IFormat format) throws IOException {
        WarmUpFile file = format.warmUpFile().orElseThrow();
        List<Field> fields = new TreeMap<>(file.columns())
                .entrySet().stream()
                        .map(column -> Loading.field(column.getKey(), column.getValue(), 2))
                        .toList();
        try (Loading loading = new Loading(folder, fields)) {
            loading.load(file.name(), file.content());
            return loading.rows();
        }
    }
}
