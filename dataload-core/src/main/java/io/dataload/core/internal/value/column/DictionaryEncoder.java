package io.dataload.core.internal.value.column;

import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Gives each distinct text a code, and keeps the texts in a dictionary that grows. Not thread-safe. */
final class DictionaryEncoder {

    static final int EMPTY_TEXT = 0;
    static final int FULL = -1;

    private static final int MAX_TEXTS = Character.MAX_VALUE;
    private static final int MAX_BYTES = 8 << 20;
    private static final int FIRST_CAPACITY = 8;

    private final Reservation scratch;
    private byte[] utf8 = new byte[Words.PADDING];
    private int[] offsets = new int[2];
    private Dictionary dictionary = new Dictionary(utf8, offsets);
    private TextTable table = new TextTable(FIRST_CAPACITY, 0);
    private int size = 1;
    private int longest;
    private long reserved;
    private @Nullable Dictionary accountedFor;

    DictionaryEncoder(Reservation scratch) {
        this.scratch = scratch;
    }

    int size() {
        return size;
    }

    boolean isNearlyFull() {
        return size > MAX_TEXTS * 3 / 4 || offsets[size] > MAX_BYTES * 3 / 4;
    }

    Dictionary dictionary() {
        return dictionary;
    }

    /**
     * The bytes that a new column must account for: the dictionary's size if no column uses it yet, and otherwise 0.
     */
    long takeGrowth() {
        long bytes = dictionary == accountedFor ? 0 : dictionary.retainedBytes();
        accountedFor = dictionary;
        return bytes;
    }

    void release() {
        scratch.release(reserved);
        reserved = 0;
    }

    /**
     * Writes the code of text {@code i} to {@code codes[i + shift]}, and adds the texts that are new.
     *
     * @return the index of the first text that is empty or does not fit, where it stopped
     */
    int encodeUntilEmpty(byte[] text, int[] starts, int[] ends, int from, int to, char[] codes, int shift) {
        int next = table.probe(text, starts, ends, from, to, codes, shift);
        while (next < to && starts[next] < ends[next]) {
            int code = encode(text, starts[next], ends[next]);
            if (code == FULL) {
                break;
            }
            codes[next + shift] = (char) code;
            next = table.probe(text, starts, ends, next + 1, to, codes, shift);
        }
        return next;
    }

    /** Returns the text's code, adding the text if it is new, or {@link #FULL} if it does not fit. */
    int encode(byte[] text, int start, int end) {
        int length = end - start;
        int code = table.find(dictionary, text, start, length);
        if (code != TextTable.ABSENT || length == 0) {
            return code;
        }
        return size == MAX_TEXTS || length > MAX_BYTES - offsets[size] ? FULL : append(text, start, length);
    }

    private int append(byte[] text, int start, int length) {
        int code = size++;
        int position = offsets[code];
        if (position + length + Words.PADDING > utf8.length || size + 1 > offsets.length) {
            // Both grow together, so that no two dictionaries share an array and each accounts for its own.
            utf8 = Arrays.copyOf(utf8, Math.min(2 * (position + length), MAX_BYTES) + Words.PADDING);
            offsets = Arrays.copyOf(offsets, 2 * size);
            dictionary = new Dictionary(utf8, offsets);
            reserveArrays();
        }
        System.arraycopy(text, start, utf8, position, length);
        offsets[size] = position + length;
        longest = Math.max(longest, length);
        if (table.hasRoomFor(code, length)) {
            table.put(code, utf8, position, length);
        } else {
            rebuildTable();
        }
        return code;
    }

    private void rebuildTable() {
        table = new TextTable(Math.max(FIRST_CAPACITY, Integer.highestOneBit(size) * 2), longest);
        reserveArrays();
        for (int code = 1; code < size; code++) {
            table.put(code, utf8, offsets[code], offsets[code + 1] - offsets[code]);
        }
    }

    private void reserveArrays() {
        long bytes = dictionary.retainedBytes() + table.retainedBytes();
        scratch.reserve(bytes);
        scratch.release(reserved);
        reserved = bytes;
    }
}
