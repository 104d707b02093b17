package io.dataload.core.internal.parse.context;

import io.dataload.api.job.Reject;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Collects the findings about a source that go into its report. Safe for any thread. */
public final class SourceNotes {

    private static final int MOST_FOOTER_RECORDS = 100;
    private static final String UNENDED_LAST_LINE =
            "The last line has no line end, as it would not in a file that was cut off.";

    private final List<String> remarks = new ArrayList<>();
    private final List<String> footer = new ArrayList<>();
    private final Map<String, String> layout = new LinkedHashMap<>();
    private List<String> ignoredColumns = List.of();
    private volatile @Nullable SheetLocation sheet;
    private long skippedLines;
    private FileEnding ending = FileEnding.NOT_TEXT;

    public synchronized void add(String remark) {
        remarks.add(remark);
    }

    public synchronized void addFooter(String record) {
        if (footer.size() < MOST_FOOTER_RECORDS) {
            footer.add(record);
        }
    }

    public synchronized void setLayout(String separator, Charset charset) {
        layout.put("separator", separator);
        layout.put("charset", charset.name());
    }

    public synchronized void addSkippedLines(long lines) {
        skippedLines += lines;
    }

    public synchronized void addLayout(Map<String, String> choices) {
        layout.putAll(choices);
    }

    public synchronized List<String> remarks() {
        return ending == FileEnding.NO_LINE_END || ending == FileEnding.CLOSING_QUOTE
                ? Stream.concat(remarks.stream(), Stream.of(UNENDED_LAST_LINE)).toList()
                : List.copyOf(remarks);
    }

    public synchronized List<String> footer() {
        return List.copyOf(footer);
    }

    /** How text was cut into cells, by the name of the setting that would fix each choice. */
    public synchronized Map<String, String> layout() {
        return new LinkedHashMap<>(layout);
    }

    public synchronized long skippedLines() {
        return skippedLines;
    }

    public synchronized void setEnding(FileEnding found) {
        ending = found;
    }

    public synchronized FileEnding ending() {
        return ending;
    }

    synchronized void setIgnoredColumns(List<String> names) {
        ignoredColumns = names.isEmpty()
                ? List.of()
                : names.stream().map(Reject::shorten).toList();
    }

    public synchronized List<String> ignoredColumns() {
        return ignoredColumns;
    }

    public void setSheet(SheetLocation location) {
        sheet = location;
    }

    public boolean isSheet() {
        return sheet != null;
    }

    /** Adds the sheet and the cell to a reject, if the source is a sheet. */
    public Reject locate(Reject reject) {
        SheetLocation location = sheet;
        return location == null ? reject : location.locate(reject);
    }
}
