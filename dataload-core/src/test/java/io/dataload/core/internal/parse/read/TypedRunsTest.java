package io.dataload.core.internal.parse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IPart;
import io.dataload.api.format.IValues;
import io.dataload.api.format.InvalidValueException;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.parse.csv.CsvSizes;
import java.nio.DoubleBuffer;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever way a format puts its values, they must come out as they do when each is put as an object. */
class TypedRunsTest {

    private static final int ROWS = 1200;

    @TempDir
    Path folder;

    private final SplittableRandom random = new SplittableRandom(7);

    @ParameterizedTest
    @EnumSource(FieldType.class)
    void runsGiveWhatObjectsGive(FieldType type) {
        try (Reading reading = reading(type)) {
            for (IValues values : everyKind()) {
                Reading.Outcome boxed = read(reading, (column, row) -> putBoxed(column, values, row));
                assertThat(boxed.message()).isNull();
                assertThat(read(reading, (column, row) -> putRun(column, values, row)))
                        .as("%s", values.getClass())
                        .isEqualTo(boxed);
                assertThat(read(reading, (column, row) -> putSingle(column, values, row)))
                        .isEqualTo(boxed);
            }
        }
    }

    /** The ranges start in the middle of a batch, and have many nulls, few nulls and only nulls. */
    @ParameterizedTest
    @EnumSource(FieldType.class)
    void runsWithNullsGiveWhatObjectsGive(FieldType type) {
        int[] bounds = {0, 3, 70, 600, 900, 1000, ROWS};
        BitSet nulls = new BitSet();
        random.ints(400, 0, 600).forEach(nulls::set);
        random.ints(5, 600, 900).forEach(nulls::set);
        nulls.set(900, 1000);
        random.ints(100, 1000, ROWS).forEach(nulls::set);
        try (Reading reading = reading(type)) {
            for (IValues values : everyKind()) {
                assertThat(readRanges(reading, bounds, (column, from, to) -> column.putAll(values, nulls, from, to)))
                        .as("%s", values.getClass())
                        .isEqualTo(readAround(reading, nulls, values, row -> row));
                assertThat(readRanges(
                                reading, bounds, (column, from, to) -> column.putPresent(values, nulls, from, to)))
                        .as("%s", values.getClass())
                        .isEqualTo(readAround(
                                reading,
                                nulls,
                                values,
                                row -> row - nulls.get(0, row).cardinality()));
            }
        }
    }

    private interface RangeWriter {
        void put(IColumnWriter column, int from, int to);
    }

    private static Reading.Outcome readRanges(Reading reading, int[] bounds, RangeWriter writer) {
        return read(reading, (column, row) -> {
            int range = Arrays.binarySearch(bounds, row);
            if (range >= 0) {
                writer.put(column, row, bounds[range + 1]);
            }
        });
    }

    private static Reading.Outcome readAround(
            Reading reading, BitSet nulls, IValues values, IntUnaryOperator indexOfRow) {
        return read(reading, (column, row) -> {
            if (nulls.get(row)) {
                column.putNull();
            } else {
                putBoxed(column, values, indexOfRow.applyAsInt(row));
            }
        });
    }

    @Test
    void aDictionaryThatOutgrowsTheColumnsOwnLosesNoText() {
        int entries = 70_000;
        int rows = IBatchWriter.MAX_ROWS;
        int width = 5;
        String digits = IntStream.range(10_000, 10_000 + entries)
                .mapToObj(String::valueOf)
                .collect(Collectors.joining());
        int[] bounds =
                IntStream.rangeClosed(0, entries).map(entry -> entry * width).toArray();
        IValues texts = new IValues.Texts(
                Arrays.copyOf(digits.getBytes(UTF_8), entries * width + IValues.Texts.PADDING),
                bounds,
                Arrays.copyOfRange(bounds, 1, entries + 1));

        assertKept(
                rows,
                List.of(
                        new IValues.Coded(texts, random.ints(rows, 0, 500).toArray()),
                        new IValues.Coded(
                                texts,
                                IntStream.range(0, rows)
                                        .map(row -> entries - 1 - row)
                                        .toArray()),
                        new IValues.Coded(texts, random.ints(rows, 0, entries).toArray())));
    }

