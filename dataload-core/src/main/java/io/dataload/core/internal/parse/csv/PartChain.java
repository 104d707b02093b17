package io.dataload.core.internal.parse.csv;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.IPart;
import io.dataload.core.internal.parse.records.TextRecord;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Creates the parts of one file. Each waits only until the previous one has been stitched. */
final class PartChain {

    /** Supplies a part's chunk, on the worker's thread. */
    @FunctionalInterface
    interface ChunkSource {
        Chunk get() throws IOException;
    }

    private final CsvFormat format;
    private final CsvFile file;
    private final ChunkStitcher stitcher;
    /** Completes when the latest part has been stitched, with false if the file cannot be read beyond it. */
    private CompletableFuture<Boolean> latestStitched = CompletableFuture.completedFuture(true);

    PartChain(CsvFormat format, CsvFile file) {
        this.format = format;
        this.file = file;
        this.stitcher = new ChunkStitcher(file, format);
    }

    /** The first part. It also covers the lines above the data, and detects the conventions for the other parts. */
    IPart head(Chunk chunk, int linesBeforeData) {
        return new Part(() -> chunk, chunk.length(), linesBeforeData, /* isHead= */ true);
    }

    IPart filled(Chunk chunk) {
        return new Part(() -> chunk, chunk.length(), 0, /* isHead= */ false);
    }

    IPart unread(ChunkSource source) {
        return new Part(source, 0, 0, /* isHead= */ false);
    }

    /** Defers the file's last records until the totals of its other rows are known. */
    private void deferTail(byte[] text, List<TextRecord> suspects) {
        file.rules().deferTail(file.context(), suspects, reasons -> batch -> {
            Chunk chunk = format.takeChunk();
            chunk.reset(0);
            chunk.append(text, 0, text.length);
            chunk.clearBefore();
            ChunkBuffers buffers = format.takeBuffers();
            buffers.structure.classify(chunk, file.dialect());
            buffers.structure.reclassify(chunk, chunk.start - 1, chunk.start, file.dialect());
            buffers.structure.resolve(chunk, file.dialect());
            new ChunkRows(file, chunk, new ChunkSpan(chunk.end, false, null), buffers, 0, reasons).write(batch);
            format.giveBack(buffers);
            format.giveBack(chunk);
            return 0;
        });
    }

    private final class Part implements IPart {

        private final ChunkSource source;
        private final int heldBytes;
        private final int firstLine;
        private final boolean isHead;
        private final CompletableFuture<Boolean> previousStitched = latestStitched;
        private final CompletableFuture<Boolean> stitched = new CompletableFuture<>();

        Part(ChunkSource source, int heldBytes, int firstLine, boolean isHead) {
            this.source = source;
            this.heldBytes = heldBytes;
            this.firstLine = firstLine;
            this.isHead = isHead;
            latestStitched = stitched;
        }

        @Override
        public long heldBytes() {
            return heldBytes;
        }

        @Override
        public long read(IBatchWriter batch) throws IOException {
            try {
                Chunk chunk = source.get();
                ChunkBuffers buffers = format.takeBuffers();
                long lines = read(chunk, buffers, batch);
                format.giveBack(buffers);
                format.giveBack(chunk);
                return lines;
            } finally {
                stitched.complete(false);
            }
        }

        private long read(Chunk chunk, ChunkBuffers buffers, IBatchWriter batch) {
            buffers.structure.classify(chunk, file.dialect());
            if (!previousStitched.join()) {
                // An earlier part failed, and reports the error.
                return 0;
            }
            ChunkSpan span = stitcher.stitch(chunk, buffers.structure);
            boolean canContinue = span == null || !span.broken();
            if (!isHead) {
                stitched.complete(canContinue);
            }
            if (span == null) {
                return 0;
            }
            List<TextRecord> suspects = span.suspects();
            if (suspects != null) {
                deferTail(Arrays.copyOfRange(chunk.bytes, span.end(), chunk.end), suspects);
            }
            ChunkRows rows = new ChunkRows(file, chunk, span, buffers, firstLine, null);
            if (!isHead) {
                return rows.write(batch);
            }
            return rows.surveyAndWrite(batch, conventions -> {
                file.context().binding().settle(conventions);
                stitched.complete(canContinue);
            });
        }
    }
}
