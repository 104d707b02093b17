package io.dataload.core.internal.parse.csv;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.core.Limits;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.records.ControlRecords;
import io.dataload.core.internal.parse.records.HeaderSearch;
import io.dataload.core.internal.parse.records.RecordRules;
import io.dataload.core.internal.parse.records.SourceColumns;
import io.dataload.core.internal.parse.records.TextRecord;
import io.dataload.core.internal.parse.text.TextInput;
import io.dataload.core.internal.value.cells.Utf8;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Finds a file's header and separator from the declared fields. Each finder makes one attempt, on one chunk. */
final class HeaderFinder {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');

    private static final int SCREENED_BYTES = 256;
    private static final Comparator<Candidate> MOST_CELLS_FIRST =
            Comparator.comparingInt(candidate -> -candidate.text().cells().size());

    private record Candidate(TopLines.Line line, CsvDialect dialect, RecordText text) {}

    private final ReadContext context;
    private final ReadSettings settings;
    private final TextInput input;
    private final TopLines lines;
    private final List<CsvDialect> dialects = new ArrayList<>();
    private final HeaderSearch search;
    private final ControlRecords controls;
    private final Limits limits;

    /** The lines that were skipped before the header. */
    private final List<TopLines.Line> titles = new ArrayList<>();

    private @Nullable Candidate found;
    private boolean sawUnfinishedRecord;
    private boolean sawTooManyColumns;

    HeaderFinder(ReadContext context, TextInput input, Chunk head) {
        this.context = context;
        this.settings = context.settings();
        this.input = input;
        this.lines = new TopLines(head);
        String separator = settings.separator();
        for (char each : separator == null ? SEPARATORS : List.of(separator.charAt(0))) {
            dialects.add(CsvDialect.of(each, settings));
        }
        this.search = new HeaderSearch(settings, context::missingColumns);
        this.controls = new ControlRecords(settings, context.binding().source());
        this.limits = context.limits();
    }

    /** The header, or null when the chunk is too short to tell. */
    @Nullable
    CsvHeader find() {
        CsvHeader top = new CsvHeader(dialects.get(0), settings.columns(), lines.start(), 0, 0);
        CsvHeader below = controls.expectsHeader() ? belowHeaderRecord(top) : top;
        CsvHeader header =
                below == null ? null : settings.columns().isEmpty() ? search(below) : withDeclaredColumns(below);
        if (header != null) {
            requireValidText(header.dataStart());
        }
        return header;
    }

    /** The rules for the records below the header that {@link #find} returned. */
    RecordRules settleRules(CsvHeader header, SourceColumns columns) {
        int maxCells = limits.maxColumns() + 1;
        IntFunction<List<TextRecord>> sample = count -> new ChunkRecords(
                        header.dialect(),
                        lines.bytes,
                        header.dataStart(),
                        lines.end,
                        header.linesBeforeData(),
                        maxCells)
                .take(count);
        RecordRules rules = lines.areWholeFile()
                ? RecordRules.settleLazily(columns, controls, false, sample)
                : RecordRules.settle(columns, controls, false, sample);
        Candidate line = found;
        if (line != null && !titles.isEmpty()) {
            List<TextRecord> above = titles.stream()
                    .skip(Math.max(0, titles.size() - HeaderSearch.ROWS_ABOVE))
                    .filter(title -> !header.dialect().isSkipped(lines.bytes, title.start(), title.end()))
                    .map(title ->
                            new RecordText(header.dialect(), lines.bytes, title.start(), title.end() + 1, maxCells))
                    .filter(RecordText::isFinished)
                    .map(text -> text.toRecord(0, false))
                    .toList();
            search.requireNoRowsAbove(line.text().toRecord(line.line().number(), false), above, rules::isRow);
        }
        return rules;
    }

    private @Nullable CsvHeader belowHeaderRecord(CsvHeader top) {
        TopLines.Line line = lines.first();
        while (line != null && top.dialect().isSkipped(lines.bytes, line.start(), line.end())) {
            line = lines.after(line);
        }
        if (line == null && !lines.areWholeFile()) {
            return needMoreAfter(0, lines.start());
        }
        if (line != null) {
            requireValidText(line.end());
        }
        controls.acceptHeader(
                line == null ? null : new TextRecord(line.number(), List.of(), lines.textOf(line), false));
        int next = requireNonNull(line).number() + 1;
        return new CsvHeader(top.dialect(), top.names(), lines.startAfter(line), next, next);
    }

    private @Nullable CsvHeader withDeclaredColumns(CsvHeader top) {
        // Without a header to search for, binary data must be detected here.
        if (Utf8.firstInvalid(
                        lines.bytes,
                        lines.start(),
                        Math.min(lines.end, lines.start() + SCREENED_BYTES),
                        input.charset())
                != Utf8.VALID) {
            input.requireText(lines.bytes, lines.start(), lines.end);
        }
        int replaced = Math.max(0, Objects.requireNonNullElse(settings.headerLine(), 0) - top.linesBeforeData());
        CsvHeader start = skip(top, (long) replaced + settings.skipAfterHeader());
        if (start == null) {
            return null;
        }
        CsvDialect dialect = SeparatorDetector.choose(dialects, top.names().size(), lines, start.dataStart());
        return dialect == null
                ? needMoreAfter(start.linesBeforeData(), start.dataStart())
                : new CsvHeader(dialect, top.names(), start.dataStart(), start.linesBeforeData(), start.skippedLines());
    }

