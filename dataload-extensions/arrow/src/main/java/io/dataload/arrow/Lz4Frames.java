package io.dataload.arrow;

import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import org.apache.commons.codec.digest.XXHash32;

/**
 * Decompresses the LZ4 frame format. Arrow's C++ library links each block to those before it, which lz4-java and
 * aircompressor refuse, and which Commons Compress reads many times slower than a load runs.
 */
final class Lz4Frames {

    private static final int MAGIC = 0x184D2204;
    private static final int HAS_DICTIONARY = 0x01;
    private static final int HAS_CONTENT_CHECKSUM = 0x04;
    private static final int HAS_CONTENT_SIZE = 0x08;
    private static final int HAS_BLOCK_CHECKSUMS = 0x10;
    /** The magic, the flags, the block size and the header's checksum. */
    private static final int HEADER_BYTES = 7;

    private final Bytes compressed;
    private final Bytes plain;
    private int read;
    private int written;

    private Lz4Frames(Bytes compressed, Bytes plain) {
        this.compressed = compressed;
        this.plain = plain;
    }

    /** Decompresses into the start of an array, and returns the length, or {@link ArrowCodec#OUTPUT_TOO_SMALL} if it is too small. */
    static int decompress(Bytes compressed, Bytes plain) {
        Lz4Frames frames = new Lz4Frames(compressed, plain);
        while (frames.read < compressed.length()) {
            if (!frames.readFrame()) {
                return ArrowCodec.OUTPUT_TOO_SMALL;
            }
        }
        return frames.written;
    }

    private boolean readFrame() {
        Bytes header = take(HEADER_BYTES);
        int flags = header.intAt(Integer.BYTES);
        Damage.require(header.intAt(0) == MAGIC && (flags & HAS_DICTIONARY) == 0, "a buffer is not an LZ4 frame");
        take((flags & HAS_CONTENT_SIZE) == 0 ? 0 : Long.BYTES);
        int start = written;
        for (int size = take(Integer.BYTES).intAt(0);
                size != 0;
                size = take(Integer.BYTES).intAt(0)) {
            // The top bit marks a block that is stored as it is.
            Bytes block = take(size & Integer.MAX_VALUE);
            verifyIfAny(flags & HAS_BLOCK_CHECKSUMS, block);
            if (!(size < 0 ? copy(block) : expand(block))) {
                return false;
            }
        }
        verifyIfAny(flags & HAS_CONTENT_CHECKSUM, plain.slice(start, written - start));
        return true;
    }

    private Bytes take(int length) {
        Bytes taken = compressed.slice(read, length);
        read += length;
        return taken;
    }

    private void verifyIfAny(int flag, Bytes bytes) {
        if (flag != 0) {
            XXHash32 hash = new XXHash32();
            hash.update(bytes.array(), bytes.offset(), bytes.length());
            Damage.require(
                    (int) hash.getValue() == take(Integer.BYTES).intAt(0), "a buffer does not match its checksum");
        }
    }

    private boolean copy(Bytes block) {
        if (block.length() > plain.length() - written) {
            return false;
        }
        System.arraycopy(block.array(), block.offset(), plain.array(), written, block.length());
        written += block.length();
        return true;
    }

    private boolean expand(Bytes block) {
        written = Lz4Block.decompress(block, plain, written);
        return written != ArrowCodec.OUTPUT_TOO_SMALL;
    }
}
