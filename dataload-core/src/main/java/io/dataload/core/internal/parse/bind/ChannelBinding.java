package io.dataload.core.internal.parse.bind;

import io.dataload.core.internal.config.model.Channel;
import java.util.List;

/** The source of each field of a channel, in one source. */
public record ChannelBinding(Channel channel, List<FieldSource> sources, List<Requirement> requirements) {

    /** What the field at a position must hold in every row, because the file's path or the job's scope says so. */
    public record Requirement(int field, Object value, String reason) {}

    /** The name under which a fault in a field is reported. */
    public String columnOf(int field) {
        return sources.get(field) instanceof FieldSource.Read read
                ? read.conversion().column()
                : channel.fields().get(field).name();
    }
}
