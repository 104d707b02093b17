package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.core.internal.value.column.TextBuilder;
import io.dataload.core.internal.value.column.TextRemap;

/** Adds texts that are valid UTF-8, as their bytes. */
record TypedTextLoop(TextBuilder builder, CheckedEntries checked) implements TypedLoop {

    /** Few enough to stay in the cache between their check and their copy. */
    private static final int TEXTS_AT_ONCE = 512;

    @Override
    public int addExact(IValues values, int from, int to) {
        if (values instanceof IValues.Coded coded && coded.dictionary() instanceof IValues.Texts entries) {
            return addCoded(entries, coded.codes(), from, to) ? to : from;
        }
        return values instanceof IValues.Texts texts ? add(texts, from, to) : from;
    }

    private boolean addCoded(IValues.Texts entries, int[] codes, int from, int to) {
        TextRemap remap = builder.remap();
        if (remap.addMapped(entries, codes, from, to)) {
            return true;
        }
        boolean isPlain = checked.cover(entries, codes, from, to);
        if (isPlain) {
            remap.addUnmapped(entries, codes, from, to);
        }
        return isPlain;
    }

    private int add(IValues.Texts texts, int from, int to) {
        for (int index = from; index < to; index += TEXTS_AT_ONCE) {
            int limit = Math.min(to, index + TEXTS_AT_ONCE);
            int valid = Utf8Runs.firstUnreadable(texts, index, limit);
            builder.addAll(texts.utf8(), texts.starts(), texts.ends(), index, valid);
            if (valid < limit) {
                return valid;
            }
        }
        return to;
    }

    @Override
    public boolean addText(byte[] utf8, int start, int end) {
        boolean readable = Utf8Runs.isReadable(utf8, start, end);
        if (readable) {
            builder.addText(utf8, start, end);
        }
        return readable;
    }
}
