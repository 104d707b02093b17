package io.dataload.core.internal.parse.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.WarmUpFile;
import io.dataload.api.table.FieldType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The layout of a generated CSV file. */
record SyntheticTable(String name, List<SyntheticColumn> columns, String quote, String lineEnd) {

    /** Tables with wide, narrow and quoted rows, whose columns cover the given types. */
    static List<SyntheticTable> covering(Set<FieldType> types) {
        List<SyntheticColumn> values = SyntheticColumn.VALUES.stream()
                .filter(column -> types.contains(column.type()))
                .toList();
        List<SyntheticColumn> labels = SyntheticColumn.LABELS;
        List<SyntheticColumn> oneOfEach = firstOfEachType(values);
        List<SyntheticTable> tables = new ArrayList<>(List.of(
                new SyntheticTable("Wide", join(labels.subList(0, 5), values), "", "\n"),
                new SyntheticTable(
                        "Narrow",
                        join(labels.subList(0, 2), oneOfEach.stream().limit(3).toList()),
                        "",
                        "\n"),
                new SyntheticTable(
                        "Quoted", join(List.of(labels.get(5), SyntheticColumn.REMARK), oneOfEach), "\"", "\r\n")));
        if (types.contains(FieldType.DOUBLE_ARRAY)) {
            tables.add(new SyntheticTable(
                    "Vectors", join(labels.subList(1, 2), List.of(SyntheticColumn.VECTOR)), "", "\n"));
        }
        return tables;
    }

    private static List<SyntheticColumn> firstOfEachType(List<SyntheticColumn> columns) {
        Map<FieldType, SyntheticColumn> byType = new LinkedHashMap<>();
        columns.forEach(column -> byType.putIfAbsent(column.type(), column));
        return List.copyOf(byType.values());
    }

    private static List<SyntheticColumn> join(List<SyntheticColumn> texts, List<SyntheticColumn> values) {
        return Stream.of(List.of(SyntheticColumn.ID), texts, values)
                .flatMap(List::stream)
                .toList();
    }

    /** A file of about this size. Each number gives another name and other rows. */
    WarmUpFile generate(int number, int bytes) {
        SplittableRandom random = new SplittableRandom(number);
        StringBuilder text = new StringBuilder(line(SyntheticColumn::name));
        while (text.length() < bytes) {
            text.append(line(column -> column.cell().apply(random)));
        }
        return new WarmUpFile(
                name + number + ".csv",
                columns.stream().collect(Collectors.toMap(SyntheticColumn::name, SyntheticColumn::type)),
                text.toString().getBytes(UTF_8));
    }

    private String line(Function<SyntheticColumn, Object> cell) {
        StringJoiner line = new StringJoiner(quote + "," + quote, quote, quote + lineEnd);
        for (SyntheticColumn column : columns) {
            line.add(cell.apply(column).toString());
        }
        return line.toString();
    }
}
