package io.dataload.core.internal.parse.read;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.FileReport;
import io.dataload.api.job.Reject;
import io.dataload.core.Limits;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.parse.batch.PartResult;
import io.dataload.core.internal.parse.batch.RecordFault;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.context.RowTotals;
import io.dataload.core.internal.parse.context.SourceNotes;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Origin;
import io.dataload.core.internal.value.column.Segment;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes the results of a source's parts in file order: numbers their lines, counts, and applies the threshold. */
final class ResultCollector implements RowTotals {

    private static final int REJECTS_IN_REPORT = 100;

    private final ReadRequest request;
    private final Reservation pendingRows;
    private final DataFile file;
    private final SourceBinding binding;
    private final SourceNotes notes;
    private final String name;
    private final Origin origin;
    private final RejectThreshold threshold;
    private final int rejectsKept;
    /** Reading goes on past the threshold only while there are rejects to keep. */
    private final long stopAt;

    private final Map<String, List<Segment>> segments = new LinkedHashMap<>();
    private final FieldTotals totals = new FieldTotals();
    private final List<Reject> rejects = new ArrayList<>();
    private long linesBefore;
    private long accepted;
    private long rejected;
    private long otherDateRows;

    /** The rows of its parts are reserved from {@code pendingRows}. */
    ResultCollector(
            ReadRequest request,
            DataFile file,
            ReadContext context,
            RejectThreshold threshold,
            Reservation pendingRows) {
        this.request = request;
        this.pendingRows = pendingRows;
        this.file = file;
        this.binding = context.binding();
        this.notes = context.notes();
        this.name = binding.source().name();
        this.origin = new Origin(request.job(), file.topic().name(), name, file.versionIn(request.job()));
        this.threshold = threshold;
        this.rejectsKept = rejectsKept(context.limits());
        this.stopAt = Math.max(rejectsKept - 1L, threshold.absoluteLimit()) + 1;
        file.topic().channels().forEach(channel -> segments.put(channel.name(), new ArrayList<>()));
    }

    static int rejectsKept(Limits limits) {
        return Math.max(limits.maxRejects(), REJECTS_IN_REPORT);
    }

    int rejectsKept() {
        return rejectsKept;
    }

    /** Returns an empty result for a part to fill, which keeps at most so many faults. */
    PartResult newResult(IntSupplier maxFaults) {
        return new PartResult(maxFaults, pendingRows);
    }

    void add(PartResult part) {

        for (RecordFault fault :
                part.faults().subList(0, Math.min(part.faults().size(), rejectsKept - rejects.size()))) {
            rejects.add(notes.locate(fault.toReject(name, linesBefore)));
        }
        rejected += part.rejected();
        if (rejected >= stopAt) {
            throw pastThreshold("at least " + stopAt + " rows are", threshold.describe(RejectThreshold.ANY_SIZE));
        }
        RecordFault fatal = part.fatalFault();
        if (fatal != null) {
            throw failure(ErrorCode.BAD_DATA, notes.locate(fatal.toReject(name, linesBefore)));
        }
        accepted += part.accepted();
        request.progress().advance(0, part.accepted());
        otherDateRows += part.otherDateRows();
        for (PartResult.Rows rows : part.rows()) {
            Segment segment =
                    new Segment(origin, rows.date(), rows.block(), rows.lines().plus(linesBefore + 1));
            totals.add(rows.channel().name(), segment);
            Segment kept = request.sink().accept(rows.channel(), segment, pendingRows);
            if (!kept.equals(segment)) {
                totals.sumUp();
            }
            requireNonNull(segments.get(rows.channel().name())).add(kept);
        }
    }

    @Override
    public long records() {
        return accepted + unloaded();
    }

    @Override
    public long unloaded() {
        return rejected + otherDateRows;
    }

    @Override
    public long linesBefore() {
        return linesBefore;
    }

    @Override
    public long nulls(String field) {
        return totals.nulls().getOrDefault(field, 0L);
    }

    @Override
    public @Nullable BigDecimal sum(String field) {
        return totals.sum(field);
    }

    @Override
    public @Nullable Character decimalMark() {
        return binding.conventions().decimalMark();
    }

    void advance(long lines) {
        linesBefore += lines;
    }

    DataLoadException failure(MalformedFileException fault) {
        Long line = fault.line();
        String reason = requireNonNull(fault.getMessage());
        if (line == null) {
            return new DataLoadException(fault.code(), name + ": " + sentence(reason), fault.getCause());
        }
        return failure(fault.code(), notes.locate(new Reject(name, linesBefore + line + 1, null, null, reason)));
    }

    /** Lists earlier rejects only if they exceed the threshold. Otherwise they would distract from the fatal error. */
    private DataLoadException failure(ErrorCode code, Reject fatal) {
        if (rejected <= threshold.absoluteLimit()) {
            return new DataLoadException(code, sentence(fatal.describe()), List.of(fatal), null);
        }
        List<Reject> all = Stream.concat(rejects.stream(), Stream.of(fatal)).toList();
        String message = sentence(fatal.describe()) + " Rows before it are rejected too, first "
                + sentence(rejects.get(0).describe());
        return new DataLoadException(code, message, all, null);
    }

    private DataLoadException pastThreshold(String howMany, String allowed) {
        String message =
                sentence(rejects.get(0).describe()) + " In all, " + howMany + " rejected, and " + allowed + ".";
        return new DataLoadException(ErrorCode.BAD_DATA, message, rejects, null);
    }

    private static String sentence(String text) {
        return text.endsWith(".") ? text : text + ".";
    }

    FileRows finish(ReportInterner interner) {
        long records = accepted + rejected;
        if (rejected > threshold.of(records)) {
            throw pastThreshold(
                    rejected + " of " + records + (rejected == 1 ? " rows is" : " rows are"),
                    threshold.describe(records));
        }

        Map<String, String> conventions = notes.layout();
        if (!conventions.isEmpty()) {
            conventions.putAll(binding.conventions().describe());
        }
        FileReport report = new FileReport(
                file.topic().name(),
                name,
                file.versionIn(request.job()),
                file.stored().size(),
                accepted,
                rejected,
                otherDateRows,
                totals.nulls(),
                interner.intern(notes.ignoredColumns()),
                notes.skippedLines(),
                notes.footer(),
                interner.intern(conventions),
                notes.remarks());
        return new FileRows(
                file,
                report,
                segments,
                List.copyOf(rejects),
                binding.absentFields(),
                notes.ending(),
                binding.fieldsRead());
    }
}
