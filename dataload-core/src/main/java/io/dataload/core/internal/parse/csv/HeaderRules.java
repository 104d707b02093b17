package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.parse.bind.MatchedHeader;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.parse.records.SourceColumns;

/** What reading the rows below a header takes, as far as it is the same for every file with that header and dialect. */
record HeaderRules(MatchedHeader header, CsvDialect dialect, SourceColumns columns, RowScreen screen) {

    /** The rules for a source whose header has been bound. */
    static HeaderRules of(SourceBinding binding, CsvDialect dialect) {
        SourceColumns columns = SourceColumns.of(binding);
        return new HeaderRules(binding.header(), dialect, columns, new RowScreen(dialect, columns));
    }

    /** Whether they also serve another source of the topic, whose dialect can differ only in its separator. */
    boolean fit(SourceBinding binding, CsvDialect other) {
        return header.equals(binding.header()) && dialect.separator() == other.separator();
    }
}
