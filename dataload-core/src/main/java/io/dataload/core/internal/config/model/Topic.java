package io.dataload.core.internal.config.model;

import io.dataload.api.format.ReadSettings;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A set of files, how to read them, and the channels that take their rows.
 *
 * @param rejectionThreshold null when it is not set, in which case a manifest may allow rejects
 */
public record Topic(
        String name,
        Location location,
        DeliveryRules delivery,
        ReadSettings reading,
        @Nullable RejectionThreshold rejectionThreshold,
        boolean skipsOtherDates,
        List<Channel> channels) {

    /** Returns a copy with one job's delivery rules and channels. */
    public Topic forJob(DeliveryRules rules, List<Channel> jobChannels) {
        return new Topic(name, location, rules, reading, rejectionThreshold, skipsOtherDates, jobChannels);
    }

    /** Returns a copy whose query has one job's scope. */
    public Topic withQuery(TopicQuery query) {
        return new Topic(
                name, location.withQuery(query), delivery, reading, rejectionThreshold, skipsOtherDates, channels);
    }

    /** The tables that get rows from its channels, in their order. */
    public Set<String> writes() {
        Set<String> tables = new LinkedHashSet<>();
        channels.forEach(channel -> tables.addAll(channel.writes()));
        return tables;
    }

    /** Its channels into tables without a key, where duplicate rows would go unnoticed. */
    public List<Channel> keylessChannels() {
        return channels.stream()
                .filter(channel -> channel.table().keyFields().isEmpty())
                .toList();
    }
}
