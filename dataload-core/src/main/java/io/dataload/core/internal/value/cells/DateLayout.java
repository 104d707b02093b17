package io.dataload.core.internal.value.cells;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.core.internal.value.column.Words;
import io.dataload.core.internal.value.convert.Conventions;
import io.dataload.core.internal.value.convert.DayOrder;
import java.util.ArrayList;
import java.util.List;

/** Parses the fixed-width dates that are unambiguous for a field, such as {@code 2024-01-31} and {@code 31.01.2024}. */
final class DateLayout {

    static final int LENGTH = "yyyy-MM-dd".length();

    private static final List<String> ALWAYS = List.of("yyyy-MM-dd", "yyyy/MM/dd", "yyyyMMdd", "dd.MM.yyyy");
    private static final List<String> DAY_FIRST = List.of("dd/MM/yyyy", "dd-MM-yyyy");
    private static final List<String> MONTH_FIRST = List.of("MM/dd/yyyy", "MM-dd-yyyy");

    // The separators of yyyy-MM-dd are its bytes 4 and 7; those of dd-MM-yyyy are bytes 2 and 5.
    private static final long YEAR_FIRST_SEPARATORS = 0xFF0000FF00000000L;
    private static final long ISO_SEPARATORS = 0x2D00002D00000000L;
    private static final long YEAR_LAST_SEPARATORS = 0x0000FF0000FF0000L;

    private final boolean iso;
    private final boolean basic;
    private final long yearFirstSeparators;
    private final long dayFirstSeparators;
    private final long monthFirstSeparators;

    private DateLayout(List<String> patterns) {
        this.iso = patterns.contains("yyyy-MM-dd");
        this.basic = patterns.contains("yyyyMMdd");
        this.yearFirstSeparators = separatorsOf(patterns, "yyyy_MM_dd");
        this.dayFirstSeparators = separatorsOf(patterns, "dd_MM_yyyy");
        this.monthFirstSeparators = separatorsOf(patterns, "MM_dd_yyyy");
    }

    static DateLayout of(Field field, ReadSettings settings, Conventions conventions) {
        String format = field.format() != null ? field.format() : settings.dateFormat();
        if (format != null) {
            return new DateLayout(List.of(format));
        }
        List<String> patterns = new ArrayList<>(ALWAYS);
        if (conventions.dayOrder() != null) {
            patterns.addAll(conventions.dayOrder() == DayOrder.DAY_FIRST ? DAY_FIRST : MONTH_FIRST);
        }
        return new DateLayout(patterns);
    }

    /**
     * A bit set of the separators that turn the template into one of the patterns. It fits a {@code long}, since all
     * three separators are below 64 in ASCII.
     */
    private static long separatorsOf(List<String> patterns, String template) {
        long separators = 0;
        for (char separator : new char[] {'-', '.', '/'}) {
            if (patterns.contains(template.replace('_', separator))) {
                separators |= 1L << separator;
            }
        }
        return separators;
    }

    /** The cell's epoch day, or {@link EpochDays#INVALID}. */
    int epochDay(byte[] utf8, int start, int length) {
        int day = iso && length == LENGTH ? isoDay(utf8, start) : EpochDays.INVALID;
        return day == EpochDays.INVALID ? otherDay(utf8, start, length) : day;
    }

    static int isoDay(byte[] utf8, int start) {
        int recent = RecentDays.of(utf8, start);
        if (recent != EpochDays.INVALID) {
            return recent;
        }
        long head = Words.get(utf8, start);
        return (head & YEAR_FIRST_SEPARATORS) == ISO_SEPARATORS
                ? yearFirst(head, Words.get(utf8, start + 2))
                : EpochDays.INVALID;
    }

    private static int yearFirst(long head, long tail) {
        return EpochDays.of((head & 0xFFFFFFFFL) | ((head >>> 8) & 0xFFFF00000000L) | (tail & 0xFFFF000000000000L));
    }

    private int otherDay(byte[] utf8, int start, int length) {
        long head = Words.get(utf8, start);
        if (length != LENGTH) {
            return length == Long.BYTES && basic ? EpochDays.of(head) : EpochDays.INVALID;
        }
        long tail = Words.get(utf8, start + 2);
        if (isSeparated(head, YEAR_FIRST_SEPARATORS, Digits.byteAt(head, 4), yearFirstSeparators)) {
            return yearFirst(head, tail);
        }
        long year = tail >>> 32;
        long first = head & 0xFFFF;
        long second = (head >>> 24) & 0xFFFF;
        if (isSeparated(head, YEAR_LAST_SEPARATORS, Digits.byteAt(head, 2), dayFirstSeparators)) {
            return EpochDays.of(year | (second << 32) | (first << 48));
        }
        if (isSeparated(head, YEAR_LAST_SEPARATORS, Digits.byteAt(head, 2), monthFirstSeparators)) {
            return EpochDays.of(year | (first << 32) | (second << 48));
        }
        return EpochDays.INVALID;
    }

    private static boolean isSeparated(long head, long separatorMask, int separator, long allowed) {
        return separator < Long.SIZE
                && ((allowed >>> separator) & 1) != 0
                && ((head ^ ByteMasks.repeat((byte) separator)) & separatorMask) == 0;
    }
}
