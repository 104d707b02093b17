package io.dataload.parquet;

import io.dataload.api.format.IValues;
import io.dataload.api.format.binary.Allocations;
import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Decodes PLAIN byte arrays, each of which follows its length. The values stay where they are in the page. */
final class PlainBinaries {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private PlainBinaries() {}

    /** Overwrites each length with zeros, so that a column can validate a whole run of texts as UTF-8 in one pass. */
    static IValues.Texts decode(Bytes page, int count, Allocations memory) {
        Damage.requireInside(0, (long) count * Integer.BYTES, page.length());
        int[] starts = memory.ints(count);
        int[] ends = memory.ints(count);
        byte[] bytes = page.array();
        int position = page.offset();
        int pageEnd = position + page.length();
        for (int index = 0; index < count; index++) {
            int length = (int) INTS.get(bytes, position);
            int start = position + Integer.BYTES;
            Damage.require(length >= 0 && length <= pageEnd - start, "some of its data is missing");
            INTS.set(bytes, position, 0);
            position = start + length;
            starts[index] = start;
            ends[index] = position;
        }
        return new IValues.Texts(bytes, starts, ends);
    }
}
