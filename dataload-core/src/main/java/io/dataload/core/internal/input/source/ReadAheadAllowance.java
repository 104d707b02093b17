package io.dataload.core.internal.input.source;

import java.util.concurrent.Semaphore;

/** The memory that all streams share for reading ahead, and the size of the blocks that they take it in. Thread-safe. */
final class ReadAheadAllowance {

    /** A connection to a bucket carries 50 to 100 MB/s, so it takes dozens to feed the parser. */
    private static final int MOST_BLOCKS_PER_STREAM = 48;

    private static final int SHARE_OF_BUDGET = 8;
    static final int SMALLEST_BLOCK = 2 << 20;

    /** Longer ranges would save the SDK some CPU, but the same memory would then keep fewer connections busy. */
    private static final int LARGEST_BLOCK = 4 << 20;

    /** Enough for two streams at full speed. Each block may keep a connection busy. */
    private static final int MOST_BLOCKS = 2 * MOST_BLOCKS_PER_STREAM;

    private final int totalBytes;
    private final Semaphore freeBytes;

    ReadAheadAllowance(long budgetBytes) {
        this.totalBytes = (int) Math.min(MOST_BLOCKS * LARGEST_BLOCK, budgetBytes / SHARE_OF_BUDGET);
        this.freeBytes = new Semaphore(totalBytes);
    }

    /** The block size for a stream of this length: the largest power of two that leaves it enough blocks. */
    int blockSizeFor(long length) {
        long size = Long.highestOneBit(Math.min(length, totalBytes) / MOST_BLOCKS_PER_STREAM);
        return (int) Math.max(SMALLEST_BLOCK, Math.min(LARGEST_BLOCK, size));
    }

    /** Takes one more block for a stream that holds so many, if the stream may have it and it is free. */
    boolean tryTake(int blockSize, int held) {
        return held < MOST_BLOCKS_PER_STREAM && freeBytes.tryAcquire(chargeFor(blockSize));
    }

    void giveBack(int blockSize, int blocks) {
        freeBytes.release(chargeFor(blockSize) * blocks);
    }

    /** A small block is charged more than its size, so that the bytes also limit the number of blocks. */
    private int chargeFor(int blockSize) {
        return Math.max(blockSize, totalBytes / MOST_BLOCKS);
    }
}
