package io.dataload.core.internal.value.cells;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Validates ranges of ordinary UTF-8 with loops that C2 vectorises, and leaves the others to {@link Utf8}. Ordinary
 * means characters of up to three bytes whose first byte allows any continuation.
 */
public final class Utf8Screen {

    private static final int WINDOW = 8192;
    private static final int LONGEST_CHARACTER = 4;
    private static final byte[] NO_FLAGS = new byte[WINDOW + LONGEST_CHARACTER];

    // The same text, each shifted by one more byte, since a vectorised loop needs one index for all its arrays.
    private final byte[] current = new byte[NO_FLAGS.length];
    private final byte[] oneBack = new byte[NO_FLAGS.length];
    private final byte[] twoBack = new byte[NO_FLAGS.length];
    private final byte[] flags = new byte[NO_FLAGS.length];

    private boolean sawLongCharacter;

    /** As {@link Utf8#firstInvalid}. It also reads the two bytes before the range, and the one after it. */
    public int firstInvalid(byte[] bytes, int start, int end, Charset original) {
        sawLongCharacter = false;
        int invalid = Utf8.VALID;
        for (int from = start, to; from < end && invalid == Utf8.VALID; from = to) {
            to = characterStart(bytes, Math.min(end, from + WINDOW), end);
            if (!original.equals(UTF_8) || !isOrdinary(bytes, from, to)) {
                invalid = Utf8.firstInvalid(bytes, from, to, original);
            }
        }
        return invalid;
    }

    private static int characterStart(byte[] bytes, int from, int end) {
        int position = from;
        while (position < Math.min(end, from + LONGEST_CHARACTER - 1) && (bytes[position] & 0xC0) == 0x80) {
            position++;
        }
        return position;
    }

    private boolean isOrdinary(byte[] bytes, int from, int to) {
        // The byte after the range shows whether its last character is whole.
        int length = to - from + 1;
        System.arraycopy(bytes, from, current, 0, length);
        System.arraycopy(bytes, from - 1, oneBack, 0, length);
        if (!sawLongCharacter) {
            flagAllButPairs(current, oneBack, flags, length);
            if (hasNoFlag(length)) {
                return true;
            }
            sawLongCharacter = true;
        }
        System.arraycopy(bytes, from - 2, twoBack, 0, length);
        flagMisplaced(current, oneBack, twoBack, flags, length);
        flagRestricted(current, flags, length);
        return hasNoFlag(length);
    }

    private boolean hasNoFlag(int length) {
        return Arrays.mismatch(flags, 0, length, NO_FLAGS, 0, length) < 0;
    }

    /** Passes only characters of one byte or two, which cover the European alphabets, in half the time. */
    private static void flagAllButPairs(byte[] current, byte[] oneBack, byte[] flags, int length) {
        for (int i = 0; i < length; i++) {
            int b = current[i];
            int misplaced = (b & (b + 0x40)) ^ (oneBack[i] & (oneBack[i] - 0x40));
            int startsNoPair = b & ((b - 0x60) | (((b | 1) ^ -0x3F) - 1));
            flags[i] = (byte) ((misplaced | startsNoPair) & -128);
        }
    }

    /**
     * A byte must be 10xxxxxx exactly when it is one after 11xxxxxx or two after 111xxxxx. Adding to a byte whose top
     * bit is set leaves that bit set only if the byte is below the bound.
     */
    private static void flagMisplaced(byte[] current, byte[] oneBack, byte[] twoBack, byte[] flags, int length) {
        for (int i = 0; i < length; i++) {
            int continues = current[i] & (current[i] + 0x40);
            int expected = (oneBack[i] & (oneBack[i] - 0x40)) | (twoBack[i] & (twoBack[i] - 0x60));
            flags[i] = (byte) (continues ^ expected);
        }
    }

    /** Adds C0, C1, E0, ED and everything from F0, and leaves only the top bits. */
    private static void flagRestricted(byte[] current, byte[] flags, int length) {
        for (int i = 0; i < length; i++) {
            int b = current[i];
            int restricted = (((b | 1) ^ -0x3F) - 1) | ((b ^ -0x20) - 1) | ((b ^ -0x13) - 1) | (b - 0x70);
            flags[i] = (byte) ((flags[i] | (b & restricted)) & -128);
        }
    }
}
