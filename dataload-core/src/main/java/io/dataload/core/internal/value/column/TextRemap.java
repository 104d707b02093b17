package io.dataload.core.internal.value.column;

import io.dataload.api.format.IValues;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.lang.ref.WeakReference;
import java.util.Arrays;

/**
 * Adds runs of codes into a file's dictionary of texts. While the builder has a dictionary of its own, a run is one
 * gather through a map between the two, and the entries that the map lacks are encoded together. Not thread-safe.
 */
public final class TextRemap {
    /** No dictionary has this code. */
    private static final char UNMAPPED = Character.MAX_VALUE;

    private final TextBuilder builder;
    private final Reservation scratch;
    private char[] map = new char[0];
    private int[] missing = new int[0];
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    // This object lasts for the whole job, and must keep neither dictionary alive once its memory has been released.
    private WeakReference<Object> mappedFrom = new WeakReference<>(null);
    private WeakReference<Object> mappedTo = new WeakReference<>(null);

    TextRemap(TextBuilder builder, Reservation scratch) {
        this.builder = builder;
        this.scratch = scratch;
    }

    /** Adds a run if the map has all its entries, and otherwise adds nothing. */
    public boolean addMapped(IValues.Texts entries, int[] codes, int from, int to) {
        Object dictionary = builder.wordScope();
        if (dictionary == null) {
            return false;
        }
        use(entries, dictionary);
        boolean complete = gather(map, codes, from, to, builder.codesWithRoom(to - from), builder.size - from);
        builder.size += complete ? to - from : 0;
        return complete;
    }

    private void use(IValues.Texts entries, Object dictionary) {
        if (!mappedFrom.refersTo(entries) || !mappedTo.refersTo(dictionary)) {
            map = scratch.ensure(map, entries.ends().length);
            Arrays.fill(map, 0, entries.ends().length, UNMAPPED);
            mappedFrom = new WeakReference<>(entries);
            mappedTo = new WeakReference<>(dictionary);
        }
    }

    /** Adds a run that {@link #addMapped} has just refused. Its entries must be valid UTF-8, in a padded array. */
    public void addUnmapped(IValues.Texts entries, int[] codes, int from, int to) {
        if (builder.canRemap()) {
            mapMissing(entries, codes, from, to);
        }
        if (!addMapped(entries, codes, from, to)) {
            addTexts(entries, codes, from, to);
        }
    }

    /** The builder encodes the missing entries as if they were rows, which are then taken back. */
    private void mapMissing(IValues.Texts entries, int[] codes, int from, int to) {
        missing = scratch.ensure(missing, to - from);
        int count = listMissing(map, codes, from, to, missing);
        int firstRow = builder.size;
        addTexts(entries, missing, 0, count);
        builder.size = firstRow;
        if (builder.canRemap()) {
            scatter(builder.codesWithRoom(count), firstRow, missing, count, map);
        }
    }

    private void addTexts(IValues.Texts entries, int[] codes, int from, int to) {
        starts = scratch.ensure(starts, to - from);
        ends = scratch.ensure(ends, to - from);
        Gathers.ints(entries.starts(), codes, from, to, starts);
        Gathers.ints(entries.ends(), codes, from, to, ends);
        builder.addAll(entries.utf8(), starts, ends, 0, to - from);
    }

    /** Writes the mapping of code {@code i} to {@code target[i + shift]}, and returns whether each had one. */
    private static boolean gather(char[] map, int[] codes, int from, int to, char[] target, int shift) {
        for (int index = from; index < to; index++) {
            char mapped = map[codes[index]];
            if (mapped == UNMAPPED) {
                return false;
            }
            target[index + shift] = mapped;
        }
        return true;
    }

    /** Lists each unmapped code once, and returns their number. A branch here would be mispredicted too often. */
    private static int listMissing(char[] map, int[] codes, int from, int to, int[] missing) {
        int count = 0;
        for (int index = from; index < to; index++) {
            int code = codes[index];
            int raised = map[code] + 1;
            int isUnmapped = raised >>> Character.SIZE;
            // An unmapped entry wraps around to 0, so that it is not listed again.
            map[code] = (char) (raised - 1 + isUnmapped);
            missing[count] = code;
            count += isUnmapped;
        }
        return count;
    }

    private static void scatter(char[] mapped, int start, int[] codes, int count, char[] map) {
        for (int index = 0; index < count; index++) {
            map[codes[index]] = mapped[start + index];
        }
    }
}
