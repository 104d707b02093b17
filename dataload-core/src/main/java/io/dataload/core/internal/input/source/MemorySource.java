package io.dataload.core.internal.input.source;

import io.dataload.core.internal.runtime.memory.Reservation;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Content that is held in memory, for a format that must seek in decrypted data. Any number of threads may read it. */
record MemorySource(String name, List<byte[]> blocks, long size, Reservation memory) implements SeekableSource {

    /** Small enough that the garbage collector needs no regions of their own for the blocks. */
    private static final int BLOCK_SIZE = 256 * 1024;

    /** Reads a stream to its end. The source takes over the reservation, and closes it. */
    static MemorySource hold(String name, InputStream content, Reservation memory) throws IOException {
        List<byte[]> blocks = new ArrayList<>();
        long size = 0;
        try {
            while (size == (long) blocks.size() * BLOCK_SIZE) {
                memory.reserve(BLOCK_SIZE);
                byte[] block = new byte[BLOCK_SIZE];
                blocks.add(block);
                size += content.readNBytes(block, 0, BLOCK_SIZE);
            }
        } catch (IOException | RuntimeException e) {
            memory.close();
            throw e;
        }
        return new MemorySource(name, blocks, size, memory);
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) {
        requireInside(position, length);
        for (int done = 0; done < length; ) {
            int start = (int) ((position + done) % BLOCK_SIZE);
            int count = Math.min(length - done, BLOCK_SIZE - start);
            System.arraycopy(blocks.get((int) ((position + done) / BLOCK_SIZE)), start, into, offset + done, count);
            done += count;
        }
    }

    @Override
    public void close() {
        memory.close();
    }
}
