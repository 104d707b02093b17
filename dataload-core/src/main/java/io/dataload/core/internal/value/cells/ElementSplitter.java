package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Words;

/** Splits an array's cell into its elements. */
final class ElementSplitter {

    /** Below this, starting a vectorised loop costs more than it saves. */
    private static final int FEWEST_BLOCKS_FLAGGED = 16;

    private final Reservation scratch;
    private final ByteFlags flags;
    private long[] masks = new long[0];
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    ElementSplitter(Reservation scratch) {
        this.scratch = scratch;
        this.flags = new ByteFlags(scratch);
    }

    /** The elements, which are valid until the next call. */
    Cells split(byte[] utf8, int start, int end, byte separator) {
        int count = 0;
        int block = start;
        for (int blocks;
                (blocks = Math.min((end - block) >>> 6, ByteFlags.WINDOW_BLOCKS)) >= FEWEST_BLOCKS_FLAGGED;
                block += blocks << 6) {
            count = splitWindow(utf8, block, blocks, separator, count);
        }
        ends = scratch.ensure(ends, (long) count + end - block + ByteMasks.SPARE_POSITIONS);
        for (long separators = ByteMasks.repeat(separator); block < end; block += Long.SIZE) {
            long mask = end - block >= Long.SIZE
                    ? maskOfBlock(utf8, block, separators)
                    : maskOfTail(utf8, block, end - block, separators);
            count = ByteMasks.appendPositions(mask, block, ends, count);
        }
        ends[count++] = end;
        starts = scratch.ensure(starts, count);
        starts[0] = start;
        deriveStarts(starts, ends, count);
        return new Cells(utf8, starts, ends, count);
    }

    private int splitWindow(byte[] utf8, int from, int blocks, byte separator, int count) {
        masks = scratch.ensure(masks, blocks);
        ends = scratch.ensure(ends, (long) count + (blocks << 6) + ByteMasks.SPARE_POSITIONS);
        flags.load(utf8, from, blocks);
        flags.flag(separator);
        flags.pack(masks, 0);
        return appendAll(masks, blocks, from, ends, count);
    }

    private static int appendAll(long[] masks, int blocks, int from, int[] ends, int count) {
        int found = count;
        for (int block = 0; block < blocks; block++) {
            found = ByteMasks.appendPositions(masks[block], from + (block << 6), ends, found);
        }
        return found;
    }

    private static void deriveStarts(int[] starts, int[] ends, int count) {
        System.arraycopy(ends, 0, starts, 1, count - 1);
        for (int element = 1; element < count; element++) {
            starts[element]++;
        }
    }

    private static long maskOfBlock(byte[] utf8, int block, long separators) {
        long mask = 0;
        for (int offset = 0; offset < Long.SIZE; offset += Long.BYTES) {
            mask |= maskOfWord(utf8, block + offset, separators) << offset;
        }
        return mask;
    }

    private static long maskOfTail(byte[] utf8, int block, int length, long separators) {
        long mask = 0;
        for (int offset = 0; offset < length; offset += Long.BYTES) {
            mask |= maskOfWord(utf8, block + offset, separators) << offset;
        }
        return mask & ~(-1L << length);
    }

    private static long maskOfWord(byte[] utf8, int position, long separators) {
        return ByteMasks.topBits(ByteMasks.zeroBytes(Words.get(utf8, position) ^ separators));
    }
}
