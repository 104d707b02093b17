package io.dataload.core.internal.parse.records;

import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.parse.bind.ColumnNames;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Recognises a header among the rows, as where two files were joined. Immutable. */
public final class RepeatedHeader {
    private static final Pattern LETTER = Pattern.compile("\\p{L}");

    private final SourceColumns columns;
    private final Set<String> names;
    private final int[] valueColumns;

    public RepeatedHeader(SourceColumns columns) {
        this.columns = columns;
        this.names = columns.looseNames();
        this.valueColumns = valueColumnsOf(columns);
    }

    private static int[] valueColumnsOf(SourceColumns columns) {
        int[] typed = new int[columns.count()];
        int count = 0;
        for (int column = 0; column < typed.length; column++) {
            if (startsAsValue(columns.names().get(column))) {
                return new int[0];
            }
            if (columns.isTyped(column)) {
                typed[count++] = column;
            }
        }
        return Arrays.copyOf(typed, count);
    }

    /**
     * The columns in which a cell that starts with a digit, or a minus and a digit, shows that its record is data. There
     * are none if a name starts that way too. Readers screen rows by these before they call {@link #isHeader}.
     */
    public int[] valueColumns() {
        return valueColumns.clone();
    }

    /** The fewest names that a repeated header has. */
    public int leastNames() {
        return Math.min(2, names.size());
    }

    public static boolean startsAsValue(String cell) {
        int first = cell.startsWith("-") ? 1 : 0;
        return first < cell.length() && cell.charAt(first) >= '0' && cell.charAt(first) <= '9';
    }

    /** Whether most of a record's filled cells are the header's names, in any order. */
    public boolean isHeader(TextRecord record) {
        if (IntStream.of(valueColumns).anyMatch(column -> startsAsValue(record.cell(column)))) {
            return false;
        }
        List<String> filled = record.filled();
        if (names.size() == 1) {
            // In a single column, a value that differs from the name by its case is more likely data.
            return filled.size() == 1 && columns.names().contains(filled.get(0));
        }
        Set<String> found = filled.stream()
                .map(ColumnNames::loosely)
                .filter(names::contains)
                .collect(Collectors.toSet());
        // Under columns named 1, 2 and 3, a row may well hold those numbers.
        return found.size() > 1
                && 2 * found.size() > filled.size()
                && found.stream().anyMatch(LETTER.asPredicate());
    }

    /** The error for a repeated header. It fails the load, since the rows below may have their columns in another order. */
    public MalformedFileException fault(TextRecord record) {
        return new MalformedFileException(
                record.line(),
                "the record repeats the header, so the rows below it may belong to another table. "
                        + (columns.settings().columns().isEmpty()
                                ? "Deliver joined files separately, or choose one section with lines"
                                : "If the file has a header beside the topic's columns, set header-line")
                        + ": " + record.excerpt());
    }
}
