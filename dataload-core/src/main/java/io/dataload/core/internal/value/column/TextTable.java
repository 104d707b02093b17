package io.dataload.core.internal.value.column;

import java.util.Arrays;

/**
 * A hash table from a text's bytes to its code.
 *
 * <p>A key is the text itself in one to four words, as many as the longest text needs. The rest is filled with 0xFF,
 * which UTF-8 never holds, so equal keys mean equal texts. A longer text's key is its hash, marked by a word that no
 * text has, and a match is confirmed in the dictionary.
 */
final class TextTable {

    static final int ABSENT = CodeSlots.FREE;

    private static final int MAX_WORDS = 4;
    private static final int LONGEST_INLINE = MAX_WORDS * Long.BYTES;
    private static final long HASHED = 0xFEFEFEFEFEFEFEFEL;

    // Arbitrary odd multipliers, one a word, for multiply-shift hashing (Dietzfelbinger et al., 1997).
    private static final long MULTIPLIER_0 = 0x9E3779B97F4A7C15L;
    private static final long MULTIPLIER_1 = 0xC2B2AE3D27D4EB4FL;
    private static final long MULTIPLIER_2 = 0xD6E8FEB86659FD93L;
    private static final long MULTIPLIER_3 = 0xA0761D6478BD642FL;

    /** The 0xFF padding that follows a text in its key, indexed by word and then by the text's length. */
    private static final int KEY_PADDING_STRIDE = 64;

    private static final long[] KEY_PADDING = new long[MAX_WORDS * KEY_PADDING_STRIDE];

    static {
        Arrays.setAll(KEY_PADDING, i -> {
            int bytesLeft = i % KEY_PADDING_STRIDE - i / KEY_PADDING_STRIDE * Long.BYTES;
            return ~Words.firstBytes(Math.max(0, Math.min(Long.BYTES, bytesLeft)));
        });
    }

    private final int capacity;

    private final int keyWords;
    private final long[] keys;
    private final CodeSlots slots;

    /** An empty table with room for this many codes, a power of two, and texts of this length. */
    TextTable(int capacity, int longest) {
        this.capacity = capacity;
        this.keyWords = Math.max(1, Math.min(MAX_WORDS, (longest + Long.BYTES - 1) / Long.BYTES));
        this.keys = new long[capacity * keyWords];
        this.slots = new CodeSlots(capacity);
        // The key that a free slot leads to must match no text.
        keys[ABSENT] = HASHED;
    }

    boolean hasRoomFor(int code, int length) {
        return code < capacity && (keyWords == MAX_WORDS || length <= keyWords * Long.BYTES);
    }

    long retainedBytes() {
        return (long) keys.length * Long.BYTES + slots.retainedBytes();
    }

    /** Adds a text under the next code. */
    void put(int code, byte[] text, int start, int length) {
        int key = code * keyWords;
        if (length > LONGEST_INLINE) {
            keys[key] = HASHED;
            keys[key + 1] = Hashes.of(text, start, start + length);
        } else {
            for (int index = 0; index < keyWords; index++) {
                keys[key + index] = word(text, start, length, index);
            }
        }
        slots.add(hashOfCode(code));
    }

    private long hashOfCode(int code) {
        int key = code * keyWords;
        return hash(keys[key], keyWord(key, 1), keyWord(key, 2), keyWord(key, 3));
    }

    private long keyWord(int key, int index) {
        return index < keyWords ? keys[key + index] : 0;
    }

    int find(Dictionary dictionary, byte[] text, int start, int length) {
        return length > LONGEST_INLINE ? findHashed(dictionary, text, start, length) : findInline(text, start, length);
    }

    /**
     * Writes the code of text {@code i} to {@code codes[i + shift]}, for as long as it is in the first slot where it could be.
     * Short keys have loops of their own, which need fewer registers.
     *
     * @return the index of the text where it stopped, which may be new, empty or long
     */
    int probe(byte[] text, int[] starts, int[] ends, int from, int to, char[] codes, int shift) {
        if (slots.isWorthDisplacing()) {
            slots.displace(this::hashOfCode);
        }
        return switch (keyWords) {
            case 1 -> probeOneWord(text, starts, ends, from, to, codes, shift);
            case 2 -> probeTwoWords(text, starts, ends, from, to, codes, shift);
            default -> probeLongKeys(text, starts, ends, from, to, codes, shift);
        };
    }

