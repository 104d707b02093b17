package io.dataload.core.internal.parse.batch;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.hook.IColumnCalculator;
import io.dataload.api.hook.SourceFile;
import io.dataload.api.table.Field;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.parse.bind.ChannelBinding;
import io.dataload.core.internal.parse.bind.Conversion;
import io.dataload.core.internal.parse.bind.FieldSource;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.parse.bind.SourceDescriptor;
import io.dataload.core.internal.value.cells.CellLoop;
import io.dataload.core.internal.value.column.ArrayBuilder;
import io.dataload.core.internal.value.column.Block;
import io.dataload.core.internal.value.column.BlockRow;
import io.dataload.core.internal.value.column.Column;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.column.IntegralColumn;
import io.dataload.core.internal.value.column.PackedIntegers;
import io.dataload.core.internal.value.column.SlabAllocator;
import io.dataload.core.internal.value.convert.AllowedValueCheck;
import io.dataload.core.internal.value.convert.CanonicalText;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Completes one channel's rows from the columns that a format wrote: fixed, gathered and calculated fields. */
final class ChannelWriter {

    private final ChannelBinding binding;
    private final SourceBinding sourceBinding;
    private final ChannelBuilders builders;
    private final SlabAllocator slabs;
    private final TopicBuilders topicBuilders;
    private final RowFaults faults;
    private final RowSizeLimit sizeLimit;
    private final Map<Integer, AllowedValueCheck> checks = new LinkedHashMap<>();
    /** The position of the as-of date, or -1 in an unscoped table. */
    private final int dateField;

    ChannelWriter(ChannelBinding binding, SourceWriters writers, TopicBuilders topicBuilders, RowFaults faults) {
        this.binding = binding;
        this.sourceBinding = writers.binding();
        this.builders = topicBuilders.buildersOf(binding.channel());
        this.slabs = writers.slabsOf(binding.channel());
        this.topicBuilders = topicBuilders;
        this.faults = faults;
        this.sizeLimit = new RowSizeLimit(writers.maxRecordSize());
        String dateName = binding.channel().table().asOfDateField();
        this.dateField = dateName == null ? -1 : builders.rowSchema.indexOf(dateName);
        binding.channel()
                .table()
                .allowedValues()
                .forEach((field, allowed) ->
                        checks.put(builders.rowSchema.indexOf(field), new AllowedValueCheck(field, allowed)));
    }

    Channel channel() {
        return binding.channel();
    }

    ChannelBuilders builders() {
        return builders;
    }

    /** The allocator for the rows of the requested date. */
    SlabAllocator slabs() {
        return slabs;
    }

    /** Adds a writer for each column that this channel reads. */
    void addWriters(Map<Integer, IColumnWriter> byColumn) {
        for (int field = 0; field < binding.sources().size(); field++) {
            FieldSource fieldSource = binding.sources().get(field);
            if (fieldSource instanceof FieldSource.Read read) {
                byColumn.merge(read.index(), writer(read.conversion(), builders.columns.get(field)), FanOutWriter::new);
            } else if (fieldSource instanceof FieldSource.Gathered gathered) {
                List<ColumnBuilder> elements = elementBuilders(field, gathered);
                for (int position = 0; position < elements.size(); position++) {
                    FieldSource.Read read = gathered.elements().get(position);
                    byColumn.merge(read.index(), writer(read.conversion(), elements.get(position)), FanOutWriter::new);
                }
            }
        }
    }

    private FieldWriter writer(Conversion conversion, ColumnBuilder builder) {
        CellLoop loop = conversion.parser() == null
                ? topicBuilders
                        .loops()
                        .loopFor(conversion.field(), conversion.settings(), sourceBinding.conventions(), builder)
                : CellLoop.NONE;
        return new FieldWriter(conversion, builder, loop, topicBuilders, faults, sizeLimit);
    }

    private List<ColumnBuilder> elementBuilders(int field, FieldSource.Gathered gathered) {
        Field element = gathered.elements().get(0).conversion().field();
        return IntStream.range(0, gathered.elements().size())
                .mapToObj(position -> builders.elementBuilder(field, position, element))
                .toList();
    }

