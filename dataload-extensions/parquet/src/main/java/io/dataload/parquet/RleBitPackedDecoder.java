package io.dataload.parquet;

import io.dataload.api.format.binary.Allocations;
import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Decodes Parquet's RLE/bit-packing hybrid encoding, which holds levels, dictionary codes and booleans. */
final class RleBitPackedDecoder {

    private static final String LEVEL_TOO_HIGH = "a page's levels do not fit the schema";
    private static final long[] NO_WORDS = {};

    private final PageInput input;
    private final int width;

    private final int count;
    private int start;
    private int end;
    private int repeated;
    private @Nullable Bytes packed;

    RleBitPackedDecoder(Bytes bytes, int width, int count) {
        Damage.require(width <= Integer.SIZE, "a page has numbers of more than 32 bits");
        this.input = new PageInput(bytes);
        this.width = width;

        this.count = count;
    }

    /** Returns the values at the start of an array that may be longer. */
    int[] toInts(Allocations memory) {
        int[] values = memory.intsAtLeast((long) count + BitUnpacker.GROUP);
        while (next()) {
            if (packed == null) {
                Arrays.fill(values, start, end, repeated);
            } else {
                BitUnpacker.unpack(packed, width, values, start, end);
            }
        }
        return values;
    }

    /** Returns the positions of the values below the bound. A value above {@code max} is reported as a damaged file. */
    BitSet below(int bound, int max) {
        BitSet found = new BitSet();
        long[] foundInPacked = NO_WORDS;
        while (next()) {
            if (packed == null) {
                Damage.require(Integer.compareUnsigned(repeated, max) <= 0, LEVEL_TOO_HIGH);
                found.set(start, repeated < bound ? end : start);
            } else {
                foundInPacked = foundInPacked.length > 0 ? foundInPacked : new long[count / Long.SIZE + 2];
                markBelow(packed, bound, max, foundInPacked);
            }
        }
        found.or(BitSet.valueOf(foundInPacked));
        return found;
    }

    private void markBelow(Bytes run, int bound, int max, long[] words) {
        for (int index = start; index < end; index += Long.SIZE) {
            int length = Math.min(Long.SIZE, end - index);
            // With one-bit levels, a 0 bit is a null, so the inverted word is the answer.
            long below = width == 1 && bound == 1
                    ? ~run.longAt((index - start) / Byte.SIZE) & (-1L >>> -length)
                    : bitsBelow(run, index - start, length, bound, max);
            words[index >>> 6] |= below << index;
            words[(index >>> 6) + 1] |= below >>> 1 >>> ~index;
        }
    }

    private long bitsBelow(Bytes run, int first, int length, int bound, int max) {
        long below = 0;
        int signs = 0;
        for (int index = 0; index < length; index++) {
            int value = BitUnpacker.valueAt(run, (long) (first + index) * width, width);
            below |= (long) ((value - bound) >>> 31) << index;
            signs |= max - value;
        }
        Damage.require(signs >= 0, LEVEL_TOO_HIGH);
        return below;
    }

    private boolean next() {
        start = end;
        if (start == count) {
            return false;
        }
        long header = input.nextVarint();
        Damage.require(header >>> Integer.SIZE == 0, "a run is too long");
        boolean isPacked = (header & 1) == 1;
        long length = (header >>> 1) * (isPacked ? BitUnpacker.GROUP : 1);
        end = (int) Math.min(count, start + length);
        packed = isPacked ? input.takeBits(width, length, end - start) : null;
        repeated = isPacked ? 0 : input.next((int) PageInput.bytesFor(width, 1));
        return true;
    }
}
