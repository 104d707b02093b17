package io.dataload.core.internal.job.plan;

import io.dataload.core.internal.config.model.Model;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.input.list.TopicNames;
import io.dataload.core.internal.table.store.Provenance;
import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the revision out of the names of files, so that a redelivery counts as the file that it replaces. Thread-safe. */
public final class RevisionlessNames {
    private static final Pattern ZIP_ENTRY = Pattern.compile("(?i)(.*?\\.zip(?:\\.\\w+)?)(/.+)");

    private record Delivery(String topic, LocalDate date) {}

    private final Model model;
    private final Map<Delivery, UnaryOperator<String>> byDelivery = new ConcurrentHashMap<>();

    public RevisionlessNames(Model model) {
        this.model = model;
    }

    /** Returns the function for the files that a topic delivered for one date. */
    public static UnaryOperator<String> of(Topic topic, LocalDate date) {
        String placeholder = topic.location().latestBy();
        if (placeholder == null) {
            return UnaryOperator.identity();
        }
        TopicNames names = new TopicNames(topic, date, Map.of());
        return name -> {
            Matcher entry = ZIP_ENTRY.matcher(name);
            return entry.matches()
                    ? names.masking(placeholder, entry.group(1)) + entry.group(2)
                    : names.masking(placeholder, name);
        };
    }

    /** The name of a loaded file. Its topic may be an upload's, or no longer declared. */
    public String of(Provenance file) {
        Topic topic = model.topics().get(file.origin().topic());
        return topic == null
                ? file.origin().file()
                : byDelivery
                        .computeIfAbsent(new Delivery(topic.name(), file.requestedDate()), key -> of(topic, key.date()))
                        .apply(file.origin().file());
    }

    /** The name under which a file was listed. For an entry of an archive, it is the archive's. */
    String asListed(Provenance file) {
        String name = of(file);
        Matcher entry = ZIP_ENTRY.matcher(name);
        if (name.indexOf('/') < 0 || !entry.matches()) {
            return name;
        }
        // The entries of an archive share its version, which tells them from the files in a folder named like one.
        boolean masked = !name.equals(file.origin().file());
        return masked ? entry.group(1) : entry.group(1) + "/" + file.origin().version();
    }
}