    /** Seals the batch, with all its rows and all the channel's fields. */
    Block build(int rows, SlabAllocator target) {
        List<Column> columns = new ArrayList<>(binding.sources().size());
        for (int field = 0; field < binding.sources().size(); field++) {
            columns.add(buildColumn(field, rows, builders.keeps(field) ? target : SlabAllocator.NONE));
        }
        for (String name : binding.channel().calculators().keySet()) {
            int field = builders.rowSchema.indexOf(name);
            calculate(field, new Block(builders.rowSchema, columns, rows));
            columns.set(field, builders.columns.get(field).build(builders.keeps(field) ? target : SlabAllocator.NONE));
        }
        binding.requirements().forEach(required -> requireValue(required, columns.get(required.field())));
        checks.forEach((field, check) -> requireAllowed(check, columns.get(field), binding.columnOf(field)));
        return new Block(builders.rowSchema, columns, rows);
    }

    /** Fails the load if a row of the batch that was just built is past the limit on a record's size. */
    void checkRowSizes(PackedIntegers lines) {
        sizeLimit.check(lines);
    }

    private Column buildColumn(int field, int rows, SlabAllocator target) {
        ColumnBuilder builder = builders.columns.get(field);
        FieldSource fieldSource = binding.sources().get(field);
        if (fieldSource instanceof FieldSource.Fixed fixed) {
            return builder.buildRepeated(fixed.value(), rows);
        }
        if (fieldSource instanceof FieldSource.Calculated) {
            // A calculator sees nulls in the fields that are still to be calculated.
            return builder.buildRepeated(null, rows);
        }
        if (fieldSource instanceof FieldSource.Gathered gathered) {
            List<Column> elements = elementBuilders(field, gathered).stream()
                    .map(each -> seal(each, field, rows, SlabAllocator.NONE))
                    .toList();
            ArrayAssembler.gather(
                    binding.channel().fields().get(field), gathered, elements, (ArrayBuilder) builder, faults);
        }
        return seal(builder, field, rows, target);
    }

    private Column seal(ColumnBuilder builder, int field, int rows, SlabAllocator target) {
        if (builder.size() != rows) {
            throw new MalformedFileException("the column '%s' has %s values for %s rows"
                    .formatted(binding.columnOf(field), builder.size(), rows));
        }
        return builder.build(target);
    }

    private void calculate(int field, Block block) {
        FieldSource.Calculated calculated =
                (FieldSource.Calculated) binding.sources().get(field);
        ColumnBuilder builder = builders.columns.get(field);
        FieldWriter writer =
                new FieldWriter(calculated.conversion(), builder, CellLoop.NONE, topicBuilders, faults, sizeLimit);
        SourceDescriptor descriptor = sourceBinding.source();
        SourceFile file = new SourceFile(descriptor.topic().name(), descriptor.name(), descriptor.requestedDate());
        IntegralColumn dates = datesOf(block);
        boolean datesVary = dates != null && descriptor.dates().size() > 1;
        BlockRow row = new BlockRow(block, 0);
        for (int position = 0; position < block.size(); position++) {
            if (faults.has(position)) {
                builder.add(null);
                continue;
            }
            if (datesVary && requireNonNull(dates).get(position) instanceof LocalDate date) {
                file = new SourceFile(file.topic(), file.name(), date);
            }
            calculateRow(calculated.calculator(), row.moveTo(position), file, writer);
        }
    }

    private static void calculateRow(IColumnCalculator calculator, BlockRow row, SourceFile file, FieldWriter writer) {
        Object value;
        try {
            value = calculator.calculate(row, file);
        } catch (RuntimeException e) {
            writer.putInvalid(row.toString(), "the field's calculator failed: " + FieldWriter.describe(e));
            return;
        }
        writer.put(value);
    }

    private void requireAllowed(AllowedValueCheck check, Column column, String columnName) {
        for (int row = 0; row < column.size(); row++) {
            Object value = column.get(row);
            String reason = check.faultOf(value);
            if (value != null && reason != null) {
                faults.add(row, columnName, CanonicalText.canonicalText(value), reason);
            }
        }
    }

    private void requireValue(ChannelBinding.Requirement required, Column column) {
        for (int row = 0; row < column.size(); row++) {
            Object value = column.get(row);
            if (!required.value().equals(value)) {
                faults.add(row, binding.columnOf(required.field()), String.valueOf(value), required.reason());
            }
        }
    }

    /** The as-of dates of a block that {@link #build} made, or null in an unscoped table. */
    @Nullable
    IntegralColumn datesOf(Block block) {
        return dateField < 0 ? null : (IntegralColumn) block.column(dateField);
    }

    String dateColumn() {
        return binding.columnOf(dateField);
    }
}
