package io.dataload.core.internal.parse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.config.IFieldConfigurator;
import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IPart;
import io.dataload.api.format.IValues;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.Reject;
import io.dataload.api.table.FieldType;
import io.dataload.core.Limits;
import io.dataload.core.internal.parse.csv.CsvSizes;
import java.math.BigDecimal;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a field's settings, and the limit on a record's size, make of the values that a typed format puts. */
class TypedFormatTest {

    private static final int LIMIT = 1000;
    private static final Limits LIMITS = new Limits(LIMIT, 100, 100, 500, 1L << 30, 100, Duration.ofSeconds(30));
    private static final Instant HALF_PAST_NINE = Instant.parse("2024-01-15T09:30:00Z");

    @TempDir
    Path folder;

    @Test
    void numbersCountTheTimeSince1970() {
        Reading.Outcome outcome = read(FieldType.TIMESTAMP, field -> field.format("EPOCH_MILLIS"), 7, column -> {
            column.putAll(new IValues.Longs(new long[] {1705311000000L, -1, Long.MAX_VALUE}), 0, 3);
            column.putLong(1705311000000L);
            column.putDouble(1705311000000.5);
            column.put(1705311000000L);
            column.put(HALF_PAST_NINE);
        });

        assertThat(valuesOf(outcome))
                .containsExactly(
                        HALF_PAST_NINE,
                        Instant.ofEpochMilli(-1),
                        HALF_PAST_NINE,
                        HALF_PAST_NINE.plusNanos(500_000),
                        HALF_PAST_NINE,
                        HALF_PAST_NINE);
        assertThat(outcome.rejects())
                .singleElement()
                .extracting(Reject::reason)
                .asString()
                .contains("smaller unit");
    }

    @Test
    void aDoubleCannotHoldACountOfNanoseconds() {
        Reading.Outcome outcome = read(FieldType.TIMESTAMP, field -> field.format("EPOCH_NANOS"), 2, column -> {
            column.putLong(1705311000000000001L);
            column.putDouble(1.705311e18);
        });

        assertThat(valuesOf(outcome)).containsExactly(HALF_PAST_NINE.plusNanos(1));
        assertThat(outcome.rejects().get(0).reason()).contains("lost its last digits");
    }

    @ParameterizedTest
    @EnumSource(names = {"DOUBLE", "DECIMAL"})
    void impliedDecimalsScaleIntegersAndLeaveFractions(FieldType type) {
        Consumer<IFieldConfigurator> cents =
                field -> (type == FieldType.DECIMAL ? field.scale(2) : field).impliedDecimals(2);
        Reading.Outcome outcome = read(type, cents, 9, column -> {
            column.putAll(new IValues.Longs(new long[] {1250}), 0, 1);
            column.putLong(1250);
            column.put("0001250");
            column.putAll(new IValues.Decimals(new long[] {1250}, 0), 0, 1);
            column.putAll(new IValues.Decimals(new long[] {125_000}, 4), 0, 1);
            column.putDouble(12.5);
            column.putDouble(1250);
            column.putAll(new IValues.Doubles(DoubleBuffer.wrap(new double[] {1250})), 0, 1);
            column.put(new BigDecimal("1250.0"));
        });

        assertThat(valuesOf(outcome))
                .hasSize(6)
                .containsOnly(type == FieldType.DOUBLE ? (Object) 12.5 : new BigDecimal("12.50"));
        assertThat(outcome.rejects())
                .hasSize(3)
                .allMatch(reject -> reject.reason().contains("implied-decimals"));
    }

    @Test
    void aTextMayFillTheLimitAndNoMoreHoweverItIsPut() {
        List<Consumer<IColumnWriter>> fitting = waysToPut("é".repeat(LIMIT / 2));
        for (Consumer<IColumnWriter> put : fitting) {
            assertThat(valuesOf(readAsSecondRow(FieldType.STRING, put))).containsExactly(null, "é".repeat(LIMIT / 2));
        }
        for (Consumer<IColumnWriter> put : waysToPut("é".repeat(LIMIT / 2) + "x")) {
            assertTooLong(readAsSecondRow(FieldType.STRING, put), "line 2");
            assertTooLong(readAsSecondRow(FieldType.INT, put), "line 2");
        }
    }

    private static List<Consumer<IColumnWriter>> waysToPut(String text) {
        IValues.Texts texts = textsOf(text);
        return List.of(
                column -> column.put(text),
                column -> column.putCell(text),
                column -> column.putText(texts.utf8(), texts.starts()[0], texts.ends()[0]),
                column -> column.putCells(texts.utf8(), texts.starts(), texts.ends(), 1),
                column -> column.putAll(texts, 0, 1),
                column -> column.putAll(new IValues.Coded(texts, new int[1]), 0, 1),
                column -> column.putAll(new IValues.Boxed(row -> text), 0, 1));
    }

    @Test
    void anArrayCountsAllItsElements() {
        int count = LIMIT / Double.BYTES + 1;
        int[] offsets = {0, count};
        String word = "12345678";
        Stream.<Consumer<IColumnWriter>>of(
                        column -> column.put(new double[count]),
                        column -> column.put(Collections.nCopies(count, word)),
                        column -> column.putAll(new IValues.Lists(new IValues.Longs(new long[count]), offsets), 0, 1),
                        column -> column.putAll(
                                new IValues.Lists(new IValues.Coded(textsOf(word), new int[count]), offsets), 0, 1))
                .forEach(put -> {
                    assertTooLong(readAsSecondRow(FieldType.DOUBLE_ARRAY, put), "line 2");
                    assertTooLong(readAsSecondRow(FieldType.STRING_ARRAY, put), "line 2");
                });
    }

