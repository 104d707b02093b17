package io.dataload.core.internal.value.convert;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.value.column.Words;
import java.time.LocalDate;
import java.util.Set;

/**
 * Detects a file's conventions from the unambiguous cells at its start. Explicit settings take precedence. A survey
 * serves one file, on one thread.
 */
public final class ConventionSurvey {

    /** What a column is for. */
    public enum Role {
        VALUE,
        /** Its cells should be the dates that the load expects, which can reveal the order of day and month. */
        AS_OF_DATE
    }

    private final ReadSettings settings;
    private final DecimalMarkSurvey marks;
    private final DayOrderSurvey days;

    /** The expected dates are the requested one, or those that the file's manifest lists. */
    public ConventionSurvey(ReadSettings settings, char separator, Set<LocalDate> expectedDates) {
        this.settings = settings;
        this.marks = new DecimalMarkSurvey(settings, separator);
        this.days = new DayOrderSurvey(settings, expectedDates);
    }

    /** Whether the field's cells can reveal a convention that the settings leave open. */
    public boolean needs(Field field) {
        return switch (field.type()) {
            case INT, LONG, DOUBLE, DECIMAL, DOUBLE_ARRAY -> settings.decimalSeparator() == null;
            case DATE, TIMESTAMP -> !DateFormat.anyFor(field, settings);
            case STRING, BOOLEAN, STRING_ARRAY -> false;
        };
    }

    /**
     * Records one cell, unquoted and trimmed. Only a cell that may add evidence is decoded.
     *
     * @param line the line on which the cell's record starts, from 0
     */
    public void observe(Field field, String column, Role role, byte[] utf8, int from, int to, long line) {
        if (hasDays(field)) {
            if (days.mayLearnFrom(field, role, utf8, from, to) && needs(field)) {
                days.learn(field, role, evidenceCell(column, utf8, from, to, line));
            }
        } else if (needs(field) && marks.mayLearnFrom(field, utf8, from, to)) {
            marks.learn(field, evidenceCell(column, utf8, from, to, line));
        }
    }

    /**
     * Records a column's cells in so many rows, and is much faster than doing so one by one. The text must have
     * {@link Words#PADDING} spare bytes at its end.
     */
    public void observeAll(
            Field field, String column, Role role, byte[] utf8, int[] starts, int[] ends, int[] lines, int rows) {
        for (int row = 0; row < rows; row++) {
            row = hasDays(field)
                    ? days.nextTelling(role, utf8, starts, row, rows)
                    : marks.nextTelling(field, utf8, starts, ends, row, rows);
            if (row < rows) {
                observe(field, column, role, utf8, starts[row], ends[row], lines[row]);
            }
        }
    }

    private static boolean hasDays(Field field) {
        return field.type() == FieldType.DATE || field.type() == FieldType.TIMESTAMP;
    }

    private static EvidenceCell evidenceCell(String column, byte[] utf8, int from, int to, long line) {
        return new EvidenceCell(Spaces.trim(new String(utf8, from, to - from, UTF_8)), column, line);
    }

    /**
     * Returns the conventions that follow from the settings and the cells.
     *
     * @throws MalformedFileException if two cells disagree
     */
    public Conventions settle() {
        return new Conventions(marks.settle(), marks.pointsMayGroup(), marks.doubtfulTypes(), days.settle());
    }
}
