package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.value.column.Words;

/**
 * Parses cells that all have the same number of decimal places, as a column of amounts or counts does. With no decimal
 * mark to search for, one scalar pass takes about 55% of the time of {@link Mantissas}, and gives the same digits and
 * shapes.
 */
final class FixedPlaces {
    /** Added to a byte, this sets its top bit unless the byte is 0. */
    private static final long ONLY_ZERO = 0x7F7F7F7F7F7F7F7FL;

    private FixedPlaces() {}

    /**
     * Returns false, with the arrays partly written, unless every cell is plain and has as many decimal places as the
     * first.
     */
    static boolean read(Cells cells, byte mark, long[] digits, long[] shapes) {
        int places = placesOfFirst(cells, mark);
        return places == 0
                ? readShortIntegers(cells, digits, shapes)
                : readFractions(cells, mark, places, digits, shapes);
    }

    /** The number of bytes after the first cell's decimal mark, or 0 if its last eight bytes have none. */
    private static int placesOfFirst(Cells cells, byte mark) {
        for (int places = 1; cells.count > 0 && places < Math.min(Long.BYTES, cells.length(0)); places++) {
            if (cells.utf8[cells.ends[0] - 1 - places] == mark) {
                return places;
            }
        }
        return 0;
    }

    private static boolean readShortIntegers(Cells cells, long[] digits, long[] shapes) {
        byte[] utf8 = cells.utf8;
        int[] starts = cells.starts;
        int[] ends = cells.ends;
        for (int cell = 0; cell < cells.count; cell++) {
            int minus = Digits.minusAt(utf8, starts[cell]);
            int count = ends[cell] - starts[cell] - minus;
            long values = Digits.before(utf8, ends[cell]) & Digits.tail(0, count);
            if ((Digits.nonDigits(values) | ((count - 1) & -Long.BYTES)) != 0) {
                return false;
            }
            digits[cell] = Digits.value(values);
            shapes[cell] = minus;
        }
        return true;
    }

    /** Reads cells of up to two words. The decimal mark is read as a digit that must be 0, and is then dropped. */
    private static boolean readFractions(Cells cells, byte mark, int places, long[] digits, long[] shapes) {
        byte[] utf8 = cells.utf8;
        int[] starts = cells.starts;
        int[] ends = cells.ends;
        long beforeMark = ~Digits.tail(0, places + 1);
        long markByte = ~beforeMark ^ Digits.tail(0, places);
        long zeros = (Digits.ZEROS & ~markByte) | (ByteMasks.repeat(mark) & markByte);
        long limits = Digits.ONLY_DIGITS | (ONLY_ZERO & markByte);
        for (int cell = 0; cell < cells.count; cell++) {
            int end = ends[cell];
            int minus = Digits.minusAt(utf8, starts[cell]);
            int length = end - starts[cell] - minus;
            shapes[cell] = 2L * places + minus;
            if (length <= places || length > 2 * Long.BYTES) {
                return false;
            }
            long high = Digits.before(utf8, end - Long.BYTES) & Digits.tail(1, length);
            long low = (Words.get(utf8, end - Long.BYTES) ^ zeros) & Digits.tail(0, length);
            if ((((low + limits) | low | (high + Digits.ONLY_DIGITS) | high) & ByteMasks.TOP_BITS) != 0) {
                return false;
            }
            digits[cell] = Digits.value(high) * Digits.TEN_TO_7 + Digits.value(Digits.closeGap(low, beforeMark));
        }
        return true;
    }
}
