package io.dataload.parquet;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IValues;
import io.dataload.api.format.binary.SharedWork;
import java.util.BitSet;

/** Reads a column without lists. Each page is one span, since its header gives its number of rows. */
record FlatColumnReader(PageReader pages) implements ColumnSpan.Source {

    @Override
    public ColumnSpan next() {
        DataPage page = pages.next();
        SharedWork<ColumnSpan.Rows> decoding =
                page.decoding(content -> new FlatRows(content.values(), content.missing()));
        return new ColumnSpan(
                decoding,
                page.raw().entries(),
                page.estimatedBytes(),
                page.raw().body() instanceof RawPage.Fetched,
                page.memory());
    }

    /** The values are dense: they have no slots for the nulls. */
    private record FlatRows(IValues values, BitSet nulls) implements ColumnSpan.Rows {

        @Override
        public void write(IColumnWriter column, int from, int to) {
            column.putPresent(values, nulls, from, to);
        }
    }
}
