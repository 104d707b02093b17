package io.dataload.core.internal.value.column;

import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Maps the codes of a file's dictionary to what a builder stores for them: a number, or a code of its own dictionary.
 * Each entry is converted when it is first used, and its repeats are a gather. Texts that need no conversion take the
 * faster {@link TextRemap} instead.
 */
public final class DictionaryRemap {

    /** Marks an entry that is not mapped. One whose word equals this is converted each time, which is only slower. */
    static final long UNKNOWN = Long.MIN_VALUE;

    private static final long[] NO_WORDS = {};

    private final ColumnBuilder builder;
    private final Reservation scratch;
    private long[] words = NO_WORDS;
    /** One more than the highest code that has a word. */
    private int used;

    private @Nullable Object dictionary;
    private @Nullable Object scope;

    public DictionaryRemap(ColumnBuilder builder, Reservation scratch) {
        this.builder = builder;
        this.scratch = scratch;
    }

    private void use(Object source) {
        if (source != dictionary || scope != builder.wordScope()) {
            Arrays.fill(words, 0, used, UNKNOWN);
            used = 0;
            dictionary = source;
            scope = builder.wordScope();
        }
    }

    /**
     * Adds a run's entries, stopping before the first that is not remembered.
     *
     * @return the index of the first that was not added
     */
    public int addKnown(Object source, int[] codes, int from, int to) {
        use(source);
        return builder.addWords(words, codes, from, to);
    }

    /** Takes the builder's last value as that of an entry. */
    public void rememberLast(int code) {
        long word = builder.lastWord();
        if (word == UNKNOWN) {
            return;
        }
        int oldLength = words.length;
        words = scratch.ensure(words, code + 1L);
        Arrays.fill(words, oldLength, words.length, UNKNOWN);

        words[code] = word;
        used = Math.max(used, code + 1);
    }

    static boolean knows(long[] words, int code) {
        return code >= 0 && code < words.length && words[code] != UNKNOWN;
    }

    /** Writes the word of code {@code i} to {@code target[i + shift]}, and returns where it found none. */
    static int lookUp(long[] words, int[] codes, int from, int to, long[] target, int shift) {
        for (int index = from; index < to; index++) {
            int code = codes[index];
            if (!knows(words, code)) {
                return index;
            }
            target[index + shift] = words[code];
        }
        return to;
    }

    /** As the other {@code lookUp}, for words that are codes of a builder's dictionary. */
    static int lookUp(long[] words, int[] codes, int from, int to, char[] target, int shift) {
        for (int index = from; index < to; index++) {
            int code = codes[index];
            if (!knows(words, code)) {
                return index;
            }
            target[index + shift] = (char) words[code];
        }
        return to;
    }
}
