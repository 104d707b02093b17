package io.dataload.parquet;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IPart;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Splits the rows into parts, so that even a single row group keeps every worker busy. A part spans several pages of
 * each column, so that workers seldom wait for the same page, and is written in batches that fit the cache.
 */
final class ParquetReader implements IFormatReader {

    private static final int MAX_BATCH_ROWS = 1 << 14;
    private static final int MAX_BATCH_VALUES = 1 << 20;
    private static final long MAX_PART_BYTES = 16 << 20;

    /** A part of this size ends with its row group, so that no other worker has to convert the group's dictionaries too. */
    private static final long MIN_PART_BYTES = 4 << 20;

    /** Parts shrink towards the end of a file, so that the workers finish together. */
    private static final int PARTS_OF_THE_REST = 2 * Runtime.getRuntime().availableProcessors();

    private final List<ColumnSplitter> splitters;
    private final PrimitiveIterator.OfLong groupSizes;
    private long rowsLeft;
    private long rowsLeftInGroup;

    ParquetReader(List<ColumnSplitter> splitters, long rows, PrimitiveIterator.OfLong groupSizes) {
        this.splitters = splitters;
        this.rowsLeft = rows;
        this.groupSizes = groupSizes;
    }

    @Override
    public @Nullable IPart nextPart() {
        if (rowsLeft == 0) {
            return null;
        }
        for (ColumnSplitter splitter : splitters) {
            if (splitter.source().wantsToDecodeAhead()) {
                return splitter.source().decodeAhead();
            }
        }
        Queue<ParquetBatch> batches = new ArrayDeque<>();
        long rowsAfterPart = rowsLeft - rowsLeft / PARTS_OF_THE_REST;
        long bytes = 0;
        do {
            ParquetBatch batch = nextBatch();
            batches.add(batch);
            bytes += batch.estimatedBytes();
        } while (rowsLeft > rowsAfterPart
                && bytes < (rowsLeftInGroup == 0 ? MIN_PART_BYTES : MAX_PART_BYTES)
                && splitters.stream().noneMatch(splitter -> splitter.source().wantsToDecodeAhead()));
        return new Part(
                batches, batches.stream().mapToLong(ParquetBatch::heldBytes).sum());
    }

    private ParquetBatch nextBatch() {
        if (rowsLeftInGroup == 0) {
            // Small row groups count as one, so that they do not make small batches.
            while (rowsLeftInGroup < Math.min(rowsLeft, MAX_BATCH_ROWS)) {
                rowsLeftInGroup += groupSizes.nextLong();
            }
        }
        int rows = (int) Math.min(
                rowsLeftInGroup, Math.min(MAX_BATCH_ROWS, MAX_BATCH_VALUES / (splitters.size() + 1) + 1));
        for (ColumnSplitter splitter : splitters) {
            rows = splitter.offer(rows);
        }
        List<ColumnSplitter.RowRange> ranges = new ArrayList<>();
        for (ColumnSplitter splitter : splitters) {
            splitter.take(rows, ranges);
        }
        rowsLeft -= rows;
        rowsLeftInGroup -= rows;
        return new ParquetBatch(ranges, rows);
    }

    private record Part(Queue<ParquetBatch> batches, long heldBytes) implements IPart {

        @Override
        public long read(IBatchWriter writer) {
            long rows = 0;
            // A batch that is written is removed, so that it no longer keeps its pages.
            for (ParquetBatch batch = batches.poll(); batch != null; batch = batches.poll()) {
                batch.write(writer);
                rows += batch.rows();
            }
            return rows;
        }
    }
}
