package io.dataload.core.internal.parse.records;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.parse.bind.ColumnNames;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.value.convert.Conventions;
import io.dataload.core.internal.value.convert.DayOrder;
import io.dataload.core.internal.value.convert.UnreadableValueException;
import io.dataload.core.internal.value.convert.ValueConverter;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A source's columns: their names, and the fields that give some of them a type. Immutable. */
public final class SourceColumns {
    private final List<String> names;
    private final Set<String> looseNames;
    private final int headerCells;
    private final Map<Integer, Field> fields;
    private final ReadSettings settings;
    private final List<Character> decimalMarks;

    /**
     * @param header the header's cells, some of which may be empty
     * @param fields by position, the field that reads each column that is read
     */
    public SourceColumns(List<String> header, Map<Integer, Field> fields, ReadSettings settings) {
        this(header, fields, settings, settings.decimalSeparator());
    }

    private SourceColumns(
            List<String> header, Map<Integer, Field> fields, ReadSettings settings, @Nullable Character mark) {
        this.decimalMarks = mark == null ? List.of('.', ',') : List.of(mark);

        this.names = List.copyOf(header.subList(0, Math.max(1, TextRecord.extentOf(header))));
        this.looseNames = names.stream()
                .map(ColumnNames::loosely)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toUnmodifiableSet());
        this.headerCells = header.size();
        this.fields = Map.copyOf(fields);
        this.settings = settings;
    }

    /** The columns of a source whose header has been bound. */
    public static SourceColumns of(SourceBinding binding) {
        Map<Integer, Field> fields = new HashMap<>();
        binding.header()
                .convertedColumns()
                .forEach(converted -> fields.putIfAbsent(converted.index(), converted.field()));
        return new SourceColumns(binding.header().names(), fields, binding.settings());
    }

    /** These columns, reading numbers only with the decimal mark that the source's rows have shown, if they show one. */
    SourceColumns withDecimalMark(@Nullable Character mark) {
        return mark == null ? this : new SourceColumns(names, fields, settings, mark);
    }

    /** The names up to the last one that is not empty. */
    public List<String> names() {
        return names;
    }

    /** The names that are not empty, as {@link ColumnNames#loosely} gives them. */
    Set<String> looseNames() {
        return looseNames;
    }

    public int count() {
        return names.size();
    }

    public ReadSettings settings() {
        return settings;
    }

    /** The header's cells, with the empty ones at its end. */
    int headerCells() {
        return headerCells;
    }

    @Nullable
    Field field(int column) {
        return fields.get(column);
    }

    /** The field of this name, or a plain {@code DOUBLE} if no column feeds it, as for a calculated field. */
    Field fieldNamed(String name) {
        return fields.values().stream()
                .filter(field -> field.name().equals(name))
                .findFirst()
                .orElse(Field.of(name, FieldType.DOUBLE));
    }

    boolean isRead(int column) {
        return fields.containsKey(column);
    }

    /** Whether a column holds something other than text. */
    public boolean isTyped(int column) {
        Field field = fields.get(column);
        return field != null && field.type().elementType() != FieldType.STRING;
    }

    boolean isNumeric(int column) {
        Field field = fields.get(column);
        return field != null && field.type().isNumber();
    }

    /**
     * Whether a record would load as a row and looks like one: it has a typed value, or most of its cells are filled. A
     * title that a spreadsheet has padded with separators is neither.
     */
    public boolean isOrdinaryRow(TextRecord record) {
        return converts(record) && (hasTypedValue(record) || 2 * record.filled().size() > count());
    }

    /** Whether a record has nothing past the last column, and each of its cells converts to its column's type. */
    boolean converts(TextRecord record) {
        return record.extent() <= count()
                && IntStream.range(0, count())
                        .allMatch(column -> !isTyped(column)
                                || !readings(column, record.cell(column)).isEmpty());
    }

    /** The typed columns in which a record has a value. */
    List<Integer> typedValuesOf(TextRecord record) {
        return IntStream.range(0, count())
                .filter(column -> hasTypedValue(record, column))
                .boxed()
                .toList();
    }

    boolean hasTypedValue(TextRecord record) {
        return IntStream.range(0, count()).anyMatch(column -> hasTypedValue(record, column));
    }

    private boolean hasTypedValue(TextRecord record, int column) {
        return isTyped(column) && readings(column, record.cell(column)).stream().anyMatch(Optional::isPresent);
    }

    /** The numbers that a cell of a numeric column may be. */
    public List<BigDecimal> numbersIn(int column, String cell) {
        return SumClaim.readings(this, requireNonNull(fields.get(column)), cell);
    }

    /** The values that a cell of a typed column may have. The list is empty for a cell that does not convert. */
    List<Optional<Object>> readings(int column, String cell) {
        return readings(requireNonNull(fields.get(column)), cell);
    }

    /**
     * The values that a text may have under either decimal mark and order of days, since the rules also apply before a file has
     * settled those. A sheet's typed cells come here in their plain spelling.
     */
    List<Optional<Object>> readings(Field field, String text) {
        List<Optional<Object>> readings = new ArrayList<>();
        for (DayOrder order : DayOrder.values()) {
            for (char each : decimalMarks) {
                read(ValueConverter.of(field, settings, new Conventions(each, true, Set.of(), order)), text, readings);
            }
        }
        if (readings.isEmpty()) {
            read(ValueConverter.of(field), text, readings);
        }
        return readings;
    }

    private static void read(ValueConverter converter, String text, List<Optional<Object>> readings) {
        try {
            readings.add(Optional.ofNullable(converter.convert(text)));
        } catch (UnreadableValueException e) {
            // The text has no meaning under these conventions.
        }
    }
}
