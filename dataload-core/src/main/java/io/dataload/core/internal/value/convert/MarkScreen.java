package io.dataload.core.internal.value.convert;

import io.dataload.core.internal.value.column.Words;

/** Skips the numbers that cannot show anything new about a file's decimal mark, eight bytes at a time. */
final class MarkScreen {

    private static final int LONGEST_CELL = 3 * Long.BYTES;
    private static final long LOW_BITS = 0x0101010101010101L;

    /** For each length, the bits of {@link #lowBits} that come from the cell. */
    private static final long[] IN_CELL = new long[LONGEST_CELL + 1];

    static {
        for (int index = 0; index < LONGEST_CELL; index++) {
            IN_CELL[index + 1] = IN_CELL[index] | 1L << (index % Long.BYTES * Byte.SIZE + index / Long.BYTES);
        }
    }

    private MarkScreen() {}

    /**
     * The first row from this one on whose cell may have several marks, or a mark that is not known yet, or else
     * {@code rows}. The text must have {@link Words#PADDING} spare bytes at its end.
     */
    static int nextTelling(
            byte[] utf8, int[] starts, int[] ends, int from, int rows, boolean knowsPoint, boolean knowsComma) {
        // One mark is allowed, so an unknown one counts twice.
        int pointWeight = knowsPoint ? 1 : 2;
        int commaWeight = knowsComma ? 1 : 2;
        for (int row = from; row < rows; row++) {
            int start = starts[row];
            int length = ends[row] - start;
            long first = Words.get(utf8, start);
            long second = Words.get(utf8, start + Long.BYTES);
            long third = Words.get(utf8, start + 2 * Long.BYTES);
            // Bits 0 and 4 are clear in a point (0x2E) and a comma (0x2C), but in no digit, sign or E. Bit 1 tells them
            // apart.
            long marks = ~lowBits(first | first >>> 4, second | second >>> 4, third | third >>> 4)
                    & IN_CELL[Math.min(length, LONGEST_CELL)];
            long points = marks & lowBits(first >>> 1, second >>> 1, third >>> 1);
            if (length > LONGEST_CELL
                    || pointWeight * Long.bitCount(points) + commaWeight * Long.bitCount(marks ^ points) > 1) {
                return row;
            }
        }
        return rows;
    }

    /** Bit 0 of each byte of three words, interleaved in one. */
    private static long lowBits(long first, long second, long third) {
        return (first & LOW_BITS) | (second & LOW_BITS) << 1 | (third & LOW_BITS) << 2;
    }
}
