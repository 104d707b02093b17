package io.dataload.core;

import static io.dataload.api.table.FieldType.DOUBLE;
import static io.dataload.api.table.FieldType.DOUBLE_ARRAY;
import static io.dataload.api.table.FieldType.LONG;
import static io.dataload.api.table.FieldType.STRING;
import static io.dataload.core.Failures.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.config.IDataLoadConfigurer;
import io.dataload.api.config.ITopicConfigurator;
import io.dataload.api.config.OtherDates;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.LoadMode;
import io.dataload.api.job.LoadRequest;
import io.dataload.api.store.IRow;
import io.dataload.api.store.ISnapshot;
import io.dataload.api.store.ITableView;
import io.dataload.core.internal.parse.csv.CsvSizes;
import io.dataload.core.internal.parse.read.ReadSizes;
import io.dataload.core.internal.runtime.memory.HeapSizes;
import io.dataload.core.internal.runtime.memory.SlabSupply;
import io.dataload.core.internal.value.column.Block;
import io.dataload.core.internal.value.column.BlockRow;
import io.dataload.core.internal.value.column.HeldArrays;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Loads that are large enough for their columns to share slabs. */
class LargeLoadsTest extends Engine {
    private static final int SLAB_BYTES = HeapSizes.largestArrayInOneRegion();
    private static final String COLUMNS = "Id,Note,Qty,Pv,Vector\n";
    private static final String STEM = "-".repeat(90);

    /** Their texts fill about one slab. */
    private static final int ROWS_PER_SLAB = SLAB_BYTES / 190;

    private static IDataLoadConfigurer table() {
        return configurator -> configurator
                .tables()
                .addTable("Risk")
                .withoutImplicitTopic()
                .key("Id", STRING)
                .field("Note", STRING)
                .field("Qty", LONG, field -> field.min("0"))
                .field("Pv", DOUBLE)
                .field("Vector", DOUBLE_ARRAY);
    }

    private static IDataLoadConfigurer topic(Consumer<ITopicConfigurator> settings) {
        return configurator -> settings.accept(
                configurator.topics().addTopic("Risk").table("Risk").filePattern("glob:risk/*.csv"));
    }

    private static String line(int n) {
        return STEM + n + "," + n + STEM + "," + n * 31L + "," + n + ".5," + n % 10 + ";1;2;3;4;5;6;7\n";
    }

    private static String lines(int from, int to, IntFunction<String> line) {
        return IntStream.range(from, to).mapToObj(line).collect(Collectors.joining());
    }

    /** A thread that finds the slabs busy does without, so only with one is it certain that a smaller load has any. */
    @BeforeEach
    void useOneThread() {
        builder.threads(1);
    }

    @BeforeEach
    void makeSlabsWhateverTheCollectorDoes() {
        builder.inputs.readSizes = new ReadSizes(CsvSizes.DEFAULTS, new SlabSupply(SLAB_BYTES, Duration.ZERO));
    }

    @Test
    void readsBackWholeBeforeAndAfterARestartAndIsCountedInFull() {
        builder.threads(2).directory(root.resolve("store"));
        start(table(), topic(topic -> topic.rejectionThreshold(3)));
        int rows = 16 * ROWS_PER_SLAB;
        // One fault shows while its batch is converted, and the others only once that is sealed.
        Map<Integer, String> faults = Map.of(rows / 2, "a,,x,,\n", rows * 4 / 5, "b,,-1,,\n", rows - 1, "c,,-1,,\n");
        write(MONDAY, "risk/all.csv", COLUMNS + lines(0, rows, n -> line(n) + faults.getOrDefault(n, "")));

        assertThat(loader.load(MONDAY).rows()).isEqualTo(rows);

        HeldArrays held = held(MONDAY);
        assertThat(held.slabsOf(SLAB_BYTES))
                .hasAtLeastOneElementOfType(byte[].class)
                .hasAtLeastOneElementOfType(double[].class);
        assertThat(usedBytes()).isGreaterThan(held.bytes());
        assertHolds(MONDAY, rows);

        dataload.close();
        dataload = builder.build();

        assertHolds(MONDAY, rows);
        dataload.loader().unload(MONDAY);
        assertThat(usedBytes()).isZero();
    }

    @Test
    void aMergeThatLacksAColumnIsCountedInFullAndAFailedLoadNotAtAll() {
        start(table(), topic(topic -> {}));
        int rows = 7 * ROWS_PER_SLAB;
        String body = lines(0, rows, LargeLoadsTest::line);
        write(MONDAY, "risk/all.csv", COLUMNS + body + "last,,x,,\n");
        refusal(ErrorCode.BAD_DATA, () -> loader.load(MONDAY));
        assertThat(usedBytes()).isZero();
        write(MONDAY, "risk/all.csv", COLUMNS + body);
        loader.load(MONDAY);

        write(MONDAY, "risk/all.csv", COLUMNS.replace("Pv", "Ignored") + body);
        loader.load(LoadRequest.of(MONDAY).withMode(LoadMode.MERGE));

        HeldArrays held = held(MONDAY);
        assertThat(held.slabsOf(SLAB_BYTES)).isNotEmpty();
        assertThat(usedBytes()).isGreaterThan(held.bytes());
        assertHolds(MONDAY, rows);
        loader.unload(MONDAY);
        assertThat(usedBytes()).isZero();
    }

