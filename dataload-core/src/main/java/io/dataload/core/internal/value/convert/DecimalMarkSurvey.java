package io.dataload.core.internal.value.convert;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Detects a file's decimal mark, and whether the other mark groups digits. The first does not prove the second:
 * {@code 2,5} may be an outlier among numbers like {@code 99.125}.
 */
final class DecimalMarkSurvey {

    private final ReadSettings settings;
    private final boolean commaSeparated;
    private final Map<Field, NumberConverter> converters = new HashMap<>();
    private final ConventionTally tally = new ConventionTally();

    /** A whole-number type joins these once a cell of it is written like {@code 12.0}. */
    private final Set<FieldType> typesWithFractions = EnumSet.of(FieldType.DOUBLE, FieldType.DECIMAL);

    private @Nullable EvidenceCell point;
    private @Nullable EvidenceCell comma;
    private boolean groupingPointsSeen;
    private boolean groupingCommasSeen;

    DecimalMarkSurvey(ReadSettings settings, char separator) {
        this.settings = settings;
        this.commaSeparated = separator == ',';
    }

    /** The first of these rows that {@link #mayLearnFrom} may pass, or {@code rows}. */
    int nextTelling(Field field, byte[] utf8, int[] starts, int[] ends, int from, int rows) {
        return field.type().isArray()
                ? from
                : MarkScreen.nextTelling(utf8, starts, ends, from, rows, knows(field, point), knows(field, comma));
    }

    /** Whether one more number with just the mark that this cell has shown would add nothing. */
    private boolean knows(Field field, @Nullable EvidenceCell mark) {
        return mark != null
                && !tally.needsEvidence()
                && typesWithFractions.contains(field.type().elementType());
    }

    /** A quick test of whether the cell is worth parsing, by its points and commas. It may give false positives. */
    boolean mayLearnFrom(Field field, byte[] utf8, int from, int to) {
        if (field.type() != FieldType.DOUBLE_ARRAY) {
            return mayAddEvidence(field, utf8, from, to);
        }
        char separator = settings.arraySeparator();
        if (separator > Byte.MAX_VALUE) {
            return true;
        }
        int start = from;
        for (int i = from; i < to; i++) {
            if (utf8[i] == separator) {
                if (mayAddEvidence(field, utf8, start, i)) {
                    return true;
                }
                start = i + 1;
            }
        }
        return mayAddEvidence(field, utf8, start, to);
    }

    private boolean mayAddEvidence(Field field, byte[] utf8, int from, int to) {
        int markAt = nextMark(utf8, from, to);
        if (markAt == to) {
            return false;
        }
        boolean isPoint = utf8[markAt] == '.';
        if (nextMark(utf8, markAt + 1, to) < to) {
            // The first of several marks groups digits, unless it is part of a format's text.
            return field.format() != null
                    || tally.needsEvidence()
                    || !(isPoint ? groupingPointsSeen : groupingCommasSeen);
        }
        if (!(isPoint && commaSeparated) && mayBeGrouped(utf8, from, markAt, to)) {
            return tally.countsAmbiguousCells(field);
        }
        // Any other lone mark can only show that it is the decimal one.
        return !knows(field, isPoint ? point : comma);
    }

    private static int nextMark(byte[] utf8, int from, int to) {
        int at = from;
        while (at < to && utf8[at] != '.' && utf8[at] != ',') {
            at++;
        }
        return at;
    }

    /** Whether the number is like {@code 1.250} or {@code -12,500}, which is valid under both conventions. */
    private static boolean mayBeGrouped(byte[] utf8, int from, int markAt, int to) {
        int first = utf8[from] == '-' ? from + 1 : from;
        if (to - markAt != 4 || markAt == first || markAt - first > 3 || utf8[first] == '0') {
            return false;
        }
        for (int i = first; i < to; i++) {
            if (i != markAt && !TextCursor.isDigit(utf8[i])) {
                return false;
            }
        }
        return true;
    }

    void learn(Field field, EvidenceCell cell) {
        NullValues nulls = new NullValues(field.type(), settings);
        if (nulls.contains(cell.text())) {
            return;
        }
        if (!field.type().isArray()) {
            learnFromNumber(field, cell);
            return;
        }
        ArrayText elements = new ArrayText(cell.text(), settings.arraySeparator());
        if (elements.mayBeCommaSeparated()) {
            return;
        }
        while (elements.hasNext()) {
            String element = elements.next();
            if (element != null && !nulls.contains(element)) {
                learnFromNumber(field, new EvidenceCell(element, cell.column(), cell.line()));
            }
        }
    }

    private void learnFromNumber(Field field, EvidenceCell number) {
        DecimalMarkEvidence evidence =
                converters.computeIfAbsent(field, this::undecidedConverter).evidenceIn(number.text());
        switch (evidence) {
            case POINT, COMMA -> {
                tally.addEvidence();
                typesWithFractions.add(field.type().elementType());
            }
            case GROUPING_COMMAS, GROUPING_POINTS -> tally.addProof(field);
            case AMBIGUOUS -> tally.addAmbiguousCell(field);
            case NONE -> {}
        }
        if (evidence == DecimalMarkEvidence.POINT || evidence == DecimalMarkEvidence.GROUPING_COMMAS) {
            point = Objects.requireNonNullElse(point, number);
        } else if (evidence == DecimalMarkEvidence.COMMA || evidence == DecimalMarkEvidence.GROUPING_POINTS) {
            comma = Objects.requireNonNullElse(comma, number);
        }
        groupingCommasSeen |= evidence == DecimalMarkEvidence.GROUPING_COMMAS;
        groupingPointsSeen |= evidence == DecimalMarkEvidence.GROUPING_POINTS;
    }

    private NumberConverter undecidedConverter(Field field) {
        Field number = field.type().isArray() ? field.element() : field;
        return NumberConverter.of(number, new Conventions(null, pointsMayGroup(), Set.of(), null));
    }

    @Nullable
    Character settle() {
        if (settings.decimalSeparator() != null) {
            return settings.decimalSeparator();
        }
        if (point != null && comma != null) {
            throw point.conflictWith(
                    "is written for a decimal point",
                    comma,
                    "is written for a decimal comma",
                    "correct the file, or set decimal-separator to reject the cells of the other kind");
        }
        if (commaSeparated && comma == null) {
            return '.';
        }
        if ((point == null && comma == null) || tally.isOutnumbered()) {
            return null;
        }
        return comma == null ? '.' : ',';
    }

    boolean pointsMayGroup() {
        return !commaSeparated || settings.decimalSeparator() != null;
    }

    Set<FieldType> doubtfulTypes() {
        boolean known =
                groupingPointsSeen || groupingCommasSeen || commaSeparated || settings.decimalSeparator() != null;
        return known ? Set.of() : typesWithFractions;
    }
}
