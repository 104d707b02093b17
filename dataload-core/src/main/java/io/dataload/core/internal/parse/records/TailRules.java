package io.dataload.core.internal.parse.records;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.core.internal.parse.context.RowTotals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The rules for the end of a source: its trailer record, the footer that {@code skip-footer} names, and totals and notes
 * that the settings do not mention. Immutable.
 *
 * <p>A reader holds back the {@link #declaredRecords} records, then any that {@link #mayBeNote}, then one more. At the end of
 * the source it asks how many of those are {@link #suspects}. It reads the others as usual, and asks for the
 * {@link #rejectReasons} of the suspects once the totals of all the rows above them are known.
 */
public final class TailRules {
    /** The most notes that a reader holds back. */
    public static final int MOST_NOTES = 50;

    /** The most cells that a note fills, unless its own commas have cut it. */
    public static final int NOTE_CELLS = 2;

    private enum Kind {
        ROW,
        SHORT_ROW,
        TRAILER,
        TOTALS,
        NOTE
    }

    private final SourceColumns columns;
    private final ReadSettings settings;
    private final ControlRecords controls;
    private final int footerRecords;
    private final boolean padded;

    private final RowSample first;

    /** The cells of a row, with any separators at its end. */
    private final int rowCells;

    TailRules(SourceColumns columns, ControlRecords controls, boolean padded, RowSample first) {
        this.padded = padded;
        this.columns = columns;
        this.settings = columns.settings();
        this.controls = controls;
        this.first = first;
        TextRecord top = first.topRecord();
        this.rowCells = Math.max(columns.count(), top == null ? 0 : top.cells().size());
        this.footerRecords = Objects.requireNonNullElse(settings.skipFooter(), 0);
    }

    /** The number of last records that {@code skip-footer} and {@code trailer-record} leave out. */
    public int declaredRecords() {
        return footerRecords + (controls.expectsTrailer() ? 1 : 0);
    }

    /** Whether a record with so many cells, of which so many are filled, may be a note below the rows. */
    public boolean mayBeNote(int cells, int filled) {
        return columns.count() > 1
                && (filled <= Math.min(NOTE_CELLS, columns.count() - 1)
                        || cells > rowCells
                        || (!padded && cells < columns.count()));
    }

    /** How many of the last records, which are in file order and not blank, may be something other than rows. */
    public int suspects(List<TextRecord> last) {
        int start = Math.max(0, last.size() - declaredRecords());
        int suspectsFrom = controls.needsTotals() ? Math.min(start, Math.max(0, last.size() - 1)) : start;
        for (int index = start - 1;
                index >= Math.max(0, start - 1 - MOST_NOTES) && !Objects.equals(settings.skipFooter(), 0);
                index--) {
            TextRecord record = last.get(index);
            if (isSuspect(record)) {
                suspectsFrom = index;
            }
            if (!mayFollowTotals(record)) {
                break;
            }
        }
        return last.size() - suspectsFrom;
    }

    private boolean mayFollowTotals(TextRecord record) {
        int filled = record.filled().size();
        return mayBeNote(record.cells().size(), filled) && (filled < 2 || isShort(record) || hasNoteShape(record));
    }

    /** Whether a last record must wait for the totals before it can be loaded or rejected. */
    public boolean isSuspect(TextRecord record) {
        return isTrailer(record)
                || RowLabels.mentionsTotal(record)
                || TotalsRules.lacksLabel(record, first.top())
                || isShort(record)
                || hasNoteShape(record);
    }

    private boolean hasNoteShape(TextRecord record) {
        return new NoteRules(columns, first.top()).hasNoteShape(record);
    }

    /** Whether {@link #verify} has anything to check, even if no record is suspect. */
    public boolean expectsRecords() {
        return declaredRecords() > 0 || controls.needsTotals();
    }

    /**
     * For each suspect that the settings do not leave out, the reason to reject it, or null if it is a row.
     *
     * @param totals of the rows above the suspects
     */
    public List<@Nullable String> rejectReasons(List<TextRecord> suspects, RowTotals totals) {
        int footerEnd = suspects.size() - (controls.expectsTrailer() ? 1 : 0);
        List<@Nullable String> reasons = new ArrayList<>();
        TotalsRules rowsAbove = compareWith(totals);
        boolean rowsEnded = false;
        for (int index = 0; index < suspects.size() - declaredRecords(); index++) {
            TextRecord record = suspects.get(index);
            Kind kind = Objects.equals(settings.skipFooter(), 0) ? Kind.ROW : kindOf(record, rowsEnded, rowsAbove);
            reasons.add(reasonFor(kind, record, footerEnd - index));
            rowsEnded |= kind != Kind.ROW && kind != Kind.SHORT_ROW;
        }
        return reasons;
    }

    /**
     * Checks the records that the settings leave out, and returns them.
     *
     * @param totals of all the source's rows
     * @throws MalformedFileException if one is missing, or has a wrong date, count or sum
     */
    public List<TextRecord> verify(List<TextRecord> suspects, RowTotals totals) {
        List<TextRecord> declared = suspects.subList(Math.max(0, suspects.size() - declaredRecords()), suspects.size());
        controls.verify(suspects.isEmpty() ? null : suspects.get(suspects.size() - 1), columns, totals);
        declared.subList(0, declared.size() - (controls.expectsTrailer() ? 1 : 0))
                .forEach(record -> requireFooter(record, compareWith(totals)));
        return declared;
    }

    private TotalsRules compareWith(RowTotals totals) {
        return new TotalsRules(columns, first.all().limit(totals.records()), totals);
    }

    private Kind kindOf(TextRecord record, boolean rowsEnded, TotalsRules rowsAbove) {
        if (isTrailer(record) && !rowsAbove.above().most(this::isTrailer)) {
            return Kind.TRAILER;
        }
        if (rowsAbove.isTotals(record)) {
            return Kind.TOTALS;
        }
        NoteRules notes = new NoteRules(columns, rowsAbove.above());
        if (rowsEnded ? notes.hasNoteShape(record) : notes.isNote(record, rowsAbove.gaps(record) > 0)) {
            return Kind.NOTE;
        }
        return isShort(record) ? Kind.SHORT_ROW : Kind.ROW;
    }

    private @Nullable String reasonFor(Kind kind, TextRecord record, int toSkip) {
        String advice = ". Set skip-footer to " + toSkip + " to leave it out, or to 0 to load it";
        String adviceIfShort = ". If it is a footer, and not a row that was cut off, set skip-footer to " + toSkip;
        return switch (kind) {
            case ROW -> null;
            case SHORT_ROW -> RowWidth.mismatch(record.cells().size(), columns.count()) + adviceIfShort;
            case TRAILER ->
                "the last row looks like a trailer record. Describe it with trailer-record to have it verified"
                        + advice;
            case TOTALS -> "the last row looks like totals" + advice;
            case NOTE ->
                (record.filled().size() == 1 ? RowWidth.mismatch(1, columns.count()) + ", and" : "the row")
                        + " looks like a note below the rows"
                        + (isShort(record) ? adviceIfShort : advice);
        };
    }

    private boolean isShort(TextRecord record) {
        return !padded && record.cells().size() < columns.count();
    }

    private boolean isTrailer(TextRecord record) {
        return RowLabels.isTrailer(
                record,
                (record.cells().size() == 1 && columns.count() > 1)
                        || !settings.widths().isEmpty());
    }

    /** Fails if what {@code skip-footer} would leave out is the last row of a file that lost its footer. */
    private void requireFooter(TextRecord record, TotalsRules rowsAbove) {
        if (!isShort(record) && !isTrailer(record) && rowsAbove.isRowInPlaceOfFooter(record)) {
            throw new MalformedFileException(
                    record.line(),
                    "skip-footer would leave out an ordinary row, so the footer seems to be missing. To leave out such a record on purpose, use trailer-record or lines: "
                            + record.excerpt());
        }
    }
}
