package io.dataload.core.internal.value.column;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Builds text columns. It uses dictionary encoding until the texts prove nearly unique, and then packs them as UTF-8.
 */
public final class TextBuilder extends ColumnBuilder {

    /** The spare bytes that an array must have after a text that is added from it. */
    public static final int PADDING = Words.PADDING;

    private static final int MIN_TEXTS_SAMPLED = 4096;

    /** A dictionary of this many texts misses the cache on every row, and packing them takes a third of the time. */
    private static final double TOO_MANY_TEXTS = 40_000;

    private final TextPacker packer;
    private final TextRemap remap;
    private @Nullable DictionaryEncoder encoder;
    private long textsEncoded;
    private char[] codes = new char[0];

    private byte[] padded = new byte[PADDING];
    private int[] sourceStarts = new int[0];
    private int[] sourceEnds = new int[0];

    TextBuilder(Field field, Reservation scratch) {
        super(field, scratch);
        this.packer = new TextPacker(scratch);
        this.remap = new TextRemap(this, scratch);
        this.encoder = new DictionaryEncoder(scratch);
    }

    /** Adds texts, which may be empty, from ranges of a padded array. */
    public void addAll(byte[] utf8, int[] starts, int[] ends, int from, int to) {
        if (encoder == null && from < to && areAdjacent(starts, ends, from, to)) {
            packer.putAdjacent(size, utf8, starts[from], ends, from, to);
            size += to - from;
            return;
        }
        for (int index = from; index < to; index++) {
            index = addUntilEmpty(utf8, starts, ends, index, to);
            if (index < to) {
                addText(utf8, 0, 0);
            }
        }
    }

    /** Adds dictionary-encoded texts to this builder. */
    public TextRemap remap() {
        return remap;
    }

    /** Whether each range of a run, which must not be empty, starts where the one before it ends. */
    public static boolean areAdjacent(int[] starts, int[] ends, int from, int to) {
        return Arrays.equals(ends, from, to - 1, starts, from + 1, to);
    }

    /**
     * Adds texts from ranges of a padded array, stopping before the first empty one.
     *
     * @return the index of the first that was not added
     */
    public int addUntilEmpty(byte[] utf8, int[] starts, int[] ends, int from, int to) {
        if (encoder == null) {
            return packUntilEmpty(utf8, starts, ends, from, to);
        }
        makeRoom(to - from);
        int shift = size - from;
        int next = encoder.encodeUntilEmpty(utf8, starts, ends, from, to, codes, shift);
        size = next + shift;
        if (next == to || starts[next] == ends[next]) {
            return next;
        }
        switchToPacking(encoder);
        return packUntilEmpty(utf8, starts, ends, next, to);
    }

    private int packUntilEmpty(byte[] utf8, int[] starts, int[] ends, int from, int to) {
        int empty = packer.putUntilEmpty(size, utf8, starts, ends, from, to);
        size += empty - from;
        return empty;
    }

    /** Adds one text, which may be empty, from a range of a padded array. */
    public void addText(byte[] utf8, int start, int end) {
        if (encoder != null) {
            int code = encoder.encode(utf8, start, end);
            if (code != DictionaryEncoder.FULL) {
                addCode(code);
                return;
            }
            switchToPacking(encoder);
        }
        packer.put(size++, utf8, start, end);
    }

    private void addCode(int code) {
        makeRoom(1);
        codes[size++] = (char) code;
    }

    private void switchToPacking(DictionaryEncoder abandoned) {
        Dictionary dictionary = abandoned.dictionary();
        for (int row = 0; row < size; row++) {
            packer.put(row, dictionary.utf8(), dictionary.start(codes[row]), dictionary.end(codes[row]));
        }
        abandoned.release();
        encoder = null;
    }

    /** The array of codes, with room for more from {@link #size} on. It is in use while {@link #canRemap} holds. */
    char[] codesWithRoom(int count) {
        makeRoom(count);
        return codes;
    }

    private void makeRoom(int count) {
        codes = scratch.ensure(codes, (long) size + count);
    }