    @Test
    void theDatesOfOneFileShareNoSlab() {
        start(table(), topic(topic -> {}));
        int rows = 7 * ROWS_PER_SLAB;
        write(
                TUESDAY,
                "risk/all.csv",
                "AsOfDate," + COLUMNS + lines(0, rows, n -> MONDAY + "," + line(n) + TUESDAY + "," + line(n)));
        write(TUESDAY, "risk/all.manifest.json", """
                {"file_name": "all.csv", "load_type": "MULTI_AS_OF_DATE", "as_of_dates": "%s,%s"}""".formatted(MONDAY, TUESDAY));

        loader.load(TUESDAY);

        Set<Object> slabs = held(TUESDAY).slabsOf(SLAB_BYTES);
        assertThat(slabs).isNotEmpty();
        assertShareNone(slabs, held(MONDAY).slabsOf(SLAB_BYTES));
        assertHolds(MONDAY, rows);
        assertHolds(TUESDAY, rows);
    }

    @Test
    void theFilesThatAPublisherIsGivenOneAfterAnotherShareNoSlab() {
        Map<String, Set<Block>> inputs = new HashMap<>();
        start(
                table(),
                topic(topic -> {}),
                configurator -> configurator
                        .channels()
                        .addChannel("Risk", "Risk")
                        .tuplePublisher((file, row, transaction) -> {
                            inputs.computeIfAbsent(file.name(), name -> new HashSet<>())
                                    .add(((BlockRow) row).block());
                            transaction.write("Risk").setAll(row).add();
                        }));
        int rows = 7 * ROWS_PER_SLAB;
        write(MONDAY, "risk/a.csv", COLUMNS + lines(0, rows, LargeLoadsTest::line));
        write(MONDAY, "risk/b.csv", COLUMNS + lines(rows, 2 * rows, LargeLoadsTest::line));

        loader.load(MONDAY);

        Set<Object> first = new HeldArrays(inputs.get("risk/a.csv")).slabsOf(SLAB_BYTES);
        assertThat(first).isNotEmpty();
        assertShareNone(first, new HeldArrays(inputs.get("risk/b.csv")).slabsOf(SLAB_BYTES));
        assertThat(usedBytes()).isGreaterThan(held(MONDAY).bytes());
        assertHolds(MONDAY, 2 * rows);
        loader.unload(MONDAY);
        assertThat(usedBytes()).isZero();
    }

    @Test
    void theSkippedDatesOfManyFilesTakeNoRoom() {
        start(table(), topic(topic -> topic.otherDates(OtherDates.SKIP)));
        // Each file's vectors take a tenth of a slab, and only one of them is for the date.
        String vector = ",,,," + "1;".repeat(SLAB_BYTES / 10 / 100 / Double.BYTES) + "1\n";
        int files = 100;
        for (int file = 0; file < files; file++) {
            write(
                    MONDAY,
                    "risk/" + file + ".csv",
                    "AsOfDate," + COLUMNS + MONDAY + "," + file + vector + (TUESDAY + ",0" + vector).repeat(99));
        }

        assertThat(loader.load(MONDAY).rows()).isEqualTo(files);

        assertThat(usedBytes()).isLessThan(SLAB_BYTES);
    }

    private static void assertShareNone(Set<Object> slabs, Set<Object> others) {
        assertThat(slabs.stream().filter(others::contains).count())
                .as("shared slabs")
                .isZero();
    }

    private HeldArrays held(LocalDate date) {
        try (ISnapshot snapshot = dataload.datastore().snapshot()) {
            return new HeldArrays(snapshot.table("Risk", date)
                    .rows()
                    .map(row -> ((BlockRow) row).block())
                    .collect(Collectors.toSet()));
        }
    }

    private void assertHolds(LocalDate date, int rows) {
        try (ISnapshot snapshot = dataload.datastore().snapshot()) {
            ITableView view = snapshot.table("Risk", date);
            assertThat(view.size()).isEqualTo(rows);
            int n = 0;
            for (IRow row : view) {
                if (!isRow(row, n++)) {
                    throw new AssertionError("Row " + (n - 1) + " is " + row);
                }
            }
            double sum = rows * (double) rows / 2;
            assertThat(view.doubles("Pv").sum()).isEqualTo(sum);
            assertThat(view.summary().fields().get("Pv").sum()).isEqualTo(sum);
            assertThat(view.find(STEM + (rows - 2)))
                    .hasValueSatisfying(row -> assertThat(isRow(row, rows - 2)).isTrue());
        }
    }

    private static boolean isRow(IRow row, int n) {
        return (STEM + n).equals(row.getString("Id"))
                && (n + STEM).equals(row.getString("Note"))
                && row.getLong("Qty") == n * 31L
                && row.getDouble("Pv") == n + 0.5
                && Arrays.equals(row.getDoubleArray("Vector"), new double[] {n % 10, 1, 2, 3, 4, 5, 6, 7});
    }
}
