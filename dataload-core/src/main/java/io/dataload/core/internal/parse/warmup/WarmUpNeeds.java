package io.dataload.core.internal.parse.warmup;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.table.Field;
import io.dataload.api.table.FieldType;
import io.dataload.api.table.Table;
import io.dataload.core.internal.config.model.Model;
import io.dataload.core.internal.config.model.Topic;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What an application's loads will use, and so what is worth warming up. */
public record WarmUpNeeds(Set<FieldType> types, boolean keys, List<IFormat> formats) {
    public static final WarmUpNeeds ANY_TEXT = new WarmUpNeeds(Set.of(FieldType.values()), true, List.of());

    private static final int LARGE_FILE_BYTES = 2_500_000;
    private static final int SMALL_FILE_BYTES = 10_000;
    private static final int SMALL_FILES = 100;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\W+");

    public static WarmUpNeeds of(Model model, List<IFormat> formats) {
        Collection<Table> tables = model.tables().values();
        return new WarmUpNeeds(
                tables.stream()
                        .flatMap(table -> table.fields().stream())
                        .map(Field::type)
                        .collect(Collectors.toSet()),
                tables.stream().anyMatch(table -> !table.keyFields().isEmpty()),
                formats.stream()
                        .filter(format -> model.topics().values().stream().anyMatch(topic -> names(topic, format)))
                        .toList());
    }

    private static boolean names(Topic topic, IFormat format) {
        String pattern = topic.location().filePattern().toLowerCase(Locale.ROOT);
        List<String> words = BETWEEN_WORDS.splitAsStream(pattern).toList();
        return format.name().equalsIgnoreCase(topic.reading().format())
                || format.extensions().stream().anyMatch(words::contains);
    }

    /** Topics of one file each, for the code that runs for each value and each part. */
    List<List<WarmUpFile>> largeFiles() throws IOException {
        List<WarmUpFile> files = new ArrayList<>();
        SyntheticTable.covering(types).forEach(table -> files.add(table.generate(0, LARGE_FILE_BYTES)));
        for (IFormat format : formats) {
            format.warmUpFile().ifPresent(files::add);
        }
        return files.stream().map(List::of).toList();
    }

    /** Topics of many files, for the code that runs for each file. */
    List<List<WarmUpFile>> smallFiles() {
        List<SyntheticTable> tables = SyntheticTable.covering(types);
        return tables.stream()
                .map(table -> IntStream.range(0, SMALL_FILES / tables.size())
                        .mapToObj(number -> table.generate(number, SMALL_FILE_BYTES))
                        .toList())
                .toList();
    }
}
