package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;

/**
 * Reads many cells like {@code -12.5} at once, into their digits and their {@link NumberShape}.
 *
 * <p>Each cell is loaded as up to three words of eight bytes, aligned to its end. Loading the words and combining their
 * digits are scalar loops. The steps between are short, branch-free loops over whole arrays, which C2 vectorises. It
 * does so only if a loop is small and its arrays share one index, so do not merge them.
 */
final class Mantissas {

    private static final int MAX_WORDS = Digits.MAX_WORDS;
    private static final long[] SCALES = {Digits.TEN_TO_8, Digits.TEN_TO_7};
    private static final long MAX_BEFORE_LAST_WORD = Long.MAX_VALUE / Digits.TEN_TO_8 - 1;

    /**
     * A decimal mark's weight is this plus the number of bytes after it. A cell's total weight thus gives its decimal
     * places, and is at least twice this if it has two marks.
     */
    private static final int MARK = 32;

    private final Reservation scratch;
    long[] digits = new long[0];
    long[] shapes = new long[0];

    private int[] lengths = new int[0];
    private long[] words = new long[0];
    private long[] markBytes = new long[0];
    private long[] markWeights = new long[0];
    private long[] faults = new long[0];

    Mantissas(Reservation scratch) {
        this.scratch = scratch;
    }

    /** Fills {@link #digits} and {@link #shapes}. */
    void read(Cells cells, byte mark) {
        makeRoom(cells.count);
        if (!FixedPlaces.read(cells, mark, digits, shapes)) {
            readAny(cells, mark);
        }
    }

    /**
     * As {@link #read}, but it may mark a few plain cells as unusual too.
     *
     * @return whether any cell is unusual
     */
    boolean readMost(Cells cells, byte mark) {
        makeRoom(cells.count);
        if (FixedPlaces.read(cells, mark, digits, shapes)) {
            return false;
        }
        if (!VaryingPlaces.read(cells, mark, digits, shapes)) {
            readAny(cells, mark);
        }
        return anyUnusual(shapes, cells.count);
    }

    private static boolean anyUnusual(long[] shapes, int count) {
        long any = 0;
        for (int cell = 0; cell < count; cell++) {
            any |= shapes[cell];
        }
        return NumberShape.isUnusual(any);
    }

    private void readAny(Cells cells, byte mark) {
        int count = cells.count;
        int wordCount = Math.min(MAX_WORDS, readSigns(cells.utf8, cells.starts, cells.ends, count) / Long.BYTES + 1);
        long marks = ByteMasks.repeat(mark) ^ Digits.ZEROS;
        Arrays.fill(digits, 0, count, 0);
        Arrays.fill(markWeights, 0, count, 0);
        Arrays.fill(faults, 0, count, 0);
        for (int fromEnd = wordCount - 1; fromEnd >= 0; fromEnd--) {
            fetch(cells.utf8, cells.ends, lengths, words, count, fromEnd);
            findMarks(words, markBytes, faults, count, marks);
            weighMarks(
                    markBytes,
                    markWeights,
                    count,
                    0x0001020304050607L + ByteMasks.repeat((byte) (MARK + fromEnd * Long.BYTES)));
            removeMarks(words, markBytes, count);
            if (fromEnd == 0 && wordCount == MAX_WORDS) {
                checkOverflow(digits, faults, count);
            }

            appendDigits(words, markBytes, digits, count);
        }
        sumBytes(markWeights, count);
        finishShapes(shapes, markWeights, faults, count);
    }

    private void makeRoom(int count) {
        if (count > lengths.length) {
            digits = scratch.ensure(digits, count);
            shapes = scratch.ensure(shapes, count);
            words = scratch.ensure(words, count);
            markBytes = scratch.ensure(markBytes, count);
            markWeights = scratch.ensure(markWeights, count);
            faults = scratch.ensure(faults, count);
            lengths = scratch.ensure(lengths, count);
        }
    }

