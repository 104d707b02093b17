package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IValues;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.job.ErrorCode;
import io.dataload.core.Limits;
import io.dataload.core.internal.value.column.PackedIntegers;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Enforces {@code max-record-size} on the rows of one channel's batch that no text reader has measured. Only
 * long values are added up, so that an ordinary one costs a single comparison.
 */
final class RowSizeLimit {

    private record Excess(int row, String column) {}

    private final int limit;
    private final Map<Integer, Map<String, Long>> longValuesByRow = new HashMap<>();
    private @Nullable Excess first;

    RowSizeLimit(int limit) {
        this.limit = limit;
    }

    int bytes() {
        return limit;
    }

    int longestShortValue() {
        return ValueSizes.longestShort(limit);
    }

    boolean isLong(long bytes) {
        return bytes > longestShortValue();
    }

    /**
     * Whether a run needs {@link #admitAll}. Values lie in order, so none is long in a part of the run whose total size
     * is not. Boxed values are admitted one by one when they are put.
     */
    boolean mayHaveLongValue(IValues values, int from, int to) {
        if (from == to || !isLong(ValueSizes.upperBound(values, from, to))) {
            return false;
        }
        int middle = (from + to) >>> 1;
        return middle == from || mayHaveLongValue(values, from, middle) || mayHaveLongValue(values, middle, to);
    }

    /** Counts a value, only once for each row and column, and returns whether its row is still within the limit. */
    boolean admit(int row, String column, long bytes) {
        if (!isLong(bytes)) {
            return true;
        }
        Map<String, Long> longValues = longValuesByRow.computeIfAbsent(row, unused -> new HashMap<>());
        longValues.merge(column, bytes, Math::max);
        boolean fits = longValues.values().stream().mapToLong(Long::longValue).sum() <= limit;
        if (!fits && (first == null || row < first.row())) {
            first = new Excess(row, column);
        }
        return fits;
    }

    /** As {@link #admit}, for a run of values. */
    boolean admitAll(IntUnaryOperator rowOfIndex, String column, IValues values, int from, int to) {
        for (int index = from; index < to; index++) {
            if (!admit(rowOfIndex.applyAsInt(index), column, ValueSizes.of(values, index, limit))) {
                return false;
            }
        }
        return true;
    }

    /** Ends a batch, and fails the load if one of its rows was too long. */
    void check(PackedIntegers lines) {
        Excess excess = first;
        first = null;
        longValuesByRow.clear();
        if (excess != null) {
            throw new MalformedFileException(
                    ErrorCode.LIMIT_EXCEEDED,
                    lines.get(excess.row()),
                    "with its value for '" + excess.column() + "', " + Limits.recordTooLong(limit));
        }
    }
}
