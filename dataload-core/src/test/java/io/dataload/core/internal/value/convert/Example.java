package io.dataload.core.internal.value.convert;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One row of a Markdown table of examples: a column of cells, and what each of them gives. */
record Example(String type, Map<String, String> settings, List<String> cells, List<String> results) {

    private static final String HEADER = "| Type | Settings | Cells | Result |";
    private static final Pattern CODE = Pattern.compile("`([^`]*)`");
    private static final Pattern RESULT = Pattern.compile("`[^`]*`|null|(rejected|fails) \\([^)]*\\)");
    private static final Pattern DECIMAL = Pattern.compile("DECIMAL\\((\\d+),(\\d+)\\)");

    static List<Example> allIn(Path page) throws IOException {
        List<Example> examples = new ArrayList<>();
        boolean inTable = false;
        for (String line : Files.readAllLines(page)) {
            inTable = line.equals(HEADER) || (inTable && line.startsWith("|"));
            if (inTable && line.startsWith("| `")) {
                examples.add(parse(line.split("\\|", -1)));
            }
        }
        assertThat(examples).as("examples in %s", page).isNotEmpty();
        return examples;
    }

    private static Example parse(String[] columns) {
        Map<String, String> settings = code(columns[2]).stream()
                .map(setting -> setting.split(": ", 2))
                .collect(Collectors.toMap(setting -> setting[0], setting -> setting[1]));
        List<String> results =
                RESULT.matcher(columns[4]).results().map(MatchResult::group).toList();
        return new Example(code(columns[1]).get(0), settings, code(columns[3]), results);
    }

    private static List<String> code(String markdown) {
        return CODE.matcher(markdown).results().map(match -> match.group(1)).toList();
    }

    /** A field of a type such as {@code INT} or {@code DECIMAL(5,2)}. */
    static Field field(String type, Map<String, String> settings) {
        var decimal = DECIMAL.matcher(type);
        boolean isDecimal = decimal.matches();
        return new Field(
                "Value",
                isDecimal ? FieldType.DECIMAL : FieldType.valueOf(type),
                false,
                true,
                isDecimal ? Integer.parseInt(decimal.group(1)) : 0,
                isDecimal ? Integer.parseInt(decimal.group(2)) : 0,
                settings.containsKey("length") ? Integer.valueOf(settings.get("length")) : null,
                false,
                null,
                List.of(),
                settings.get("format"),
                Integer.parseInt(settings.getOrDefault("implied-decimals", "0")));
    }

    static ReadSettings readSettings(Map<String, String> settings) {
        ReadSettings read = ReadSettings.DEFAULTS;
        for (Map.Entry<String, String> setting : settings.entrySet()) {
            String text = setting.getValue();
            read = switch (setting.getKey()) {
                case "null-values" -> read.with(ReadSettings.NULL_VALUES, List.of(text));
                case "date-format" -> read.with(ReadSettings.DATE_FORMAT, text);
                case "timestamp-format" -> read.with(ReadSettings.TIMESTAMP_FORMAT, text);
                case "two-digit-years-from" -> read.with(ReadSettings.TWO_DIGIT_YEARS_FROM, Integer.valueOf(text));
                case "time-zone" -> read.with(ReadSettings.TIME_ZONE, ZoneId.of(text));
                case "decimal-separator" -> read.with(ReadSettings.DECIMAL_SEPARATOR, text.charAt(0));
                case "array-separator" -> read.with(ReadSettings.ARRAY_SEPARATOR, text.charAt(0));
                default -> read;
            };
        }
        return read;
    }

    /** A converter for text outside a file. */
    static ValueConverter converter(String type, Map<String, String> settings) {
        ReadSettings read = readSettings(settings);
        return ValueConverter.of(field(type, settings), read, Conventions.plain(read));
    }

    /** Shows a survey some cells, each amid other bytes and on its own line from line 0. */
    static void observe(ConventionSurvey survey, Field field, ConventionSurvey.Role role, List<String> cells) {
        for (int line = 0; line < cells.size(); line++) {
            byte[] padded = ("9," + cells.get(line) + ".9").getBytes(UTF_8);
            survey.observe(field, field.name(), role, padded, 2, padded.length - 2, line);
        }
    }

    /** Surveys and converts the cells as a load does. Evidence that disagrees gives one result for them all. */
    List<String> run() {
        Field field = field(type, settings);
        ReadSettings read = readSettings(settings);
        char separator = settings.getOrDefault("separator", ",").charAt(0);
        ConventionSurvey survey = new ConventionSurvey(read, separator, Set.of(LocalDate.of(2024, 1, 15)));
        observe(survey, field, ConventionSurvey.Role.VALUE, cells);
        try {
            ValueConverter converter = ValueConverter.of(field, read, survey.settle());
            return cells.stream().map(cell -> outcome(converter, field, cell)).toList();
        } catch (MalformedFileException e) {
            return List.of("fails (" + e.getMessage() + ")");
        }
    }

    private static String outcome(ValueConverter converter, Field field, String cell) {
        try {
            Object value = converter.convert(cell);
            return value == null
                    ? "null"
                    : "`" + CanonicalText.canonicalText(field.type().javaType().cast(value)) + "`";
        } catch (UnreadableValueException e) {
            return (e.ambiguous() ? "fails (" : "rejected (") + e.getMessage() + ")";
        }
    }
}
