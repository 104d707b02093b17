package io.dataload.api.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.DoubleBuffer;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Values as a typed file stores them, for {@link IColumnWriter#putAll}. Each is a view of the arrays that it is given,
 * so a format may refill them between calls. Only {@link Boxed} can hold nulls. With the others, pass
 * the null rows beside the values, or call {@link IColumnWriter#putNull} between runs.
 */
@SuppressWarnings("ArrayRecordComponent") // They are views, and are never compared.
public sealed interface IValues {

    /**
     * One value, as {@link IColumnWriter#put} takes it.
     *
     * @throws InvalidValueException if the stored value is invalid
     */
    @Nullable
    Object get(int index);

    /** Each is 0 or 1. */
    record Booleans(long[] flags) implements IValues {
        @Override
        public Boolean get(int index) {
            return flags[index] != 0;
        }
    }

    record Longs(long[] values) implements IValues {
        @Override
        public Long get(int index) {
            return values[index];
        }
    }

    /** The buffer may wrap an array, or view a file's bytes. Its position is ignored. */
    record Doubles(DoubleBuffer values) implements IValues {
        @Override
        public Double get(int index) {
            return values.get(index);
        }
    }

    record Decimals(long[] unscaled, int scale) implements IValues {
        @Override
        public BigDecimal get(int index) {
            return BigDecimal.valueOf(unscaled[index], scale);
        }
    }

    /** Days since 1970-01-01. */
    record Days(long[] days) implements IValues {
        @Override
        public LocalDate get(int index) {
            try {
                return LocalDate.ofEpochDay(days[index]);
            } catch (DateTimeException e) {
                throw outsideTheCalendar(days[index]);
            }
        }
    }

    /** Seconds, or a smaller unit, since 1970-01-01T00:00Z. */
    record Instants(long[] counts, TimeUnit unit) implements IValues {
        @Override
        public Instant get(int index) {
            try {
                return Instant.EPOCH.plus(counts[index], unit.toChronoUnit());
            } catch (DateTimeException | ArithmeticException e) {
                throw outsideTheCalendar(counts[index]);
            }
        }
    }

    /** Seconds, or a smaller unit, since 1970-01-01T00:00 in the local time of the topic's time zone. */
    record LocalTimes(long[] counts, TimeUnit unit) implements IValues {
        @Override
        public LocalDateTime get(int index) {
            try {
                return LocalDate.EPOCH.atStartOfDay().plus(counts[index], unit.toChronoUnit());
            } catch (DateTimeException | ArithmeticException e) {
                throw outsideTheCalendar(counts[index]);
            }
        }
    }

    /**
     * Ranges of bytes, in ascending order, that should be UTF-8. Those that end {@link #PADDING} bytes or more before
     * the array does are read fastest, and above all if each starts where the one before it ends.
     */
    record Texts(byte[] utf8, int[] starts, int[] ends) implements IValues {

        public static final int PADDING = 32;

        private static final int BYTES_SHOWN = 32;

        @Override
        public String get(int index) {
            return decode(utf8, starts[index], ends[index]);
        }

        /**
         * The text in a range.
         *
         * @throws InvalidValueException if it is not UTF-8
         */
        public static String decode(byte[] utf8, int start, int end) {
            String text = new String(utf8, start, end - start, UTF_8);
            // The decoder marks bad bytes with U+FFFD, which a valid text may hold as well.
            if (text.indexOf('\uFFFD') >= 0) {
                byte[] encoded = text.getBytes(UTF_8);
                if (!Arrays.equals(encoded, 0, encoded.length, utf8, start, end)) {
                    String shown = HexFormat.of().formatHex(utf8, start, start + Math.min(end - start, BYTES_SHOWN));
                    throw new InvalidValueException("0x" + shown, "its bytes are not valid UTF-8 text");
                }
            }
            return text;
        }
    }

    /** List {@code i} holds the elements from {@code offsets[i]} up to {@code offsets[i + 1]}. */
    record Lists(IValues elements, int[] offsets) implements IValues {
        @Override
        public List<@Nullable Object> get(int index) {
            List<@Nullable Object> list = new ArrayList<>();
            for (int element = offsets[index]; element < offsets[index + 1]; element++) {
                list.add(elements.get(element));
            }
            return list;
        }
    }

    /**
     * Dictionary-encoded values, whose codes the format has checked. A writer caches its conversion of each entry while
     * it is given the same dictionary object, so entries may be added to a dictionary but never changed.
     */
    record Coded(IValues dictionary, int[] codes) implements IValues {
        @Override
        public @Nullable Object get(int index) {
            return dictionary.get(codes[index]);
        }
    }

    /** Anything else, and nulls, as objects. */
    record Boxed(IntFunction<@Nullable Object> values) implements IValues {
        @Override
        public @Nullable Object get(int index) {
            return values.apply(index);
        }
    }

    private static InvalidValueException outsideTheCalendar(long count) {
        return new InvalidValueException(Long.toString(count), "is outside the years 1 to 9999");
    }
}
