package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Words;
import java.util.Arrays;

/**
 * Searches a window of text for ASCII bytes, without a branch. One loop writes a flag byte for every byte of text, which
 * C2 vectorises, and another packs the flags into a bit mask. C2 needs both arrays to share an index, so the text is first
 * copied to the window, which also keeps it in the L1 cache.
 */
public final class ByteFlags {

    /** The size of a window in blocks. A block is the 64 bytes that one word of a mask stands for. */
    public static final int WINDOW_BLOCKS = 256;

    private static final byte[] NO_FLAGS = new byte[WINDOW_BLOCKS * Long.SIZE];

    private final Reservation scratch;
    private byte[] window = new byte[0];
    private byte[] flags = new byte[0];
    private int length;

    public ByteFlags(Reservation scratch) {
        this.scratch = scratch;
    }

    /** Fills the window with this many blocks. */
    public void load(byte[] bytes, int from, int blocks) {
        length = blocks * Long.SIZE;
        window = scratch.ensure(window, length);
        flags = scratch.ensure(flags, length);
        System.arraycopy(bytes, from, window, 0, length);
    }

    public boolean any() {
        return next(0) >= 0;
    }

    /** The index in the window of the first flag from this index on, or -1. */
    public int next(int from) {
        int distance = Arrays.mismatch(flags, from, length, NO_FLAGS, 0, length - from);
        return distance < 0 ? -1 : from + distance;
    }

    // In these loops, (b ^ wanted) - 1 sets the top bit where an ASCII byte is the wanted one. Whether C2 vectorises a
    // longer expression depends on the order of its terms and on the JDK, so time any change on 17 and on the latest.

    public void flag(byte wanted) {
        for (int i = 0; i < length; i++) {
            int b = window[i];
            flags[i] = (byte) (((b ^ wanted) - 1) & ~b & -128);
        }
    }

    /** As {@link #flag}, but keeps the flags that are set. */
    public void alsoFlag(byte wanted) {
        for (int i = 0; i < length; i++) {
            int b = window[i];
            flags[i] = (byte) (flags[i] | (((b ^ wanted) - 1) & ~b & -128));
        }
    }

    public void flagEither(byte one, byte other) {
        for (int i = 0; i < length; i++) {
            int b = window[i];
            flags[i] = (byte) ((((b ^ one) - 1) | ((b ^ other) - 1)) & ~b & -128);
        }
    }

    /** The terms flag what is not ASCII, what is below {@code !} and not the separator (a tab, say), and the quote. */
    public void flagQuotesAndSpaces(byte separator, byte quote) {
        for (int i = 0; i < length; i++) {
            int b = window[i];
            flags[i] = (byte) ((b | ((b - '!') & ((b ^ separator) + 127)) | ((b ^ quote) - 1)) & -128);
        }
    }

    /** The terms flag what is not ASCII, the control characters up to the carriage return, the separator and the quote. */
    public void flagAllButText(byte separator, byte quote) {
        for (int i = 0; i < length; i++) {
            int b = window[i];
            flags[i] = (byte) ((b | (b - ('\r' + 1)) | ((b ^ separator) - 1) | ((b ^ quote) - 1)) & -128);
        }
    }

    public void flagNonAsciiOr(byte wanted) {
        for (int i = 0; i < length; i++) {
            int difference = window[i] ^ wanted;
            flags[i] = (byte) (((difference - 1) | difference) & -128);
        }
    }

    public void flagNonAscii() {
        for (int i = 0; i < length; i++) {
            flags[i] = (byte) (window[i] & -128);
        }
    }

    /**
     * Packs the flags into a mask, from one of its words on. Doing it in two steps, of which C2 vectorises the second, takes
     * half the time of a multiplication for each word.
     */
    public void pack(long[] mask, int firstWord) {
        int words = length / Long.SIZE;
        overlay(flags, mask, firstWord, words);
        transpose(mask, firstWord, firstWord + words);
    }

    /** Merges a block's eight words of flags into one, so that the flag of byte 8j + k becomes bit 8k + j. */
    private static void overlay(byte[] flags, long[] mask, int firstWord, int words) {
        for (int word = 0; word < words; word++) {
            int block = word << 6;
            mask[firstWord + word] = Words.get(flags, block) >>> 7
                    | Words.get(flags, block + 8) >>> 6
                    | Words.get(flags, block + 16) >>> 5
                    | Words.get(flags, block + 24) >>> 4
                    | Words.get(flags, block + 32) >>> 3
                    | Words.get(flags, block + 40) >>> 2
                    | Words.get(flags, block + 48) >>> 1
                    | Words.get(flags, block + 56);
        }
    }

    /** Transposes each word as an 8 by 8 bit matrix (Hacker's Delight, 7-3). */
    private static void transpose(long[] mask, int from, int to) {
        for (int word = from; word < to; word++) {
            long ones = swap(mask[word], 7, 0x00AA00AA00AA00AAL);
            long twos = swap(ones, 14, 0x0000CCCC0000CCCCL);
            mask[word] = swap(twos, 28, 0x00000000F0F0F0F0L);
        }
    }

    private static long swap(long bits, int distance, long lower) {
        long differing = (bits ^ (bits >>> distance)) & lower;
        return bits ^ differing ^ (differing << distance);
    }
}
