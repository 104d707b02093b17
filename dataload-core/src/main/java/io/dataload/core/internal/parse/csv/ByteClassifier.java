package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.ByteFlags;
import java.util.Arrays;

/**
 * Builds bit masks of a chunk's delimiters, line breaks, quotes and spaces. This does not depend on earlier text, so
 * all the chunks of a file are classified in parallel.
 *
 * <p>Two masks tell apart three kinds of byte, if one kind is flagged in both. The kinds are separators, line breaks, and
 * spaces until a quote is seen, or quotes from then on. Where cells are long, it is faster to flag all kinds at once, and
 * to look at each flagged byte.
 */
final class ByteClassifier {

    /** A short first window finds the quotes of a quoted file, so that little of it is classified twice. */
    private static final int FIRST_WINDOW_BLOCKS = 16;

    /** Looking at one flagged byte takes about as long as building the masks of this many blocks. */
    private static final int BLOCKS_PER_SPARSE_FLAG = 2;

    private final Reservation scratch;
    private final ByteFlags flags;

    /** Separators and line breaks. Bit {@code p % 64} of word {@code p / 64} stands for position {@code p}. */
    long[] delimiters = new long[0];

    long[] lineBreaks = new long[0];
    long[] quotes = new long[0];

    private long[] spaces = new long[0];

    boolean sawQuoteOrSpace;
    boolean sawQuote;
    boolean sawNonAscii;

    /** Whether some of the chunk was classified without looking for spaces. */
    boolean skippedSpaces;

    ByteClassifier(Reservation scratch) {
        this.scratch = scratch;
        this.flags = new ByteFlags(scratch);
    }

    void reset() {
        sawQuoteOrSpace = false;
        sawQuote = false;
        sawNonAscii = false;
        skippedSpaces = false;
    }

    /** Classifies every block of 64 bytes that holds a position from {@code from} to {@code to}, both included. */
    void classify(byte[] bytes, int from, int to, CsvDialect dialect) {
        int endWord = (to >>> 6) + 1;
        delimiters = scratch.ensure(delimiters, endWord);
        lineBreaks = scratch.ensure(lineBreaks, endWord);
        quotes = scratch.ensure(quotes, endWord);
        spaces = scratch.ensure(spaces, endWord);
        boolean sparse = false;
        for (int word = from >>> 6, most = FIRST_WINDOW_BLOCKS; word < endWord; most = ByteFlags.WINDOW_BLOCKS) {
            int words = Math.min(most, endWord - word);
            flags.load(bytes, word << 6, words);
            sparse = sparse && classifySparse(bytes, word, word + words, dialect);
            if (!sparse) {
                classifyWindow(word, word + words, dialect);
                sparse = most == FIRST_WINDOW_BLOCKS && hasFewDelimiters(word, word + words);
            }
            word += words;
        }
    }

    private boolean hasFewDelimiters(int firstWord, int endWord) {
        int count = 0;
        for (int word = firstWord; word < endWord; word++) {
            count += Long.bitCount(delimiters[word]);
        }
        return count * BLOCKS_PER_SPARSE_FLAG <= endWord - firstWord;
    }

    /** Returns false, with the masks partly written, if the window has too many flags for this to pay. */
    private boolean classifySparse(byte[] bytes, int firstWord, int endWord, CsvDialect dialect) {
        flags.flagAllButText(dialect.separator(), dialect.quote());
        Arrays.fill(delimiters, firstWord, endWord, 0);
        Arrays.fill(lineBreaks, firstWord, endWord, 0);
        Arrays.fill(quotes, firstWord, endWord, 0);
        skippedSpaces = true;
        int flagsLeft = ByteFlags.WINDOW_BLOCKS / BLOCKS_PER_SPARSE_FLAG;
        for (int index = flags.next(0); index >= 0; index = flags.next(index + 1)) {
            if (flagsLeft-- == 0) {
                return false;
            }
            classifyByte(bytes, (firstWord << 6) + index, dialect);
        }
        return true;
    }

    private void classifyByte(byte[] bytes, int position, CsvDialect dialect) {
        byte b = bytes[position];
        if (b == '\n' || b == '\r') {
            delimiters[position >>> 6] |= 1L << position;
            lineBreaks[position >>> 6] |= 1L << position;
        } else if (b == dialect.separator()) {
            delimiters[position >>> 6] |= 1L << position;
        } else if (b == dialect.quote()) {
            quotes[position >>> 6] |= 1L << position;
            sawQuote = true;
        } else if (b < 0) {
            sawNonAscii = true;
        }
    }

    private void classifyWindow(int firstWord, int endWord, CsvDialect dialect) {
        flags.flagEither((byte) '\n', (byte) '\r');
        flags.alsoFlag(dialect.separator());
        flags.pack(delimiters, firstWord);
        if (!sawQuote) {
            classifyUnquoted(firstWord, endWord, dialect);
        }
        if (sawQuote) {
            classifyQuoted(firstWord, endWord, dialect);
        }
    }

    private void classifyUnquoted(int firstWord, int endWord, CsvDialect dialect) {
        flags.flagQuotesAndSpaces(dialect.separator(), dialect.quote());
        flags.pack(spaces, firstWord);
        Arrays.fill(quotes, firstWord, endWord, 0);
        if (takeLineBreaks(delimiters, spaces, lineBreaks, firstWord, endWord) == 0) {
            return;
        }
        sawQuoteOrSpace = true;
        if (!sawNonAscii) {
            flags.flagNonAsciiOr(dialect.quote());
            if (!flags.any()) {
                return;
            }
        }
        flags.flag(dialect.quote());
        sawQuote = flags.any();
        sawNonAscii |= !sawQuote;
    }

    private void classifyQuoted(int firstWord, int endWord, CsvDialect dialect) {
        flags.flagEither(dialect.separator(), dialect.quote());
        flags.pack(quotes, firstWord);
        dropSeparators(delimiters, quotes, lineBreaks, firstWord, endWord);
        if (!sawNonAscii) {
            flags.flagNonAscii();
            sawNonAscii = flags.any();
        }
    }

    /**
     * A mask with the bytes that might belong to a space: control characters, spaces and all that is not ASCII. It may have
     * quotes and line breaks too. A chunk with quotes often does not need it, and so gets it only here.
     */
    long[] spaces(byte[] bytes, int firstWord, int endWord, CsvDialect dialect) {
        for (int word = firstWord; sawQuote && word < endWord; word += ByteFlags.WINDOW_BLOCKS) {
            flags.load(bytes, word << 6, Math.min(ByteFlags.WINDOW_BLOCKS, endWord - word));
            flags.flagQuotesAndSpaces(dialect.separator(), dialect.quote());
            flags.pack(spaces, word);
        }
        return spaces;
    }

    /** Moves the line breaks, which are in both masks, to their own. Returns 0 when no quote or space is left. */
    private static long takeLineBreaks(long[] delimiters, long[] spaces, long[] lineBreaks, int from, int to) {
        long left = 0;
        for (int word = from; word < to; word++) {
            long breaks = spaces[word] & delimiters[word];
            lineBreaks[word] = breaks;
            spaces[word] ^= breaks;
            left |= spaces[word];
        }
        return left;
    }

    /** Drops the separators, which are in both masks, from the quotes. The other delimiters are the line breaks. */
    private static void dropSeparators(long[] delimiters, long[] quotes, long[] lineBreaks, int from, int to) {
        for (int word = from; word < to; word++) {
            long separators = quotes[word] & delimiters[word];
            lineBreaks[word] = delimiters[word] ^ separators;
            quotes[word] ^= separators;
        }
    }
}
