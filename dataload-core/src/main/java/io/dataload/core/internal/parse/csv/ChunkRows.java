package io.dataload.core.internal.parse.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.QuotedEmpty;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.parse.bind.ConvertedColumn;
import io.dataload.core.internal.parse.records.TailRules;
import io.dataload.core.internal.value.cells.Utf8;
import io.dataload.core.internal.value.convert.Conventions;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The complete records of one stitched chunk, which can be surveyed for conventions or written as rows. */
final class ChunkRows {

    private final CsvFile file;
    private final Chunk chunk;
    private final ChunkSpan span;
    private final ChunkBuffers buffers;
    private final int firstLine;
    private final int firstBadByte;
    private final @Nullable List<@Nullable String> tailReasons;

    /** {@code tailReasons} is null except for a file's last records: see {@link TailRules#rejectReasons}. */
    ChunkRows(
            CsvFile file,
            Chunk chunk,
            ChunkSpan span,
            ChunkBuffers buffers,
            int firstLine,
            @Nullable List<@Nullable String> tailReasons) {
        this.tailReasons = tailReasons;
        this.file = file;
        this.chunk = chunk;
        this.span = span;
        this.buffers = buffers;
        this.firstLine = firstLine;
        int invalidByte = buffers.structure.isAscii()
                ? Utf8.VALID
                : buffers.utf8.firstInvalid(
                        chunk.bytes, chunk.start, span.end(), file.input().charset());
        this.firstBadByte = Math.min(invalidByte, file.input().firstHole(chunk.bytes, chunk.start, span.end()));
        buffers.list(chunk, span.end(), file.dialect());
    }

    /** Writes the rows, and returns the number of lines that the part covers. */
    long write(IBatchWriter batch) {
        RowCursor cursor = cursor(batch::reject);
        return write(batch, cursor, cursor.nextBatch());
    }

    /** As {@link #write(IBatchWriter)}, for a file's first chunk. It first passes on the conventions that the rows show. */
    long surveyAndWrite(IBatchWriter batch, Consumer<Conventions> settled) {
        HeadSurvey survey = new HeadSurvey(file, chunk, buffers);
        if (buffers.lineBreaks.count > IBatchWriter.MAX_ROWS) {
            RowCursor ahead = cursor((line, text, reason) -> {});
            while (survey.needsRows() && ahead.nextBatch()) {
                survey.observe(ahead.rows());
            }
            settled.accept(survey.settle());
            return write(batch);
        }
        // The rows make one batch, so they need to be found only once.
        RowCursor cursor = cursor(batch::reject);
        boolean hasBatch = cursor.nextBatch();
        if (hasBatch) {
            survey.observe(cursor.rows());
        }
        settled.accept(survey.settle());
        return write(batch, cursor, hasBatch);
    }

    /** Writes the batch that the cursor is on, if it is on one, and those after it. */
    private long write(IBatchWriter batch, RowCursor cursor, boolean hasBatch) {
        Set<Integer> keepingEmptyText = columnsKeepingEmptyText();
        int batchStart = chunk.start;
        for (boolean more = hasBatch; more; more = cursor.nextBatch()) {
            buffers.unescape(chunk.bytes, batchStart, cursor.position(), cursor.rows());
            for (int column : file.wantedColumns()) {
                buffers.findColumn(
                        chunk.bytes, column, cursor.rows(), file.dialect().quote());
                if (keepingEmptyText.contains(column)
                        && IntStream.range(0, cursor.rows()).anyMatch(this::isQuotedEmpty)) {
                    putOneByOne(batch.column(column), cursor.rows());
                } else {
                    batch.column(column).putCells(chunk.bytes, buffers.starts, buffers.ends, cursor.rows());
                }
            }
            batch.flush(cursor.rows(), buffers.lines);
            batchStart = cursor.position();
        }
        cursor.throwIfFailed();
        return cursor.line();
    }

    private Set<Integer> columnsKeepingEmptyText() {
        if (file.context().settings().quotedEmpty() == QuotedEmpty.NULL) {
            return Set.of();
        }
        return file.context().binding().header().convertedColumns().stream()
                .filter(converted -> converted.field().type() == FieldType.STRING)
                .map(ConvertedColumn::index)
                .collect(Collectors.toSet());
    }

    private boolean isQuotedEmpty(int row) {
        int start = buffers.starts[row];
        return start == buffers.ends[row]
                && file.dialect().isQuote(chunk.bytes[start - 1])
                && file.dialect().isQuote(chunk.bytes[start]);
    }

    private void putOneByOne(IColumnWriter writer, int rows) {
        for (int row = 0; row < rows; row++) {
            if (isQuotedEmpty(row)) {
                writer.put("");
            } else {
                int start = buffers.starts[row];
                writer.putCell(new String(chunk.bytes, start, buffers.ends[row] - start, UTF_8));
            }
        }
    }

    private RowCursor cursor(RecordClassifier.RejectListener rejects) {
        return new RowCursor(
                file,
                chunk,
                span,
                buffers,
                firstLine,
                firstBadByte,
                new RecordClassifier(file, chunk, buffers, tailReasons, rejects));
    }
}
