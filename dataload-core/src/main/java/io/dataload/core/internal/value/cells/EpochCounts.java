package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.value.column.IntegralBuilder;
import java.time.LocalDate;
import java.util.concurrent.TimeUnit;

/** Adds counts of seconds, or of a smaller unit, since 1970 to a timestamp column. */
public final class EpochCounts {

    // These leave a margin of one day, so that no zone offset moves a time out of the years 1 to 9999.
    private static final long FIRST_SECOND =
            TimeUnit.DAYS.toSeconds(LocalDate.of(1, 1, 2).toEpochDay());
    private static final long LAST_SECOND =
            TimeUnit.DAYS.toSeconds(LocalDate.of(9999, 12, 31).toEpochDay());

    private EpochCounts() {}

    /**
     * Adds counts in order, and stops before the first that may be out of range.
     *
     * @param offsetSeconds the UTC offset of the zone that the counts are in
     * @return the index of the first that was not added
     */
    public static int add(long[] counts, TimeUnit unit, int offsetSeconds, int from, int to, IntegralBuilder builder) {
        long perSecond = unit.convert(1, TimeUnit.SECONDS);
        long nanosEach = unit.toNanos(1);
        long[] seconds = builder.lowsWithRoom(to - from);
        long[] nanos = builder.highsWithRoom(to - from);
        int shift = builder.size() - from;
        int index = from;
        for (; index < to; index++) {
            long second = secondOf(counts[index], perSecond);
            if (second < FIRST_SECOND || second > LAST_SECOND) {
                break;
            }
            seconds[index + shift] = second - offsetSeconds;
            nanos[index + shift] = (counts[index] - second * perSecond) * nanosEach;
        }
        builder.advance(index - from);
        return index;
    }

    /** Dividing by a constant is a multiplication, which takes a tenth of the time. */
    private static long secondOf(long count, long perSecond) {
        if (perSecond == 1_000_000) {
            return Math.floorDiv(count, 1_000_000L);
        }
        if (perSecond == 1_000_000_000) {
            return Math.floorDiv(count, 1_000_000_000L);
        }
        return perSecond == 1_000 ? Math.floorDiv(count, 1_000L) : Math.floorDiv(count, perSecond);
    }
}
