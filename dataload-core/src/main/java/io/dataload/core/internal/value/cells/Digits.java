package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.value.column.Words;
import java.util.Arrays;

/** Validates and parses eight ASCII digits at once, within one {@code long} (SWAR). */
final class Digits {

    /** XOR with this turns a word of ASCII digits into their values. */
    static final long ZEROS = 0x3030303030303030L;

    /** Added to a byte, this carries into its top bit from 10 on. */
    static final long ONLY_DIGITS = 0x7676767676767676L;

    static final long TEN_TO_7 = 10_000_000L;
    static final long TEN_TO_8 = 100_000_000L;

    /** The longest number that the loops read, in words of eight bytes. */
    static final int MAX_WORDS = 3;

    private static final int TAIL_MASKS_STRIDE = 32;
    private static final long[] TAIL_MASKS = new long[MAX_WORDS * TAIL_MASKS_STRIDE];

    static {
        Arrays.setAll(TAIL_MASKS, i -> {
            int bytesBefore = (i / TAIL_MASKS_STRIDE + 1) * Long.BYTES - i % TAIL_MASKS_STRIDE;
            return ~Words.firstBytes(Math.max(0, Math.min(Long.BYTES, bytesBefore)));
        });
    }

    private Digits() {}

    /** The eight bytes before a position, with each digit turned into its value. */
    static long before(byte[] utf8, int end) {
        return Words.get(utf8, end - Long.BYTES) ^ ZEROS;
    }

    /** The mask of a cell's last {@code count} bytes, in the word that is {@code fromEnd} words before its last. */
    static long tail(int fromEnd, int count) {
        return TAIL_MASKS[fromEnd * TAIL_MASKS_STRIDE + (count & (TAIL_MASKS_STRIDE - 1))];
    }

    /** Returns 1 for a minus sign, else 0. It is branch-free, since signs are unpredictable. */
    static int minusAt(byte[] utf8, int position) {
        return (((utf8[position] & 0xFF) ^ '-') - 1) >>> 31;
    }

    /** Not 0 when some byte is above 9. */
    static long nonDigits(long values) {
        return ((values + ONLY_DIGITS) | values) & ByteMasks.TOP_BITS;
    }

    /** Moves the masked digits up by one byte, over the 0 that follows them. */
    static long closeGap(long values, long before) {
        return values + (values & before) * 0xFF;
    }

    /** Each even byte becomes the two-digit number that starts there. */
    static long pairs(long values) {
        return (values * (10 * 0x100 + 1)) >>> 8;
    }

    /** The number that eight digit values form. It combines them into pairs, then fours, and then all eight. */
    static long value(long values) {
        long fours = ((pairs(values) & 0x00FF00FF00FF00FFL) * (100 * 0x10000 + 1)) >>> 16;
        return ((fours & 0x0000FFFF0000FFFFL) * (10_000 * 0x100000000L + 1)) >>> 32;
    }

    /** As {@link #value}, for the four digits of an {@code int}. */
    static int valueOfFour(int values) {
        return (((int) pairs(values) & 0x00FF00FF) * (100 * 0x10000 + 1)) >>> 16;
    }

    static int byteAt(long word, int index) {
        return (int) (word >>> (index * Byte.SIZE)) & 0xFF;
    }
}