    /** The worker alternates between the files, and each time it needs 480 KB to map the dictionary. */
    @Test
    void changingBetweenFilesUsesUpNoMemory() {
        int entries = 60_000;
        IValues coded = new IValues.Coded(new IValues.Boxed(entry -> entry), new int[] {entries - 1});
        IPart part = batch -> {
            batch.column(0).putAll(coded, 0, 1);
            batch.flush(1);
            return 1;
        };
        try (Reading reading = reading(FieldType.INT)) {
            reading.write("second.typed", new byte[2])
                    .maxMemory(4 << 20)
                    .format(new PartsFormat(List.of("V"), Collections.nCopies(2000, part)));

            Reading.Outcome outcome = reading.read(1, CsvSizes.DEFAULTS);

            assertThat(outcome.message()).isNull();
            assertThat(outcome.rows()).hasSize(4000).containsOnly(List.of(entries - 1));
        }
    }

    @Test
    void aCharacterThatIsCutInTwoRejectsBothRows() {
        byte[] utf8 = Arrays.copyOf("aéb\uFFFD".getBytes(UTF_8), 64);
        IValues texts = new IValues.Texts(utf8, new int[] {0, 2, 4}, new int[] {2, 4, 7});
        try (Reading reading = reading(FieldType.STRING)) {
            Reading.Outcome outcome = read(reading, (column, row) -> column.putAll(texts, row % 3, row % 3 + 1));
            assertThat(outcome.rows()).hasSize(ROWS / 3).containsOnly(List.of("\uFFFD"));
            assertThat(outcome.rejects().get(0).describe()).contains("0x61c3", "UTF-8");
        }
    }

