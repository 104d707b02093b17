package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import org.jspecify.annotations.Nullable;

/** Knows how many entries of a file's dictionary are short and valid UTF-8, so that each is checked only once. */
final class CheckedEntries {
    private final long longestText;
    private IValues.@Nullable Texts dictionary;
    private int checked;
    private boolean foundUnusual;

    CheckedEntries(long longestText) {
        this.longestText = longestText;
    }

    /** Whether every entry up to the highest of a run's codes is short and valid. */
    @SuppressWarnings("ReferenceEquality") // A file's dictionary is known by its identity.
    boolean cover(IValues.Texts entries, int[] codes, int from, int to) {
        if (entries != dictionary) {
            dictionary = entries;
            checked = 0;
            foundUnusual = false;
        }
        int needed = foundUnusual ? 0 : highest(codes, from, to) + 1;
        if (checked < needed) {
            checked = firstLong(entries, checked, Utf8Runs.firstUnreadable(entries, checked, needed));
            foundUnusual = checked < needed;
        }
        return !foundUnusual;
    }

    private int firstLong(IValues.Texts entries, int from, int to) {
        for (int index = from; index < to; index++) {
            if (entries.ends()[index] - entries.starts()[index] > longestText) {
                return index;
            }
        }
        return to;
    }

    private static int highest(int[] codes, int from, int to) {
        int highest = -1;
        for (int index = from; index < to; index++) {
            highest = Math.max(highest, codes[index]);
        }
        return highest;
    }
}
