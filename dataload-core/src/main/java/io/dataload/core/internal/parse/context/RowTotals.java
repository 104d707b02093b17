package io.dataload.core.internal.parse.context;

import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** The totals of the rows that a source has given so far, with which its last records are compared. */
public interface RowTotals {
    /** The number of data rows, rejected ones included. */
    long records();

    /** How many of those were rejected or left out, and so are in no sum. */
    long unloaded();

    /** The offset from a line number in the next part to its line number in the source. */
    long linesBefore();

    long nulls(String field);

    /** The sum of a numeric field, or null if it has none or is not finite. */
    @Nullable
    BigDecimal sum(String field);

    /** The decimal mark that the rows have shown, or null if they show none. */
    @Nullable
    Character decimalMark();
}
