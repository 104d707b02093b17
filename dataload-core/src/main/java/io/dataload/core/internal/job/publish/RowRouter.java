package io.dataload.core.internal.job.publish;

import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.FileReport;
import io.dataload.api.job.LoadMode;
import io.dataload.api.table.Table;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.model.Publisher;
import io.dataload.core.internal.input.list.Manifest;
import io.dataload.core.internal.job.commit.FileSegments;
import io.dataload.core.internal.job.commit.TableWrites;
import io.dataload.core.internal.job.commit.Transaction;
import io.dataload.core.internal.job.plan.LoadPlan;
import io.dataload.core.internal.parse.context.FileEnding;
import io.dataload.core.internal.parse.read.FileRows;
import io.dataload.core.internal.table.store.Provenance;
import io.dataload.core.internal.table.store.Provenance.FileTraits;
import io.dataload.core.internal.table.store.StoredTable;
import io.dataload.core.internal.value.column.Origin;
import io.dataload.core.internal.value.column.Segment;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Collects a load's files, and then writes each table from them. For the job's own thread. */
public final class RowRouter {
    /** What one file gave one channel. Its segments go to the tables directly, or once its publisher has run. */
    private static final class Batch {
        final Channel channel;
        final Origin origin;
        final long bytes;
        final Set<LocalDate> listedDates;
        final Set<String> absentFields;
        final Set<LocalDate> datesWithRows = new HashSet<>();
        final boolean hasLastLineEnd;
        final Map<String, String> pathValues;
        final Map<String, List<Segment>> byTable = new HashMap<>();
        List<Segment> unpublished = List.of();

        Batch(Channel channel, FileRows rows, String job) {
            FileReport report = rows.report();
            Manifest manifest = rows.file().manifest();
            this.channel = channel;
            this.origin = new Origin(job, report.topic(), report.file(), report.version());
            this.bytes = report.bytes();
            this.listedDates = manifest == null ? Set.of() : manifest.dates();
            this.absentFields = rows.absentFields().getOrDefault(channel.name(), Set.of());
            for (Segment segment : rows.segments().getOrDefault(channel.name(), List.of())) {
                if (segment.size() > 0) {
                    datesWithRows.add(segment.asOfDate());
                }
            }
            this.hasLastLineEnd = rows.ending() == FileEnding.LINE_END;
            this.pathValues = rows.file().pathValues();
        }
    }

    private final Transaction transaction;
    private final LoadPlan plan;
    private final PublisherLocks publisherLocks;
    private final int maxRecordSize;
    private final List<Provenance> gaps = new ArrayList<>();
    private final List<Batch> batches = new ArrayList<>();
    private final Set<String> writtenTables = new HashSet<>();
    private final Set<String> publishedChannels = new HashSet<>();

    RowRouter(Transaction transaction, LoadPlan plan, PublisherLocks publisherLocks, int maxRecordSize) {
        this.transaction = transaction;
        this.plan = plan;
        this.publisherLocks = publisherLocks;
        this.maxRecordSize = maxRecordSize;
    }

    /** Takes the next file's rows. */
    public void add(FileRows rows) {
        for (Channel channel : rows.file().topic().channels()) {
            Batch batch = new Batch(channel, rows, transaction.job());
            List<Segment> segments = rows.segments().getOrDefault(channel.name(), List.of());
            if (channel.publisher() == null) {
                batch.byTable.put(channel.table().name(), segments);
            } else {
                batch.unpublished = segments;
            }
            batches.add(batch);
        }
    }

    /** Takes the placeholders' values of a group of a topic's files that the load leaves out. */
    public void addGap(String topic, Map<String, String> pathValues) {
        gaps.add(Provenance.gap(transaction.job(), topic, plan.asOfDate(), pathValues));
    }

    /** Writes the chosen tables, each after the tables that its publishers read. */
    public void write(Predicate<String> tables) {
        try {
            transaction.store().tables().stream()
                    .map(Table::name)
                    .filter(tables)
                    .forEach(this::write);
        } catch (DataLoadException e) {
            if (e.code() == ErrorCode.CALLBACK_FAILED) {
                // A publisher may fail because a table that it reads has lost its rows. The guard's message names that
                // cause.
                transaction.trippedGuards().enforce(plan.request().force());
            }
            throw e;
        }
    }

