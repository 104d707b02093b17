package io.dataload.core.internal.parse.bind;

import io.dataload.api.table.Field;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.model.Topic;
import java.util.List;
import java.util.stream.Stream;

/** Matches column names to fields, for a format that finds its columns as it reads and cannot bind them all at once. */
public record ColumnSearch(Topic topic) {

    public List<Field> fieldsFitting(String name) {
        return topic.channels().stream()
                .flatMap(channel -> {
                    ColumnMatcher matcher = ColumnMatcher.forChannel(channel, List.of(name));
                    return readableFields(channel)
                            .filter(field -> !matcher.columnsOf(field).isEmpty());
                })
                .toList();
    }

    public boolean hasEveryColumn(List<String> names) {
        return topic.channels().stream().allMatch(channel -> {
            ColumnMatcher matcher = ColumnMatcher.forChannel(channel, names);
            return readableFields(channel)
                    .filter(field -> !field.name().equals(channel.table().asOfDateField()))
                    .noneMatch(field -> ColumnMatcher.gathers(field)
                            || matcher.columnsOf(field).isEmpty());
        });
    }

    private static Stream<Field> readableFields(Channel channel) {
        return channel.fields().stream().filter(field -> ChannelColumns.isReadable(channel, field));
    }
}