    private int probeOneWord(byte[] text, int[] starts, int[] ends, int from, int to, char[] codes, int shift) {
        for (int i = from; i < to; i++) {
            int length = ends[i] - starts[i];
            long word = word(text, starts[i], length, 0);
            int code = slots.codeAt(slots.slotOf(hash(word, 0, 0, 0)));
            if (length > Long.BYTES || keys[code] != word) {
                return i;
            }
            codes[i + shift] = (char) code;
        }
        return to;
    }

    private int probeTwoWords(byte[] text, int[] starts, int[] ends, int from, int to, char[] codes, int shift) {
        for (int i = from; i < to; i++) {
            int length = ends[i] - starts[i];
            long word0 = word(text, starts[i], length, 0);
            long word1 = word(text, starts[i], length, 1);
            int code = slots.codeAt(slots.slotOf(hash(word0, word1, 0, 0)));
            if (length > 2 * Long.BYTES || difference(keys, code * 2, 2, word0, word1, 0, 0) != 0) {
                return i;
            }
            codes[i + shift] = (char) code;
        }
        return to;
    }

    private int probeLongKeys(byte[] text, int[] starts, int[] ends, int from, int to, char[] codes, int shift) {
        int words = keyWords;
        for (int i = from; i < to; i++) {
            int length = ends[i] - starts[i];
            if (length > words * Long.BYTES) {
                return i;
            }
            long word0 = word(text, starts[i], length, 0);
            long word1 = word(text, starts[i], length, 1);
            long word2 = word(text, starts[i], length, 2);
            long word3 = words > 3 ? word(text, starts[i], length, 3) : 0;
            int code = slots.codeAt(slots.slotOf(hash(word0, word1, word2, word3)));
            if (difference(keys, code * words, words, word0, word1, word2, word3) != 0) {
                return i;
            }
            codes[i + shift] = (char) code;
        }
        return to;
    }

    private int findInline(byte[] text, int start, int length) {
        int words = keyWords;
        if (length > words * Long.BYTES) {
            return ABSENT;
        }
        long word0 = word(text, start, length, 0);
        long word1 = words > 1 ? word(text, start, length, 1) : 0;
        long word2 = words > 2 ? word(text, start, length, 2) : 0;
        long word3 = words > 3 ? word(text, start, length, 3) : 0;
        int first = slots.slotOf(hash(word0, word1, word2, word3));
        for (int slot = first, code; (code = slots.codeAt(slot)) != ABSENT; slot++) {
            if (difference(keys, code * words, words, word0, word1, word2, word3) == 0) {
                if (slot != first) {
                    slots.countCollision();
                }
                return code;
            }
        }
        return ABSENT;
    }

    private static long difference(long[] keys, int key, int words, long word0, long word1, long word2, long word3) {
        return (keys[key] ^ word0)
                | (words > 1 ? keys[key + 1] ^ word1 : 0)
                | (words > 2 ? keys[key + 2] ^ word2 : 0)
                | (words > 3 ? keys[key + 3] ^ word3 : 0);
    }

    private int findHashed(Dictionary dictionary, byte[] text, int start, int length) {
        if (keyWords < MAX_WORDS) {
            return ABSENT;
        }
        long hash = Hashes.of(text, start, start + length);
        for (int slot = slots.slotOf(hash(HASHED, hash, 0, 0)); ; slot++) {
            int code = slots.codeAt(slot);
            if (code == ABSENT
                    || (keys[code * MAX_WORDS + 1] == hash
                            && Arrays.equals(
                                    dictionary.utf8(),
                                    dictionary.start(code),
                                    dictionary.end(code),
                                    text,
                                    start,
                                    start + length))) {
                return code;
            }
        }
    }

    private static long word(byte[] text, int start, int length, int index) {
        return Words.get(text, start + index * Long.BYTES)
                | KEY_PADDING[index * KEY_PADDING_STRIDE + (length & (KEY_PADDING_STRIDE - 1))];
    }

    /** A product's bits depend only on the lower bits of its factors, so the high half is first folded into the low. */
    private static long hash(long word0, long word1, long word2, long word3) {
        long sum = word0 + word1 * MULTIPLIER_1 + word2 * MULTIPLIER_2 + word3 * MULTIPLIER_3;
        return (sum ^ (sum >>> Integer.SIZE)) * MULTIPLIER_0;
    }
}
