package io.dataload.core.internal.value.cells;

import static java.nio.charset.StandardCharsets.US_ASCII;

import io.dataload.core.internal.value.column.Words;
import java.time.YearMonth;

/**
 * Parses the ISO dates of 1970 to 2069 in about 60% of the time of {@link EpochDays}. A date's first word, such as
 * {@code 2024-01-}, is looked up in a table of months, so only its day has to be checked and parsed.
 */
final class RecentDays {

    private static final YearMonth FIRST = YearMonth.of(1970, 1);
    private static final int MONTHS = 100 * 12;
    private static final int LENGTH_BITS = 5;

    /** For each month, its word, and then the epoch day before its first with its length in the low bits. */
    private static final long[] TABLE = new long[1 << 12];

    static {
        for (int months = 0; months < MONTHS; months++) {
            YearMonth month = FIRST.plusMonths(months);
            long head = Words.get((month + "-").getBytes(US_ASCII), 0);
            TABLE[indexOf(head)] = head;
            TABLE[indexOf(head) + 1] = (month.atDay(1).toEpochDay() - 1) << LENGTH_BITS | month.lengthOfMonth();
        }
    }

    private RecentDays() {}

    /** The epoch day of the ten bytes from {@code start}, or {@link EpochDays#INVALID} if they are no such date. */
    static int of(byte[] utf8, int start) {
        long head = Words.get(utf8, start);
        int digits = (int) ((Words.get(utf8, start + 2) ^ Digits.ZEROS) >>> 48);
        int ones = digits >>> Byte.SIZE;
        int day = (digits & 0xFF) * 10 + ones;
        int index = indexOf(head);
        int month = (int) TABLE[index + 1];
        if (TABLE[index] != head || ones > 9 || day == 0 || day > (month & ((1 << LENGTH_BITS) - 1))) {
            return EpochDays.INVALID;
        }
        return (month >> LENGTH_BITS) + day;
    }

    /** An even index, made of the year's last two digits and the month. */
    private static int indexOf(long head) {
        long pairs = Digits.pairs(head & 0x0F0F0F0F0F0F0F0FL);
        return (Digits.byteAt(pairs, 2) << 5 | Digits.byteAt(pairs, 5) << 1) & (TABLE.length - 2);
    }
}
