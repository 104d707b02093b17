package io.dataload.api.format.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.ISource;
import io.dataload.api.format.IValues;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A view of part of a byte array that has {@link #PADDING} spare bytes at its end. Numbers are read as little-endian.
 */
@SuppressWarnings("ArrayRecordComponent") // It is a view, and is never compared.
public record Bytes(byte[] array, int offset, int length) {

    public static final int PADDING = IValues.Texts.PADDING;
    public static final Bytes EMPTY = new Bytes(new byte[PADDING], 0, 0);

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Reads a range of a source. A range outside it is reported as a damaged file. */
    public static Bytes read(ISource source, long position, long length, Allocations memory) throws IOException {
        Damage.requireInside(position, length, source.size());
        Bytes bytes = memory.bytes(length);
        source.readFully(position, bytes.array, 0, bytes.length);
        return bytes;
    }

    public Bytes slice(long from, long count) {
        Damage.requireInside(from, count, length);
        return new Bytes(array, offset + (int) from, (int) count);
    }

    public Bytes from(long position) {
        return slice(position, length - position);
    }

    public int intAt(int position) {
        return (int) INTS.get(array, offset + position);
    }

    /** Reads 8 bytes, which may reach into the padding, so that a caller can mask out a narrower number. */
    public long longAt(int position) {
        return (long) LONGS.get(array, offset + position);
    }

    public boolean startsWith(String ascii) {
        return length >= ascii.length() && new String(array, offset, ascii.length(), UTF_8).equals(ascii);
    }

    public ByteBuffer buffer() {
        return ByteBuffer.wrap(array, offset, length).slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    public InputStream stream() {
        return new ByteArrayInputStream(array, offset, length);
    }
}
