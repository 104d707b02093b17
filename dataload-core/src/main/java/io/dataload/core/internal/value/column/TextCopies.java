package io.dataload.core.internal.value.column;

/**
 * Copies texts from a padded array to their places one after another. A call of {@link System#arraycopy} takes 10 to 30
 * ns for a short text, mostly in branches on its length. So the same span is copied for each text, and the texts after
 * it overwrite the excess.
 */
final class TextCopies {
    private static final int STEP = Words.PADDING;

    /** The spare bytes that the target of {@link #copyAll} needs. */
    static final int LONGEST_SPAN = 3 * STEP;

    /** Few enough to stay in the first-level cache from one step to the next. */
    private static final int TEXTS_AT_ONCE = 128;

    private TextCopies() {}

    /** Copies one text, which must be the last in a padded target. */
    static void copy(byte[] source, int from, byte[] target, int to, int length) {
        if (length <= STEP) {
            copyStep(source, from, target, to);
        } else {
            System.arraycopy(source, from, target, to, length);
        }
    }

    /** Copies text {@code i} to the range from {@code offsets[i + shift]} up to the next offset. */
    static void copyAll(byte[] source, int[] starts, int from, int to, byte[] target, long[] offsets, int shift) {
        int span = spanFor(offsets[to + shift] - offsets[from + shift], to - from);
        for (int first = from; first < to; first += TEXTS_AT_ONCE) {
            int end = Math.min(to, first + TEXTS_AT_ONCE);
            // The last step comes first, so that each step overwrites the excess of those before it.
            for (int skipped = span - STEP; skipped >= 0; skipped -= STEP) {
                copyStepOfEach(source, starts, first, end, target, offsets, shift, skipped);
            }
            for (int index = nextLonger(span, offsets, first + shift, end + shift);
                    index < end + shift;
                    index = nextLonger(span, offsets, index + 1, end + shift)) {
                int length = (int) (offsets[index + 1] - offsets[index]);
                System.arraycopy(source, starts[index - shift], target, (int) offsets[index], length);
            }
        }
    }

    /** A span that covers most texts, or 0 if most are too long for any. */
    private static int spanFor(long totalLength, int count) {
        long mean = totalLength / Math.max(1, count);
        return mean > LONGEST_SPAN ? 0 : (int) Math.min(LONGEST_SPAN, (mean * 3 / 2 / STEP + 1) * STEP);
    }

    private static void copyStepOfEach(
            byte[] source, int[] starts, int from, int to, byte[] target, long[] offsets, int shift, int skipped) {
        // A step that starts in the padding holds only excess, so it may be read from anywhere.
        int lastStart = source.length - STEP;
        for (int index = from; index < to; index++) {
            copyStep(
                    source,
                    Math.min(starts[index] + skipped, lastStart),
                    target,
                    (int) offsets[index + shift] + skipped);
        }
    }

    private static int nextLonger(int span, long[] offsets, int from, int to) {
        for (int index = from; index < to; index++) {
            if (offsets[index + 1] - offsets[index] > span) {
                return index;
            }
        }
        return to;
    }

    private static void copyStep(byte[] source, int from, byte[] target, int to) {
        Words.set(target, to, Words.get(source, from));
        Words.set(target, to + Long.BYTES, Words.get(source, from + Long.BYTES));
        Words.set(target, to + 2 * Long.BYTES, Words.get(source, from + 2 * Long.BYTES));
        Words.set(target, to + 3 * Long.BYTES, Words.get(source, from + 3 * Long.BYTES));
    }
}
