package io.dataload.core.internal.value.column;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextBuilderTest {

    private static final Field TEXT = Field.of("F", FieldType.STRING);

    private final SplittableRandom random = new SplittableRandom(1);
    private final Reservation scratch = new MemoryBudget(1L << 30).newReservation();
    private final TextBuilder builder = new TextBuilder(TEXT, scratch);

    /** Keys are one to four words long, as the longest text so far needs, and lengths are looked up modulo 64. */
    @Test
    void tellsApartTextsThatDifferOnlyInLengthOrInOneByte() {
        for (int longest : new int[] {7, 8, 9, 16, 17, 24, 25, 32, 33, 64, 72, 140}) {
            TextBuilder fresh = new TextBuilder(TEXT, scratch);
            for (int batch = 0; batch < 4; batch++) {
                // The last batch meets a table whose keys are too short for some of its texts.
                int most = batch < 3 ? longest : longest + 70;
                List<String> texts = texts(1000, row -> {
                    char[] text = new char[random.nextInt(most + 1)];
                    Arrays.fill(text, random.nextBoolean() ? '\0' : 'a');
                    if (text.length > 0 && random.nextBoolean()) {
                        text[random.nextBoolean() ? text.length - 1 : random.nextInt(text.length)] ^= 'a';
                    }
                    return new String(text);
                });

                assertThat(build(fresh, texts)).isInstanceOf(CodedTextColumn.class);
            }
        }
    }

    @Test
    void codesSortedTextsThatAreNewInEachBatch() {
        for (int batch = 0; batch < 20; batch++) {
            String prefix = "g".repeat(batch * 2) + batch + "/";
            int run = random.nextInt(2, 80);

            assertThat(build(builder, texts(500, row -> prefix + row / run))).isInstanceOf(CodedTextColumn.class);
        }
    }

    @ParameterizedTest
    @CsvSource({"50000, 0", "5000, 1000"})
    void packsTheWholeBatchInWhichTheDictionaryRunsOutOfCodesOrBytes(int rows, int length) {
        String stem = "s".repeat(length);
        // Each text comes twice, so that they do not count as nearly unique.
        assertThat(build(builder, texts(rows, row -> stem + row / 2))).isInstanceOf(CodedTextColumn.class);

        List<String> texts = texts(rows * 5 / 4, row -> row % 97 == 0 ? "" : stem + (row % 50 == 0 ? 1 : -row));

        assertThat(build(builder, texts)).isInstanceOf(PackedTextColumn.class);
    }

    /** Packing copies more than a text where the last batch's were long, which must neither show nor overrun. */
    @Test
    void packsTextsOfAnyLengthAfterBatchesOfAnyOther() {
        startPacking();
        for (int batch = 0; batch < 300; batch++) {
            int longest = 1 << random.nextInt(10);
            List<String> texts = texts(random.nextInt(40), row -> ("" + row % 10).repeat(random.nextInt(longest + 1)));

            assertThat(build(builder, texts)).isInstanceOf(PackedTextColumn.class);
        }
    }

    @Test
    void aCopiedNullTakesNoRoomForItsNeighboursText() {
        int rows = 1000;
        String text = "t".repeat(1000);
        TextBuilder sparse = new TextBuilder(TEXT, scratch);
        sparse.add(text);
        int[] ranks = new int[rows + 1];
        ranks[rows] = 1;
        BitSet gaps = new BitSet();
        gaps.set(0, rows - 1);
        sparse.spread(0, ranks, gaps.toLongArray(), rows);
        startPacking();

        builder.addFrom(sparse.build(), IntStream.range(0, rows).toArray(), 0, rows);

        Column copy = builder.build();
        Columns.assertHolds(copy, texts(rows, row -> row == rows - 1 ? text : null));
        assertThat(copy.retainedBytes()).isLessThan(10_000);
    }

    private void startPacking() {
        build(builder, texts(5000, row -> "unique" + row));
    }

    private static List<String> texts(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).toList();
    }

    /** Adds the texts from an array with nothing between them and the least padding, and checks what comes out. */
    private static Column build(TextBuilder target, List<String> texts) {
        int count = texts.size();
        byte[] utf8 = (String.join("", texts) + "a".repeat(Words.PADDING)).getBytes(UTF_8);
        int[] starts = new int[count];
        int[] ends = new int[count];
        for (int row = 0; row < count; row++) {
            starts[row] = row == 0 ? 0 : ends[row - 1];
            ends[row] = starts[row] + texts.get(row).length();
        }
        for (int row = target.addUntilEmpty(utf8, starts, ends, 0, count);
                row < count;
                row = target.addUntilEmpty(utf8, starts, ends, row + 1, count)) {
            target.add("");
        }
        Column column = target.build();
        Columns.assertHolds(column, texts);
        return column;
    }
}
