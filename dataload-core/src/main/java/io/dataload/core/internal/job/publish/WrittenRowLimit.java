package io.dataload.core.internal.job.publish;

import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.core.Limits;
import io.dataload.core.internal.parse.batch.ValueSizes;
import io.dataload.core.internal.value.column.Column;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@code max-record-size} to the rows that a publisher or trigger writes. As with a typed file, only long values
 * are added up.
 */
final class WrittenRowLimit {
    private final String table;
    private final int maxBytes;

    WrittenRowLimit(String table, int maxBytes) {
        this.table = table;
        this.maxBytes = maxBytes;
    }

    /**
     * Checks one row: the values that were set, and those that it copies from a source row.
     *
     * @throws DataLoadException if the row is too long
     */
    void check(@Nullable Object[] values, BitSet setFields, RowCopy copy, int sourceRow) {
        long bytes = 0;
        for (int field = setFields.nextSetBit(0); field >= 0; field = setFields.nextSetBit(field + 1)) {
            bytes += ValueSizes.ifLong(values[field], maxBytes);
        }
        if (bytes == 0) {
            // The source row was checked when it was read or written.
            return;
        }
        for (int field = 0; field < values.length; field++) {
            Column source = copy.column(field);
            if (source != null && !setFields.get(field)) {
                bytes += ValueSizes.ifLong(source.get(sourceRow), maxBytes);
            }
        }
        if (bytes > maxBytes) {
            throw new DataLoadException(
                    ErrorCode.LIMIT_EXCEEDED,
                    "Table '%s' cannot take the row: %s.".formatted(table, Limits.recordTooLong(maxBytes)));
        }
    }
}