    private void write(String name) {
        if (!writtenTables.add(name)) {
            return;
        }
        StoredTable table = transaction.store().table(name);
        SortedMap<LocalDate, List<FileSegments>> byDate = new TreeMap<>();
        for (Batch batch : batches) {
            if (batch.channel.writes().contains(name)) {
                publish(batch.channel);
                segmentsByDate(batch, table)
                        .forEach(
                                file -> byDate.computeIfAbsent(file.provenance().asOfDate(), date -> new ArrayList<>())
                                        .add(file));
            }
        }
        if (plan.mode() == LoadMode.REPLACE
                && !byDate.isEmpty()
                && table.table().scoped()
                && transaction.isLoaded(table.slot(plan.asOfDate()))) {
            // If the files hold only other dates, the requested date's old rows must still be replaced, with none.
            byDate.putIfAbsent(plan.asOfDate(), List.of());
        }
        byDate.forEach((date, files) -> TableWrites.load(transaction, plan, table, date, files));
        if (byDate.containsKey(plan.asOfDate())) {
            gaps.stream()
                    .filter(gap -> plan.topics().stream()
                            .anyMatch(topic -> topic.name().equals(gap.origin().topic())
                                    && topic.writes().contains(name)))
                    .forEach(gap -> TableWrites.recordGap(transaction, table, gap));
        }
    }

    /** Splits a file's rows for a table by date. A date that the file's manifest lists gets an entry even with no rows. */
    private List<FileSegments> segmentsByDate(Batch batch, StoredTable table) {
        Map<LocalDate, List<Segment>> byDate =
                byDate(Objects.requireNonNullElse(batch.byTable.remove(table.name()), List.of()));
        if (table.table().scoped() && batch.channel.table().scoped()) {
            batch.listedDates.forEach(date -> byDate.putIfAbsent(date, List.of()));
        }
        if (byDate.isEmpty()) {
            byDate.put(plan.asOfDate(), List.of());
        }
        List<FileSegments> files = new ArrayList<>();
        byDate.forEach((date, segments) ->
                files.add(new FileSegments(provenanceOf(batch, table, date), segments, batch.absentFields)));
        return files;
    }

    private Provenance provenanceOf(Batch batch, StoredTable table, LocalDate date) {
        FileTraits traits = new FileTraits(
                batch.datesWithRows.contains(date),
                batch.hasLastLineEnd && plan.upload() == null,
                batch.pathValues,
                Set.of());
        Provenance file = new Provenance(batch.origin, kindOf(batch), batch.bytes, date, plan.asOfDate(), traits);
        if (plan.upload() != null) {
            return plan.mode() == LoadMode.REPLACE
                    ? file.asReplacingUpload(table.table(), plan.scope().values())
                    : file;
        }
        return plan.isCorrection() && plan.request().files() == null ? file.asMergedDelivery() : file;
    }

    private static Map<LocalDate, List<Segment>> byDate(List<Segment> segments) {
        Map<LocalDate, List<Segment>> byDate = new TreeMap<>();
        for (Segment segment : segments) {
            byDate.computeIfAbsent(segment.asOfDate(), date -> new ArrayList<>())
                    .add(segment);
        }
        return byDate;
    }

    private Provenance.Kind kindOf(Batch batch) {
        if (plan.isCorrection()) {
            return Provenance.Kind.CORRECTION;
        }
        return batch.listedDates.isEmpty() ? Provenance.Kind.DELIVERY : Provenance.Kind.MULTI_DATE_DELIVERY;
    }

    private void publish(Channel channel) {
        Publisher publisher = channel.publisher();
        if (publisher == null || !publishedChannels.add(channel.name())) {
            return;
        }
        publisher.reads().forEach(this::write);
        publisherLocks.runLocked(
                publisher,
                () -> batches.stream()
                        .filter(batch -> batch.channel.publisher() != null
                                && batch.channel.name().equals(channel.name()))
                        .forEach(batch -> publish(batch, publisher)));
    }

    private void publish(Batch batch, Publisher publisher) {
        HookContext.Hook hook = new HookContext.Hook(
                "The publisher of channel '" + batch.channel.name() + "'", publisher.reads(), publisher.writes());
        Map<LocalDate, HookContext> contexts = new TreeMap<>();
        try {
            FileOrder.walk(
                    batch.unpublished,
                    (segment, from, to) -> contexts.computeIfAbsent(
                                    segment.asOfDate(),
                                    date -> new HookContext(transaction, hook, batch.origin, date, maxRecordSize))
                            .publish(publisher.code(), segment, from, to));
            for (String table : publisher.writes()) {
                batch.byTable.put(
                        table,
                        contexts.values().stream()
                                .flatMap(context -> context.finish(table).stream())
                                .toList());
            }
        } finally {
            contexts.values().forEach(HookContext::close);
        }
        batch.unpublished.forEach(segment -> transaction.allocations().memory().release(segment.retainedBytes()));
        batch.unpublished = List.of();
    }
}
