package io.dataload.core.internal.parse.bind;

import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.hook.IColumnCalculator;
import io.dataload.api.hook.IColumnParser;
import io.dataload.api.table.Field;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.value.convert.Conventions;
import io.dataload.core.internal.value.convert.UnreadableValueException;
import io.dataload.core.internal.value.convert.ValueConverter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Binds one channel's fields to one source's columns, and to the values that its path and its job give. */
final class ChannelBinder {

    private final Channel channel;
    private final ChannelColumns matches;
    private final SourceDescriptor descriptor;

    ChannelBinder(ChannelColumns matches, SourceDescriptor descriptor) {
        this.channel = matches.channel();
        this.matches = matches;
        this.descriptor = descriptor;
    }

    /** An empty text, as from a null partition, is like an empty cell. */
    private boolean hasPathValue(Field field) {
        return !descriptor.pathValues().getOrDefault(field.name(), "").isEmpty();
    }

    ChannelBinding bind(Supplier<Conventions> conventions) {
        List<FieldSource> sources = new ArrayList<>();
        List<ChannelBinding.Requirement> requirements = new ArrayList<>();

        for (Field field : channel.fields()) {
            if (matches.absentFields().contains(field.name())) {
                sources.add(new FieldSource.Fixed(defaultOf(field)));
                continue;
            }
            FieldSource source = sourceOf(field, conventions);
            if (hasPathValue(field) && source instanceof FieldSource.Read) {
                Object value = pathValue(field);
                requirements.add(
                        new ChannelBinding.Requirement(sources.size(), value, "the file's path says '" + value + "'"));
            }
            Object inScope = channel.scope().get(field.name());
            if (inScope != null) {
                requirements.add(new ChannelBinding.Requirement(
                        sources.size(), inScope, "the job is limited to scope." + field.name() + "=" + inScope));
            }
            sources.add(source);
        }
        return new ChannelBinding(channel, sources, requirements);
    }

    private FieldSource sourceOf(Field field, Supplier<Conventions> conventions) {
        IColumnCalculator calculator = channel.calculators().get(field.name());
        if (calculator != null) {
            Conversion conversion = new Conversion(
                    field,
                    field.name(),
                    descriptor.topic().reading(),
                    null,
                    defaultOf(field),
                    () -> ValueConverter.of(field));
            return new FieldSource.Calculated(calculator, conversion);
        }
        if (!matches.isReadable(field)) {
            return new FieldSource.Fixed(channel.constants().get(field.name()));
        }
        List<Integer> columns = matches.of(field);
        if (columns.isEmpty()) {
            return new FieldSource.Fixed(valueWithoutColumn(field));
        }
        if (ColumnMatcher.gathers(field)) {
            return gathered(field, columns, conventions);
        }
        if (columns.size() > 1) {
            throw new MalformedFileException(
                    "the columns %s all fit the field '%s'. Leave one, or give the field's exact name as its column"
                            .formatted(columns.stream().map(matches::nameOf).toList(), field.name()));
        }
        return read(field, columns.get(0), defaultOf(field), conventions);
    }

    private FieldSource gathered(Field field, List<Integer> columns, Supplier<Conventions> conventions) {
        Integer length = field.length();
        if (length != null && length != columns.size()) {
            throw new MalformedFileException("%s columns fit %s, but the field '%s' has the length %s"
                    .formatted(columns.size(), field.columns(), field.name(), length));
        }
        if (columns.stream().map(matches::nameOf).distinct().count() < columns.size()) {
            throw new MalformedFileException("two columns that fit %s have the same name".formatted(field.columns()));
        }
        Field element = ColumnMatcher.fieldOfColumn(field);
        return new FieldSource.Gathered(
                columns.stream()
                        .map(index -> read(element, index, null, conventions))
                        .toList(),
                defaultOf(field));
    }

    private FieldSource.Read read(
            Field field, int index, @Nullable Object defaultValue, Supplier<Conventions> conventions) {
        ReadSettings settings = descriptor.topic().reading();
        IColumnParser parser = channel.parsers().get(field.name());
        Supplier<ValueConverter> converter;
        if (parser != null) {
            converter = () -> ValueConverter.of(field.withoutFormat(), settings, Conventions.plain(settings));
        } else if (matches.isAsOfDate(field)) {
            converter = () -> ValueConverter.ofAsOfDate(field, settings, conventions.get(), descriptor.dates());
        } else {
            converter = () -> ValueConverter.of(field, settings, conventions.get());
        }
        return new FieldSource.Read(
                index, new Conversion(field, matches.nameOf(index), settings, parser, defaultValue, converter));
    }

    private @Nullable Object valueWithoutColumn(Field field) {
        Object value =
                matches.isAsOfDate(field) && !matches.isFromPath(field) ? descriptor.requestedDate() : defaultOf(field);
        if (value == null && !field.nullable()) {
            throw new MalformedFileException(
                    "it has no column for the field '" + field.name() + "', which is not nullable and has no default");
        }
        return value;
    }

    private @Nullable Object defaultOf(Field field) {
        if (hasPathValue(field)) {
            return pathValue(field);
        }
        return field.defaultValue() == null ? null : ValueConverter.of(field).convert(field.defaultValue());
    }

    private Object pathValue(Field field) {
        String text = descriptor.pathValues().get(field.name());
        String problem = "its path gives '" + text + "' for the field '" + field.name() + "': ";
        try {
            Object value = ValueConverter.of(field).convert(text);
            if (value == null) {
                throw new MalformedFileException(problem + "that is no value");
            }
            return value;
        } catch (UnreadableValueException e) {
            throw new MalformedFileException(problem + e.getMessage());
        }
    }
}
