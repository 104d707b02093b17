package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.runtime.memory.Reservation;

/**
 * Finds the delimiters that are outside quotes. A byte is inside quotes when an odd number of them come before it. That
 * holds only while every opening quote starts a cell and every closing one ends it, or they form a doubled quote.
 *
 * <p>Whether a chunk starts inside quotes is known only once the chunk before it is resolved. So most of a chunk is
 * resolved speculatively, from a guess. Only its first words, and the check of the guess, run in file order.
 */
final class QuoteParity {
    private static final long OUTSIDE = 0;
    private static final long INSIDE = -1;
    private static final long STRAY_QUOTE = 1;
    private static final int NO_GUESS = -1;

    private final ByteClassifier masks;
    private final Reservation scratch;

    /** The result: the delimiters that end a cell. */
    long[] cellEnds = new long[0];

    /** The second quote of each doubled one. */
    long[] doubledQuotes = new long[0];

    private int guessedWord = NO_GUESS;
    private long guessedState;

    QuoteParity(ByteClassifier masks, Reservation scratch) {
        this.masks = masks;
        this.scratch = scratch;
    }

    /** Resolves a chunk from its third word on. A wrong guess nearly always fails at the first quote. */
    void resolveAhead(Chunk chunk) {
        int firstWord = (chunk.start >>> 6) + 2;
        if (!tryGuess(chunk, firstWord, OUTSIDE)) {
            tryGuess(chunk, firstWord, INSIDE);
        }
    }

    private boolean tryGuess(Chunk chunk, int firstWord, long state) {

        int endWord = (chunk.end >>> 6) + 1;
        boolean holds = firstWord < endWord && resolve(chunk, firstWord, endWord, state) != STRAY_QUOTE;
        guessedWord = holds ? firstWord : NO_GUESS;
        guessedState = state;
        return holds;
    }

    /** Discards the speculative result if it depends on the masks up to this position, which have changed. */
    void invalidateUpTo(int position) {
        if (position >>> 6 >= guessedWord - 1) {
            guessedWord = NO_GUESS;
        }
    }

    /**
     * Resolves a chunk that starts with a record.
     *
     * @return false if a stray quote makes parity unreliable
     */
    boolean resolve(Chunk chunk) {
        int firstWord = (chunk.start - 1) >>> 6;
        return (guessedWord != NO_GUESS && resolve(chunk, firstWord, guessedWord, OUTSIDE) == guessedState)
                || resolve(chunk, firstWord, (chunk.end >>> 6) + 1, OUTSIDE) != STRAY_QUOTE;
    }

    /** Returns the state after the last word, given that before the first. */
    private long resolve(Chunk chunk, int firstWord, int endWord, long state) {
        long[] delimiters = masks.delimiters;
        long[] quotes = masks.quotes;
        cellEnds = scratch.ensure(cellEnds, delimiters.length);
        doubledQuotes = scratch.ensure(doubledQuotes, delimiters.length);
        boolean followsText = firstWord > (chunk.start - 1) >>> 6;
        long afterDelimiter = followsText ? delimiters[firstWord - 1] >>> 63 : 0;
        long afterClosing = followsText ? (quotes[firstWord - 1] & ~state) >>> 63 : 0;
        long inside = state;
        for (int word = firstWord; word < endWord; word++) {
            long delimiter = delimiters[word];
            long quote = quotes[word];
            inside = prefixXor(quote) ^ (inside >> 63);
            long opening = quote & inside;
            long closing = quote & ~inside;
            afterClosing |= closing << 1;
            afterDelimiter |= delimiter << 1;
            cellEnds[word] = delimiter & ~inside;
            doubledQuotes[word] = opening & afterClosing;
            long strays = (afterClosing & ~(delimiter | quote)) | (opening & ~(afterDelimiter | afterClosing));
            if (strays != 0) {
                // What follows a closing quote at the very end is not known yet.
                return word == chunk.end >>> 6 && strays == 1L << chunk.end ? inside >> 63 : STRAY_QUOTE;
            }
            afterDelimiter = delimiter >>> 63;
            afterClosing = closing >>> 63;
        }
        return inside >> 63;
    }

    private static long prefixXor(long bits) {
        long parity = bits ^ (bits << 1);
        parity ^= parity << 2;
        parity ^= parity << 4;
        parity ^= parity << 8;
        parity ^= parity << 16;
        return parity ^ (parity << 32);
    }
}
