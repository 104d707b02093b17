package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Where the cells and records of one chunk end. It is reused for chunk after chunk, by one thread at a time. */
final class StructuralIndex implements Tokenizer.Listener {

    private final ByteClassifier masks;
    /** The positions of the escape bytes, which are not part of a cell's text. */
    final Positions escapes;
    /** Where text follows a closing quote. */
    final Positions strayTexts;

    private final QuoteParity parity;

    /** The delimiters that end a cell, once the chunk is resolved. */
    private long[] cellEndMask = new long[0];

    private boolean tokenized;
    private boolean hasQuotes;

    StructuralIndex(Reservation scratch) {
        this.masks = new ByteClassifier(scratch);
        this.parity = new QuoteParity(masks, scratch);
        this.escapes = new Positions(scratch);
        this.strayTexts = new Positions(scratch);
    }

    /** Builds the masks of a new chunk. This needs nothing from earlier chunks. */
    void classify(Chunk chunk, CsvDialect dialect) {
        chunk.clearAfter();
        masks.reset();
        masks.classify(chunk.bytes, chunk.start, chunk.end, dialect);
        parity.invalidateUpTo(Integer.MAX_VALUE);
        if (masks.sawQuote && dialect.hasQuotes() && !chunk.last) {
            parity.resolveAhead(chunk);
        }
    }

    /** Updates the masks after a change to the bytes from {@code from} to {@code to}. */
    void reclassify(Chunk chunk, int from, int to, CsvDialect dialect) {
        masks.classify(chunk.bytes, from, to, dialect);
        parity.invalidateUpTo(to);
    }

    /** Leaves only the delimiters that end a cell. The chunk must start with a record, after a line break. */
    void resolve(Chunk chunk, CsvDialect dialect) {
        escapes.count = 0;
        strayTexts.count = 0;
        hasQuotes = masks.sawQuote && dialect.hasQuotes();
        boolean masksSuffice = !dialect.splitsOnWhitespace()
                && !hasEscape(chunk, dialect)
                && (!hasQuotes || (dialect.comment() == CsvDialect.UNUSED && parity.resolve(chunk)));
        tokenized = !masksSuffice;
        cellEndMask = masksSuffice && hasQuotes ? parity.cellEnds : masks.delimiters;
        if (tokenized) {
            tokenize(chunk, dialect);
        }
    }

    private static boolean hasEscape(Chunk chunk, CsvDialect dialect) {
        return dialect.escape() != CsvDialect.UNUSED
                && IntStream.range(chunk.start, chunk.end)
                        .anyMatch(position -> chunk.bytes[position] == dialect.escape());
    }

    private void tokenize(Chunk chunk, CsvDialect dialect) {
        Arrays.fill(cellEndMask, (chunk.start - 1) >>> 6, (chunk.end >>> 6) + 1, 0);
        Tokenizer tokenizer = new Tokenizer(dialect, chunk.bytes, chunk.end, this);
        cellEnd(chunk.start - 1);
        for (int lineBreak = chunk.start - 1; lineBreak != Tokenizer.UNFINISHED; ) {
            lineBreak = tokenizer.record(lineBreak + 1);
        }
    }

    @Override
    public void cellEnd(int position) {
        cellEndMask[position >>> 6] |= 1L << position;
    }

    @Override
    public void escape(int position) {
        escapes.add(position);
    }

    @Override
    public void textAfterQuote(int position) {
        strayTexts.add(position);
    }

    boolean hasQuotes() {
        return hasQuotes;
    }

    /** Whether each cell of the resolved chunk is either empty, or starts and ends with a quote. */
    boolean isAllQuoted(Chunk chunk, int end) {
        if (tokenized || !hasQuotes) {
            return false;
        }
        long previousEnds = 0;
        for (int word = (chunk.start - 1) >>> 6, lastWord = end >>> 6; word <= lastWord; word++) {
            long ends = cellEndMask[word];
            long bareStarts = (ends << 1 | previousEnds >>> 63) & ~(ends | masks.quotes[word]);
            if (bareStarts != 0) {
                return word == lastWord && (bareStarts & ~(-1L << end)) == 0;
            }
            previousEnds = ends;
        }
        return true;
    }

    /** False only if no cell of the resolved chunk has a space around it, so that trimming can be skipped. */
    boolean mayHavePadding(Chunk chunk, CsvDialect dialect) {
        int firstWord = (chunk.start - 1) >>> 6;
        int endWord = (chunk.end >>> 6) + 1;
        return tokenized
                || masks.skippedSpaces
                || (masks.sawQuoteOrSpace
                        && anySpaceAtAnEdge(
                                masks.spaces(chunk.bytes, firstWord, endWord, dialect), firstWord, endWord));
    }

    /** Whether a byte that might belong to a space stands next to a delimiter. */
    private boolean anySpaceAtAnEdge(long[] spaceMask, int firstWord, int endWord) {
        long edges = 0;
        long previousDelimiters = 0;
        long previousSpaces = 0;
        for (int word = firstWord; word < endWord; word++) {
            long delimiters = cellEndMask[word];
            long spaces = spaceMask[word] & ~(delimiters | masks.quotes[word]);
            edges |= spaces & (delimiters << 1 | previousDelimiters >>> 63);
            edges |= delimiters & (spaces << 1 | previousSpaces >>> 63);
            previousDelimiters = delimiters;
            previousSpaces = spaces;
        }
        return edges != 0;
    }

    boolean isAscii() {
        return !masks.sawNonAscii;
    }

    boolean isCellEnd(int position) {
        return (cellEndMask[position >>> 6] & (1L << position)) != 0;
    }

    /** Lists the cell ends, line breaks and doubled quotes before {@code end}, from the line break that the chunk follows. */
    void list(Chunk chunk, int end, Positions cellEnds, Positions lineBreaks) {
        cellEnds.setTo(cellEndMask, (chunk.start - 1) >>> 6, end);
        lineBreaks.setTo(masks.lineBreaks, (chunk.start - 1) >>> 6, end);
        if (hasQuotes && !tokenized) {
            escapes.setTo(parity.doubledQuotes, (chunk.start - 1) >>> 6, end);
        }
    }

    int recordEndBefore(int position) {
        return lastInBoth(cellEndMask, masks.lineBreaks, position);
    }

    int cellEndBefore(int position) {
        return lastInBoth(cellEndMask, cellEndMask, position);
    }

    private static int lastInBoth(long[] mask, long[] other, int before) {
        int word = before >>> 6;
        long bits = mask[word] & other[word] & ~(-1L << before);
        while (bits == 0) {
            word--;
            bits = mask[word] & other[word];
        }
        return (word << 6) + 63 - Long.numberOfLeadingZeros(bits);
    }
}
