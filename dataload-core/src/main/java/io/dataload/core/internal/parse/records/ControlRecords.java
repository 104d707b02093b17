package io.dataload.core.internal.parse.records;

import static java.util.Objects.requireNonNull;

import io.dataload.api.calendar.IBusinessCalendar;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.job.Reject;
import io.dataload.core.internal.config.pattern.RecordPattern;
import io.dataload.core.internal.config.pattern.RecordPattern.Kind;
import io.dataload.core.internal.config.pattern.RecordPattern.Placeholder;
import io.dataload.core.internal.parse.bind.SourceDescriptor;
import io.dataload.core.internal.parse.context.RowTotals;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks that a source has its header record and trailer record, and that their dates, counts and sums are right. */
public final class ControlRecords {
    static final String HEADER = "header-record";
    static final String TRAILER = "trailer-record";

    private final @Nullable RecordPattern header;
    private final @Nullable RecordPattern trailer;
    private final LocalDate date;
    private volatile @Nullable TextRecord firstRecord;

    public ControlRecords(ReadSettings settings, SourceDescriptor source) {
        this(settings, source.requestedDate(), source.topic().location().calendar());
    }

    public ControlRecords(ReadSettings settings, LocalDate date, IBusinessCalendar calendar) {
        this.header = patternOf(settings.headerRecord(), calendar);
        this.trailer = patternOf(settings.trailerRecord(), calendar);
        this.date = date;
    }

    private static @Nullable RecordPattern patternOf(@Nullable String text, IBusinessCalendar calendar) {
        return text == null ? null : new RecordPattern(text, calendar);
    }

    public boolean expectsHeader() {
        return header != null;
    }

    boolean expectsTrailer() {
        return trailer != null;
    }

    /** Whether anything is left to verify at the end of the source. */
    boolean needsTotals() {
        return trailer != null || (header != null && header.countsOrSums());
    }

    MisplacedControls misplacedAmong(RowSample first) {
        return new MisplacedControls(header, trailer, date, first);
    }

    /** A test for the lines that have the shape of a control record. */
    Predicate<String> shapes() {
        return Stream.of(header, trailer)
                .filter(Objects::nonNull)
                .map(pattern -> pattern.shape(date))
                .reduce(line -> false, Predicate::or);
    }

    /**
     * Takes the source's first record that is not blank, or null if it has none. Its date is checked at once, so that
     * another day's file is not read to its end.
     */
    public void acceptHeader(@Nullable TextRecord record) {
        RecordPattern pattern = requireNonNull(header);
        if (record == null) {
            throw new MalformedFileException("it lacks the record that " + HEADER + " describes (" + pattern + ")");
        }
        forEachClaim(HEADER, pattern, record, placeholder -> null, (placeholder, claim) -> null);
        firstRecord = record;
    }

    /** Checks both records against the rows. The last record's line counts from {@link RowTotals#linesBefore}. */
    void verify(@Nullable TextRecord last, SourceColumns columns, RowTotals totals) {
        long lines = totals.linesBefore() + (last == null ? 0 : last.line() + 1);
        Function<Placeholder, @Nullable Long> counts =
                placeholder -> placeholder.kind() == Kind.LINES ? lines : totals.records();
        BiFunction<Placeholder, String, @Nullable String> check = (placeholder, claim) -> switch (placeholder.kind()) {
            case AS_OF_DATE -> null;
            case ROWS -> countFault(claim, totals.records(), "rows");
            case LINES -> countFault(claim, lines, "lines");
            case SUM -> sumFault(placeholder.argument(), claim, columns, totals);
        };
        if (trailer != null) {
            if (last == null) {
                throw new MalformedFileException("it lacks the record that " + TRAILER + " describes (" + trailer
                        + "), so it may have been cut off");
            }
            forEachClaim(TRAILER, trailer, last, counts, check);
        }
        TextRecord first = firstRecord;
        if (header != null && first != null) {
            forEachClaim(HEADER, header, first.onLine((int) (first.line() - totals.linesBefore())), counts, check);
        }
    }

    /** Checks a record's dates, and lets {@code check} find the faults in its counts and sums. */
    private void forEachClaim(
            String setting,
            RecordPattern pattern,
            TextRecord record,
            Function<Placeholder, @Nullable Long> counts,
            BiFunction<Placeholder, String, @Nullable String> check) {
        List<@Nullable String> claims = pattern.controlValuesOf(record.text(), date, counts);
        if (claims == null) {
            claims = pattern.controlValuesOf(record.text(), date, placeholder -> null);
        }
        if (claims == null) {
            String problem = setting.equals(HEADER)
                    ? "the first record does not fit %s (%s): %s"
                    : "the last record does not fit %s (%s), so the file may have been cut off: %s";
            throw new MalformedFileException(record.line(), problem.formatted(setting, pattern, record.excerpt()));
        }
        for (int index = 0; index < claims.size(); index++) {
            String claim = claims.get(index);
            if (claim == null) {
                continue;
            }
            Placeholder placeholder = pattern.placeholders().get(index);
            String fault = placeholder.kind() == Kind.AS_OF_DATE
                    ? dateFault(pattern.dateText(placeholder, date), claim.strip())
                    : check.apply(placeholder, claim.strip());
            if (fault != null) {
                throw new MalformedFileException(
                        record.line(), "the " + setting + " " + fault + ": " + record.excerpt());
            }
        }
    }

    private static @Nullable String dateFault(String expected, String claim) {
        return expected.strip().equalsIgnoreCase(claim)
                ? null
                : "is dated " + claim + ", but the load is for " + expected;
    }

    private static @Nullable String countFault(String claim, long count, String unit) {
        String digits = claim.replaceFirst("^0+(?=\\d)", "");
        return digits.equals(Long.toString(count))
                ? null
                : "counts " + Reject.shorten(digits) + " " + unit + ", but the file has " + count;
    }

    private static @Nullable String sumFault(String name, String claim, SourceColumns columns, RowTotals totals) {
        BigDecimal sum = totals.sum(name);
        if (SumClaim.holds(columns.withDecimalMark(totals.decimalMark()), columns.fieldNamed(name), claim, sum)) {
            return null;
        }
        return "gives " + Reject.shorten(claim) + " as the sum of " + name + ", but "
                + (sum == null ? "the rows have no finite sum" : "the rows add up to " + sum.toPlainString())
                + (totals.unloaded() == 0
                        ? ""
                        : ", without the " + totals.unloaded() + " that were rejected or left out");
    }
}
