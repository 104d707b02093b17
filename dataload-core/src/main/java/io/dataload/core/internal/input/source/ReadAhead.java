package io.dataload.core.internal.input.source;

import io.dataload.api.job.DataLoadException;
import io.dataload.core.internal.input.transfer.StoreCall;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Streams a range of an object while prefetching its next blocks in parallel. Each stream owns one small buffer, so it
 * never waits for another stream. It also takes large buffers from a shared allowance while any are available.
 */
final class ReadAhead extends BulkInputStream {
    private static final int OWN_BLOCK = 1 << 20;
    /** A buffer is this much under a power of two, so that the array with its header wastes no region of the heap. */
    private static final int HEADER_ROOM = 64;
    /** The parser is about this many times as fast as one connection. */
    private static final int PARSER_TO_CONNECTION = 14;

    @SuppressWarnings("ArrayRecordComponent") // Blocks are never compared.
    private record Block(byte[] buffer, int length, StoreCall download) {}

    private final RemoteSource source;
    private final long start;
    private final long end;
    private final ReadAheadAllowance allowance;
    private final int blockSize;
    private final Reservation memory;
    private final Deque<Block> ahead = new ArrayDeque<>();
    private @Nullable Block current;
    private int positionInCurrent;
    private long nextPosition;
    private int sharedBuffers;

    ReadAhead(RemoteSource source, long position, long length, ReadAheadAllowance allowance, Reservation memory) {
        this.source = source;
        this.start = position;
        this.blockSize = allowance.blockSizeFor(length);
        this.nextPosition = position;
        this.end = position + length;
        this.allowance = allowance;
        this.memory = memory;
    }

    @Override
    int readSome(byte[] into, int offset, int length) {
        if (current == null || positionInCurrent == current.length) {
            startDownloads();
            Block next = ahead.peek();
            if (next == null) {
                return -1;
            }
            next.download.await();
            current = ahead.remove();
            positionInCurrent = 0;
        }
        int count = Math.min(length, current.length - positionInCurrent);
        System.arraycopy(current.buffer, positionInCurrent, into, offset, count);
        positionInCurrent += count;
        return count;
    }

    private void startDownloads() {
        if (nextPosition < end) {
            download(current == null ? allocate(OWN_BLOCK) : current.buffer);
            current = null;
        }
        while (nextPosition < end && allowance.tryTake(blockSize, sharedBuffers)) {
            sharedBuffers++;
            try {
                download(allocate(blockSize));
            } catch (DataLoadException overBudget) {
                // Reading ahead is only for speed, so it is no reason to fail a load.
                sharedBuffers--;
                allowance.giveBack(blockSize, 1);
                return;
            }
        }
    }

    private byte[] allocate(int block) {
        int size = (int) Math.min(block - HEADER_ROOM, end - nextPosition);
        memory.reserve(size);
        return new byte[size];
    }

    private void download(byte[] buffer) {
        // The first ranges are shorter, so that each has arrived by the time that the parser reaches it.
        long inTime = ReadAheadAllowance.SMALLEST_BLOCK + (nextPosition - start) / PARSER_TO_CONNECTION;
        int length = (int) Math.min(Math.min(buffer.length, inTime), end - nextPosition);
        ahead.add(new Block(buffer, length, source.download(nextPosition, buffer, length)));
        nextPosition += length;
    }

    @Override
    public void close() {
        ahead.forEach(block -> block.download.abandon());
        allowance.giveBack(blockSize, sharedBuffers);
        sharedBuffers = 0;
        memory.close();
        source.forget(this);
    }
}
