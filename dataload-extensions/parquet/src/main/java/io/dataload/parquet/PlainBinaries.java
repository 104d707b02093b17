package io.dataload.parquet;

import io.dataload.api.format.IValues;
import io.dataload.api.format.binary.Allocations;
import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import io.dataload.api.format.binary.ShortCopies;

/**
 * Decodes PLAIN byte arrays, each of which follows its length. They are copied together without the lengths, so that a
 * column can validate and store a whole run at once.
 */
final class PlainBinaries {

    private PlainBinaries() {}

    static IValues.Texts decode(Bytes page, int count, Allocations memory) {
        Damage.requireInside(0, (long) count * Integer.BYTES, page.length());
        int totalLength = page.length() - count * Integer.BYTES;
        byte[] joined = memory.bytes(totalLength).array();
        int[] ends = memory.ints(count);
        join(page, totalLength, joined, ends);
        int[] starts = memory.ints(count);
        if (count > 0) {
            starts[0] = 0;
            System.arraycopy(ends, 0, starts, 1, count - 1);
        }
        return new IValues.Texts(joined, starts, ends);
    }

    private static void join(Bytes page, int totalLength, byte[] joined, int[] ends) {
        int span = ShortCopies.spanFor(totalLength, ends.length);
        byte[] source = page.array();
        int read = 0;
        int written = 0;
        for (int index = 0; index < ends.length; index++) {
            int length = page.intAt(read);
            Damage.require(length >= 0 && length <= totalLength - written, "some of its data is missing");
            ShortCopies.copy(source, page.offset() + read + Integer.BYTES, joined, written, length, span);
            read += Integer.BYTES + length;
            written += length;
            ends[index] = written;
        }
    }
}
