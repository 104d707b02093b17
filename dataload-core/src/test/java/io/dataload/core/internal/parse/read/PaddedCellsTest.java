package io.dataload.core.internal.parse.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.core.internal.parse.csv.CsvSizes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Cells are trimmed only where the masks show a need, so each file here has few spaces to find. */
class PaddedCellsTest extends ReadingTest {

    private static final List<String> SPACES = List.of(" ", "\t", "\u00A0", "\u2007", "\u202F", "\uFEFF");
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");
    private static final int COLUMNS = 3;
    private static final int WINDOW_BYTES = 1 << 14;

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(chars = {',', ';', '\t', '|', '\u0001', '\u001F', '\u007F'})
    void theOnlyPaddedCellIsTrimmedWhereverWordsWindowsAndRangesEnd(char separator) {
        for (char quote : new char[] {'"', '\''}) {
            reading.declare(
                    "A:STRING B:STRING C:STRING",
                    topic -> topic.separator(separator).quote(quote));
            for (int round = 0; round < 60; round++) {
                // The space starts, or ends, within a byte or two of where a word or window of the masks does.
                int boundary = round % 4 == 0 ? WINDOW_BYTES : Long.SIZE * random.nextInt(2, 5);
                Sample sample = sample(separator, quote, boundary + random.nextInt(-3, 2));
                CsvSizes sizes = switch (round % 3) {
                    case 0 -> CsvSizes.DEFAULTS;
                    case 1 -> new CsvSizes(boundary + random.nextInt(-3, 9), random.nextInt(1, 100));
                    default -> new CsvSizes(16, random.nextInt(1, boundary));
                };

                Reading.Outcome outcome = reading.write(sample.text).read(2, sizes);

                assertThat(outcome.rows())
                        .as("round %s, %s: %s", round, sizes, outcome.message())
                        .isEqualTo(sample.rows);
            }
        }
    }

    /** A chunk's cells are found in other ways if none is quoted, or all are, so here a few break with the rest. */
    @ParameterizedTest
    @ValueSource(strings = {"", "\""})
    void aFewOddCellsAreReadRightAmongManyAlike(String usualQuote) {
        // Each is a cell as it is written, and its value.
        List<List<String>> oddCells = List.of(
                List.of("bare", "bare"),
                List.of("\u00A0é ", "é"),
                List.of("\" q,\r\n\"", " q,\r\n"),
                List.of(" \"q\"\t", "q"),
                List.of("\"\"\"q\"\"\"", "\"q\""),
                Arrays.asList("", null));
        reading.declare(
                "A:STRING C:STRING D:STRING",
                topic -> topic.rejectionThreshold("50%").skipFooter(0));
        for (int round = 0; round < 60; round++) {
            List<List<String>> kinds =
                    List.of(oddCells.get(round % oddCells.size()), oddCells.get(random.nextInt(oddCells.size())));
            StringBuilder text = new StringBuilder("A,B,C,D\r\n");
            List<List<String>> rows = new ArrayList<>();
            for (int row = 0; row < 800; row++) {
                if (row > 0 && random.nextInt(400) == 0) {
                    text.append("\"one\",\"\"\"cell\",\"too\",\"many\",\"\"\"here\"\r\n");
                }
                List<List<String>> cells = IntStream.range(0, 4)
                        .mapToObj(column -> "v" + random.nextInt(1000))
                        .map(value -> random.nextInt(500) == 0
                                ? kinds.get(random.nextInt(2))
                                : List.of(usualQuote + value + usualQuote, value))
                        .toList();
                text.append(cells.stream().map(cell -> cell.get(0)).collect(Collectors.joining(",", "", "\r\n")));
                rows.add(Stream.of(0, 2, 3)
                        .map(column -> cells.get(column).get(1))
                        .toList());
            }

            Reading.Outcome outcome =
                    reading.write(text.toString()).read(2, new CsvSizes(100, 1 << random.nextInt(11, 16)));

            assertThat(outcome.rows())
                    .as("round %s: %s", round, outcome.message())
                    .isEqualTo(rows);
        }
    }

    private record Sample(String text, List<List<String>> rows) {}

    /** Four rows, of which the first is as long as it must be to put the space in the second at this position. */
    private Sample sample(char separator, char quote, int position) {
        List<String> values = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        String lineEnd = pick(LINE_ENDS);
        String space =
                pick(SPACES.stream().filter(each -> each.charAt(0) != separator).toList());
        boolean quoting = random.nextBoolean();
        int padded = COLUMNS + random.nextInt(COLUMNS);
        int spaceStart = 0;
        for (int cell = 0; cell < 4 * COLUMNS; cell++) {
            boolean quoted = quoting && cell > 0 && random.nextBoolean();
            String value = quoted
                    ? pick(List.of("q", " q ", quote + "q" + quote, "q" + separator + " r"))
                    : pick(List.of("v", "v w"));
            String written = quoted ? quote + value.replace("" + quote, "" + quote + quote) + quote : value;
            if (cell == padded) {
                boolean before = random.nextBoolean();
                spaceStart = text.length() + (before ? 0 : written.length());
                written = before ? space + written : written + space;
            }
            values.add(value);
            text.append(written).append(cell % COLUMNS == COLUMNS - 1 ? lineEnd : "" + separator);
        }
        String header = "A" + separator + "B" + separator + "C" + lineEnd;
        String filling = "f".repeat(position - header.length() - spaceStart);
        values.set(0, filling + values.get(0));
        List<List<String>> rows = IntStream.range(0, 4)
                .mapToObj(row -> values.subList(row * COLUMNS, (row + 1) * COLUMNS))
                .toList();
        return new Sample(header + filling + text, rows);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
