package io.dataload.core.internal.parse.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import io.dataload.api.config.ITopicConfigurator;
import io.dataload.core.internal.parse.csv.CsvSizes;
import java.io.StringReader;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class WellFormedFilesTest extends ReadingTest {

    @Test
    void giveTheSameRowsAsUnivocityAtAnyRangeSizeAndThreadCount() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 500; round++) {
            RandomCsv csv = new RandomCsv(random);
            CsvSizes sizes = new CsvSizes(random.nextInt(1, 200), random.nextInt(1, random.nextBoolean() ? 20 : 600));

            Reading.Outcome outcome = reading.declare(csv.fields(), WellFormedFilesTest::trustQuotesAndLastRows)
                    .write(csv.text)
                    .read(random.nextInt(1, 5), sizes);

            assertThat(outcome.rows())
                    .as("round %s, %s: %s", round, sizes, outcome.message())
                    .isEqualTo(univocityRows(csv));
        }
    }

    @Test
    void giveThoseRowsTooWhenTheyAreWideAndSoHaveLongerRanges() {
        SplittableRandom random = new SplittableRandom(2);
        for (int columns : new int[] {63, 64, 130, 200, 300}) {
            RandomCsv csv = new RandomCsv(random, columns);
            CsvSizes sizes = new CsvSizes(100, random.nextInt(100, 1000));

            Reading.Outcome outcome = reading.declare(csv.fields(), WellFormedFilesTest::trustQuotesAndLastRows)
                    .write(csv.text)
                    .read(2, sizes);

            assertThat(outcome.rows())
                    .as("%s columns: %s", columns, outcome.message())
                    .isEqualTo(univocityRows(csv));
        }
    }

    @Test
    void giveThoseRowsTooWhenTheirCellsAreLong() {
        SplittableRandom random = new SplittableRandom(3);
        for (int round = 0; round < 100; round++) {
            RandomCsv csv = new RandomCsv(random, random.nextInt(2, 4), "w".repeat(random.nextInt(100, 900)));
            CsvSizes sizes = new CsvSizes(random.nextInt(1, 20_000), random.nextInt(1_000, 60_000));

            Reading.Outcome outcome = reading.declare(csv.fields(), WellFormedFilesTest::trustQuotesAndLastRows)
                    .write(csv.text)
                    .read(2, sizes);

            assertThat(univocityRows(csv).equals(outcome.rows()))
                    .as("round %s, %s: %s", round, sizes, outcome.message())
                    .isTrue();
        }
    }

    @Test
    void haveLongCellsTrimmedAndCheckedAsShortOnesAre() {
        String text = "w".repeat(2_000);
        String lines = "A,B\n" + ("1," + text + "\n").repeat(3) + "2, " + text + "\t\n3," + text + "\u00FF\n4,x\n";

        Reading.Outcome outcome = reading.declare("A:INT B:STRING", topic -> topic.charset(UTF_8))
                .write("input.csv", lines.replace("\u00FF", "").getBytes(UTF_8))
                .read();

        assertThat(outcome.rows()).hasSize(6).contains(Reading.row(2, text));
        assertThat(reading.write("input.csv", lines.getBytes(ISO_8859_1)).read().message())
                .contains("line 6", "UTF-8");
    }

    private static List<List<String>> univocityRows(RandomCsv csv) {
        CsvParserSettings settings = new CsvParserSettings();
        settings.getFormat().setDelimiter(csv.separator);
        settings.getFormat().setLineSeparator(csv.lineEnd);
        settings.getFormat().setNormalizedNewline(csv.lineEnd.charAt(csv.lineEnd.length() - 1));
        settings.setNormalizeLineEndingsWithinQuotes(false);
        settings.setMaxCharsPerColumn(-1);
        settings.setHeaderExtractionEnabled(true);
        settings.setReadInputOnSeparateThread(false);
        settings.setInputBufferSize(csv.text.length() + 16);
        return new CsvParser(settings)
                .parseAll(new StringReader(csv.text)).stream()
                        .map(Arrays::asList)
                        .toList();
    }

    @Test
    void keepTheirTextsWhenTheseOutgrowADictionary() {
        // Unique texts, sorted texts that fill one dictionary after another, and texts that differ only past a key's
        // end.
        List<List<Object>> rows = IntStream.range(0, 300_000)
                .mapToObj(i -> Reading.row("id" + i, "group" + i / 4, "x".repeat(i % 40) + i % 7))
                .toList();
        String body = rows.stream()
                .map(row -> row.get(0) + "," + row.get(1) + "," + row.get(2))
                .collect(Collectors.joining("\n"));

        Reading.Outcome outcome = reading.declare("A:STRING B:STRING C:STRING")
                .write("A,B,C\n" + body)
                .read(2, CsvSizes.DEFAULTS);

        assertThat(outcome.rows().equals(rows)).as("the rows are equal").isTrue();
    }

    @Test
    void mayHaveMoreRowsInOneRangeThanABatchHolds() {
        String body = IntStream.range(0, 140_000)
                .mapToObj(i -> "\"" + i % 10 + (i % 3 == 0 ? "\"\"\"" : "\""))
                .collect(Collectors.joining("\r\n"));

        Reading.Outcome outcome =
                reading.declare("N:STRING").write("N\r\n" + body).read(2, CsvSizes.DEFAULTS);

        assertThat(outcome.rows()).hasSize(140_000).endsWith(Reading.row("8\""), Reading.row("9"));
        assertThat(outcome.lines()
                        .equals(LongStream.rangeClosed(2, 140_001).boxed().toList()))
                .isTrue();
    }

    /** Random cells can look like rows that stray quotes joined, or like a closing note. */
    private static void trustQuotesAndLastRows(ITopicConfigurator topic) {
        topic.quote('"').skipFooter(0);
    }
}