    @Override
    public Column buildRepeated(@Nullable Object value, int rows) {
        if (value == null || encoder == null || rows == 0) {
            return super.buildRepeated(value, rows);
        }
        addValue(value);
        if (encoder == null) {
            return super.buildRepeated(value, rows - 1);
        }
        PackedIntegers code = PackedIntegers.line(codes[--size], 0);
        return new CodedTextColumn(field, rows, null, encoder.dictionary(), code, encoder.takeGrowth());
    }

    @Override
    long wordAt(int row) {
        return encoder == null ? DictionaryRemap.UNKNOWN : codes[row];
    }

    @Override
    @Nullable
    Object wordScope() {
        return encoder;
    }

    @Override
    int addWords(long[] words, int[] fileCodes, int from, int to) {
        makeRoom(to - from);
        int next = DictionaryRemap.lookUp(words, fileCodes, from, to, codes, size - from);
        size += next - from;
        return next;
    }

    @Override
    void addValue(Object value) {
        byte[] utf8 = ((String) value).getBytes(UTF_8);
        padded = scratch.ensure(padded, (long) utf8.length + Words.PADDING);
        System.arraycopy(utf8, 0, padded, 0, utf8.length);
        addText(padded, 0, utf8.length);
    }

    @Override
    void addFiller() {
        if (encoder != null) {
            addCode(DictionaryEncoder.EMPTY_TEXT);
        } else {
            packer.put(size++, padded, 0, 0);
        }
    }

    @Override
    void spreadValues(int first, int[] ranks, int rows) {
        if (encoder == null) {
            packer.spread(this, first, ranks, rows);
            return;
        }
        codes = scratch.ensure(codes, (long) first + rows);
        for (int row = rows - 1; row >= 0; row--) {
            codes[first + row] = codes[first + ranks[row]];
        }
    }

    @Override
    void addValueFrom(Column column, int row) {
        TextColumn source = (TextColumn) column;
        addText(source.utf8(), source.start(row), source.end(row));
    }

    @Override
    void addValuesFrom(Column column, int[] rows, int from, int to) {
        TextColumn source = (TextColumn) column;
        int count = to - from;
        sourceStarts = scratch.ensure(sourceStarts, count);
        sourceEnds = scratch.ensure(sourceEnds, count);
        for (int index = 0; index < count; index++) {
            int row = rows[from + index];
            sourceStarts[index] = source.start(row);
            // A null may have its neighbour's code, and packing would store that text once more for each.
            sourceEnds[index] = source.isNull(row) ? sourceStarts[index] : source.end(row);
        }
        addAll(source.utf8(), sourceStarts, sourceEnds, 0, count);
    }

    @Override
    Column seal(@Nullable BitSet nullRows, SlabAllocator slabs) {
        if (encoder == null) {
            return packer.seal(field, size, nullRows, slabs);
        }
        PackedIntegers packed = PackedIntegers.ofCodes(codes, size, encoder.size() - 1, slabs);
        Column column = new CodedTextColumn(field, size, nullRows, encoder.dictionary(), packed, encoder.takeGrowth());
        textsEncoded += size - column.nullCount();
        chooseNextEncoding(encoder);
        return column;
    }

    private void chooseNextEncoding(DictionaryEncoder current) {
        // Of n texts drawn at random from N, about N(1 - e^(-n/N)) are distinct, whatever the size of a batch.
        double distinctOfTooMany = TOO_MANY_TEXTS * (1 - Math.exp(-textsEncoded / TOO_MANY_TEXTS));
        boolean tooMany = textsEncoded >= MIN_TEXTS_SAMPLED
                && textsEncoded < MIN_TEXTS_SAMPLED + Block.MAX_ROWS
                && current.size() > distinctOfTooMany;
        if (tooMany || current.isNearlyFull()) {
            // In a sorted column each text repeats for a while and never returns, so a new dictionary is worth
            // starting.
            boolean repeats = textsEncoded > 3L * current.size();
            current.release();
            encoder = repeats ? new DictionaryEncoder(scratch) : null;
            textsEncoded = 0;
        }
    }
}
