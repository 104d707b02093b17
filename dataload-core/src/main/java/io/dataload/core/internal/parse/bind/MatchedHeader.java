package io.dataload.core.internal.parse.bind;

import io.dataload.api.table.Field;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.value.convert.ConventionSurvey.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * A list of column names, matched to the fields of a topic's channels. Nothing here depends on a source's rows or on the
 * values in its path, so sources with the same header share one. Immutable.
 */
public final class MatchedHeader {

    private final Topic topic;
    private final List<String> names;
    private final Set<String> pathFields;
    private final List<ChannelColumns> channels;
    private final List<String> missingColumns;
    private final Map<Integer, List<Field>> fieldsByColumn = new TreeMap<>();
    private final List<ConvertedColumn> convertedColumns = new ArrayList<>();
    private final Set<String> fieldsRead = new HashSet<>();
    private final Map<String, Set<String>> absentFields = new HashMap<>();
    private final List<Integer> readColumns;
    private final List<String> ignoredColumns;

    MatchedHeader(SourceDescriptor source, List<String> names) {
        this.topic = source.topic();
        this.names = List.copyOf(names);
        this.pathFields = source.pathValues().keySet();
        this.channels = topic.channels().stream()
                .map(channel -> new ChannelColumns(channel, this.names, pathFields))
                .toList();
        this.missingColumns = channels.stream()
                .flatMap(channel -> channel.missing().stream())
                .distinct()
                .toList();
        channels.forEach(this::addColumns);
        this.readColumns = List.copyOf(fieldsByColumn.keySet());
        this.ignoredColumns = IntStream.range(0, names.size())
                .filter(index ->
                        !fieldsByColumn.containsKey(index) && !names.get(index).isEmpty())
                .mapToObj(names::get)
                .toList();
    }

    private void addColumns(ChannelColumns columns) {
        absentFields.put(columns.channel().name(), columns.absentFields());
        for (Field field : columns.channel().fields()) {
            Field read = ColumnMatcher.fieldOfColumn(field);
            for (int index : columns.of(field)) {
                fieldsByColumn
                        .computeIfAbsent(index, first -> new ArrayList<>())
                        .add(read);
                fieldsRead.add(field.name());
                if (!columns.channel().parsers().containsKey(field.name())) {
                    Role role = columns.isAsOfDate(field) ? Role.AS_OF_DATE : Role.VALUE;
                    convertedColumns.add(new ConvertedColumn(index, names.get(index), read, role));
                }
            }
        }
    }

    /** Whether matching these names for this source would give the same result. */
    @SuppressWarnings("ReferenceEquality") // A job's files share their topic, and comparing its content is slow.
    boolean fits(SourceDescriptor source, List<String> otherNames) {
        return topic == source.topic()
                && names.equals(otherNames)
                && pathFields.equals(source.pathValues().keySet());
    }

    public List<String> names() {
        return names;
    }

    List<ChannelColumns> channels() {
        return channels;
    }

    /** The required columns that the header lacks. It can be bound only if there are none. */
    List<String> missingColumns() {
        return missingColumns;
    }

    /** The positions of the columns that feed a field, ascending. */
    public List<Integer> readColumns() {
        return readColumns;
    }

    /** The named columns that feed no field. */
    public List<String> ignoredColumns() {
        return ignoredColumns;
    }

    /** The columns that the built-in converters read, which leaves out those with a parser. */
    public List<ConvertedColumn> convertedColumns() {
        return Collections.unmodifiableList(convertedColumns);
    }

    /** The fields that read each column, by its position. */
    public Map<Integer, List<Field>> fieldsByColumn() {
        return Collections.unmodifiableMap(fieldsByColumn);
    }

    /** The fields that a column feeds, in any channel. */
    Set<String> fieldsRead() {
        return Collections.unmodifiableSet(fieldsRead);
    }

    /** By channel, the fields that a merge may lack and this header does. */
    Map<String, Set<String>> absentFields() {
        return Collections.unmodifiableMap(absentFields);
    }
}
