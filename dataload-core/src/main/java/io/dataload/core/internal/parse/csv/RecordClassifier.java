package io.dataload.core.internal.parse.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.core.internal.parse.records.JoinedRows;
import io.dataload.core.internal.parse.records.RowWidth;
import io.dataload.core.internal.parse.records.TextRecord;
import io.dataload.core.internal.parse.text.TextInput;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides whether a record that {@link RowCursor}'s fast path did not take is a row, a reject or a footer. */
final class RecordClassifier {
    /** Receives each rejected record. */
    interface RejectListener {
        void reject(int line, String text, String reason);
    }

    /**
     * A record's position in its chunk.
     *
     * @param end the position of its line break
     * @param before the index of the cell end that it follows
     * @param hasStrayText whether text follows a closing quote in it
     */
    record Location(int start, int end, int before, int cells, int line, int lineCount, boolean hasStrayText) {}

    private final CsvFile file;
    private final Chunk chunk;
    private final ChunkBuffers buffers;
    private final @Nullable Iterator<@Nullable String> tailReasons;
    private final RejectListener rejects;

    /** Whether a line of the chunk starts as a control record does. */
    private final boolean mayHoldControlRecord;

    /**
     * @param tailReasons null unless the chunk is a file's last records. Then it has the reason that rejects each, or null
     *     for a row, and the records past its end are the footer
     */
    RecordClassifier(
            CsvFile file,
            Chunk chunk,
            ChunkBuffers buffers,
            @Nullable List<@Nullable String> tailReasons,
            RejectListener rejects) {
        this.file = file;
        this.chunk = chunk;
        this.buffers = buffers;
        this.tailReasons = tailReasons == null ? null : tailReasons.iterator();
        this.rejects = rejects;
        List<String> prefixes = file.rules().misplacedControls().prefixes();
        this.mayHoldControlRecord = !prefixes.isEmpty() && prefixes.stream().anyMatch(this::startsALine);
    }

    private boolean startsALine(String prefix) {
        byte[] wanted = prefix.getBytes(UTF_8);
        int[] lineBreaks = buffers.lineBreaks.values;
        for (int index = 0; index + 1 < buffers.lineBreaks.count; index++) {
            int start = CellTrimmer.skip(chunk.bytes, lineBreaks[index] + 1, lineBreaks[index + 1]);
            int end = start + wanted.length;
            if (chunk.bytes[start] == wanted[0]
                    && end <= lineBreaks[index + 1]
                    && Arrays.equals(chunk.bytes, start, end, wanted, 0, wanted.length)) {
                return true;
            }
        }
        return false;
    }

    boolean checksEveryRecord() {
        return tailReasons != null || mayHoldControlRecord;
    }

    /**
     * Whether a record that is not blank is a row.
     *
     * @throws io.dataload.api.format.MalformedFileException if it may hide any number of rows, which fails the load whatever the threshold
     */
    boolean accepts(Location record) {
        boolean isFooter = tailReasons != null && !tailReasons.hasNext();
        String fault = record.hasStrayText() ? TextInput.TEXT_AFTER_QUOTE : isFooter ? null : widthFault(record);
        if (record.lineCount() > 1) {
            requireNoJoinedRows(record, fault != null);
        }
        if (TextInput.endsUnwritten(chunk.bytes, record.start(), record.end())
                && chunk.last
                && record.end() == chunk.end - 1) {
            throw TextInput.hole(record.line());
        }
        if (isFooter) {
            return false;
        }
        requireNoHeader(record);
        if (mayHoldControlRecord) {
            file.rules().misplacedControls().requireNone(file.recordAt(chunk, record.start(), record.line()));
        }
        String tailReason = tailReasons == null ? null : tailReasons.next();
        String reason = tailReason == null || record.hasStrayText() ? fault : tailReason;
        if (reason != null) {
            rejects.reject(record.line(), RecordText.excerpt(chunk.bytes, record.start(), record.end()), reason);
        }
        return reason == null;
    }

    private void requireNoHeader(Location record) {
        int[] cellEnds = buffers.cellEnds.values;
        boolean isRow = record.cells() == file.rules().width().cells()
                && file.screen().passes(chunk.bytes, cellEnds, record.before());
        if (!isRow && file.screen().mayBeHeader(chunk.bytes, cellEnds, record.before(), record.cells())) {
            TextRecord text = file.recordAt(chunk, record.start(), record.line());
            if (file.rules().repeatedHeader().isHeader(text)) {
                throw file.rules().repeatedHeader().fault(text);
            }
        }
    }

    private @Nullable String widthFault(Location record) {
        int[] cellEnds = buffers.cellEnds.values;
        RowWidth width = file.rules().width();
        int extent = record.cells();
        while (extent > width.columns()
                && file.dialect()
                        .isEmptyCell(
                                chunk.bytes,
                                cellEnds[record.before() + extent - 1] + 1,
                                cellEnds[record.before() + extent])) {
            extent--;
        }
        return width.faultOf(record.cells(), extent);
    }

    /** An unclosed quote pairs up with a later one, which would merge the rows between them into one. */
    private void requireNoJoinedRows(Location record, boolean malformed) {
        RowWidth width = file.rules().width();
        int separatorsInARow = width.padded() ? 1 : width.columns() - 1;
        if (malformed
                && IntStream.range(record.start(), record.end())
                                .filter(position -> file.dialect().isSeparator(chunk.bytes[position]))
                                .count()
                        >= 2L * separatorsInARow) {
            throw StructureErrors.closedTooLate(chunk, record.start(), record.end(), record.line(), record.lineCount());
        }
        if (file.quotesMayJoinRows()) {
            JoinedRows.requireNone(
                    record.line(),
                    new String(chunk.bytes, record.start(), record.end() - record.start(), UTF_8),
                    record.cells(),
                    file.dialect().separatorName(),
                    width);
        }
    }
}
