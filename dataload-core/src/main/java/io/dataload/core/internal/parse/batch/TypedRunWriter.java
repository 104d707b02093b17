package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IValues;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.column.DictionaryRemap;
import io.dataload.core.internal.value.typed.TypedLoop;
import io.dataload.core.internal.value.typed.ValueGatherer;
import java.util.BitSet;

/** Puts runs of a typed file's values through a field's fast loop, and hands the values that it leaves to the writer. */
final class TypedRunWriter {
    /** Ending a run at a null takes about as long as moving this many rows to their places. */
    private static final int ROWS_PER_NULL = 16;

    private final FieldWriter writer;
    private final ColumnBuilder builder;
    private final TypedLoop loop;
    private final RowSizeLimit sizeLimit;
    private final DictionaryRemap dictionary;
    private final ValueGatherer gatherer;

    TypedRunWriter(
            FieldWriter writer, ColumnBuilder builder, TypedLoop loop, RowSizeLimit sizeLimit, TopicBuilders shared) {
        this.writer = writer;
        this.builder = builder;
        this.loop = loop;
        this.sizeLimit = sizeLimit;
        this.dictionary = new DictionaryRemap(builder, shared.writerScratch());
        this.gatherer = shared.gatherer();
    }

    /** Whether a range has so many nulls that its values are best put as one run, and then moved to their rows. */
    static boolean areMany(BitSet nulls, int from, int to) {
        return !nulls.isEmpty() && nulls.get(from, to).cardinality() > 1 + (to - from) / ROWS_PER_NULL;
    }

    /** Puts the values at some ascending indexes. */
    void putChosen(IValues values, int[] indexes, int count) {
        putAll(gatherer.gather(values, indexes, 0, count), 0, count);
    }

    void putAll(IValues values, int from, int to) {
        int first = values instanceof IValues.Coded coded ? putRemapped(coded, from, to) : from;
        if (sizeLimit.mayHaveLongValue(values, first, to) && writer.refuseIfTooLong(values, first, to)) {
            return;
        }
        for (int index = first; index < to; index++) {
            index = loop.addExact(values, index, to);
            if (index < to) {
                writer.putBoxed(values, index);
            }
        }
    }

    /** Puts coded values for as long as the builder can remap them, and returns the index of the first that is left. */
    private int putRemapped(IValues.Coded coded, int from, int to) {
        int[] codes = coded.codes();
        int index = loop.addExact(coded, from, to);
        while (index < to && builder.canRemap()) {
            index = dictionary.addKnown(coded.dictionary(), codes, loop.addExact(coded, index, to), to);
            if (index < to) {
                int code = codes[index++];
                putAll(coded.dictionary(), code, code + 1);
                // A long entry must be counted again in each row that has it.
                if (!sizeLimit.isLong(ValueSizes.of(coded.dictionary(), code, sizeLimit.bytes()))) {
                    dictionary.rememberLast(code);
                }
            }
        }
        return index;
    }
}
