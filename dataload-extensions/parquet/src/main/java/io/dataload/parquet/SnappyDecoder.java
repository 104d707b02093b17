package io.dataload.parquet;

import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Decompresses a Snappy block. Each element is a tag byte and either literal bytes or the distance back to earlier
 * output. In columns of data the two alternate at random, so a decoder that branches on the kind mostly waits for
 * mispredictions. Here each round takes a literal, which may be empty, and then a copy. The input lies behind the output
 * in one array, so that the loop has a single bound to check.
 */
final class SnappyDecoder {

    private static final int LITERAL = 0;
    private static final int NEAR_COPY = 1;
    private static final int COPY = 2;

    /** A literal's tag holds its length less one or, from this value on, the number of bytes that hold it. */
    private static final int LONG_LITERAL = 60;

    /** The fast loop copies this many bytes for each element, and the next element overwrites the excess. */
    private static final int SHORT = 2 * Long.BYTES;

    // By tag: the bytes that a literal gives, and those that it takes with its tag. Both are 0 for a copy.
    private static final int[] LITERAL_LENGTHS = byTag(tag -> kindOf(tag) == LITERAL ? lengthOf(tag) : 0);
    private static final int[] LITERAL_STEPS = byTag(tag -> kindOf(tag) == LITERAL ? 1 + lengthOf(tag) : 0);

    // By tag: how to read a copy's distance from the bytes after it.
    private static final int[] DISTANCE_MASKS = byTag(tag -> (1 << (Byte.SIZE * kindOf(tag))) - 1);
    private static final int[] DISTANCE_TOPS = byTag(tag -> kindOf(tag) == NEAR_COPY ? tag >>> 5 << Byte.SIZE : 0);

    /** By tag: the length of a short copy, and otherwise a number that no distance reaches. */
    private static final int[] COPY_LENGTHS =
            byTag(tag -> lengthOf(tag) <= SHORT && (kindOf(tag) == NEAR_COPY || kindOf(tag) == COPY)
                    ? lengthOf(tag)
                    : Integer.MAX_VALUE);

    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] bytes;
    private final int outputEnd;
    private final int inputEnd;
    private int read;
    private int written;

    private SnappyDecoder(byte[] bytes, int outputEnd, int inputStart, int inputEnd) {
        this.bytes = bytes;
        this.outputEnd = outputEnd;
        this.read = inputStart;
        this.inputEnd = inputEnd;
    }

    /** The bytes that a block needs before it in its array, which {@link #decompress} overwrites. */
    static long roomFor(int size) {
        Damage.require(size >= 0, "a page has the wrong size");
        return (long) size + Bytes.PADDING;
    }

    /** Decompresses a block into the start of its own array. */
    static Bytes decompress(Bytes compressed, int size) {
        PageInput input = new PageInput(compressed);
        Damage.require(input.nextVarint() == size && roomFor(size) <= compressed.offset(), "a page has the wrong size");
        Bytes elements = input.rest();
        new SnappyDecoder(elements.array(), size, elements.offset(), elements.offset() + elements.length()).decode();
        return new Bytes(elements.array(), 0, size);
    }

    private void decode() {
        for (decodeShortElements(); read < inputEnd; decodeShortElements()) {
            decodeElement();
        }
        Damage.require(read == inputEnd && written == outputEnd, "a page has the wrong size");
    }

    /**
     * Stops before an element that is long, or that overlaps its own output. A distance or length that is too large
     * fails the array's bounds check, or the check of the final size.
     */
    private void decodeShortElements() {
        byte[] both = bytes;
        // Up to here, a short literal is always followed by another element.
        int end = inputEnd - SHORT - 1;
        int in = read;
        int out = written;
        int tag = both[in] & 0xFF;
        while (in < end && LITERAL_STEPS[tag] <= 1 + SHORT) {
            long literalLow = (long) WORDS.get(both, in + 1);
            long literalHigh = (long) WORDS.get(both, in + 1 + Long.BYTES);
            in += LITERAL_STEPS[tag];
            int copy = (int) (long) WORDS.get(both, in);
            WORDS.set(both, out, literalLow);
            WORDS.set(both, out + Long.BYTES, literalHigh);
            out += LITERAL_LENGTHS[tag];

            // A shift finds the next tag sooner than a load. It is taken modulo 32, which leaves the copy's kind, and
            // that is also the number of bytes after its tag.
            tag = (copy >>> Byte.SIZE >>> (copy * Byte.SIZE)) & 0xFF;
            int copyTag = copy & 0xFF;
            int distance = ((copy >>> Byte.SIZE) & DISTANCE_MASKS[copyTag]) | DISTANCE_TOPS[copyTag];
            int length = COPY_LENGTHS[copyTag];
            if (distance < length) {
                break;
            }
            WORDS.set(both, out, (long) WORDS.get(both, out - distance));
            WORDS.set(both, out + Long.BYTES, (long) WORDS.get(both, out - distance + Long.BYTES));
            out += length;
            in += 1 + kindOf(copyTag);
        }
        read = in;
        written = out;
    }

    private void decodeElement() {
        int tag = (int) next(1);
        switch (kindOf(tag)) {
            case LITERAL ->
                copyLiteral(tag >>> 2 < LONG_LITERAL ? lengthOf(tag) : next(lengthOf(tag) - LONG_LITERAL) + 1);
            case NEAR_COPY -> repeat(next(1) | DISTANCE_TOPS[tag], lengthOf(tag));
            case COPY -> repeat(next(Short.BYTES), lengthOf(tag));
            default -> repeat(next(Integer.BYTES), lengthOf(tag));
        }
    }

    private long next(int length) {
        long value = (long) WORDS.get(bytes, read) & ((1L << (length * Byte.SIZE)) - 1);
        read += length;
        return value;
    }

    private void copyLiteral(long length) {
        Damage.require(length <= inputEnd - read && length <= outputEnd - written, "a page has the wrong size");
        System.arraycopy(bytes, read, bytes, written, (int) length);
        read += (int) length;
        written += (int) length;
    }

    private void repeat(long distance, int length) {
        Damage.require(distance > 0 && distance <= written, "a page refers to bytes before its start");
        Damage.require(length <= outputEnd - written, "a page has the wrong size");
        int source = written - (int) distance;
        int end = written + length;
        int out = written;
        // A pattern shorter than a word doubles with each copy.
        for (; out - source < Long.BYTES && out < end; out += out - source) {
            WORDS.set(bytes, out, (long) WORDS.get(bytes, source));
        }
        for (; out < end; out += Long.BYTES, source += Long.BYTES) {
            WORDS.set(bytes, out, (long) WORDS.get(bytes, source));
        }
        written = end;
    }

    private static int kindOf(int tag) {
        return tag & 3;
    }

    private static int lengthOf(int tag) {
        return kindOf(tag) == NEAR_COPY ? 4 + ((tag >>> 2) & 7) : 1 + (tag >>> 2);
    }

    private static int[] byTag(IntUnaryOperator entry) {
        return IntStream.range(0, 1 << Byte.SIZE).map(entry).toArray();
    }
}
