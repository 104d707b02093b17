package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.value.column.Words;
import java.math.BigInteger;

/**
 * Parses cells whose decimal mark, if they have one, is in the same word of eight bytes: the last, as in amounts without
 * trailing zeros, or the first, as in doubles with all their digits. With one word to search, one scalar pass takes
 * about 70% of the time of {@link Mantissas}. Every other cell is marked as unusual.
 */
final class VaryingPlaces {

    private static final int CELLS_TRIED = 16;

    /** An unusual cell is read twice, so a loop pays only if it leaves few. */
    private static final int MOST_UNUSUAL_IN_TRIAL = 2;

    // For each length of a cell, the table holds six numbers. The alignment is a factor that moves a short cell to
    // the end of its word. The others describe the rest, which is what follows the first word.
    private static final int LENGTHS = 32;
    private static final int ALIGNMENT = 0;
    private static final int REST_BYTES = LENGTHS;
    private static final int REST_SCALE = 2 * LENGTHS;
    private static final int HEAD_LIMIT = 3 * LENGTHS;
    private static final int MIDDLE_MASK = 4 * LENGTHS;
    private static final int LAST_MASK = 5 * LENGTHS;
    private static final long[] BY_LENGTH = new long[6 * LENGTHS];

    static {
        for (int length = 1; length <= Digits.MAX_WORDS * Long.BYTES; length++) {
            int rest = Math.max(0, length - Long.BYTES);
            long scale = BigInteger.TEN.pow(rest).longValueExact();
            BY_LENGTH[ALIGNMENT + length] = 1L << (Byte.SIZE * (Long.BYTES + rest - length));
            BY_LENGTH[REST_BYTES + length] = rest;
            BY_LENGTH[REST_SCALE + length] = scale;
            BY_LENGTH[HEAD_LIMIT + length] = Long.MAX_VALUE / scale;
            BY_LENGTH[MIDDLE_MASK + length] = Digits.tail(1, rest);
            BY_LENGTH[LAST_MASK + length] = Digits.tail(0, rest);
        }
    }

    private VaryingPlaces() {}

    /** Returns false, with the arrays partly written, if neither loop suits the first cells. */
    static boolean read(Cells cells, byte mark, long[] digits, long[] shapes) {
        long markValue = (mark ^ '0') & 0xFF;
        int tried = Math.min(CELLS_TRIED, cells.count);
        readMarkedLast(cells, 0, tried, markValue, digits, shapes);
        if (areMostlyPlain(shapes, tried)) {
            readMarkedLast(cells, tried, cells.count, markValue, digits, shapes);
            return true;
        }
        readMarkedFirst(cells, 0, tried, markValue, digits, shapes);
        if (areMostlyPlain(shapes, tried)) {
            readMarkedFirst(cells, tried, cells.count, markValue, digits, shapes);
            return true;
        }
        return false;
    }

    private static boolean areMostlyPlain(long[] shapes, int count) {
        long unusual = 0;
        for (int cell = 0; cell < count; cell++) {
            unusual += shapes[cell] >>> 63;
        }
        return unusual * CELLS_TRIED <= (long) count * MOST_UNUSUAL_IN_TRIAL;
    }

    /** Reads cells of up to two words with up to seven decimal places. */
    private static void readMarkedLast(Cells cells, int from, int to, long markValue, long[] digits, long[] shapes) {
        byte[] utf8 = cells.utf8;
        int[] starts = cells.starts;
        int[] ends = cells.ends;
        for (int cell = from; cell < to; cell++) {
            int end = ends[cell];
            int minus = Digits.minusAt(utf8, starts[cell]);
            int length = end - starts[cell] - minus;
            long high = Digits.before(utf8, end - Long.BYTES) & Digits.tail(1, length);
            long low = Digits.before(utf8, end) & Digits.tail(0, length);
            long mark = Digits.nonDigits(low) >>> 7;
            low ^= mark * markValue;
            long faults = faultsOf(low, mark) | mark >>> (Long.SIZE - Byte.SIZE) | Digits.nonDigits(high);
            if (length < 1 || length > 2 * Long.BYTES || faults != 0) {
                shapes[cell] = NumberShape.UNUSUAL;
                continue;
            }
            long marked = -mark >> 63;
            long scale = Digits.TEN_TO_8 + (marked & (Digits.TEN_TO_7 - Digits.TEN_TO_8));
            shapes[cell] = 2L * (bytesAfter(mark) & (Long.BYTES - 1)) + minus;
            digits[cell] = Digits.value(high) * scale + Digits.value(Digits.closeGap(low, (mark - 1) & marked));
        }
    }

    /** Reads cells of up to three words with up to seven digits before the mark. */
    private static void readMarkedFirst(Cells cells, int from, int to, long markValue, long[] digits, long[] shapes) {
        byte[] utf8 = cells.utf8;
        int[] starts = cells.starts;
        int[] ends = cells.ends;
        for (int cell = from; cell < to; cell++) {
            int end = ends[cell];
            int minus = Digits.minusAt(utf8, starts[cell]);
            int start = starts[cell] + minus;
            // A length that is out of range has a limit of 0, which every head reaches.
            int length = Math.min(end - start, LENGTHS - 1) & (LENGTHS - 1);
            long middle = Digits.before(utf8, end - Long.BYTES) & BY_LENGTH[MIDDLE_MASK + length];
            long last = Digits.before(utf8, end) & BY_LENGTH[LAST_MASK + length];
            long faults = Digits.nonDigits(middle) | Digits.nonDigits(last);
            long rest = Digits.value(middle) * Digits.TEN_TO_8 + Digits.value(last);
            long first = (Words.get(utf8, start) ^ Digits.ZEROS) * BY_LENGTH[ALIGNMENT + length];
            long mark = Digits.nonDigits(first) >>> 7;
            first ^= mark * markValue;
            long marked = -mark >> 63;
            long head = Digits.value(Digits.closeGap(first, (mark - 1) & marked));
            long places = bytesAfter(mark) + BY_LENGTH[REST_BYTES + length];
            if ((faults | faultsOf(first, mark)) != 0 || places == 0 || head >= BY_LENGTH[HEAD_LIMIT + length]) {
                shapes[cell] = NumberShape.UNUSUAL;
                continue;
            }
            digits[cell] = head * BY_LENGTH[REST_SCALE + length] + rest;
            shapes[cell] = 2 * (places & marked) + minus;
        }
    }

    /**
     * Not 0 if a word has several non-digits, or one that is not the decimal mark.
     *
     * @param values the word's digit values, in which a decimal mark has become 0
     * @param mark a 1 in each byte that held no digit
     */
    private static long faultsOf(long values, long mark) {
        return (values & (mark * 0xFF)) | (mark & (mark - 1));
    }

    /** The bytes of a word that follow its mark, or 8 if it has none. */
    private static int bytesAfter(long mark) {
        return Long.numberOfLeadingZeros(mark) >>> 3;
    }
}
