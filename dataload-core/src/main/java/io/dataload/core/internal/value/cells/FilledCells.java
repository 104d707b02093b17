package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.ColumnBuilder;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Selects the cells of a sparse column that hold a value: non-empty text, or typed values that are not null. Converting
 * them together and then moving the values to their rows is faster than leaving the loop at each gap, which is an
 * unpredictable branch.
 */
public final class FilledCells {

    private static final int CELLS_SAMPLED = 16;

    private final Reservation scratch;
    private int[] starts = new int[0];
    private int[] ends = new int[0];
    private int[] rows = new int[0];
    /** For each row, and for the end, the number of filled cells before it. */
    private int[] ranks = new int[0];

    private long[] gaps = new long[0];
    private int firstRow;

    FilledCells(Reservation scratch) {
        this.scratch = scratch;
    }

    public static boolean isSparse(Cells cells) {
        int step = Math.max(1, cells.count / CELLS_SAMPLED);
        for (int cell = 0; cell < cells.count; cell += step) {
            if (cells.length(cell) == 0) {
                return true;
            }
        }
        return false;
    }

    /** The cells that are not empty. They and the selection are valid until the next call. */
    public Cells select(Cells all) {
        starts = scratch.ensure(starts, all.count);
        ends = scratch.ensure(ends, all.count);
        rows = scratch.ensure(rows, all.count);
        ranks = scratch.ensure(ranks, all.count + 1L);
        firstRow = 0;
        int filled = 0;
        for (int row = 0; row < all.count; row++) {
            int start = all.starts[row];
            int end = all.ends[row];
            starts[filled] = start;
            ends[filled] = end;
            rows[filled] = row;
            filled += (start - end) >>> 31;
            ranks[row + 1] = filled;
        }
        gaps = gapsOf(ranks, all.count);
        return new Cells(all.utf8, starts, ends, filled);
    }

    /**
     * Selects the rows of a range that are not null, as {@link #select(Cells)} does cells.
     *
     * @return their number
     */
    public int select(BitSet nulls, int from, int to) {
        int count = to - from;
        rows = scratch.ensure(rows, count);
        ranks = scratch.ensure(ranks, count + 1L);
        firstRow = from;
        gaps = Arrays.copyOf(nulls.get(from, to).toLongArray(), count / Long.SIZE + 1);
        for (int row = 0; row < count; row += Long.SIZE) {
            rank(~gaps[row / Long.SIZE], row, Math.min(count, row + Long.SIZE), ranks);
        }
        listRows(ranks, count, from, rows);
        return ranks[count];
    }

    private static void rank(long filledBits, int from, int to, int[] ranks) {
        int filled = ranks[from];
        for (int row = from; row < to; row++, filledBits >>>= 1) {
            filled += (int) filledBits & 1;
            ranks[row + 1] = filled;
        }
    }

    /** A null row has the rank of the next filled one, which overwrites it. */
    private static void listRows(int[] ranks, int count, int firstRow, int[] rows) {
        for (int row = 0; row < count; row++) {
            rows[ranks[row]] = firstRow + row;
        }
    }

    private static long[] gapsOf(int[] ranks, int count) {
        long[] gaps = new long[count / Long.SIZE + 1];
        for (int start = 0; start < count; start += Long.SIZE) {
            long word = 0;
            for (int row = Math.min(count, start + Long.SIZE) - 1; row >= start; row--) {
                word = word << 1 | (1 + ranks[row] - ranks[row + 1]);
            }
            gaps[start / Long.SIZE] = word;
        }
        return gaps;
    }

    /** The index of each selected row, counted as the selection's {@code from} is. */
    public int[] rows() {
        return rows;
    }

    /** The row of a non-empty cell, counted from the start of its range, given its index among the selected cells. */
    public int rowOf(int filledCell) {
        return rows[filledCell] - firstRow;
    }

    /** Moves the builder's values from {@code first} on, one for each selected cell, to their rows. */
    public void spread(ColumnBuilder builder, int first, int count) {
        builder.spread(first, ranks, gaps, count);
    }
}
