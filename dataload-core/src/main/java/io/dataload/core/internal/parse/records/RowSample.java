package io.dataload.core.internal.parse.records;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Decodes the first rows of a source. An ordinary source needs only the very first, so the others wait until they are asked for. */
public final class RowSample {

    private final FirstRows top;
    private final IntFunction<List<TextRecord>> source;
    private @Nullable FirstRows all;

    /** The function gives up to so many of the first records below the header that are not blank. */
    RowSample(IntFunction<List<TextRecord>> source) {
        this.source = source;
        this.top = new FirstRows(source.apply(1));
    }

    /** The first row alone, if there is one. */
    FirstRows top() {
        return top;
    }

    @Nullable
    TextRecord topRecord() {
        return top.rows().isEmpty() ? null : top.rows().get(0);
    }

    synchronized FirstRows all() {
        if (all == null) {
            all = new FirstRows(source.apply(FirstRows.COUNT));
        }
        return all;
    }
}
