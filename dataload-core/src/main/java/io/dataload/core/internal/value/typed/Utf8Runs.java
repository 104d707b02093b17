package io.dataload.core.internal.value.typed;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.IValues;
import io.dataload.core.internal.value.cells.ByteMasks;
import io.dataload.core.internal.value.cells.Utf8;
import io.dataload.core.internal.value.cells.Utf8Screen;
import io.dataload.core.internal.value.column.TextBuilder;
import io.dataload.core.internal.value.column.Words;

/** Validates a run of texts as UTF-8 in one pass over all their bytes. */
final class Utf8Runs {

    /** {@link Utf8Screen} reads this many bytes before its range. */
    private static final int LOOK_BEHIND = 2;

    /** C2 fits a loop to the lengths that it has seen, so short ranges would slow the screen down for long ones too. */
    private static final int SHORTEST_PASS = 256;

    // A screen has 32 KB of working arrays, which is too much for each column of a wide file.
    private static final ThreadLocal<Utf8Screen> SCREEN = ThreadLocal.withInitial(Utf8Screen::new);

    private Utf8Runs() {}

    /** Returns the index of the first text that is invalid or lacks padding, or {@code to} if there is none. */
    static int firstUnreadable(IValues.Texts texts, int from, int to) {
        int index = from;
        while (index < to && texts.starts()[index] < LOOK_BEHIND && isReadable(texts, index)) {
            index++;
        }
        if (index < to && suitsOnePass(texts, index, to) && areReadable(texts, index, to)) {
            return to;
        }
        while (index < to && isReadable(texts, index)) {
            index++;
        }
        return index;
    }

    private static boolean suitsOnePass(IValues.Texts texts, int from, int to) {
        int start = texts.starts()[from];
        return start >= LOOK_BEHIND && texts.ends()[to - 1] - start >= SHORTEST_PASS;
    }

    /** Whether one text is valid, and is followed by the padding that a builder needs. */
    static boolean isReadable(byte[] utf8, int start, int end) {
        return isPadded(utf8, end) && (isAscii(utf8, start, end) || Utf8.isValid(utf8, start, end));
    }

    private static boolean isReadable(IValues.Texts texts, int index) {
        return isReadable(texts.utf8(), texts.starts()[index], texts.ends()[index]);
    }

    /** Ranges of valid UTF-8 are valid themselves, unless one starts or ends inside a character. */
    private static boolean areReadable(IValues.Texts texts, int from, int to) {
        byte[] utf8 = texts.utf8();
        int start = texts.starts()[from];
        int end = texts.ends()[to - 1];
        if (!isPadded(utf8, end)) {
            return false;
        }
        if (isAscii(utf8, start, end)) {
            return true;
        }
        int firstEnd = TextBuilder.areAdjacent(texts.starts(), texts.ends(), from, to) ? to - 1 : from;
        return SCREEN.get().firstInvalid(utf8, start, end, UTF_8) == Utf8.VALID
                && !cutsCharacter(utf8, texts.starts(), from, to)
                && !cutsCharacter(utf8, texts.ends(), firstEnd, to);
    }

    private static boolean cutsCharacter(byte[] utf8, int[] positions, int from, int to) {
        for (int index = from; index < to; index++) {
            // As signed bytes, the continuation bytes 10xxxxxx are the lowest.
            if (utf8[positions[index]] < (byte) 0xC0) {
                return true;
            }
        }
        return false;
    }

    private static boolean isPadded(byte[] utf8, int end) {
        return end <= utf8.length - Words.PADDING;
    }

    private static boolean isAscii(byte[] utf8, int start, int end) {
        int position = start;
        for (; position < end - Long.BYTES; position += Long.BYTES) {
            if ((Words.get(utf8, position) & ByteMasks.TOP_BITS) != 0) {
                return false;
            }
        }
        return (Words.get(utf8, position) & Words.firstBytes(end - position) & ByteMasks.TOP_BITS) == 0;
    }
}
