package io.dataload.core.internal.value.column;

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
        packed = scratch.ensure(packed, offsets[row] + end - start + Words.PADDING);
        TextCopies.copy(utf8, start, packed, (int) offsets[row], end - start);
        return offsets[row];
    }

    /** Puts texts from ranges of a padded array, and returns the index of the first empty one, where it stopped. */
    int putUntilEmpty(int firstRow, byte[] utf8, int[] starts, int[] ends, int from, int to) {
        offsets = scratch.ensure(offsets, firstRow + 1L + to - from);
        int shift = firstRow - from;
        int empty = addOffsets(starts, ends, from, to, offsets, shift);
        packed = scratch.ensure(packed, offsets[empty + shift] + TextCopies.LONGEST_SPAN);
        TextCopies.copyAll(utf8, starts, from, empty, packed, offsets, shift);
        return empty;
    }

    private static int addOffsets(int[] starts, int[] ends, int from, int to, long[] offsets, int shift) {
        long position = offsets[from + shift];
        for (int index = from; index < to; index++) {
            int length = ends[index] - starts[index];
            if (length == 0) {
                return index;
            }
            position += length;
            offsets[index + shift + 1] = position;
        }
        return to;
    }

    /** See {@link ColumnBuilder#spread(long[], int, int[], int)}. */
    void spread(ColumnBuilder builder, int first, int[] ranks, int rows) {
        offsets = builder.spread(offsets, first, ranks, rows + 1);
    }

    Column seal(Field field, int rows, @Nullable BitSet nulls, SlabAllocator slabs) {
        int length = (int) offsets[rows];

        SlabAllocator.Slice<byte[]> slice = slabs.bytes(length + Words.PADDING);
        System.arraycopy(packed, 0, slice.array(), slice.offset(), length);
        PackedIntegers starts =
                PackedIntegers.ofAscending(offsets, rows + 1, slabs).plus(slice.offset());
        return new PackedTextColumn(field, rows, nulls, slice.array(), starts);
    }
}
