package io.dataload.api.format.binary;

import io.dataload.api.format.ISource;
import java.io.IOException;

/**
 * A read-ahead buffer over one region of a source, which turns many small reads into a few large ones. The caller
 * reserves memory for the read-ahead and for what it reads. For one thread at a time; it never overwrites bytes
 * that it has returned.
 */
public final class Window {

    private final ISource source;
    private final long start;
    private final long end;
    private final int readAhead;
    private long bufferStart;
    private Bytes buffer = Bytes.EMPTY;

    /** A region no longer than the read-ahead is fetched whole, and may then be read in any order. */
    public Window(ISource source, long start, long end, int readAhead) {
        Damage.requireInside(start, end - start, source.size());
        this.source = source;
        this.start = start;
        this.end = end;
        this.readAhead = readAhead;
    }

    public Bytes read(long position, int length) throws IOException {
        Damage.requireInside(position - start, length, end - start);
        if (position < bufferStart || position + length > bufferStart + buffer.length()) {
            long from = end - start <= readAhead ? start : position;
            long wanted = Math.min(end, position + length + readAhead) - from;
            fetch(from, Math.toIntExact(wanted + Bytes.PADDING) - Bytes.PADDING);
        }
        return buffer.slice(position - bufferStart, length);
    }

    private void fetch(long from, int length) throws IOException {
        byte[] array = new byte[length + Bytes.PADDING];
        int kept = 0;
        if (from >= bufferStart && from < bufferStart + buffer.length()) {
            kept = (int) (bufferStart + buffer.length() - from);
            System.arraycopy(buffer.array(), buffer.length() - kept, array, 0, kept);
        }
        source.readFully(from + kept, array, kept, length - kept);
        bufferStart = from;
        buffer = new Bytes(array, 0, length);
    }
}