    /** Records each cell's sign and length. Returns the OR of every {@code length - 1}, which bounds the longest. */
    private int readSigns(byte[] utf8, int[] starts, int[] ends, int count) {
        int longest = 0;
        for (int cell = 0; cell < count; cell++) {
            int start = starts[cell];
            int minus = Digits.minusAt(utf8, start);
            int length = ends[cell] - start - minus;
            if (length < 1 || length > MAX_WORDS * Long.BYTES) {
                lengths[cell] = 0;
                shapes[cell] = NumberShape.UNUSUAL;
            } else {
                lengths[cell] = length;
                shapes[cell] = minus;
                longest |= length - 1;
            }
        }
        return longest;
    }

    /** Loads one word of each cell. Digits become their values, and bytes before the cell's start become 0. */
    private static void fetch(byte[] utf8, int[] ends, int[] lengths, long[] words, int count, int fromEnd) {
        for (int cell = 0; cell < count; cell++) {
            words[cell] = Digits.before(utf8, ends[cell] - fromEnd * Long.BYTES) & Digits.tail(fromEnd, lengths[cell]);
        }
    }

    /**
     * Writes a 1 for each non-digit byte. A word is at fault if it has several, or one that is not the decimal mark.
     */
    private static void findMarks(long[] words, long[] markBytes, long[] faults, int count, long marks) {
        for (int cell = 0; cell < count; cell++) {
            long word = words[cell];
            long mark = Digits.nonDigits(word) >>> 7;
            markBytes[cell] = mark;
            faults[cell] |= ((word ^ marks) & ((mark << 8) - mark)) | (mark & (mark - 1));
        }
    }

    /** Adds the byte of {@code weights} that is at the decimal mark's position. */
    private static void weighMarks(long[] markBytes, long[] markWeights, int count, long weights) {
        for (int cell = 0; cell < count; cell++) {
            markWeights[cell] += ((markBytes[cell] << 8) - markBytes[cell]) & weights;
        }
    }

    private static void sumBytes(long[] markWeights, int count) {
        for (int cell = 0; cell < count; cell++) {
            long halves = markWeights[cell] + (markWeights[cell] >>> 32);
            long quarters = halves + (halves >>> 16);
            markWeights[cell] = (quarters + (quarters >>> 8)) & 0xFF;
        }
    }

    /** Removes the decimal mark, by shifting the digits before it by one byte. */
    private static void removeMarks(long[] words, long[] markBytes, int count) {
        for (int cell = 0; cell < count; cell++) {
            long word = words[cell];
            long mark = markBytes[cell];
            long upToMark = (mark << 8) - (-mark >>> 63);
            words[cell] = word ^ ((word ^ (word << 8)) & upToMark);
        }
    }

    private static void checkOverflow(long[] digits, long[] faults, int count) {
        for (int cell = 0; cell < count; cell++) {
            faults[cell] |= (MAX_BEFORE_LAST_WORD - digits[cell]) >>> 63;
        }
    }

    /**
     * A word adds eight digits, or seven if it held the mark. The table keeps this loop scalar: AVX2 cannot multiply
     * 64-bit lanes, and C2's substitute takes three times as long.
     */
    private static void appendDigits(long[] words, long[] markBytes, long[] digits, int count) {
        for (int cell = 0; cell < count; cell++) {
            digits[cell] = digits[cell] * SCALES[(int) (-markBytes[cell] >>> 63)] + Digits.value(words[cell]);
        }
    }

    private static void finishShapes(long[] shapes, long[] markWeights, long[] faults, int count) {
        for (int cell = 0; cell < count; cell++) {
            long weight = markWeights[cell];
            long fault = faults[cell];
            // The top bit: any fault, two marks, or a mark with no digit after it.
            long unusual = fault | -fault | (2 * MARK - 1 - weight) | ((weight ^ MARK) - 1);
            shapes[cell] |= ((weight & (MARK - 1)) << 1) | (unusual & NumberShape.UNUSUAL);
        }
    }
}
