package io.dataload.core.internal.value.column;

import io.dataload.api.format.binary.ShortCopies;
import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Collects texts one after another for a {@link PackedTextColumn}. The caller says how many it holds. */
final class TextPacker {

    private final Reservation scratch;
    private byte[] packed = new byte[0];

    /** The offset of each row's text, and of the end of the last. */
    private long[] offsets = new long[1];

    private int span = ShortCopies.SHORTEST_SPAN;

    TextPacker(Reservation scratch) {
        this.scratch = scratch;
    }

    void put(int row, byte[] utf8, int start, int end) {
        offsets = scratch.ensure(offsets, row + 2L);
        offsets[row + 1] = append(row, utf8, start, end) + end - start;
    }

    /** Puts texts of which each starts where the one before it ends, in one copy. There must be at least one. */
    void putAdjacent(int firstRow, byte[] utf8, int start, int[] ends, int from, int to) {
        offsets = scratch.ensure(offsets, firstRow + 1L + to - from);
        long moved = append(firstRow, utf8, start, ends[to - 1]) - start;
        long[] target = offsets;
        int shift = firstRow + 1 - from;
        for (int index = from; index < to; index++) {
            target[index + shift] = ends[index] + moved;
        }
    }

    /** Copies bytes to where a row starts, and returns that offset. */
    private long append(int row, byte[] utf8, int start, int end) {
        packed = scratch.ensure(packed, offsets[row] + end - start);
        ShortCopies.copy(utf8, start, packed, (int) offsets[row], end - start, span);
        return offsets[row];
    }

    /** Puts texts from ranges of an array, and returns the index of the first empty one, where it stopped. */
    int putUntilEmpty(int firstRow, byte[] utf8, int[] starts, int[] ends, int from, int to) {
        offsets = scratch.ensure(offsets, firstRow + 1L + to - from);
        byte[] target = packed;
        long[] targetEnds = offsets;
        int shift = firstRow + 1 - from;
        int position = (int) offsets[firstRow];
        int next = from;
        for (; next < to; next++) {
            int start = starts[next];
            int length = ends[next] - start;
            if (length == 0) {
                break;
            }
            if (length > target.length - position) {
                packed = scratch.ensure(packed, (long) position + length);
                target = packed;
            }
            ShortCopies.copy(utf8, start, target, position, length, span);
            position += length;
            targetEnds[next + shift] = position;
        }
        return next;
    }

    /** See {@link ColumnBuilder#spread(int[], int)}. */
    void spread(ColumnBuilder builder, int[] ranks, int rows) {
        offsets = builder.spread(offsets, ranks, rows + 1);
    }

    Column seal(Field field, int rows, @Nullable BitSet nulls, SlabAllocator slabs) {
        int length = (int) offsets[rows];
        span = ShortCopies.spanFor(length, rows);
        SlabAllocator.Slice<byte[]> slice = slabs.bytes(length + Words.PADDING);
        System.arraycopy(packed, 0, slice.array(), slice.offset(), length);
        PackedIntegers starts =
                PackedIntegers.ofAscending(offsets, rows + 1, slabs).plus(slice.offset());
        return new PackedTextColumn(field, rows, nulls, slice.array(), starts);
    }
}
