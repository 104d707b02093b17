package io.dataload.arrow;

import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Decompresses one LZ4 block. Each sequence is a token, some literal bytes, and a match that repeats earlier output. The
 * last has no match. Copies are rounded up, and their excess is overwritten by the next one or lands in the padding.
 */
final class Lz4Block {

    /** A length of this value in a token continues in further bytes. */
    private static final int EXTENDED_LENGTH = 15;

    private static final int MIN_MATCH = 4;

    // The fast loop always copies this many bytes, since a branch on a length is too often mispredicted.
    private static final int SHORT_LITERALS = 64;
    private static final int SHORT_MATCH = 2 * Long.BYTES;

    /** The fast loop stays this far from the end of its input and of its output. */
    private static final int MARGIN = SHORT_LITERALS + SHORT_MATCH;

    private static final VarHandle SHORTS = MethodHandles.byteArrayViewVarHandle(char[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle WORDS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    private final byte[] source;
    private final byte[] target;
    private int read;
    private int written;

    private Lz4Block(Bytes block, Bytes plain, int written) {
        this.source = block.array();
        this.target = plain.array();
        this.read = block.offset();
        this.written = written;
    }

    /**
     * Appends a block's content to the output so far, which is at the start of its array.
     *
     * @return the output's new length, or {@link ArrowCodec#OUTPUT_TOO_SMALL}
     */
    static int decompress(Bytes block, Bytes plain, int written) {
        return new Lz4Block(block, plain, written).decode(block.offset() + block.length(), plain.length());
    }

    private int decode(int inputEnd, int outputEnd) {
        while (true) {
            decodeShortSequences(inputEnd - MARGIN, outputEnd - MARGIN);
            int token = source[read++] & 0xFF;
            long literals = extended(token >>> 4);
            Damage.require(literals <= inputEnd - read, "an LZ4 block is cut short");
            if (literals > outputEnd - written) {
                return ArrowCodec.OUTPUT_TOO_SMALL;
            }
            System.arraycopy(source, read, target, written, (int) literals);
            read += (int) literals;
            written += (int) literals;
            if (read == inputEnd) {
                return written;
            }
            int distance = (char) SHORTS.get(source, read);
            read += Short.BYTES;
            long match = extended(token & EXTENDED_LENGTH) + MIN_MATCH;
            Damage.require(distance > 0 && distance <= written, "an LZ4 block refers to nothing");
            if (match > outputEnd - written) {
                return ArrowCodec.OUTPUT_TOO_SMALL;
            }
            repeat(distance, (int) match);
        }
    }

    /** Stops before a sequence that is long, damaged or less than a word from what it repeats. */
    private void decodeShortSequences(int inputLimit, int outputLimit) {
        byte[] from = source;
        byte[] to = target;
        int in = read;
        int out = written;
        while (in < inputLimit && out < outputLimit) {
            int tokenAndNext = (char) SHORTS.get(from, in);
            int literals = (tokenAndNext >>> 4) & EXTENDED_LENGTH;
            int extraBytes = (literals + 1) >>> 4;
            literals += (tokenAndNext >>> Byte.SIZE) & -extraBytes;
            int start = in + 1 + extraBytes;
            int match = (tokenAndNext & EXTENDED_LENGTH) + MIN_MATCH;
            if (literals > SHORT_LITERALS || match > SHORT_MATCH) {
                break;
            }
            int distance = (char) SHORTS.get(from, start + literals);
            if (distance < Long.BYTES || distance > out + literals) {
                break;
            }
            System.arraycopy(from, start, to, out, SHORT_LITERALS);
            out += literals;
            copyWord(to, out - distance, out);
            copyWord(to, out - distance + Long.BYTES, out + Long.BYTES);
            out += match;
            in = start + literals + Short.BYTES;
        }
        read = in;
        written = out;
    }

    private long extended(int lengthInToken) {
        long length = lengthInToken;
        for (int more = lengthInToken == EXTENDED_LENGTH ? 0xFF : 0; more == 0xFF; length += more) {
            more = source[read++] & 0xFF;
        }
        return length;
    }

    private void repeat(int distance, int length) {
        int step = Math.min(distance, Long.BYTES);
        for (int done = 0; done < length; done += step) {
            copyWord(target, written + done - distance, written + done);
        }
        written += length;
    }

    private static void copyWord(byte[] bytes, int from, int to) {
        WORDS.set(bytes, to, (long) WORDS.get(bytes, from));
    }
}
