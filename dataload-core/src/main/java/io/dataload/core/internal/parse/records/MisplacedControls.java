package io.dataload.core.internal.parse.records;

import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.config.pattern.RecordPattern;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Recognises a control record among the rows, as where two extracts were joined. Immutable. */
public final class MisplacedControls {
    /** A shorter start, such as the {@code T|} of {@code T|#{ROWS}}, could well be a row's. */
    private static final int SHORTEST_PREFIX = 3;

    private record Control(String setting, Predicate<TextRecord> fits) {}

    private final List<Control> controls = new ArrayList<>();
    private final List<String> prefixes = new ArrayList<>();

    MisplacedControls(
            @Nullable RecordPattern header, @Nullable RecordPattern trailer, LocalDate date, RowSample first) {
        if (header != null) {
            add(ControlRecords.HEADER, header, fits(header, date), first);
        }
        if (trailer != null) {
            Predicate<TextRecord> isDistinct =
                    record -> !trailer.hasWildcard() || RowLabels.isTrailer(record, /* uncut= */ true);
            add(ControlRecords.TRAILER, trailer, fits(trailer, date).and(isDistinct), first);
        }
    }

    private static Predicate<TextRecord> fits(RecordPattern pattern, LocalDate date) {
        Predicate<String> shape = pattern.shape(date);
        return record -> shape.test(record.text());
    }

    private void add(String setting, RecordPattern pattern, Predicate<TextRecord> fits, RowSample first) {
        String prefix = pattern.literalPrefix();
        if (prefix.length() >= SHORTEST_PREFIX && !first.all().most(fits)) {
            controls.add(new Control(setting, fits));
            prefixes.add(prefix);
        }
    }

    /** The texts with which such a record starts. Readers screen rows by these before they call {@link #requireNone}. */
    public List<String> prefixes() {
        return Collections.unmodifiableList(prefixes);
    }

    /** Fails the load, whatever its rejection threshold, if a record among the rows is a control record. */
    public void requireNone(TextRecord record) {
        for (Control control : controls) {
            if (control.fits().test(record)) {
                throw new MalformedFileException(
                        record.line(),
                        "a record among the rows fits " + control.setting()
                                + ", so the file seems to hold several extracts. Deliver them separately or, if this is a row, narrow the pattern: "
                                + record.excerpt());
            }
        }
    }
}
