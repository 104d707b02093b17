package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.Utf8Screen;
import java.util.Arrays;
import java.util.BitSet;

/** The working arrays for parsing one chunk. They are pooled, and used by one part at a time. */
final class ChunkBuffers {
    /** Fills the gap before the opening quote of a cell that {@link #unescape} has shortened. */
    private static final byte GAP = ' ';

    private static final int NO_COLUMN = -2;

    final Utf8Screen utf8 = new Utf8Screen();
    final StructuralIndex structure;
    final Positions cellEnds;
    final Positions lineBreaks;

    /** For each row of the batch that lacks its last cells, its position in the batch and then its number of cells. */
    final Positions shortRows;

    /** For each row of the batch, the index of the cell end that it follows. */
    int[] firstCells = new int[0];

    int[] lines = new int[0];
    /** The bounds of one column's text in each row of the batch, without quotes and the spaces around it. */
    int[] starts = new int[0];

    int[] ends = new int[0];

    private final Reservation scratch;
    private boolean allQuoted;
    private boolean mayHavePadding;

    /** The columns of the batch in which {@link #unescape} may have left a gap. */
    private final BitSet columnsWithGaps = new BitSet();

    /** The delimiter after each cell of the column that was found last. The next column's cells start after these. */
    private int[] delimiters = new int[0];

    private int lastColumn = NO_COLUMN;

    ChunkBuffers(Reservation scratch) {
        this.scratch = scratch;
        this.structure = new StructuralIndex(scratch);
        this.cellEnds = new Positions(scratch);
        this.lineBreaks = new Positions(scratch);
        this.shortRows = new Positions(scratch);
    }

    /** Starts a batch of at most this many rows. */
    void startBatch(int rows) {
        shortRows.count = 0;
        columnsWithGaps.clear();
        lastColumn = NO_COLUMN;
        delimiters = scratch.ensure(delimiters, rows);
        firstCells = scratch.ensure(firstCells, rows);
        lines = scratch.ensure(lines, rows);
        starts = scratch.ensure(starts, rows);
        ends = scratch.ensure(ends, rows);
    }

    /** Records a row that lacks its last cells, and grows the array so that {@link #findDelimiters} stays within it. */
    void addShortRow(int row, int cells, int lastCellEnd) {
        shortRows.add(row);
        shortRows.add(cells);
        cellEnds.values = scratch.ensure(cellEnds.values, lastCellEnd + 1L);
    }

    /** Lists the cells and lines of a resolved chunk, up to a position. */
    void list(Chunk chunk, int end, CsvDialect dialect) {
        structure.list(chunk, end, cellEnds, lineBreaks);
        allQuoted = structure.isAllQuoted(chunk, end);
        mayHavePadding = !allQuoted && structure.mayHavePadding(chunk, dialect);
    }

    /** Fills {@link #starts} and {@link #ends}. */
    void findColumn(byte[] bytes, int column, int rows, byte quote) {
        if (column != lastColumn + 1) {
            findDelimiters(cellEnds.values, firstCells, column, delimiters, rows);
        }
        startAfter(delimiters, starts, rows);
        findDelimiters(cellEnds.values, firstCells, column + 1, delimiters, rows);
        System.arraycopy(delimiters, 0, ends, 0, rows);
        lastColumn = column;
        for (int index = 0; index < shortRows.count; index += 2) {
            int row = shortRows.values[index];
            int cells = shortRows.values[index + 1];
            if (column >= cells) {
                ends[row] = cellEnds.values[firstCells[row] + cells];
                starts[row] = ends[row];
            }
        }
        if (mayHavePadding) {
            trim(bytes, starts, ends, rows);
        }
        if (allQuoted && !columnsWithGaps.get(column)) {
            unquoteAll(starts, ends, rows);
        } else if (structure.hasQuotes()) {
            unquote(bytes, starts, ends, rows, quote);
        }
    }

    /** Finds the delimiter that each row has before a column. */
    private static void findDelimiters(int[] cellEnds, int[] firstCells, int column, int[] delimiters, int rows) {
        for (int row = 0; row < rows; row++) {
            delimiters[row] = cellEnds[firstCells[row] + column];
        }
    }

    private static void startAfter(int[] delimiters, int[] starts, int rows) {
        for (int row = 0; row < rows; row++) {
            starts[row] = delimiters[row] + 1;
        }
    }

    /** Drops the first and last byte of each cell that is not empty. */
    private static void unquoteAll(int[] starts, int[] ends, int rows) {
        for (int row = 0; row < rows; row++) {
            int filled = (starts[row] - ends[row]) >>> 31;
            starts[row] += filled;
            ends[row] -= filled;
        }
    }

    private static void trim(byte[] bytes, int[] starts, int[] ends, int rows) {
        for (int row = 0; row < rows; row++) {
            if ((CellTrimmer.mayBeEdge(bytes[starts[row]]) | CellTrimmer.mayBeEdge(bytes[ends[row] - 1])) != 0) {
                starts[row] = CellTrimmer.skip(bytes, starts[row], ends[row]);
                ends[row] = CellTrimmer.trimEnd(bytes, starts[row], ends[row]);
            }
        }
    }

    private static void unquote(byte[] bytes, int[] starts, int[] ends, int rows, byte quote) {
        for (int row = 0; row < rows; row++) {
            int start = starts[row];
            if (bytes[start] == GAP) {
                start = CellTrimmer.skip(bytes, start, ends[row]);
            }
            int quoted = (((bytes[start] ^ quote) & 0xFF) - 1) >>> 31;
            starts[row] = start + quoted;
            ends[row] -= quoted;
        }
    }

    /**
     * Removes the escapes from one position up to another. Each cell's text moves right and spaces fill the gap before
     * its opening quote, so that every cell still ends where it did.
     */
    void unescape(byte[] bytes, int from, int to, int rows) {
        int[] escapes = structure.escapes.values;
        int found = Arrays.binarySearch(escapes, 0, structure.escapes.count, to);
        int next = (found < 0 ? ~found : found) - 1;
        int row = rows - 1;
        int column = 0;
        while (next >= 0 && escapes[next] >= from) {
            while (row >= 0 && cellEnds.values[firstCells[row]] > escapes[next]) {
                row--;
            }
            if (row < 0) {
                // The rest are in records that are no rows.
                return;
            }
            column = columnAt(escapes[next], row, rows, column);
            columnsWithGaps.set(column);
            int cellStart = cellEnds.values[firstCells[row] + column] + 1;
            int gap = 0;
            for (; next >= 0 && escapes[next] >= cellStart; next--) {
                int runStart = next == 0 ? cellStart : Math.max(cellStart, escapes[next - 1] + 1);
                System.arraycopy(bytes, runStart, bytes, runStart + ++gap, escapes[next] - runStart);
            }
            Arrays.fill(bytes, cellStart, cellStart + gap, GAP);
        }
    }

    /** The column of a position between one row's start and the next's. The records between them count as further cells. */
    private int columnAt(int position, int row, int rows, int likely) {
        int[] values = cellEnds.values;
        int first = firstCells[row];
        int last = row + 1 < rows ? firstCells[row + 1] : cellEnds.count - 1;
        if (first + likely < last && values[first + likely] < position && position < values[first + likely + 1]) {
            return likely;
        }
        return ~Arrays.binarySearch(values, first, last + 1, position) - 1 - first;
    }
}
