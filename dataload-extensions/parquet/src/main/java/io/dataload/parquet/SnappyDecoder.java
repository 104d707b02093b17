package io.dataload.parquet;

import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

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

    /** A tag that stops the fast loop. It fills the padding after the input. */
    private static final byte END_MARK = -1;

    // What the fast loop needs to know of a tag. One array holds it all, since each would take a register.
    private static final int TAGS = 1 << Byte.SIZE;
    private static final int LITERAL_LENGTH = 0;
    private static final int LITERAL_STEP = TAGS;
    private static final int DISTANCE_MASK = 2 * TAGS;
    private static final int DISTANCE_TOP = 3 * TAGS;
    private static final int COPY_LENGTH = 4 * TAGS;
    private static final int[] BY_TAG = byTag();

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
        Arrays.fill(bytes, inputEnd, inputEnd + Bytes.PADDING, END_MARK);
        while (read < inputEnd) {
            long positions = decodeShortElements(bytes, read, written);
            read = (int) (positions >>> Integer.SIZE);
            written = (int) positions;
            if (read < inputEnd) {
                decodeElement();
            }
        }
        Damage.require(read == inputEnd && written == outputEnd, "a page has the wrong size");
    }

    /**
     * Stops before an element that is long, or that overlaps its own output. A distance or length that is too large
     * fails the array's bounds check, or the check of the final size. With one more variable in this loop, C2 runs out
     * of registers.
     *
     * @return the input position in the high half, and the output position in the low half
     */
    private static long decodeShortElements(byte[] both, int in, int out) {
        int tag = both[in] & 0xFF;
        while (BY_TAG[LITERAL_STEP + tag] <= 1 + SHORT) {
            copyShort(both, in + 1, out);
            in += BY_TAG[LITERAL_STEP + tag];
            out += BY_TAG[LITERAL_LENGTH + tag];

            int copy = (int) (long) WORDS.get(both, in);
            int distance = distanceOf(copy);
            if (distance < BY_TAG[COPY_LENGTH + (copy & 0xFF)]) {
                break;
            }
            copyShort(both, out - distance, out);
            out += BY_TAG[COPY_LENGTH + (copy & 0xFF)];
            in += 1 + kindOf(copy);
            // A shift finds the next tag sooner than a load. Java shifts by copy * 8 modulo 32, which is 8 times the
            // copy's kind, and the kind is the number of bytes between the two tags.
            tag = (copy >>> Byte.SIZE >>> (copy * Byte.SIZE)) & 0xFF;
        }
        return (long) in << Integer.SIZE | out;
    }

    /** The distance of a copy, from its tag and the three bytes after it. */
    private static int distanceOf(int copy) {
        return ((copy >>> Byte.SIZE) & BY_TAG[DISTANCE_MASK + (copy & 0xFF)]) | BY_TAG[DISTANCE_TOP + (copy & 0xFF)];
    }

    private static void copyShort(byte[] both, int from, int to) {
        WORDS.set(both, to, (long) WORDS.get(both, from));
        WORDS.set(both, to + Long.BYTES, (long) WORDS.get(both, from + Long.BYTES));
    }

    private void decodeElement() {
        int tag = (int) next(1);
        switch (kindOf(tag)) {
            case LITERAL ->
                copyLiteral(tag >>> 2 < LONG_LITERAL ? lengthOf(tag) : next(lengthOf(tag) - LONG_LITERAL) + 1);
            case NEAR_COPY -> repeat(next(1) | BY_TAG[DISTANCE_TOP + tag], lengthOf(tag));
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

    private static int[] byTag() {
        int[] table = new int[COPY_LENGTH + TAGS];
        for (int tag = 0; tag < TAGS; tag++) {
            int kind = kindOf(tag);
            int length = lengthOf(tag);
            table[LITERAL_LENGTH + tag] = kind == LITERAL ? length : 0;
            table[LITERAL_STEP + tag] = kind == LITERAL ? 1 + length : 0;
            table[DISTANCE_MASK + tag] = (1 << (Byte.SIZE * kind)) - 1;
            table[DISTANCE_TOP + tag] = kind == NEAR_COPY ? tag >>> 5 << Byte.SIZE : 0;
            // No distance reaches the length of an element that the fast loop must leave.
            table[COPY_LENGTH + tag] =
                    length <= SHORT && (kind == NEAR_COPY || kind == COPY) ? length : Integer.MAX_VALUE;
        }
        return table;
    }
}
