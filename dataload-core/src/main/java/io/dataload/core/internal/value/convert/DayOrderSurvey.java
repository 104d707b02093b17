package io.dataload.core.internal.value.convert;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Detects the order of day and month in a file's dates. A date that is valid in only one order decides its own column,
 * and the others too unless their ambiguous dates far outnumber such dates. Failing that, the order is the one that
 * makes an as-of date one that the load expects.
 */
final class DayOrderSurvey {

    private static final int MONTHS = 12;
    private static final List<DayOrder> ORDERS = List.of(DayOrder.values());

    private final ReadSettings settings;
    private final Set<LocalDate> expectedDates;
    private final BitSet expectedDaysAndMonths = new BitSet();
    private final Map<DayOrder, EvidenceCell> proofs = new EnumMap<>(DayOrder.class);
    private final Map<DayOrder, EvidenceCell> suggestions = new EnumMap<>(DayOrder.class);
    private final ConventionTally tally = new ConventionTally();

    DayOrderSurvey(ReadSettings settings, Set<LocalDate> expectedDates) {
        this.settings = settings;
        this.expectedDates = Set.copyOf(expectedDates);
        expectedDates.forEach(date -> expectedDaysAndMonths.set(pair(date.getDayOfMonth(), date.getMonthValue())));
    }

    private static int pair(int day, int month) {
        return day * 100 + month;
    }

    /** The first of these rows that {@link #mayLearnFrom} may pass, or {@code rows}. */
    int nextTelling(ConventionSurvey.Role role, byte[] utf8, int[] starts, int from, int rows) {
        // Once an order is established, only a date that contradicts it counts.
        boolean established = role == ConventionSurvey.Role.VALUE && !tally.needsEvidence();
        int mostInFirst = established ? mostThatAddsNothing(DayOrder.DAY_FIRST) : -1;
        int mostInSecond = established ? mostThatAddsNothing(DayOrder.MONTH_FIRST) : -1;
        for (int row = from; row < rows; row++) {
            int start = starts[row];
            boolean startsWithOneDigit = isSlashOrHyphen(utf8[start + 1]);
            boolean startsWithTwo = isSlashOrHyphen(utf8[start + 2]);
            if (startsWithOneDigit
                    || (startsWithTwo
                            && (!TextCursor.isDigit(utf8[start + 4])
                                    || valueOf(utf8, start, start + 2) > mostInFirst
                                    || valueOf(utf8, start + 3, start + 5) > mostInSecond))) {
                return row;
            }
        }
        return rows;
    }

    /** The largest number that proves nothing new where this order has the day. */
    private int mostThatAddsNothing(DayOrder order) {
        return proofs.containsKey(order) ? Integer.MAX_VALUE : MONTHS;
    }

    /** A quick test of whether the cell is worth parsing, by its first two numbers. It may give false positives. */
    boolean mayLearnFrom(Field field, ConventionSurvey.Role role, byte[] utf8, int from, int to) {
        int firstEnd = endOfPart(utf8, from, to);
        int secondEnd = firstEnd < 0 ? -1 : endOfPart(utf8, firstEnd + 1, to);
        if (secondEnd < 0) {
            return false;
        }
        int first = valueOf(utf8, from, firstEnd);
        int second = valueOf(utf8, firstEnd + 1, secondEnd);
        if (first > MONTHS || second > MONTHS) {
            return tally.needsEvidence()
                    || !proofs.containsKey(first > MONTHS ? DayOrder.DAY_FIRST : DayOrder.MONTH_FIRST);
        }
        if (first == second) {
            return false;
        }
        return role == ConventionSurvey.Role.AS_OF_DATE
                ? maySuggest(DayOrder.DAY_FIRST, first, second) || maySuggest(DayOrder.MONTH_FIRST, second, first)
                : tally.countsAmbiguousCells(field);
    }

    private boolean maySuggest(DayOrder order, int day, int month) {
        return expectedDaysAndMonths.get(pair(day, month)) && !suggestions.containsKey(order);
    }

    /** Where the slash or hyphen after one or two digits is, or -1. */
    private static int endOfPart(byte[] utf8, int from, int to) {
        if (to - from < 3 || !TextCursor.isDigit(utf8[from])) {
            return -1;
        }
        int end = TextCursor.isDigit(utf8[from + 1]) ? from + 2 : from + 1;
        return isSlashOrHyphen(utf8[end]) ? end : -1;
    }

    private static boolean isSlashOrHyphen(byte b) {
        // The two differ only in bit 1.
        return (b | 2) == '/';
    }

    private static int valueOf(byte[] utf8, int from, int to) {
        return (utf8[to - 1] - '0') + (to - from == 2 ? (utf8[from] - '0') * 10 : 0);
    }

    void learn(Field field, ConventionSurvey.Role role, EvidenceCell cell) {
        Map<DayOrder, Object> readings = new EnumMap<>(DayOrder.class);
        for (DayOrder order : ORDERS) {
            Object value = read(field, order, cell.text());
            if (value != null) {
                readings.put(order, value);
            }
        }
        if (readings.size() == 1) {
            proofs.putIfAbsent(readings.keySet().iterator().next(), cell);
            tally.addProof(field);
        } else if (role == ConventionSurvey.Role.AS_OF_DATE) {
            readings.values().retainAll(expectedDates);
            if (readings.size() == 1) {
                suggestions.putIfAbsent(readings.keySet().iterator().next(), cell);
            }
        } else if (Set.copyOf(readings.values()).size() > 1) {
            tally.addAmbiguousCell(field);
        }
    }

    private @Nullable Object read(Field field, DayOrder order, String text) {
        try {
            return ValueConverter.of(field, settings, new Conventions(null, true, Set.of(), order))
                    .convert(text);
        } catch (UnreadableValueException e) {
            return null;
        }
    }

    @Nullable
    DayOrder settle() {
        Map<DayOrder, EvidenceCell> evidence = proofs.isEmpty() ? suggestions : proofs;
        EvidenceCell dayFirst = evidence.get(DayOrder.DAY_FIRST);
        EvidenceCell monthFirst = evidence.get(DayOrder.MONTH_FIRST);
        if (dayFirst != null && monthFirst != null) {
            String shows = proofs.isEmpty() ? "is the as-of date when read " : "is written ";
            throw dayFirst.conflictWith(
                    shows + DayOrder.DAY_FIRST.words(),
                    monthFirst,
                    shows + DayOrder.MONTH_FIRST.words(),
                    "set date-format to dd/MM/yyyy or MM/dd/yyyy, or give each of their fields a format");
        }
        DayOrder order =
                evidence.isEmpty() ? null : evidence.keySet().iterator().next();
        return tally.isOutnumbered() && !suggestions.containsKey(order) ? null : order;
    }
}