    private @Nullable CsvHeader search(CsvHeader top) {
        Candidate inComment = null;
        TopLines.Line last = null;
        int searched = 0;
        TopLines.Line line = lines.lineAt(top.linesBeforeData(), top.dataStart());
        for (; line != null && !search.isPastHeader(line.number(), searched); line = lines.after(line)) {
            last = line;
            Candidate candidate =
                    search.isAboveHeader(line.number()) || line.start() == line.end() ? null : bestCandidateFor(line);
            if (dialects.get(0).isComment(lines.bytes, line.start(), line.end())) {
                // Some engines start their header with the comment character.
                inComment = candidate == null ? inComment : candidate;
            } else if (candidate != null) {
                found = candidate;
                return headerAt(candidate);
            } else if (line.end() > line.start() || search.countsBlankLines()) {
                searched++;
                titles.add(line);
                if (titles.size() > HeaderSearch.HEADER_LINES) {
                    titles.remove(0);
                }
            }
        }
        if (line == null && !lines.areWholeFile()) {
            return needMoreAfter(
                    last == null ? 0 : last.number() + 1, last == null ? lines.start() : lines.startAfter(last));
        }
        if (inComment != null) {
            return headerAt(inComment);
        }
        if (sawUnfinishedRecord && !lines.areWholeFile() && lines.end - lines.start() <= limits.maxRecordSize()) {
            return null;
        }
        throw noHeader(last == null ? lines.start() : last.end());
    }

    /** Parses a line with each separator, and returns the result with most columns that names every required field. */
    private @Nullable Candidate bestCandidateFor(TopLines.Line line) {
        context.checkRecordSize(line.number(), line.end() - line.start());
        List<Candidate> candidates = new ArrayList<>();
        for (CsvDialect dialect : dialects) {
            RecordText text = new RecordText(dialect, lines.bytes, line.start(), lines.end, limits.maxColumns() + 1);
            sawUnfinishedRecord |= !text.isFinished();
            sawTooManyColumns |= text.cells().size() > limits.maxColumns();
            if (text.isFinished()) {
                candidates.add(new Candidate(line, dialect, text));
            }
        }
        candidates.sort(MOST_CELLS_FIRST);
        for (Candidate candidate : candidates) {
            if (search.isHeader(candidate.text().toRecord(line.number(), false))) {
                return candidate;
            }
        }
        return null;
    }

    private @Nullable CsvHeader headerAt(Candidate header) {
        int dataStart = CsvDialect.afterBreak(lines.bytes, header.text().lineBreak());
        int above = header.line().number();
        int ownLines = TopLines.breaksBetween(lines.bytes, header.line().start(), dataStart);
        return skip(
                new CsvHeader(
                        header.dialect(),
                        header.text().toRecord(above, false).cells(),
                        dataStart,
                        above + ownLines,
                        search.countsBlankLines() ? above : titles.size()),
                settings.skipAfterHeader());
    }

    private @Nullable CsvHeader skip(CsvHeader header, long count) {
        int start = header.dataStart();
        int skipped = 0;
        for (; skipped < count; skipped++) {
            TopLines.Line line = lines.lineAt(skipped, start);
            if (line == null && lines.areWholeFile()) {
                break;
            }
            if (line == null) {
                return needMoreAfter(header.linesBeforeData() + skipped, start);
            }
            start = lines.startAfter(line);
        }
        return new CsvHeader(
                header.dialect(),
                header.names(),
                start,
                header.linesBeforeData() + skipped,
                header.skippedLines() + skipped);
    }

    private @Nullable CsvHeader needMoreAfter(int line, int unfinishedStart) {
        context.checkRecordSize(line, lines.end - unfinishedStart);
        return null;
    }

    private void requireValidText(int end) {
        int firstBadByte = Math.min(
                Utf8.firstInvalid(lines.bytes, lines.start(), end, input.charset()),
                input.firstHole(lines.bytes, lines.start(), end));
        if (firstBadByte < end) {
            throw input.damageAt(
                    TopLines.breaksBetween(lines.bytes, lines.start(), firstBadByte),
                    lines.bytes,
                    firstBadByte,
                    lines.end);
        }
    }

    private MalformedFileException noHeader(int searchedEnd) {
        if (input.firstHole(lines.bytes, lines.start(), searchedEnd) > lines.start()) {
            input.requireText(lines.bytes, lines.start(), lines.end);
        }
        requireValidText(searchedEnd);
        if (sawTooManyColumns) {
            return context.tooManyColumns();
        }
        return sawUnfinishedRecord && search.distance() == Integer.MAX_VALUE
                ? new MalformedFileException("it has no header: a quote at its top is never closed")
                : search.noHeader();
    }
}
