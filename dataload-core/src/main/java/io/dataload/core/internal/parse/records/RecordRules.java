package io.dataload.core.internal.parse.records;

import io.dataload.api.format.IPart;
import io.dataload.api.format.ShortRows;
import io.dataload.core.internal.parse.context.FileEnding;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.context.RowTotals;
import io.dataload.core.internal.parse.context.SourceTail;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The rules for the records below one source's header. Immutable. */
public record RecordRules(
        SourceColumns columns,
        RepeatedHeader repeatedHeader,
        MisplacedControls misplacedControls,
        RowWidth width,
        TailRules tail,
        RowSample firstRows) {

    /**
     * Settles the rules from the first rows.
     *
     * @param padded whether rows may lack their last cells, as those of a sheet do
     * @param sample gives up to so many of the first records below the header that are not blank
     */
    public static RecordRules settle(
            SourceColumns columns, ControlRecords controls, boolean padded, IntFunction<List<TextRecord>> sample) {
        RecordRules rules = settleLazily(columns, controls, padded, sample);
        rules.firstRows.all();
        return rules;
    }

    /**
     * As {@link #settle}, for a source that is in memory as a whole. The sample must stay readable until
     * {@link #deferTail} has been called.
     */
    public static RecordRules settleLazily(
            SourceColumns columns, ControlRecords controls, boolean padded, IntFunction<List<TextRecord>> sample) {
        RowSample first = new RowSample(sample);
        boolean padsRows = padded || columns.settings().shortRows() == ShortRows.PAD;
        TailRules tail = new TailRules(columns, controls, padsRows, first);
        RowWidth width = RowWidth.settle(columns, padsRows, first.topRecord(), () -> {
            List<TextRecord> records = sample.apply(RowWidth.SAMPLED_ROWS);
            return records.subList(
                    0, records.size() - (records.size() < RowWidth.SAMPLED_ROWS ? tail.suspects(records) : 0));
        });
        return new RecordRules(
                columns, new RepeatedHeader(columns), controls.misplacedAmong(first), width, tail, first);
    }

    /** Whether a record has this table's width and types. */
    public boolean isRow(TextRecord record) {
        boolean fits = width.fits(record)
                || width.faultOf(record.cells().size() + width.trailing(), record.extent()) == null
                || record.cells().size() == columns.headerCells();
        return fits && columns.isOrdinaryRow(record);
    }

    /** Whether a record from elsewhere would be a row here. Any text converts, so one without typed values must look like one. */
    public boolean continuesRows(TextRecord record) {
        FirstRows first = firstRows.all();
        return isRow(record) && (first.rows().isEmpty() || columns.hasTypedValue(record) || first.resembles(record));
    }

    /**
     * Arranges for a source's last records to be read after its other parts.
     *
     * @param rows makes the part that reads the suspects, given their {@link TailRules#rejectReasons}
     */
    public void deferTail(
            ReadContext context, List<TextRecord> suspects, Function<List<@Nullable String>, IPart> rows) {
        if (suspects.isEmpty() && !tail.expectsRecords()) {
            return;
        }
        // The tail is read later, when the sample may be gone.
        firstRows.all();
        context.setTail(new SourceTail() {
            @Override
            public IPart rows(RowTotals totals) {
                return rows.apply(tail.rejectReasons(suspects, totals));
            }

            @Override
            public void verify(RowTotals totals) {
                tail.verify(suspects, totals).forEach(record -> context.notes().addFooter(record.excerpt()));
                if (context.settings().trailerRecord() != null) {
                    context.notes().setEnding(FileEnding.TRAILER_RECORD);
                }
            }
        });
    }
}
