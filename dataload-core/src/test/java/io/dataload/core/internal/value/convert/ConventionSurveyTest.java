package io.dataload.core.internal.value.convert;

import static io.dataload.api.format.ReadSettings.DEFAULTS;
import static io.dataload.core.internal.value.convert.ConventionSurvey.Role.AS_OF_DATE;
import static io.dataload.core.internal.value.convert.ConventionSurvey.Role.VALUE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import com.sun.management.ThreadMXBean;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.value.column.Words;
import java.lang.management.ManagementFactory;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConventionSurveyTest {

    private static final LocalDate THIRD_OF_APRIL = LocalDate.of(2024, 4, 3);
    private static final LocalDate FOURTH_OF_MARCH = LocalDate.of(2024, 3, 4);
    private static final Field RATE = Field.of("Rate", FieldType.DOUBLE);
    private static final Field NOTIONAL = Field.of("Notional", FieldType.DOUBLE);
    private static final Field AS_OF = Field.of("AsOfDate", FieldType.DATE);
    private static final Field MATURITY = Field.of("Maturity", FieldType.DATE);

    private final ConventionSurvey survey = new ConventionSurvey(DEFAULTS, ';', Set.of(THIRD_OF_APRIL));

    @Test
    void oneColumnSettlesTheOthers() {
        Example.observe(survey, RATE, VALUE, List.of("1.002,5"));
        Example.observe(survey, NOTIONAL, VALUE, List.of("99.125"));
        Example.observe(survey, MATURITY, VALUE, List.of("04/25/2024"));
        Conventions conventions = survey.settle();

        assertThat(ValueConverter.of(NOTIONAL, DEFAULTS, conventions).convert("99.125"))
                .isEqualTo(99125.0);
        assertThat(conventions.describe())
                .containsExactly(entry("decimal-separator", ","), entry("date-format", "MM/dd/yyyy"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2,5 | 99.125 | 1.234,5
            2.5 | 99,125 | 1,234.5
            """)
    void aDecimalMarkAloneNeverMultipliesACellOfAnyColumn(String stray, String open, String grouped) {
        Example.observe(survey, RATE, VALUE, Collections.nCopies(50, stray));
        Conventions conventions = survey.settle();

        assertAmbiguous(ValueConverter.of(RATE, DEFAULTS, conventions), open);
        assertAmbiguous(ValueConverter.of(NOTIONAL, DEFAULTS, conventions), open);
        assertAmbiguous(ValueConverter.of(Field.of("Pnl", FieldType.DOUBLE_ARRAY), DEFAULTS, conventions), "1;" + open);
        assertThat(ValueConverter.of(RATE, DEFAULTS, conventions).convert(grouped))
                .isEqualTo(1234.5);
        assertThat(ValueConverter.of(Field.of("Quantity", FieldType.INT), DEFAULTS, conventions)
                        .convert(open))
                .isEqualTo(99125);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ; | DOUBLE | 1.25       | 1.250
            ; | DOUBLE | 1,25       | (1,250)
            , | DOUBLE | 1,25       | 1,250
            ; | DOUBLE | 1.234,5    | 99.125
            ; | DOUBLE | 1,234.5    | 99,125
            ; | DATE   | 01/13/2024 | 01/03/2024
            """)
    void aFewCellsDoNotDecideForMany(char separator, FieldType type, String witness, String open) {
        assertThat(afterSeeing(separator, type, witness, 1, open, 10).convert(open))
                .isEqualTo(afterSeeing(separator, type, witness, 10, open, 500).convert(open));
        assertAmbiguous(afterSeeing(separator, type, witness, 1, open, 11), open);
        assertAmbiguous(afterSeeing(separator, type, witness, 9, open, 500), open);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            DOUBLE | 1,25 -7,5 12 1,250 | 1.25 1.250 1.234,5 1,234.5 1,2,3 12345678,9012345.5 1234567890123456789012345.5 (1.5) x
            DOUBLE | 1.25 3e-4 1.250    | 1,25 1,250 1.234,5 1,234.5 1.234.567 123456789012345678,5 N/A
            INT    | 12 -345            | 12.0 12,0 1.250 1,234,567
            DATE   | 13/01/2024 1/2/2024 02/03/2024 | 01/13/2024 1-13-2024 01-13-2024 14/14/2024 2024-01-13 03/04/2024 13.01.2024
            DATE   | 01/13/2024 02/03/2024          | 13/01/2024 31/1/2024 13/1/24 1/ 12 14/14/2024 04/03/2024
            """)
    void aWholeColumnShowsWhatItsCellsDoOneByOne(FieldType type, String usual, String rare) {
        Field field = Field.of("Value", type);
        SplittableRandom random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            List<String> cells = Stream.generate(() -> (random.nextInt(30) == 0 ? rare : usual).split(" ", -1))
                    .map(choices -> choices[random.nextInt(choices.length)])
                    .limit(random.nextInt(60))
                    .toList();
            char separator = random.nextBoolean() ? ';' : ',';
            ConventionSurvey.Role role = random.nextBoolean() ? VALUE : AS_OF_DATE;
            ConventionSurvey oneByOne = new ConventionSurvey(DEFAULTS, separator, Set.of(THIRD_OF_APRIL));
            ConventionSurvey atOnce = new ConventionSurvey(DEFAULTS, separator, Set.of(THIRD_OF_APRIL));

            Example.observe(oneByOne, field, role, cells);
            observeAll(atOnce, field, role, cells);

            assertThat(outcomeOf(atOnce)).as("%s", cells).isEqualTo(outcomeOf(oneByOne));
        }
    }

    private static void observeAll(
            ConventionSurvey survey, Field field, ConventionSurvey.Role role, List<String> cells) {
        int[] starts = new int[cells.size()];
        int[] ends = new int[cells.size()];
        for (int row = 0; row < cells.size(); row++) {
            starts[row] = row == 0 ? 0 : ends[row - 1] + 1;
            ends[row] = starts[row] + cells.get(row).length();
        }
        byte[] text = (String.join(",", cells) + ".".repeat(Words.PADDING)).getBytes(UTF_8);
        int[] lines = IntStream.range(0, cells.size()).toArray();
        survey.observeAll(field, field.name(), role, text, starts, ends, lines, cells.size());
    }

    private static Object outcomeOf(ConventionSurvey survey) {
        try {
            return survey.settle();
        } catch (MalformedFileException e) {
            return e.getMessage();
        }
    }

    /** The converter of a column of open cells, which stands before a column of witnesses. */
    private static ValueConverter afterSeeing(
            char separator, FieldType type, String witness, int witnesses, String open, int openCells) {
        ConventionSurvey file = new ConventionSurvey(DEFAULTS, separator, Set.of(THIRD_OF_APRIL));
        Field field = Field.of("Open", type);
        Example.observe(file, field, VALUE, Collections.nCopies(openCells, open));
        Example.observe(file, Field.of("Other", type), VALUE, Collections.nCopies(witnesses, witness));
        return ValueConverter.of(field, DEFAULTS, file.settle());
    }

    @Test
    void oneGroupedNumberOrOneLateDaySpeaksForItsOwnColumnButAStrayFractionDoesNot() {
        Example.observe(survey, NOTIONAL, VALUE, Collections.nCopies(500, "1.250"));
        Example.observe(survey, MATURITY, VALUE, Collections.nCopies(500, "03/04/2024"));
        Example.observe(survey, NOTIONAL, VALUE, List.of("2,5"));
        assertThat(survey.settle().describe()).isEmpty();

        Example.observe(survey, NOTIONAL, VALUE, List.of("1.234,5"));
        Example.observe(survey, MATURITY, VALUE, List.of("25/04/2024"));
        assertThat(survey.settle().describe())
                .containsExactly(entry("decimal-separator", ","), entry("date-format", "dd/MM/yyyy"));
    }

    @ParameterizedTest
    @CsvSource({"25/04/2024, DAY_FIRST", "04/25/2024,"})
    void anOutnumberedDateDecidesOnlyIfTheAsOfDateAgrees(String witness, DayOrder order) {
        Example.observe(survey, AS_OF, AS_OF_DATE, List.of("03/04/2024"));
        Example.observe(survey, MATURITY, VALUE, Collections.nCopies(50, "01/06/2024"));
        Example.observe(survey, Field.of("Fixing", FieldType.DATE), VALUE, List.of(witness));

        assertThat(survey.settle().dayOrder()).isEqualTo(order);
    }

    @Test
    void disagreementNamesBothCellsAndFailsAtTheLaterOne() {
        Example.observe(survey, RATE, VALUE, List.of("1", "2", "2.5"));
        Example.observe(survey, NOTIONAL, VALUE, List.of("1", "7,5"));

        assertThatThrownBy(survey::settle)
                .hasMessageContainingAll(
                        "'7,5' (line 2, column 'Notional')", "'2.5' (line 3, column 'Rate')", "decimal-separator")
                .isInstanceOfSatisfying(
                        MalformedFileException.class, e -> assertThat(e.line()).isEqualTo(2));
    }

    @Test
    void aLaterCellThatDisagreesIsAnOrdinaryReject() {
        Example.observe(survey, MATURITY, VALUE, List.of("25/04/2024"));

        assertThatThrownBy(() ->
                        ValueConverter.of(MATURITY, DEFAULTS, survey.settle()).convert("04/25/2024"))
                .hasMessageContaining("date-format")
                .isInstanceOfSatisfying(
                        UnreadableValueException.class,
                        e -> assertThat(e.ambiguous()).isFalse());
    }

    @Test
    void withoutEvidenceOnlyCellsWithOneReadingConvert() {
        Conventions unsettled = survey.settle();

        assertThat(unsettled.describe()).isEmpty();
        assertThat(ValueConverter.of(RATE, DEFAULTS, unsettled).convert("2,5")).isEqualTo(2.5);
        assertThat(ValueConverter.of(MATURITY, DEFAULTS, unsettled).convert("04/25/2024"))
                .isEqualTo(LocalDate.of(2024, 4, 25));
        assertAmbiguous(ValueConverter.of(MATURITY, DEFAULTS, unsettled), "03/04/2024");
    }

    @Test
    void theRequestedDateSettlesTheOrderFromTheAsOfDateColumnAlone() {
        Example.observe(survey, MATURITY, VALUE, List.of("03/04/2024"));
        Example.observe(survey, AS_OF, AS_OF_DATE, List.of("03/04/2023"));
        assertThat(survey.settle().dayOrder()).isNull();

        Example.observe(survey, AS_OF, AS_OF_DATE, List.of("04/03/2024"));
        assertThat(survey.settle().dayOrder()).isEqualTo(DayOrder.MONTH_FIRST);
    }

    @Test
    void proofOutweighsTheRequestedDate() {
        Example.observe(survey, AS_OF, AS_OF_DATE, List.of("03/04/2024"));
        Example.observe(survey, MATURITY, VALUE, List.of("04/25/2024"));

        assertThat(ValueConverter.ofAsOfDate(AS_OF, DEFAULTS, survey.settle(), Set.of(THIRD_OF_APRIL))
                        .convert("03/04/2024"))
                .isEqualTo(FOURTH_OF_MARCH);
    }

    @Test
    void twoSpellingsCannotBothBeTheRequestedDate() {
        Example.observe(survey, AS_OF, AS_OF_DATE, List.of("04/03/2024", "03/04/2024"));

        assertThatThrownBy(survey::settle).hasMessageContainingAll("04/03/2024", "03/04/2024", "date-format");
    }

    @Test
    void expectedDatesDecideOnlyWhenOneReadingIsAmongThem() {
        Set<LocalDate> expected = Set.of(THIRD_OF_APRIL, FOURTH_OF_MARCH, LocalDate.of(2024, 5, 6));
        ConventionSurvey several = new ConventionSurvey(DEFAULTS, ',', expected);
        Example.observe(several, AS_OF, AS_OF_DATE, List.of("04/03/2024"));
        ValueConverter converter = ValueConverter.ofAsOfDate(AS_OF, DEFAULTS, several.settle(), expected);

        assertAmbiguous(converter, "04/03/2024");
        assertThat(converter.convert("05/06/2024")).isEqualTo(LocalDate.of(2024, 5, 6));
        assertThat(converter.convert("07/08/2024")).isNotNull().isNotIn(expected);
    }

    @Test
    void settingsLeaveNothingToSurvey() {
        ReadSettings settings = Example.readSettings(Map.of("decimal-separator", ",", "date-format", "dd/MM/yy"));

        assertThat(List.of(RATE, MATURITY))
                .allMatch(survey::needs)
                .noneMatch(new ConventionSurvey(settings, ';', Set.of(THIRD_OF_APRIL))::needs);
        assertThat(survey.needs(Field.of("Book", FieldType.STRING))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            INT          | 1234
            DOUBLE       | 12.5
            DOUBLE       | 12,5
            DOUBLE       | -1.250
            DOUBLE       | 1.234,5
            DOUBLE       | 1,234.5
            DOUBLE_ARRAY | 1.5;-2.25;3
            DATE         | 2024-04-03
            DATE         | 25/04/2024
            DATE         | 03/04/2024
            """)
    void anOrdinaryCellAllocatesNothingOnceItsKindIsKnown(FieldType type, String cell) {
        Field field = Field.of("Value", type);
        byte[] utf8 = cell.getBytes(UTF_8);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        Example.observe(survey, field, AS_OF_DATE, Collections.nCopies(100, cell));
        int cells = 20_000;

        long before = threads.getCurrentThreadAllocatedBytes();
        for (int line = 1; line <= cells; line++) {
            survey.observe(field, "Value", AS_OF_DATE, utf8, 0, utf8.length, line);
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(cells);
    }

    @Test
    void skippingCellsByTheirBytesNeverChangesTheResult() {
        SplittableRandom random = new SplittableRandom(7);
        List<String> pieces = List.of("1", "0", "12", "250", "250", ".", ".", ",", ",", "-", ";", " ", "e");
        for (int file = 0; file < 20_000; file++) {
            char separator = random.nextBoolean() ? ',' : ';';
            Field field = Field.of("Value", random.nextBoolean() ? FieldType.DOUBLE : FieldType.DOUBLE_ARRAY);
            List<String> cells = Stream.generate(() -> Spaces.trim(RandomText.of(random, pieces, 7)))
                    .limit(8)
                    .toList();
            DecimalMarkSurvey skipping = new DecimalMarkSurvey(DEFAULTS, separator);
            DecimalMarkSurvey thorough = new DecimalMarkSurvey(DEFAULTS, separator);
            for (String cell : cells) {
                if (skipping.mayLearnFrom(field, cell.getBytes(UTF_8), 0, cell.length())) {
                    skipping.learn(field, new EvidenceCell(cell, "Value", 0));
                }
                thorough.learn(field, new EvidenceCell(cell, "Value", 0));
            }
            assertThat(result(skipping)).as("%s", cells).isEqualTo(result(thorough));
        }
    }

    private static String result(DecimalMarkSurvey marks) {
        try {
            return marks.settle() + " " + marks.doubtfulTypes();
        } catch (MalformedFileException e) {
            return e.getMessage();
        }
    }

    private static void assertAmbiguous(ValueConverter converter, String cell) {
        assertThatThrownBy(() -> converter.convert(cell))
                .hasMessageFindingMatch("set (decimal-separator|date-format)")
                .isInstanceOfSatisfying(
                        UnreadableValueException.class,
                        e -> assertThat(e.ambiguous()).isTrue());
    }
}
