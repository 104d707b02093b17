package io.dataload.core.internal.parse.read;

import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.ISource;
import io.dataload.api.format.MalformedFileException;
import io.dataload.core.Limits;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.model.TopicQuery;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.Manifest;
import io.dataload.core.internal.parse.batch.JobWriters;
import io.dataload.core.internal.parse.bind.HeaderCache;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.parse.bind.SourceDescriptor;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.context.SourceTail;
import io.dataload.core.internal.parse.csv.CsvFormat;
import io.dataload.core.internal.parse.rows.RowFormats;
import io.dataload.core.internal.runtime.concurrent.Workers;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Segment;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import org.apache.commons.io.function.IOFunction;
import org.jspecify.annotations.Nullable;

/**
 * Parses the sources of one job, with buffers and builders that they share. Closing it frees all but the rows that were
 * handed over. Thread-safe.
 */
final class SourceParser implements AutoCloseable {

    private final ReadRequest request;
    private final Formats formats;
    private final Limits limits;
    private final Workers workers;
    private final Reservation scratch;

    /** Holds the rows that are read and not yet handed over. */
    private final Reservation pendingRows;

    private final CsvFormat csv;
    private final HeaderCache headers = new HeaderCache();
    private final JobWriters writers;
    private final ReportInterner interner;
    private final StopFlag stopFlag = new StopFlag();

    SourceParser(ReadRequest request, Formats formats, Limits limits, Workers workers, ReadSizes sizes) {
        this.request = request;
        this.formats = formats;
        this.limits = limits;
        this.workers = workers;
        this.scratch = request.memory().sibling();
        this.pendingRows = request.memory().sibling();
        this.csv = new CsvFormat(sizes.csv(), scratch);
        this.writers =
                new JobWriters(scratch, limits.maxRecordSize(), sizes.slabs(), channel -> inputBytes(request, channel));
        this.interner = new ReportInterner(scratch);
    }

    private static long inputBytes(ReadRequest request, Channel channel) {
        return request.files().stream()
                .filter(file -> file.topic().channels().stream()
                        .anyMatch(fed -> fed.name().equals(channel.name())))
                .mapToLong(file -> file.stored().size())
                .sum();
    }

    boolean needsRandomAccess(String extension) {
        return formats.needsRandomAccess(extension);
    }

    int rejectsKept() {
        return ResultCollector.rejectsKept(limits);
    }

    /**
     * Parses a file, or one entry of it.
     *
     * @param zipped the manifest that its archive holds for it, if any
     */
    FileRows parse(DataFile file, String extension, ISource source, @Nullable Manifest zipped, FileRun.Parsing parsing)
            throws IOException {
        Executor parts = parsing == FileRun.Parsing.IN_PLACE ? Runnable::run : workers.computing();
        return collect(file, source.name(), zipped, parts, context -> formats.open(extension, source, context, csv));
    }

    /** Runs a topic's query, and converts its rows as those of a typed file. */
    FileRows run(DataFile file, TopicQuery query) throws IOException {
        return collect(
                file,
                file.name(),
                null,
                workers.computing(),
                context -> query.prepared().run(query.argumentsOn(request.asOfDate()), context));
    }

    private FileRows collect(
            DataFile file,
            String name,
            @Nullable Manifest zipped,
            Executor parts,
            IOFunction<ReadContext, IFormatReader> opener)
            throws IOException {
        SourceBinding binding = new SourceBinding(describe(file, name), headers);
        try (Reservation sourceScratch = request.memory().sibling()) {
            ReadContext context = new ReadContext(binding, limits, sourceScratch, new RowFormats());
            ResultCollector collector =
                    new ResultCollector(request, file, context, new RejectThreshold(file, zipped), pendingRows);
            try (IFormatReader reader = opener.apply(context);
                    PartWindow window =
                            new PartWindow(parts, workers.threads(), writers.forSource(binding), collector, stopFlag)) {
                window.readAll(reader);
                SourceTail tail = context.tail();
                if (tail != null) {
                    window.readLast(tail.rows(collector));
                    tail.verify(collector);
                }
            } catch (MalformedFileException fault) {
                throw collector.failure(fault);
            } catch (CharacterCodingException e) {
                throw collector.failure(new MalformedFileException(
                        "it is not valid " + context.settings().charset().name() + " text. Set the topic's charset"));
            }
            return collector.finish(interner);
        }
    }

    private SourceDescriptor describe(DataFile file, String name) {
        Manifest manifest = file.manifest();
        LocalDate requested = request.asOfDate();
        Set<LocalDate> dates = manifest == null || manifest.dates().isEmpty() ? Set.of(requested) : manifest.dates();
        return new SourceDescriptor(file.topic(), name, file.pathValues(), requested, dates);
    }

    /** Moves the memory of a file's rows to the request's reservation. */
    void handOver(FileRows rows) {
        long bytes = 0;
        for (List<Segment> segments : rows.segments().values()) {
            for (Segment segment : segments) {
                bytes += segment.heldBytes();
            }
        }
        pendingRows.transferTo(request.memory(), bytes);
    }

    void stop() {
        stopFlag.stop();
    }

    @Override
    public void close() {
        writers.close();
        scratch.close();
        pendingRows.close();
    }
}