    /** Each long run has one flaw, so that only a check of the whole run can find it. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void oneFlawInARunOfAccentedTextsRejectsOnlyItsRows(int gap) {
        byte[] text = "aé€b".getBytes(UTF_8);
        int stride = text.length + gap;
        int[] starts = IntStream.range(0, ROWS).map(row -> row * stride).toArray();
        int[] ends = Arrays.stream(starts).map(start -> start + text.length).toArray();
        byte[] utf8 = new byte[ROWS * stride + IValues.Texts.PADDING];
        Arrays.stream(starts).forEach(start -> System.arraycopy(text, 0, utf8, start, text.length));
        utf8[starts[100] + 2] = 'x';
        ends[700] = starts[700] + 2;
        starts[701] = ends[700] + gap;
        ends[ROWS - 1] -= 2;
        IValues texts = new IValues.Texts(utf8, starts, ends);

        try (Reading reading = reading(FieldType.STRING)) {
            Reading.Outcome outcome = read(reading, (column, row) -> putRun(column, texts, row));
            assertThat(outcome).isEqualTo(read(reading, (column, row) -> putBoxed(column, texts, row)));
            assertThat(outcome.rows()).hasSize(ROWS - 4 + gap);
        }
    }

    @Test
    void adjacentAndCodedTextsAreKeptOnceTheColumnIsPacked() {
        int rows = 5000;
        List<String> ids = IntStream.range(0, rows)
                .mapToObj(id -> id == 7 ? "" : "é".repeat(id % 70) + id)
                .toList();
        int[] ends = ids.stream().mapToInt(id -> id.getBytes(UTF_8).length).toArray();
        Arrays.parallelPrefix(ends, Integer::sum);
        int[] starts = IntStream.range(0, rows)
                .map(row -> row == 0 ? 0 : ends[row - 1])
                .toArray();
        byte[] utf8 = Arrays.copyOf(String.join("", ids).getBytes(UTF_8), ends[rows - 1] + IValues.Texts.PADDING);
        IValues texts = new IValues.Texts(utf8, starts, ends);

        assertKept(
                rows,
                List.of(
                        texts,
                        texts,
                        new IValues.Coded(texts, random.ints(rows, 0, rows).toArray())));
    }

    private void assertKept(int rows, List<IValues> batches) {

        try (Reading reading = reading(FieldType.STRING)) {
            Reading.Outcome outcome = reading.format(new PartsFormat(List.of("V"), batch -> {
                        for (IValues values : batches) {
                            batch.column(0).putAll(values, 0, rows);
                            batch.flush(rows);
                        }
                        return (long) rows * batches.size();
                    }))
                    .read(1, CsvSizes.DEFAULTS);
            assertThat(outcome.rows())
                    .isEqualTo(batches.stream()
                            .flatMap(values -> IntStream.range(0, rows).mapToObj(row -> Arrays.asList(values.get(row))))
                            .toList());
        }
    }

    @Test
    void laterBatchesMayUseEntriesThatEarlierOnesDidNot() {
        int[] bounds = IntStream.rangeClosed(0, 26).toArray();
        byte[] letters = Arrays.copyOf("abcdefghijklmnopqrstuvwxyz".getBytes(UTF_8), 26 + IValues.Texts.PADDING);
        IValues singles = new IValues.Texts(letters, bounds, Arrays.copyOfRange(bounds, 1, 27));
        IValues pairs = new IValues.Texts(letters, bounds, Arrays.copyOfRange(bounds, 2, 27));

        assertKept(
                ROWS,
                Stream.of(singles, pairs)
                        .flatMap(entries -> Stream.of(5, 5, 25, 25)
                                .<IValues>map(used -> new IValues.Coded(
                                        entries, random.ints(ROWS, 0, used).toArray())))
                        .toList());
    }

    private Reading reading(FieldType type) {
        return new Reading(folder)
                .declare("V:" + type, topic -> topic.rejectionThreshold("100%").timeZone(ZoneOffset.ofHours(2)))
                .write("input.typed", new byte[1]);
    }

    private List<IValues> everyKind() {
        long[] longs = LongStream.generate(() -> random.nextLong() >> random.nextInt(64))
                .limit(ROWS)
                .toArray();
        double[] doubles =
                Arrays.stream(longs).mapToDouble(value -> (double) value / 4).toArray();
        IValues reals = new IValues.Doubles(DoubleBuffer.wrap(doubles));
        IValues texts = texts();
        int[] offsets = random.ints(ROWS + 1, 0, ROWS).sorted().toArray();
        List<IValues> plain = List.of(
                new IValues.Booleans(random.longs(ROWS, 0, 2).toArray()),
                new IValues.Longs(longs),
                reals,
                new IValues.Decimals(longs, 1),
                new IValues.Decimals(longs, 3),
                new IValues.Days(longs),
                new IValues.Instants(longs, TimeUnit.SECONDS),
                new IValues.LocalTimes(longs, TimeUnit.MICROSECONDS),
                texts,
                new IValues.Coded(texts, random.ints(ROWS, 0, 60).toArray()),
                new IValues.Lists(reals, offsets),
                new IValues.Lists(texts, offsets),
                new IValues.Boxed(row -> row % 2 == 0 ? null : row));
        int[] codes = random.ints(ROWS, 0, 60).toArray();
        return Stream.concat(plain.stream(), plain.stream().map(each -> new IValues.Coded(each, codes)))
                .toList();
    }

    /** The array has no padding, and some of the ranges cut a character. */
    private IValues texts() {
        byte[] utf8 = ("1234567890".repeat(300) + "12é3€4😀".repeat(100)).getBytes(UTF_8);
        int[] bounds = random.ints(ROWS + 1, 0, utf8.length + 1).sorted().toArray();
        return new IValues.Texts(utf8, bounds, Arrays.copyOfRange(bounds, 1, ROWS + 1));
    }

    private static void putBoxed(IColumnWriter column, IValues values, int row) {
        try {
            column.put(values.get(row));
        } catch (InvalidValueException e) {
            column.putInvalid(e.text(), e.getMessage());
        }
    }

    private static void putRun(IColumnWriter column, IValues values, int row) {
        if (row == 0) {
            column.putAll(values, 0, 7);
            column.putAll(values, 7, ROWS);
        }
    }

    private static void putSingle(IColumnWriter column, IValues values, int row) {
        if (values instanceof IValues.Longs longs) {
            column.putLong(longs.get(row));
        } else if (values instanceof IValues.Doubles doubles) {
            column.putDouble(doubles.get(row));
        } else if (values instanceof IValues.Texts texts) {
            column.putText(texts.utf8(), texts.starts()[row], texts.ends()[row]);
        } else {
            column.putAll(values, row, row + 1);
        }
    }

    private static Reading.Outcome read(Reading reading, BiConsumer<IColumnWriter, Integer> putRow) {
        return reading.format(new PartsFormat(List.of("V"), batch -> {
                    IntStream.range(0, ROWS).forEach(row -> putRow.accept(batch.column(0), row));
                    batch.flush(ROWS);
                    return ROWS;
                }))
                .read(1, CsvSizes.DEFAULTS);
    }
}
