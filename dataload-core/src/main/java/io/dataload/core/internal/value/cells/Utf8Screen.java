package io.dataload.core.internal.value.cells;

import static io.dataload.core.internal.value.cells.ByteMasks.TOP_BITS;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.core.internal.value.column.Words;
import java.nio.charset.Charset;
import java.util.Arrays;

/**
 * Validates ranges of ordinary UTF-8 with loops that C2 vectorises, and leaves the others to {@link Utf8}. Ordinary
 * means characters of up to three bytes whose first byte allows any continuation.
 */
public final class Utf8Screen {

    private static final int WINDOW = 8192;
    private static final int LONGEST_CHARACTER = 4;

    // The low six bits tell apart the bytes that start a character.
    private static final long LOW_SIX_BITS = ByteMasks.repeat((byte) 0x3F);
    private static final long ALL_BUT_LOWEST_OF_SIX = ByteMasks.repeat((byte) 0x3E);
    private static final long LOW_OF_E0 = ByteMasks.repeat((byte) 0x20);
    private static final long LOW_OF_ED = ByteMasks.repeat((byte) 0x2D);
    private static final long UP_TO_F0 = ByteMasks.repeat((byte) (0x80 - 0x30));

    private static final long[] NO_FLAGS = new long[WINDOW / Long.BYTES + 1];

    private final long[] flags = new long[NO_FLAGS.length];

    private boolean sawLongCharacter;

    /** As {@link Utf8#firstInvalid}. It also reads the two bytes before the range, and the word after it. */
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
        int words = (to - from) / Long.BYTES + 1;
        long lastBytes = Words.firstBytes((to - from) % Long.BYTES + 1);
        if (!sawLongCharacter) {
            flagAllButPairs(bytes, from, from - 1, flags, words);
            if (hasNoFlag(words, lastBytes)) {
                return true;
            }
            sawLongCharacter = true;
        }
        flagMisplaced(bytes, from, from - 1, from - 2, flags, words);
        flagRestricted(bytes, from, flags, words);
        return hasNoFlag(words, lastBytes);
    }

    private boolean hasNoFlag(int words, long lastBytes) {
        flags[words - 1] &= lastBytes;
        return Arrays.mismatch(flags, 0, words, NO_FLAGS, 0, words) < 0;
    }

    // In these loops, shifting a word left brings each byte's next bit to its top. The earlier bytes have a start of
    // their
    // own, since C2 does not vectorise loads whose constant offsets are not aligned with each other.

    /** Passes only characters of one byte or two, which cover the European alphabets, in half the time. */
    private static void flagAllButPairs(byte[] bytes, int from, int oneBack, long[] flags, int words) {
        for (int i = 0; i < words; i++) {
            long word = Words.get(bytes, from + i * Long.BYTES);
            long leads = leads(word);
            long misplaced = word ^ leads ^ leads(Words.get(bytes, oneBack + i * Long.BYTES));
            long startsNoPair = leads & (word << 2 | isOverlongPair(word));
            flags[i] = (misplaced | startsNoPair) & TOP_BITS;
        }
    }

    /** A byte must be 10xxxxxx exactly when it is one after 11xxxxxx or two after 111xxxxx. */
    private static void flagMisplaced(byte[] bytes, int from, int oneBack, int twoBack, long[] flags, int words) {
        for (int i = 0; i < words; i++) {
            long word = Words.get(bytes, from + i * Long.BYTES);
            long earlier = Words.get(bytes, twoBack + i * Long.BYTES);
            long expected = leads(Words.get(bytes, oneBack + i * Long.BYTES)) | (leads(earlier) & earlier << 2);
            flags[i] = word ^ leads(word) ^ expected;
        }
    }

    /** Adds C0, C1, E0, ED and everything from F0, and leaves only the top bits. */
    private static void flagRestricted(byte[] bytes, int from, long[] flags, int words) {
        for (int i = 0; i < words; i++) {
            long word = Words.get(bytes, from + i * Long.BYTES);
            long low = word & LOW_SIX_BITS;
            long restricted = isOverlongPair(word)
                    | (TOP_BITS - (low ^ LOW_OF_E0))
                    | (TOP_BITS - (low ^ LOW_OF_ED))
                    | (low + UP_TO_F0);
            flags[i] = (flags[i] | (leads(word) & restricted)) & TOP_BITS;
        }
    }

    /** Sets the top bit of each byte that is 11xxxxxx. */
    private static long leads(long word) {
        return word & word << 1;
    }

    /** Sets the top bit of C0 and C1, among the bytes that are 11xxxxxx. */
    private static long isOverlongPair(long word) {
        return TOP_BITS - (word & ALL_BUT_LOWEST_OF_SIX);
    }
}
