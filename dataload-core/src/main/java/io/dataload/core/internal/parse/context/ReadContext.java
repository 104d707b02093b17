package io.dataload.core.internal.parse.context;

import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.IRowReader;
import io.dataload.api.format.ISheet;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadOption;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.table.Field;
import io.dataload.core.Limits;
import io.dataload.core.internal.input.source.ArchiveLimit;
import io.dataload.core.internal.parse.bind.ColumnSearch;
import io.dataload.core.internal.parse.bind.MatchedHeader;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The engine's implementation of {@link IReadContext}. It passes questions about columns to the {@link SourceBinding},
 * and findings to the {@link SourceNotes}, and it applies the limits. Safe for any thread.
 */
public final class ReadContext implements IReadContext {

    private static final List<ReadOption<String>> RECORD_PATTERNS =
            List.of(ReadSettings.HEADER_RECORD, ReadSettings.TRAILER_RECORD, ReadSettings.LINES);

    private final SourceBinding binding;
    private final Limits limits;
    private final Reservation scratch;
    private final RowFormatAdapter rowFormats;
    private final SourceNotes notes = new SourceNotes();
    private volatile @Nullable SourceTail tail;

    public ReadContext(SourceBinding binding, Limits limits, Reservation scratch, RowFormatAdapter rowFormats) {
        this.binding = binding;
        this.limits = limits;
        this.scratch = scratch;
        this.rowFormats = rowFormats;
    }

    public SourceBinding binding() {
        return binding;
    }

    @Override
    public List<String> missingColumns(List<String> names) {
        return binding.missingColumns(names);
    }

    @Override
    public List<Field> fieldsFitting(String name) {
        return new ColumnSearch(binding.source().topic()).fieldsFitting(name);
    }

    @Override
    public boolean hasEveryColumn(List<String> names) {
        return new ColumnSearch(binding.source().topic()).hasEveryColumn(names);
    }

    @Override
    public List<Integer> bind(List<String> names) {
        for (ReadOption<String> option : RECORD_PATTERNS) {
            if (settings().get(option) != null) {
                throw new MalformedFileException("its format has no lines of cells, so the topic's " + option.key()
                        + " cannot apply to it. Read it through a topic without that setting");
            }
        }
        return bindRecords(names);
    }

    /** As {@link #bind}, for the readers that apply the topic's control records and {@code lines}. */
    public List<Integer> bindRecords(List<String> names) {
        if (names.size() > limits.maxColumns()) {
            throw tooManyColumns();
        }
        MatchedHeader header = binding.bind(names);
        reportIgnoredColumns(header.ignoredColumns());
        return header.readColumns();
    }

    @Override
    public void reportIgnoredColumns(List<String> names) {
        notes.setIgnoredColumns(names);
    }

    public Limits limits() {
        return limits;
    }

    /** The reservation that is given back when the source has been read. */
    public Reservation scratch() {
        return scratch;
    }

    @Override
    public ReadSettings settings() {
        return binding.settings();
    }

    public MalformedFileException tooManyColumns() {
        return new MalformedFileException(
                ErrorCode.LIMIT_EXCEEDED,
                null,
                "it has more than " + limits.maxColumns()
                        + " columns, the limit that dataload.limits.max-columns sets");
    }

    @Override
    public void reserve(long bytes) {
        if (bytes < 0) {
            scratch.release(-bytes);
        } else {
            scratch.reserve(bytes);
        }
    }

    @Override
    public void note(String remark) {
        notes.add(remark);
    }

    public SourceNotes notes() {
        return notes;
    }

    @Override
    public void checkRecordSize(long line, long bytes) {
        if (bytes > limits.maxRecordSize()) {
            throw limits.tooLongAt(line);
        }
    }

    @Override
    public void checkUnpackedSize(long packedBytes, long unpackedBytes) {
        new ArchiveLimit(binding.source().name(), limits).check(packedBytes, unpackedBytes);
    }

    @Override
    public IFormatReader readRows(IRowReader rows) throws IOException {
        return rowFormats.readRows(this, rows);
    }

    @Override
    public IFormatReader readSheet(List<? extends ISheet> sheets) throws IOException {
        return rowFormats.readSheet(this, sheets);
    }

    /** Leaves the source's last records to be read after all its parts. */
    public void setTail(SourceTail last) {
        tail = last;
    }

    public @Nullable SourceTail tail() {
        return tail;
    }
}
