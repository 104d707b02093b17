package io.dataload.core.internal.input.source;

import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.transfer.StoreCall;
import io.dataload.core.internal.input.transfer.Transfers;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.io.IOException;
import java.io.InputStream;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongConsumer;

/** One version of an object in a bucket, read by ranges and never copied to disk. */
final class RemoteSource implements SeekableSource {
    private final DataFile file;
    private final Transfers transfers;
    private final ReadAheadAllowance allowance;
    private final Reservation memory;
    private final LongConsumer progress;
    private final Set<ReadAhead> openRanges = ConcurrentHashMap.newKeySet();
    private final AtomicInteger downloads = new AtomicInteger();

    RemoteSource(
            DataFile file,
            Transfers transfers,
            ReadAheadAllowance allowance,
            Reservation memory,
            LongConsumer progress) {
        this.file = file;
        this.transfers = transfers;
        this.allowance = allowance;
        this.memory = memory;
        this.progress = progress;
    }

    @Override
    public String name() {
        return file.name();
    }

    @Override
    public boolean isOnLocalDisk() {
        return false;
    }

    @Override
    public long size() {
        return file.stored().size();
    }

    @Override
    public InputStream range(long position, long length) {
        requireInside(position, length);
        ReadAhead range = new ReadAhead(this, position, length, allowance, memory.sibling());
        openRanges.add(range);
        return range;
    }

    /**
     * Copies from internal buffers, since an abandoned download could write to the caller's array after it is reused.
     */
    @Override
    public void readFully(long position, byte[] into, int offset, int length) throws IOException {
        try (InputStream range = range(position, length)) {
            range.readNBytes(into, offset, length);
        }
    }

    /** Checks the version again, since the object may have been replaced after all the range requests had started. */
    void requireUnchanged() throws IOException {
        if (downloads.get() > 1) {
            readFully(0, new byte[1], 0, 1);
        }
    }

    StoreCall download(long position, byte[] into, int length) {
        downloads.incrementAndGet();
        progress.accept(length);
        return transfers.download(file.store(), file.stored(), position, into, length);
    }

    void forget(ReadAhead closed) {
        openRanges.remove(closed);
    }

    @Override
    public void close() {
        openRanges.forEach(ReadAhead::close);
    }
}
