package io.dataload.arrow;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.IPart;
import io.dataload.api.format.binary.Allocations;
import io.dataload.api.format.binary.Damage;
import java.util.List;

/** A slice of one large record batch, or several small batches, written as one batch of rows. */
record ArrowPart(List<RowRange> ranges, ArrowInput input) implements IPart {

    /** A range of a record batch's rows. It owns one reference to that batch's memory. */
    record RowRange(BoundBatch batch, long from, int count) {}

    @Override
    public long read(IBatchWriter writer) {
        int rows = 0;
        for (RowRange range : ranges) {
            write(range, writer);
            rows += range.count();
        }
        writer.flush(rows);
        return rows;
    }

    private void write(RowRange range, IBatchWriter writer) {
        BoundBatch batch = range.batch();
        String place = BoundBatch.describe(batch.number());
        batch.body().decompress();
        batch.readers().forEach((column, reader) -> {
            try (Allocations memory = input.newMemory()) {
                Damage.guard(place, () -> reader.read(range.from(), range.count(), memory))
                        .writeTo(writer.column(column), range.count());
            }
        });
        batch.body().memory().close();
    }

    /** Decompressed bytes are left out, or the other workers would run out of parts while one decompresses a batch. */
    @Override
    public long heldBytes() {
        return ranges.stream()
                .filter(range -> range.batch().body().isFetched())
                .mapToLong(range -> range.count() * range.batch().bytesPerRow())
                .sum();
    }
}
