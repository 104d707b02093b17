package io.dataload.core.internal.parse.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.job.Reject;
import io.dataload.core.internal.parse.records.TextRecord;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** One record's cells as strings, for the few records that are not data: headers, titles and totals. */
final class RecordText implements Tokenizer.Listener {

    private static final int LONGEST_CELL = 4096;
    private static final int LONGEST_TEXT = 1 << 16;
    private static final int BYTE_ORDER_MARK_LENGTH = 3;

    private final CsvDialect dialect;
    private final byte[] bytes;
    private final int start;
    private final int maxCells;
    private final List<String> cells = new ArrayList<>();
    private final BitSet escapes = new BitSet();
    private final int lineBreak;
    private int cellStart;

    /** Keeps at most {@code maxCells} cells, each truncated to a length that no column name reaches. */
    RecordText(CsvDialect dialect, byte[] bytes, int start, int end, int maxCells) {
        this.dialect = dialect;
        this.bytes = bytes;
        this.maxCells = maxCells;
        this.start = start;
        this.cellStart = start;
        this.lineBreak = new Tokenizer(dialect, bytes, end, this).cells(start);
    }

    /** The start of a range as text, for a message. */
    static String excerpt(byte[] bytes, int start, int end) {
        return Reject.shorten(new String(bytes, start, Math.min(end - start, LONGEST_CELL), UTF_8));
    }

    List<String> cells() {
        return cells;
    }

    /** The finished record, as the record rules see it. */
    TextRecord toRecord(int line, boolean afterBlankLine) {
        List<String> trimmed = new ArrayList<>(cells);
        trimmed.replaceAll(String::strip);
        int textStart =
                CellTrimmer.lengthAt(bytes, start) == BYTE_ORDER_MARK_LENGTH ? start + BYTE_ORDER_MARK_LENGTH : start;
        return new TextRecord(
                line,
                trimmed,
                new String(bytes, textStart, Math.min(lineBreak - textStart, LONGEST_TEXT), UTF_8),
                afterBlankLine);
    }

    boolean isFinished() {
        return lineBreak != Tokenizer.UNFINISHED;
    }

    /** The position of the line break that ends the record. */
    int lineBreak() {
        return lineBreak;
    }

    @Override
    public void escape(int position) {
        escapes.set(position - cellStart);
    }

    @Override
    public void cellEnd(int position) {
        if (cells.size() < maxCells) {
            cells.add(decode(position));
        }
        escapes.clear();
        cellStart = position + 1;
    }

    private String decode(int cellEnd) {
        int first = CellTrimmer.skip(bytes, cellStart, cellEnd);
        int from = escapes.get(first - cellStart) ? first + 1 : first;
        int end = CellTrimmer.trimEnd(bytes, from, cellEnd);
        int quotes = end - from >= 2 && dialect.isQuote(bytes[from]) && bytes[end - 1] == dialect.quote() ? 1 : 0;
        if (escapes.isEmpty()) {
            return new String(bytes, from + quotes, Math.min(end - from - 2 * quotes, LONGEST_CELL), UTF_8);
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int position = from + quotes; position < end - quotes && text.size() < LONGEST_CELL; position++) {
            if (!escapes.get(position - cellStart)) {
                text.write(bytes[position]);
            }
        }
        return text.toString(UTF_8);
    }
}
