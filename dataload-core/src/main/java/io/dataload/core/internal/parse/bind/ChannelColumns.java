package io.dataload.core.internal.parse.bind;

import io.dataload.api.table.Field;
import io.dataload.core.internal.config.model.Channel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The columns of one header that fit each field of one channel. Immutable. */
final class ChannelColumns {

    private final Channel channel;
    private final List<String> names;
    private final Set<String> pathFields;
    private final Map<String, List<Integer>> columnsByField = new HashMap<>();
    private final Set<String> absentFields;

    /** The path fields are those that get a value from a placeholder in the source's path. */
    ChannelColumns(Channel channel, List<String> names, Set<String> pathFields) {
        this.channel = channel;
        this.names = names;
        this.pathFields = pathFields;
        ColumnMatcher matcher = ColumnMatcher.forChannel(channel, names);
        for (Field field : channel.fields()) {
            if (isReadable(field)) {
                columnsByField.put(field.name(), matcher.columnsOf(field));
            }
        }
        this.absentFields = channel.fields().stream()
                .filter(this::isAbsent)
                .map(Field::name)
                .collect(Collectors.toUnmodifiableSet());
    }

    Channel channel() {
        return channel;
    }

    String nameOf(int column) {
        return names.get(column);
    }

    /** The positions of the columns that fit a field, ascending. A constant or a calculated field has none. */
    List<Integer> of(Field field) {
        return columnsByField.getOrDefault(field.name(), List.of());
    }

    /** The fields that a merge may lack, and the header does. */
    Set<String> absentFields() {
        return absentFields;
    }

    /** The required columns that the header lacks, each under all the names that it may have. */
    List<String> missing() {
        List<Field> readable =
                channel.fields().stream().filter(this::isReadable).toList();
        List<Field> required = readable.stream().filter(this::isRequired).toList();
        // Without a required field, any line would pass for a header, so one of the others must be there.
        if (required.isEmpty() && readable.stream().allMatch(field -> of(field).isEmpty())) {
            required = readable.stream()
                    .filter(field -> !isAsOfDate(field) && !isFromPath(field))
                    .toList();
        }
        return required.stream()
                .filter(field -> of(field).isEmpty())
                .map(field -> String.join(" or ", ColumnMatcher.namesOf(field)))
                .toList();
    }

    boolean isReadable(Field field) {
        return isReadable(channel, field);
    }

    static boolean isReadable(Channel channel, Field field) {
        return !channel.constants().containsKey(field.name())
                && !channel.calculators().containsKey(field.name());
    }

    boolean isAsOfDate(Field field) {
        return field.name().equals(channel.table().asOfDateField());
    }

    boolean isFromPath(Field field) {
        return pathFields.contains(field.name());
    }

    private boolean isRequired(Field field) {
        return !field.optional()
                && !isAsOfDate(field)
                && !isFromPath(field)
                && !channel.optionalInMerge().contains(field.name());
    }

    private boolean isAbsent(Field field) {
        return channel.optionalInMerge().contains(field.name())
                && isReadable(field)
                && !isFromPath(field)
                && of(field).isEmpty();
    }
}
