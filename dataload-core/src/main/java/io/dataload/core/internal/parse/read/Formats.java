package io.dataload.core.internal.parse.read;

import io.dataload.api.config.DeclarationException;
import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.ISource;
import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.config.pattern.FileNames;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.csv.CsvFormat;
import io.dataload.core.internal.parse.jsonl.JsonLinesFormat;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The formats by name and extension. Any other extension means delimited text, unless it belongs to a missing module. */
public final class Formats {
    private static final String TEXT = "csv";
    private static final Map<String, String> MODULE_BY_EXTENSION = Map.of(
                    "parquet", Set.of("parquet", "parq", "pq"),
                    "avro", Set.of("avro"),
                    "arrow", Set.of("arrow", "arrows", "feather", "ipc", "arrow_file"),
                    "excel", Set.of("excel", "xlsx", "xlsm", "xls"))
            .entrySet()
            .stream()
            .flatMap(module -> module.getValue().stream().map(extension -> Map.entry(extension, module.getKey())))
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));

    private final Map<String, IFormat> byKey = new TreeMap<>();

    /**
     * An application's own format takes the place of a built-in one.
     *
     * @throws DeclarationException if two of these formats claim one extension or name
     */
    public Formats(List<IFormat> formats) {
        for (IFormat format : formats) {
            for (String key : keysOf(format)) {
                IFormat other = byKey.put(key, format);
                if (other != null) {
                    throw new DeclarationException(
                            "The formats %s and %s both claim '%s'."
                                    .formatted(
                                            other.getClass().getName(),
                                            format.getClass().getName(),
                                            key),
                            "Remove one, or give it another extension and choose it with a topic's format.");
                }
            }
        }
        IFormat jsonLines = new JsonLinesFormat();
        keysOf(jsonLines).forEach(key -> byKey.putIfAbsent(key, jsonLines));
    }

    private static Set<String> keysOf(IFormat format) {
        return Stream.concat(Stream.of(format.name()), format.extensions().stream())
                .map(key -> key.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
    }

    /** The formats other than delimited text, without a built-in one that has lost an extension to another. */
    public List<IFormat> all() {
        return byKey.values().stream()
                .distinct()
                .filter(format -> keysOf(format).stream().map(byKey::get).allMatch(format::equals))
                .toList();
    }

    /** Stops start-up if a topic names a format that is not there. */
    public void requireKnown(Topic topic) {
        String name = Objects.requireNonNullElse(topic.reading().format(), TEXT).toLowerCase(Locale.ROOT);
        if (!name.equals(TEXT) && !byKey.containsKey(name)) {
            Set<String> names = new TreeSet<>(Set.of(TEXT));
            byKey.values().forEach(format -> names.add(format.name()));
            throw new DeclarationException(
                    (topic.name().isEmpty() ? "dataload.csv" : "Topic '" + topic.name() + "'") + " has the format '"
                            + name + "', which is unknown.",
                    missingModule(name).map(dependency -> dependency + ".").orElse("Use one of " + names + "."));
        }
    }

    boolean isText(String extension) {
        return !byKey.containsKey(extension);
    }

    boolean needsRandomAccess(String extension) {
        IFormat format = byKey.get(extension);
        return format != null && format.needsRandomAccess();
    }

    IFormatReader open(String extension, ISource source, ReadContext context, CsvFormat csv) throws IOException {
        IFormat format = byKey.get(extension);
        if (format != null) {
            return format.open(source, context);
        }
        if (FileNames.isPgp("." + extension)) {
            throw new MalformedFileException("a ." + extension
                    + " file needs the dependency io.dataload:dataload-pgp, and the setting dataload.pgp.secret-key");
        }
        missingModule(extension).ifPresent(advice -> {
            throw new MalformedFileException("a ." + extension + " file needs its format's module. " + advice);
        });
        return csv.open(source, context);
    }

    private static Optional<String> missingModule(String extension) {
        return Optional.ofNullable(MODULE_BY_EXTENSION.get(extension))
                .map(module -> "Add the dependency io.dataload:dataload-" + module);
    }
}
