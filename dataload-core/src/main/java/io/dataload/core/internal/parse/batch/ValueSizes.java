package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IValues;
import io.dataload.api.format.InvalidValueException;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bytes that a value counts for towards {@code max-record-size}: a text its UTF-8, and any other value 8. An empty
 * text in an array counts 1.
 */
public final class ValueSizes {

    private static final int FIXED = Long.BYTES;

    /** A value is long when it takes more than the limit divided by this. */
    private static final int LONG_VALUE_DIVISOR = 1024;

    private static final int MAX_UTF8_BYTES_PER_CHAR = 3;

    private ValueSizes() {}

    /** Only longer values count towards their row's limit, which spares adding up the ordinary ones. */
    static int longestShort(int limit) {
        return limit / LONG_VALUE_DIVISOR;
    }

    /** The size of a value that is long, and otherwise 0. */
    public static long ifLong(@Nullable Object value, int limit) {
        if (value instanceof String text && text.length() <= longestShort(limit) / MAX_UTF8_BYTES_PER_CHAR) {
            return 0;
        }
        long bytes = of(value);
        return bytes > longestShort(limit) ? bytes : 0;
    }

    public static long of(@Nullable Object value) {
        if (value == null || value instanceof Number) {
            return FIXED;
        }
        if (value instanceof CharSequence text) {
            return utf8Length(text);
        }
        if (value instanceof Object[] elements) {
            return of(Arrays.asList(elements));
        }
        if (value instanceof List<?> elements) {
            long bytes = 0;
            for (Object element : elements) {
                bytes += element instanceof CharSequence text ? Math.max(1, utf8Length(text)) : FIXED;
            }
            return bytes;
        }
        return value.getClass().isArray() ? (long) Array.getLength(value) * FIXED : FIXED;
    }

    /** The size of a stored value, without making an object of a text or a list. */
    static long of(IValues values, int index, int limit) {
        if (values instanceof IValues.Texts texts) {
            return (long) texts.ends()[index] - texts.starts()[index];
        }
        if (values instanceof IValues.Lists lists) {
            return ofElements(lists.elements(), lists.offsets()[index], lists.offsets()[index + 1], limit);
        }
        if (values instanceof IValues.Coded coded) {
            return of(coded.dictionary(), coded.codes()[index], limit);
        }
        try {
            return values instanceof IValues.Boxed ? of(values.get(index)) : FIXED;
        } catch (InvalidValueException e) {
            // It rejects its row when it is converted.
            return FIXED;
        }
    }

    /**
     * A size that no value of a run exceeds, found without reading each value. It is {@link Long#MAX_VALUE} where that
     * is not possible, and 0 for the kinds of value that a column writer does not measure as a run.
     */
    static long upperBound(IValues values, int from, int to) {
        if (values instanceof IValues.Texts texts) {
            return (long) texts.ends()[to - 1] - texts.starts()[from];
        }
        if (values instanceof IValues.Lists lists && hasFixedSize(lists.elements())) {
            return (long) (lists.offsets()[to] - lists.offsets()[from]) * FIXED;
        }
        return hasFixedSize(values) || values instanceof IValues.Boxed ? 0 : Long.MAX_VALUE;
    }

    private static boolean hasFixedSize(IValues values) {
        return values instanceof IValues.Coded coded
                ? hasFixedSize(coded.dictionary())
                : !(values instanceof IValues.Texts
                        || values instanceof IValues.Lists
                        || values instanceof IValues.Boxed);
    }

    private static long ofElements(IValues elements, int from, int to, int limit) {
        if (hasFixedSize(elements)) {
            return (long) (to - from) * FIXED;
        }
        long bytes = 0;
        // A dictionary can repeat a long text without end, so counting stops beyond the limit.
        for (int index = from; index < to && bytes <= limit; index++) {
            bytes += Math.max(1, of(elements, index, limit));
        }
        return bytes;
    }

    private static long utf8Length(CharSequence text) {
        long bytes = text.length();
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            if (c >= 0x80) {
                // The two halves of a surrogate pair take four bytes together.
                bytes += c < 0x800 || Character.isSurrogate(c) ? 1 : 2;
            }
        }
        return bytes;
    }
}
