package io.dataload.arrow;

import io.dataload.api.format.binary.Allocations;
import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import io.dataload.api.format.binary.SharedWork;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.apache.arrow.flatbuf.BodyCompression;
import org.jspecify.annotations.Nullable;

/**
 * The requested buffers of one message. For a local file, workers read them a slice at a time or, if they are small,
 * all at once. For a remote file, they are fetched in advance, with adjacent buffers in one request.
 */
final class MessageBody {

    private static final int MAX_MERGE_GAP = 16 << 10;
    private static final int MAX_MERGED_REQUEST = 64 << 20;

    /** A call to read a file takes about as long as copying this many bytes. */
    private static final int BYTES_PER_CALL = 16 << 10;

    private static final int MAX_READ_AT_ONCE = 2 << 20;

    private final IpcMessage ipcMessage;
    private final @Nullable ArrowCodec codec;
    private final ArrowInput input;
    private final boolean fetchedFirst;
    /** The end of each range, by its start in the file. */
    private final NavigableMap<Long, Long> wanted = new TreeMap<>();

    private final NavigableMap<Long, Bytes> fetched = new TreeMap<>();
    private final List<SharedWork<Bytes>> decompressions = new ArrayList<>();
    private @Nullable SharedWork<Bytes> wholeBody;
    private long wantedBytes;
    private long largestBuffer;

    MessageBody(IpcMessage ipcMessage, @Nullable BodyCompression compression, ArrowInput input) {
        this.ipcMessage = ipcMessage;
        this.codec = compression == null ? null : ArrowCodec.of(compression);
        this.input = input;
        this.fetchedFirst = input.shouldFetch(ipcMessage.message().bodyLength());
    }

    IpcBuffer request(org.apache.arrow.flatbuf.Buffer range) {
        long size = range.length();
        Damage.requireInside(range.offset(), size, ipcMessage.message().bodyLength());
        if (size == 0) {
            return (from, length, memory) -> Bytes.EMPTY.slice(from, length);
        }
        long start = ipcMessage.bodyStart() + range.offset();
        wanted.merge(start, start + size, Math::max);
        wantedBytes += size;
        largestBuffer = Math.max(largestBuffer, size);
        ArrowCodec bufferCodec = codec;
        if (bufferCodec == null) {
            return (from, length, memory) -> {
                Damage.requireInside(from, length, size);
                return read(start + from, length, memory);
            };
        }
        SharedWork<Bytes> decompression = new SharedWork<>(() -> {
            Bytes compressed = read(start, size, ipcMessage.memory());
            Bytes plain = bufferCodec.decompress(compressed, ipcMessage.memory());
            input.countDecompressed(plain.length());
            return plain;
        });
        decompressions.add(decompression);
        return (from, length, memory) -> decompression.get().slice(from, length);
    }

    void fetch() throws IOException {
        long length = ipcMessage.message().bodyLength();
        if (!fetchedFirst && length <= Math.min(MAX_READ_AT_ONCE, (long) wanted.size() * BYTES_PER_CALL)) {
            wholeBody = new SharedWork<>(() -> input.read(ipcMessage.bodyStart(), length, ipcMessage.memory()));
        }
        while (fetchedFirst && !wanted.isEmpty()) {
            long start = wanted.firstKey();
            long end = wanted.pollFirstEntry().getValue();
            while (!wanted.isEmpty() && joins(start, end, wanted.firstKey())) {
                end = Math.max(end, wanted.pollFirstEntry().getValue());
            }
            fetched.put(start, input.fetch(start, end - start, ipcMessage.memory()));
        }
    }

    private static boolean joins(long start, long end, long next) {
        return next <= end || (next <= end + MAX_MERGE_GAP && end - start < MAX_MERGED_REQUEST);
    }

    private Bytes read(long position, long length, Allocations memory) {
        if (wholeBody != null) {
            return wholeBody.get().slice(position - ipcMessage.bodyStart(), length);
        }
        if (!fetchedFirst) {
            return input.read(position, length, memory);
        }
        Map.Entry<Long, Bytes> range = fetched.floorEntry(position);
        return range.getValue().slice(position - range.getKey(), length);
    }

    /** Decompresses the buffers that no other thread has begun. */
    void decompress() {
        decompressions.forEach(SharedWork::start);
    }

    long wantedBytes() {
        return wantedBytes;
    }

    long largestBuffer() {
        return largestBuffer;
    }

    boolean isCompressed() {
        return codec != null;
    }

    /** Whether the body is in memory before a worker starts on it. */
    boolean isFetched() {
        return fetchedFirst;
    }

    Allocations memory() {
        return ipcMessage.memory();
    }
}
