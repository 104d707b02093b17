package io.dataload.core.internal.parse.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.config.IDataLoadConfigurer;
import io.dataload.api.config.ITableConfigurator;
import io.dataload.api.config.ITopicConfigurator;
import io.dataload.api.format.IFormat;
import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.FileReport;
import io.dataload.api.job.Reject;
import io.dataload.api.table.FieldType;
import io.dataload.core.Limits;
import io.dataload.core.internal.config.declare.Declarations;
import io.dataload.core.internal.config.model.Model;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.DeliveryFinder;
import io.dataload.core.internal.input.list.FileStores;
import io.dataload.core.internal.input.source.SourceOpener;
import io.dataload.core.internal.parse.csv.CsvSizes;
import io.dataload.core.internal.runtime.concurrent.Workers;
import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.runtime.memory.SlabSupply;
import io.dataload.core.internal.value.column.Column;
import io.dataload.core.internal.value.column.Segment;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Reads files of one folder into one table, through the real pipeline, and says what came of it. */
final class Reading implements AutoCloseable {

    static final LocalDate DATE = LocalDate.of(2024, 1, 15);

    /** Rows without their as-of date, or the failure. Outcomes are equal when a user could not tell them apart. */
    record Outcome(
            List<List<Object>> rows,
            List<Long> lines,
            List<FileReport> reports,
            List<Reject> rejects,
            ErrorCode code,
            String message) {

        FileReport report() {
            return reports.get(0);
        }
    }

    private final Path folder;
    private final Map<Integer, Workers> workersByThreads = new HashMap<>();
    private MemoryBudget budget = new MemoryBudget(1L << 30);
    private Limits limits = Limits.DEFAULTS;
    private List<IFormat> formats = List.of();
    private Model model;
    private List<DataFile> files;

    Reading(Path folder) {
        this.folder = folder;
    }

    /** Declares the table {@code T} from words like {@code Id:STRING Price:DECIMAL}, and a topic that feeds it. */
    Reading declare(String fields, Consumer<ITopicConfigurator> settings) {
        return declare(configurator -> {
            ITableConfigurator table = configurator.tables().addTable("T");
            for (String word : fields.split(" ", -1)) {
                FieldType type = FieldType.valueOf(word.substring(word.indexOf(':') + 1));
                table.field(word.substring(0, word.indexOf(':')), type, field -> {
                    if (type == FieldType.DECIMAL) {
                        field.scale(2);
                    }
                });
            }
            settings.accept(
                    configurator.topics().addTopic("T").filePattern("glob:*").table("T"));
        });
    }

    Reading declare(String fields) {
        return declare(fields, topic -> {});
    }

    Reading declare(IDataLoadConfigurer configurer) {
        IDataLoadConfigurer location = configurator ->
                configurator.topics().defaults().settleTime(Duration.ZERO).basePath(folder.toString());
        model = Declarations.toModel(List.of(location, configurer));
        files = null;
        return this;
    }

    Reading limits(Limits chosen) {
        limits = chosen;
        return this;
    }

    Reading format(IFormat format) {
        formats = List.of(format);
        return this;
    }

    Reading maxMemory(long bytes) {
        budget = new MemoryBudget(bytes);
        return this;
    }

    Reading write(String text) {
        return write("input.csv", text.getBytes(UTF_8));
    }

    Reading write(String name, byte[] content) {
        try {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.write(folder.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        files = null;
        return this;
    }

    Reading writeZip(String name, Map<String, String> entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue().getBytes(UTF_8));
            }
        }
        return write(name, bytes.toByteArray());
    }

    /** The outcome, which must be the same when the file is cut into tiny ranges for several threads. */
    Outcome read() {
        Outcome outcome = read(1, CsvSizes.DEFAULTS);
        assertThat(read(3, new CsvSizes(CsvSizes.DEFAULTS.headBytes(), 4096))).isEqualTo(outcome);
        return outcome;
    }

    Outcome read(int threads, CsvSizes sizes) {
        Workers workers = workersByThreads.computeIfAbsent(threads, Workers::new);
        FileLoader loader = new FileLoader(
                new SourceOpener(limits, budget, workers.blocking()),
                new Formats(formats),
                limits,
                workers,
                new ReadSizes(sizes, SlabSupply.REGIONS));
        List<FileRows> results = new ArrayList<>();
        try (Reservation memory = budget.newReservation()) {
            loader.read(new ReadRequest("job", DATE, files(workers), memory, (bytes, rows) -> {}), results::add);
            List<Segment> segments = results.stream()
                    .flatMap(rows -> rows.segments().values().stream().flatMap(List::stream))
                    .toList();
            assertThat(budget.use().usedBytes())
                    .isEqualTo(
                            segments.stream().mapToLong(Segment::retainedBytes).sum());
            return success(results, segments);
        } catch (DataLoadException e) {
            return new Outcome(null, null, null, e.rejects(), e.code(), e.getMessage());
        } finally {
            assertThat(budget.use().usedBytes()).as("bytes left in the budget").isZero();
        }
    }

    List<DataFile> files(Workers workers) {
        if (files == null) {
            files = new DeliveryFinder(new FileStores(model, List.of()), limits, workers.blocking())
                    .find(List.copyOf(model.topics().values()), DATE, Map.of())
                    .files();
        }
        return files;
    }

    private static Outcome success(List<FileRows> results, List<Segment> segments) {
        List<List<Object>> rows = new ArrayList<>();
        List<Long> lines = new ArrayList<>();
        for (Segment segment : segments) {
            for (int row = 0; row < segment.size(); row++) {
                List<Object> values = new ArrayList<>();
                for (Column column : segment.block().columns()) {
                    if (!column.field().name().equals("AsOfDate")) {
                        values.add(comparable(column.get(row)));
                    }
                }
                rows.add(values);
                lines.add(segment.line(row));
            }
        }
        List<Reject> rejects =
                results.stream().flatMap(each -> each.rejects().stream()).toList();
        return new Outcome(rows, lines, results.stream().map(FileRows::report).toList(), rejects, null, null);
    }

    static Object comparable(Object value) {
        if (value instanceof double[] doubles) {
            return Arrays.stream(doubles).boxed().toList();
        }
        return value instanceof String[] texts ? List.of(texts) : value;
    }

    static List<Object> row(Object... values) {
        return Arrays.asList(values);
    }

    @Override
    public void close() {
        workersByThreads.values().forEach(Workers::close);
    }
}
