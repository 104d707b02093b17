package io.dataload.core.internal.parse.csv;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.parse.records.RowWidth;
import org.jspecify.annotations.Nullable;

/** Walks the records of a resolved chunk, a batch at a time, and notes where each row's cells are. */
final class RowCursor {

    private final CsvFile file;
    private final CsvDialect dialect;
    private final RowWidth width;
    private final Chunk chunk;
    private final ChunkSpan span;
    private final ChunkBuffers buffers;

    /** The position of the first invalid byte, or of the first long run of NUL bytes. */
    private final int invalidByte;

    private final int maxRecordSize;
    private final RecordClassifier classifier;

    // The next record starts after this cell end and this line break, which are the same position.
    private int cell;
    private int lineBreak;
    private int line;
    private int strayText;
    private int rows;
    private @Nullable MalformedFileException fault;

    RowCursor(
            CsvFile file,
            Chunk chunk,
            ChunkSpan span,
            ChunkBuffers buffers,
            int firstLine,
            int invalidByte,
            RecordClassifier classifier) {
        this.file = file;
        this.dialect = file.dialect();
        this.width = file.rules().width();
        this.chunk = chunk;
        this.span = span;
        this.buffers = buffers;
        this.line = firstLine;
        this.invalidByte = invalidByte;
        this.maxRecordSize = file.context().limits().maxRecordSize();
        this.classifier = classifier;
    }

    /** Fills the buffers' row arrays with the next batch, which may have no row. False when no record is left. */
    boolean nextBatch() {
        int records = Math.min(buffers.lineBreaks.count - 1 - lineBreak, IBatchWriter.MAX_ROWS);
        if (records == 0 || fault != null) {
            return false;
        }
        buffers.startBatch(records);
        rows = 0;

        int lastBreak = lineBreak + records;
        while (lineBreak < lastBreak && fault == null) {
            takeOrdinaryRows(lastBreak);
            if (lineBreak < lastBreak && !skipEmptyLines(lastBreak)) {
                takeAnyRecord();
            }
        }
        return true;
    }

    int rows() {
        return rows;
    }

    /** The line on which the next record starts. */
    int line() {
        return line;
    }

    int position() {
        return buffers.lineBreaks.values[lineBreak] + 1;
    }

    /** Throws the fault that ended the walk, if one did. */
    void throwIfFailed() {
        if (fault != null) {
            throw fault;
        }
        if (span.broken()) {
            throw StructureErrors.unfinished(file, chunk, span.end(), line);
        }
    }

    /**
     * The fast path: takes single-line rows of the header's width, up to the first record that needs the full checks.
     */
    private void takeOrdinaryRows(int lastBreak) {
        byte[] bytes = chunk.bytes;
        int[] cellEnds = buffers.cellEnds.values;
        int[] lineBreaks = buffers.lineBreaks.values;
        int[] firstCells = buffers.firstCells;
        int[] lines = buffers.lines;
        RowScreen screen = file.screen();
        int columns = width.cells();
        int trailing = width.trailing();
        int lastFirstCell = buffers.cellEnds.count - 1 - columns;
        int limit =
                Math.min(classifier.checksEveryRecord() ? 0 : Math.min(invalidByte, lastRecordEnd()), nextStrayText());
        int nextCell = cell;
        int nextBreak = lineBreak;
        int row = rows;
        int lineOfRowZero = line - row;
        while (nextBreak < lastBreak && nextCell <= lastFirstCell) {
            int start = lineBreaks[nextBreak] + 1;
            int end = lineBreaks[nextBreak + 1];
            if (cellEnds[nextCell + columns] != end
                    || end >= limit
                    || end - start > maxRecordSize
                    || cellEnds[nextCell + columns - trailing] != end - trailing
                    || !screen.passes(bytes, cellEnds, nextCell)) {
                break;
            }
            firstCells[row] = nextCell;
            lines[row] = lineOfRowZero + row;
            row++;
            int lineFeed = CsvDialect.isCrLf(bytes, end) ? 1 : 0;
            nextCell += columns + lineFeed;
            nextBreak += 1 + lineFeed;
        }
        cell = nextCell;
        lineBreak = nextBreak;
        line = lineOfRowZero + row;
        rows = row;
    }

    /**
     * Skips empty lines, and returns whether there were any. This must be fast, since an archive can hold a billion of
     * them and has to be refused promptly.
     */
    private boolean skipEmptyLines(int lastBreak) {
        byte[] bytes = chunk.bytes;
        int start = position();
        int end = start;
        int lines = 0;
        for (int limit = start + lastBreak - lineBreak; end < limit && CsvDialect.isLineBreak(bytes[end]); lines++) {
            end = CsvDialect.afterBreak(bytes, end);
        }
        cell += end - start;
        lineBreak += end - start;
        line += lines;
        return lines > 0;
    }

    private int nextStrayText() {
        Positions strayTexts = buffers.structure.strayTexts;
        return strayText < strayTexts.count ? strayTexts.values[strayText] : Integer.MAX_VALUE;
    }

    private void takeAnyRecord() {
        int start = position();
        int lastBreak = lineBreak + 1;
        int lineCount = 1;
        int[] lineBreaks = buffers.lineBreaks.values;
        for (; !buffers.structure.isCellEnd(lineBreaks[lastBreak]); lastBreak++) {
            lineCount += CsvDialect.isCrLf(chunk.bytes, lineBreaks[lastBreak]) ? 0 : 1;
        }
        int end = lineBreaks[lastBreak];
        if (end - start > maxRecordSize) {
            fault = StructureErrors.unfinished(file, chunk, start, line);
            return;
        }
        if (end > invalidByte) {
            fault = file.input()
                    .damageAt(
                            (long) line + TopLines.breaksBetween(chunk.bytes, start, invalidByte),
                            chunk.bytes,
                            invalidByte,
                            end);
            return;
        }
        int cells = cellsUpTo(end);
        if (!dialect.isSkipped(chunk.bytes, start, end)) {
            try {
                if (classifier.accepts(new RecordClassifier.Location(
                        start, end, cell, cells, line, lineCount, nextStrayText() < end))) {
                    addRow(cells);
                }
            } catch (MalformedFileException e) {
                fault = e;
                return;
            }
        }
        while (nextStrayText() < end) {
            strayText++;
        }
        int lineFeed = CsvDialect.isCrLf(chunk.bytes, end) ? 1 : 0;
        cell += cells + lineFeed;
        lineBreak = lastBreak + lineFeed;
        line += lineCount;
    }

    private void addRow(int cells) {
        if (cells < width.columns()) {
            buffers.addShortRow(rows, cells, cell + width.columns());
        }
        buffers.firstCells[rows] = cell;
        buffers.lines[rows++] = line;
    }

    /** The file's last record always gets the full checks, since it may end in bytes that were never written. */
    private int lastRecordEnd() {
        return chunk.last ? chunk.end - 1 : Integer.MAX_VALUE;
    }

    private int cellsUpTo(int end) {
        int[] cellEnds = buffers.cellEnds.values;
        int cells = cell + width.columns() < buffers.cellEnds.count && cellEnds[cell + width.columns()] <= end
                ? width.columns()
                : 1;
        while (cellEnds[cell + cells] != end) {
            cells++;
        }
        return cells;
    }
}
