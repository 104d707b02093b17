package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.ByteMasks;

/** A growing list of positions in a chunk. */
final class Positions {

    private static final int WORDS_SAMPLED = 24;
    private static final int MOST_FILLED_IN_SPARSE_SAMPLE = 4;

    private final Reservation scratch;
    int[] values = new int[0];
    int count;

    Positions(Reservation scratch) {
        this.scratch = scratch;
    }

    void add(int position) {
        values = scratch.ensure(values, count + 1L);
        values[count++] = position;
    }

    /** Replaces the list with the set bits of a mask, from one word up to a position. */
    void setTo(long[] mask, int firstWord, int end) {
        int lastWord = end >>> 6;
        long bits = ByteMasks.SPARE_POSITIONS;
        for (int word = firstWord; word <= lastWord; word++) {
            bits += Long.bitCount(mask[word]);
        }
        values = scratch.ensure(values, bits);
        count = 0;
        int slots = slotsFor(mask, firstWord, lastWord);
        for (int word = firstWord; word <= lastWord; word++) {
            word = slots == 0 ? skipEmptyWords(mask, word, lastWord) : addUntilDenseWord(mask, word, lastWord, slots);
            long rest = word == lastWord ? mask[word] & ~(-1L << end) : mask[word];
            count = ByteMasks.appendPositions(rest, word << 6, values, count);
        }
    }

    /**
     * How many positions to write for each word: the least of 2, 4, 8, 12 and 16 that covers nearly every word in a
     * sample, or 0 if few words have any.
     */
    private static int slotsFor(long[] mask, int firstWord, int lastWord) {
        int most = 0;
        int secondMost = 0;
        int filled = 0;
        for (int word = firstWord; word < lastWord; word += (lastWord - firstWord) / WORDS_SAMPLED + 1) {
            int bits = Long.bitCount(mask[word]);
            secondMost = Math.max(secondMost, Math.min(most, bits));
            most = Math.max(most, bits);
            filled += Math.min(1, bits);
        }
        if (filled <= MOST_FILLED_IN_SPARSE_SAMPLE) {
            return 0;
        }
        return secondMost <= 2 ? 2 : Math.min(ByteMasks.SPARE_POSITIONS, (secondMost + 3) & -4);
    }

    private static int skipEmptyWords(long[] mask, int firstWord, int endWord) {
        int word = firstWord;
        while (word < endWord && mask[word] == 0) {
            word++;
        }
        return word;
    }

    /** Stops at a word with more set bits than slots, since C2 compiles a loop far better if it has no inner loop. */
    private int addUntilDenseWord(long[] mask, int firstWord, int endWord, int slots) {
        int[] positions = values;
        int found = count;
        int word = firstWord;
        for (; word < endWord && Long.bitCount(mask[word]) <= slots; word++) {
            ByteMasks.writePositions(mask[word], word << 6, slots, positions, found);
            found += Long.bitCount(mask[word]);
        }
        count = found;
        return word;
    }
}
