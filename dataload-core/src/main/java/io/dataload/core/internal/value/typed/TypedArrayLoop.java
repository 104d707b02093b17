package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.core.internal.value.column.ArrayBuilder;
import org.jspecify.annotations.Nullable;

/** Adds lists that have the field's length, and whose elements all convert exactly. */
final class TypedArrayLoop implements TypedLoop {

    /** This bounds the lengths that are checked again after a list that cannot be added. */
    private static final int LISTS_AT_ONCE = 256;

    private final @Nullable Integer length;
    private final TypedLoop elements;
    private final ArrayBuilder builder;

    TypedArrayLoop(Field field, ReadSettings settings, long longestEntry, ArrayBuilder builder) {
        this.length = field.length();
        this.elements = TypedLoop.of(field.element(), settings, longestEntry, builder.elements());
        this.builder = builder;
    }

    @Override
    public int addExact(IValues values, int from, int to) {
        if (!(values instanceof IValues.Lists lists)) {
            return from;
        }
        for (int index = from; index < to; index += LISTS_AT_ONCE) {
            int limit = Math.min(to, index + LISTS_AT_ONCE);
            int added = add(lists, index, firstOfWrongLength(lists.offsets(), index, limit));
            if (added < limit) {
                return added;
            }
        }
        return to;
    }

    private int firstOfWrongLength(int[] offsets, int from, int to) {
        for (int index = from; length != null && index < to; index++) {
            if (offsets[index + 1] - offsets[index] != length) {
                return index;
            }
        }
        return to;
    }

    /** Adds the elements of all the lists in one run, and then ends each list whose elements were all added. */
    private int add(IValues.Lists lists, int from, int to) {
        int[] offsets = lists.offsets();
        int addedTo = elements.addExact(lists.elements(), offsets[from], offsets[to]);
        int index = from;
        for (; index < to && offsets[index + 1] <= addedTo; index++) {
            builder.endArray(offsets[index + 1] - offsets[index]);
        }
        builder.abandonArray();
        return index;
    }
}
