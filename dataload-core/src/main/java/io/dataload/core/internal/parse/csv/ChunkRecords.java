package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.parse.records.TextRecord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decodes a few of a chunk's records for the record rules. Blank lines and comments are skipped. */
final class ChunkRecords {
    private final CsvDialect dialect;
    private final byte[] bytes;
    private final int end;
    private final int maxCells;
    private int position;
    private int line;
    private int lastStart;

    /** Walks from the start of a record, which is on the given line, up to the last record that ends before {@code end}. */
    ChunkRecords(CsvDialect dialect, byte[] bytes, int start, int end, int line, int maxCells) {
        this.dialect = dialect;
        this.bytes = bytes;
        this.position = start;
        this.end = end;
        this.line = line;
        this.maxCells = maxCells;
    }

    @Nullable
    TextRecord next() {
        boolean afterBlankLine = false;
        while (position < end) {
            int start = position;
            RecordText text =
                    dialect.isComment(bytes, start, end) ? null : new RecordText(dialect, bytes, start, end, maxCells);
            int lineBreak = text == null
                    ? new Tokenizer(dialect, bytes, end, new Tokenizer.Listener() {}).record(start)
                    : text.lineBreak();
            if (lineBreak == Tokenizer.UNFINISHED) {
                return null;
            }
            int firstLine = line;
            position = CsvDialect.afterBreak(bytes, lineBreak);
            line += TopLines.breaksBetween(bytes, start, position);
            if (text != null && !dialect.isSkipped(bytes, start, lineBreak)) {
                lastStart = start;
                return text.toRecord(firstLine, afterBlankLine);
            }
            afterBlankLine = true;
        }
        return null;
    }

    /** Where the record that {@link #next} last returned starts. */
    int lastStart() {
        return lastStart;
    }

    List<TextRecord> take(int limit) {
        List<TextRecord> records = new ArrayList<>();
        for (TextRecord record; records.size() < limit && (record = next()) != null; ) {
            records.add(record);
        }
        return records;
    }
}