    @Test
    void aListThatWouldFillTheHeapIsRefusedBeforeItIsMade() {
        IValues elements = new IValues.Boxed(index -> index == 0 ? null : "x".repeat(100_000));
        IValues list = new IValues.Lists(elements, new int[] {0, 1_000_000});

        assertTooLong(readAsSecondRow(FieldType.STRING_ARRAY, column -> column.putAll(list, 0, 1)), "line 2");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 36, 37, 99})
    void oneLongValueIsFoundAnywhereInARun(int longRow) {
        int[] offsets = IntStream.rangeClosed(0, 100)
                .map(row -> row > longRow ? 1001 : 0)
                .toArray();
        IValues texts = new IValues.Texts(new byte[2000], offsets, Arrays.copyOfRange(offsets, 1, 101));
        IValues lists = new IValues.Lists(new IValues.Longs(new long[1001]), offsets);
        String line = "line " + (longRow + 1);

        assertTooLong(read(FieldType.STRING, field -> {}, 100, column -> column.putAll(texts, 0, 100)), line);
        assertTooLong(read(FieldType.DOUBLE_ARRAY, field -> {}, 100, column -> column.putAll(lists, 0, 100)), line);
    }

    @Test
    void aLongValueAmongManyNullsCountsForItsOwnRow() {
        BitSet nulls = new BitSet();
        nulls.set(0, 40);
        nulls.clear(30);
        try (Reading reading = new Reading(folder).declare("V:STRING W:STRING")) {
            Reading.Outcome outcome = read(reading, List.of("V", "W"), batch -> {
                batch.column(0).putPresent(textsOf("x".repeat(600)), nulls, 0, 10);
                batch.column(0).putPresent(textsOf("x".repeat(600)), nulls, 10, 40);
                IntStream.range(0, 40).forEach(row -> batch.column(1).put("y".repeat(500)));
                batch.flush(40);
                return 40;
            });
            assertTooLong(outcome, "line 31");
        }
    }

    @Test
    void theLongValuesOfARowAddUp() {
        IValues repeated = new IValues.Coded(textsOf("x".repeat(600)), new int[3]);
        try (Reading reading = new Reading(folder).declare("V:STRING W:STRING")) {
            Reading.Outcome outcome = read(reading, List.of("V", "W"), batch -> {
                batch.column(0).putAll(repeated, 0, 3);
                Stream.of("y", "y".repeat(400), "y".repeat(401)).forEach(batch.column(1)::put);
                batch.flush(3);
                return 3;
            });
            assertTooLong(outcome, "line 3");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"STRING", "STRING_ARRAY"})
    void whatCalculatorsAndParsersReturnIsLimitedToo(FieldType type) {
        for (boolean calculated : List.of(true, false)) {
            try (Reading reading = new Reading(folder).limits(LIMITS).write("Id,V\n1000,1000\n1001,1001\n")) {
                reading.declare(configurator -> {
                    configurator
                            .tables()
                            .addTable("T")
                            .field("Id", FieldType.INT)
                            .field("V", type);
                    var channel = configurator.channels().addChannel("C", "T");
                    if (calculated) {
                        channel.calculator("V", (row, file) -> "x".repeat((Integer) row.get("Id")));
                    } else {
                        channel.parser("V", text -> "x".repeat(Integer.parseInt(text)));
                    }
                    configurator.topics().addTopic("T").filePattern("glob:*").attachChannel("C");
                });
                assertTooLong(reading.read(), "line 3");
            }
        }
    }

    private static void assertTooLong(Reading.Outcome outcome, String line) {
        assertThat(outcome.code()).isEqualTo(ErrorCode.LIMIT_EXCEEDED);
        assertThat(outcome.message()).contains("input.", line, "max-record-size");
    }

    private static IValues.Texts textsOf(String text) {
        int padding = IValues.Texts.PADDING;
        byte[] utf8 = (" ".repeat(padding) + text + " ".repeat(padding)).getBytes(UTF_8);
        return new IValues.Texts(utf8, new int[] {padding}, new int[] {utf8.length - padding});
    }

    private static List<Object> valuesOf(Reading.Outcome outcome) {
        assertThat(outcome.message()).isNull();
        return outcome.rows().stream().map(row -> row.get(0)).toList();
    }

    private Reading.Outcome readAsSecondRow(FieldType type, Consumer<IColumnWriter> put) {
        return read(type, field -> {}, 2, column -> {
            column.putNull();
            put.accept(column);
        });
    }

    private Reading.Outcome read(
            FieldType type, Consumer<IFieldConfigurator> settings, int rows, Consumer<IColumnWriter> put) {
        try (Reading reading = new Reading(folder)) {
            reading.declare(configurator -> {
                configurator.tables().addTable("T").field("V", type, settings);
                configurator
                        .topics()
                        .addTopic("T")
                        .filePattern("glob:*")
                        .table("T")
                        .rejectionThreshold("100%");
            });
            return read(reading, List.of("V"), batch -> {
                put.accept(batch.column(0));
                batch.flush(rows);
                return rows;
            });
        }
    }

    private static Reading.Outcome read(Reading reading, List<String> columns, IPart part) {
        return reading.limits(LIMITS)
                .write("input.typed", new byte[1])
                .format(new PartsFormat(columns, part))
                .read(1, CsvSizes.DEFAULTS);
    }
}
