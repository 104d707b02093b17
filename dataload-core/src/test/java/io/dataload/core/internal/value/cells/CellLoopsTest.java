package io.dataload.core.internal.value.cells;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Column;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.column.Words;
import io.dataload.core.internal.value.convert.Conventions;
import io.dataload.core.internal.value.convert.DayOrder;
import io.dataload.core.internal.value.convert.ValueConverter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds each fast loop to its plain converter: whatever a loop takes, the converter must read the same way. */
class CellLoopsTest {

    private static final int CELLS = 20_000;
    private static final String NOISE = "0123456789-+.,eE:;/ TZ[]\"x";
    private static final Pattern PLAIN_NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+\\d]?\\d{1,3})?");

    private final SplittableRandom random = new SplittableRandom(4);
    private final Reservation scratch = new MemoryBudget(1L << 30).newReservation();

    @ParameterizedTest
    @EnumSource(FieldType.class)
    void aLoopReadsWhatItTakesAsTheConverterDoes(FieldType type) {
        Field field = new Field(
                "F",
                type,
                false,
                true,
                type == FieldType.DECIMAL ? 12 : 0,
                type == FieldType.DECIMAL ? 3 : 0,
                null,
                false,
                null,
                List.of(),
                null,
                0);
        for (Conventions conventions : List.of(
                new Conventions('.', false, Set.of(), null),
                new Conventions(',', true, Set.of(), DayOrder.DAY_FIRST),
                new Conventions(null, true, Set.of(), DayOrder.MONTH_FIRST))) {
            char mark = Objects.requireNonNullElse(conventions.decimalMark(), '.');
            List<String> texts = Stream.generate(() -> sometimesDamaged(plainCell(type, mark)))
                    .limit(CELLS)
                    .toList();
            ValueConverter converter = ValueConverter.of(field, ReadSettings.DEFAULTS, conventions);

            Map<Integer, Object> taken = run(field, conventions, texts);

            assertThat(taken).hasSizeGreaterThan(CELLS / 100);
            taken.forEach((cell, value) -> {
                if (!Objects.deepEquals(value, converter.convert(texts.get(cell)))) {
                    assertThat(value).as(texts.get(cell)).isEqualTo(converter.convert(texts.get(cell)));
                }
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "DOUBLE,,2",
        "DOUBLE,,20",
        "DECIMAL,,2",
        "DECIMAL,,5",
        "DOUBLE_ARRAY,,3",
        "TIMESTAMP,EPOCH_SECONDS,0",
        "TIMESTAMP,EPOCH_MILLIS,0",
        "TIMESTAMP,EPOCH_MICROS,0",
        "TIMESTAMP,EPOCH_NANOS,0"
    })
    void bareDigitsAreScaledAsTheConverterScalesThem(FieldType type, String format, int impliedDecimals) {
        int scale = type == FieldType.DECIMAL ? 5 : 0;
        Field field = new Field(
                "F", type, false, true, 3 * scale, scale, null, false, null, List.of(), format, impliedDecimals);
        Conventions plain = Conventions.plain(ReadSettings.DEFAULTS);
        List<String> texts = Stream.generate(() -> sometimesDamaged(number('.')))
                .limit(CELLS)
                .toList();
        ValueConverter converter = ValueConverter.of(field, ReadSettings.DEFAULTS, plain);

        Map<Integer, Object> taken = run(field, plain, texts);

        assertThat(taken).hasSizeGreaterThan(CELLS / 20);
        taken.forEach(
                (cell, value) -> assertThat(value).as(texts.get(cell)).isEqualTo(converter.convert(texts.get(cell))));
    }

    @Test
    void doublesHaveTheBitsThatParseDoubleGives() {
        List<String> texts = new ArrayList<>(
                List.of("0", "-0.0", "0e10", "9007199254740993", "9007199254740992.5", "0.1", "1e23", "8.5e-280"));
        for (int i = 0; i < 100_000; i++) {
            double any = Double.longBitsToDouble(random.nextLong() >>> 2);
            BigDecimal halfWay =
                    new BigDecimal(random.nextDouble(1e9, 1e18)).add(BigDecimal.valueOf(random.nextInt(-4, 5) * 0.25));
            texts.add(Double.toString(any));
            texts.add(halfWay.round(new MathContext(18)).toPlainString());
            texts.add(number('.'));
        }

        Map<Integer, Object> taken =
                run(Field.of("F", FieldType.DOUBLE), Conventions.plain(ReadSettings.DEFAULTS), texts);

        assertThat(taken).hasSizeGreaterThan(texts.size() * 2 / 3);
        assertThat(taken.keySet().stream()
                        .filter(cell -> !taken.get(cell).equals(Double.parseDouble(texts.get(cell))))
                        .map(texts::get))
                .isEmpty();
    }

    /** A column whose numbers look alike gets a loop of its own, which must take the same cells as the general one. */
    @ParameterizedTest
    @CsvSource({"0, 14, 3, 3", "0, 10, 7, 7", "0, 12, 0, 7", "0, 7, 0, 17", "0, 1, 15, 23", "6, 8, 9, 13"})
    void numbersOfOneKindAreAllTaken(int leastWhole, int mostWhole, int leastPlaces, int mostPlaces) {
        List<String> texts = Stream.generate(() -> {
                    String fraction = digits(random.nextInt(leastPlaces, mostPlaces + 1));
                    String text = pick("", "-")
                            + digits(random.nextInt(leastWhole, mostWhole + 1))
                            + (fraction.isEmpty() ? "" : "." + fraction);
                    return random.nextInt(10) == 0 ? sometimesDamaged(text) : text;
                })
                .limit(CELLS / 2)
                .toList();

        Map<Integer, Object> taken =
                run(Field.of("F", FieldType.DOUBLE), Conventions.plain(ReadSettings.DEFAULTS), texts);

        taken.forEach((cell, value) -> {
            assertThat(texts.get(cell)).doesNotEndWith(".");
            assertThat(value).as(texts.get(cell)).isEqualTo(Double.valueOf(texts.get(cell)));
        });
        assertThat(IntStream.range(0, texts.size())
                        .filter(cell -> !taken.containsKey(cell))
                        .mapToObj(texts::get))
                .noneMatch(Pattern.compile("-?(?=.{1,18}$)\\d*\\.?\\d+").asMatchPredicate());
    }

    /** Where they are common every cell is searched for one, and elsewhere only those that were no plain number. */
    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.9})
    void exactlyTheWellFormedExponentsAreTaken(double share) {
        List<String> texts = Stream.generate(() -> random.nextDouble() < share ? withExponent() : mantissa())
                .limit(CELLS)
                .toList();
        Field decimal = new Field("F", FieldType.DECIMAL, false, true, 38, 6, null, false, null, List.of(), null, 0);
        Conventions plain = Conventions.plain(ReadSettings.DEFAULTS);

        Map<Integer, Object> doubles = run(Field.of("F", FieldType.DOUBLE), plain, texts);
        Map<Integer, Object> decimals = run(decimal, plain, texts);

        for (int cell = 0; cell < CELLS; cell++) {
            String text = texts.get(cell);
            boolean wellFormed = PLAIN_NUMBER.matcher(text).matches()
                    && Math.abs(new BigDecimal(text).scale()) <= NumberShape.MAX_PLACES;
            assertThat(doubles.get(cell)).as(text).isEqualTo(wellFormed ? Double.valueOf(text) : null);
        }
        assertThat(decimals).hasSizeGreaterThan(CELLS / 50);
        decimals.forEach((cell, value) -> assertThat((BigDecimal) value).isEqualByComparingTo(texts.get(cell)));
    }

    /** The years that are looked up in a table of months, and those next to them. */
    @Test
    void exactlyTheRealIsoDatesAreTaken() {
        List<String> texts = IntStream.range(1968 * 14 * 33, 2072 * 14 * 33)
                .mapToObj(i -> i / 33 / 14 + "-" + twoDigits(i / 33 % 14) + "-"
                        + (i % 33 == 32 ? pick("32", "1:", "0/", "A1") : twoDigits(i % 33)))
                .toList();

        Map<Integer, Object> taken =
                run(Field.of("F", FieldType.DATE), Conventions.plain(ReadSettings.DEFAULTS), texts);

        assertThat(taken).hasSize((int) ChronoUnit.DAYS.between(LocalDate.of(1968, 1, 1), LocalDate.of(2072, 1, 1)));
        assertThat(taken.keySet()).allMatch(cell -> taken.get(cell).toString().equals(texts.get(cell)));
    }

    private String mantissa() {
        int most = random.nextBoolean() ? 3 : 10;
        return pick("", "-") + digits(random.nextInt(1, most)) + pick("", "." + digits(random.nextInt(1, most)));
    }

    /** One that ends early makes the short cell after it look like an exponent. */
    private String withExponent() {
        String ending = random.nextInt(4) > 0
                ? pick("", "+", "-") + pick(digits(1), digits(random.nextInt(1, 6)), "" + random.nextInt(270, 300))
                : pick("", "", "", "-", "+", "--1", "+-1", "1-", "1.5", ".1", "e1", "1e1", " 1", "1 ", ":", "/1", "1x");
        return (random.nextInt(20) == 0 ? pick("", "-", "1.", "Rat") : mantissa()) + pick("e", "E") + ending;
    }

    /** The values of the cells that the loop took, by their index. Small batches let it adapt in every way. */
    private Map<Integer, Object> run(Field field, Conventions conventions, List<String> texts) {
        ColumnBuilder builder = ColumnBuilder.of(field, scratch);
        CellLoop loop = new CellLoops(scratch).loopFor(field, ReadSettings.DEFAULTS, conventions, builder);
        Map<Integer, Object> taken = new HashMap<>();
        for (int first = 0, count; first < texts.size(); first += count) {
            count = Math.min(random.nextInt(1, 30), texts.size() - first);
            Cells cells = cellsOf(texts.subList(first, first + count));
            loop.prepare(cells);
            for (int cell = loop.addPlain(cells, 0, count);
                    cell < count;
                    cell = loop.addPlain(cells, cell + 1, count)) {
                builder.add(null);
            }
            Column column = builder.build();
            for (int cell = 0; cell < count; cell++) {
                if (!column.isNull(cell)) {
                    taken.put(first + cell, column.get(cell));
                }
            }
        }
        return taken;
    }

    /** Nothing separates the cells, so that a loop that looks beyond one meets digits and marks. */
    private static Cells cellsOf(List<String> texts) {
        StringBuilder all = new StringBuilder("7".repeat(Words.PADDING));
        int[] starts = new int[texts.size()];
        int[] ends = new int[texts.size()];
        for (int cell = 0; cell < texts.size(); cell++) {
            starts[cell] = all.length();
            ends[cell] = all.append(texts.get(cell)).length();
        }
        return new Cells(all.append("7".repeat(Words.PADDING)).toString().getBytes(UTF_8), starts, ends, texts.size());
    }

    private String plainCell(FieldType type, char mark) {
        return switch (type) {
            case STRING -> digits(random.nextInt(3)) + "x".repeat(random.nextInt(40));
            case BOOLEAN -> pick("true", "FALSE", "Y", "n", "1", "0", "No", "yes", "falsest");
            case INT, LONG, DOUBLE, DECIMAL -> number(mark);
            case DATE -> date();
            case TIMESTAMP ->
                pick("0001-01-01", "9999-12-31", date(), "2024-02-29", "1969-12-31") + pick("T", " ")
                        + two(25) + ":" + two(61) + ":" + two(61) + pick("", "." + digits(random.nextInt(11)))
                        + pick("", "Z", pick("+", "-") + two(20) + ":" + two(61));
            case DOUBLE_ARRAY ->
                String.format(
                        pick("%s", "[%s]"),
                        Stream.generate(() -> number(mark))
                                .limit(random.nextInt(12))
                                .collect(Collectors.joining(";")));
            case STRING_ARRAY ->
                String.format(
                        pick("%s", "[%s]"),
                        Stream.generate(() -> pick("a", "b c", "NA", "12"))
                                .limit(random.nextInt(40))
                                .collect(Collectors.joining(";")));
        };
    }

    private String number(char mark) {
        int most = random.nextBoolean() ? 6 : 20;
        return pick("", "-")
                + pick("0", digits(random.nextInt(1, most)), digits(random.nextInt(1, most)))
                + pick("", mark + digits(random.nextInt(1, most)))
                + (random.nextInt(5) == 0
                        ? pick("e", "E") + pick("", "+", "-") + random.nextInt(random.nextBoolean() ? 20 : 330)
                        : "");
    }

    private String date() {
        String year = pick("2024", "1900", "2000", "0000", digits(4));
        String separator = pick("-", "-", "/", ".", "");
        return random.nextBoolean()
                ? year + separator + two(14) + separator + two(33)
                : two(33) + separator + two(33) + separator + year;
    }

    private String sometimesDamaged(String text) {
        if (text.isEmpty() || random.nextInt(3) > 0) {
            return text;
        }
        int at = random.nextInt(text.length());
        return text.substring(0, at)
                + pick("", "" + NOISE.charAt(random.nextInt(NOISE.length())))
                + text.substring(at + random.nextInt(2));
    }

    private String two(int bound) {
        return twoDigits(random.nextInt(bound));
    }

    private static String twoDigits(int value) {
        return String.valueOf(100 + value).substring(1);
    }

    private String digits(int count) {
        return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(Collectors.joining());
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
