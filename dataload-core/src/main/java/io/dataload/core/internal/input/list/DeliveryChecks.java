package io.dataload.core.internal.input.list;

import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.core.internal.config.model.DeliveryRules;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.input.transfer.StoreFailures;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Validates a topic's files before any is read. */
final class DeliveryChecks {
    private static final int NAMES_IN_A_MESSAGE = 10;

    private final TopicDelivery delivery;
    private final Topic topic;
    private final List<DataFile> files;

    private DeliveryChecks(TopicDelivery delivery, List<DataFile> files) {
        this.delivery = delivery;
        this.topic = delivery.topic();
        this.files = files;
    }

    static void requireNothingArriving(TopicDelivery delivery) {
        List<String> arriving = delivery.arriving();
        if (!arriving.isEmpty()) {
            throw new DataLoadException(
                    ErrorCode.INCOMPLETE_DELIVERY,
                    "Topic '%s' has files that are still arriving: %s. Load again once they are renamed, or remove them."
                            .formatted(delivery.topic().name(), some(arriving)));
        }
    }

    static void requireOutsideTables(TopicDelivery delivery) {
        delivery.data().values().forEach(file -> delivery.lakeFolders().requireOutsideTables(file.path()));
    }

    /** Checks a topic's files. The list is not empty. */
    static void check(TopicDelivery delivery, List<DataFile> files) {
        shortfall(delivery, files).ifPresent(shortfall -> {
            throw new DataLoadException(ErrorCode.INCOMPLETE_DELIVERY, shortfall);
        });
        checkEach(delivery, files);
    }

    /** Says which of the topic's rules for a complete delivery the files do not meet. */
    static Optional<String> shortfall(TopicDelivery delivery, List<DataFile> files) {
        return new DeliveryChecks(delivery, files).shortfall();
    }

    /** Checks the files that are there, whether or not they are all of the delivery. The list is not empty. */
    static void checkEach(TopicDelivery delivery, List<DataFile> files) {
        DeliveryChecks checks = new DeliveryChecks(delivery, files);
        checks.requireContent();
        checks.requireOneImplicitFile();
        checks.requireNoPackedCopy();
        checks.requireNoFileTwice();
    }

    private Optional<String> shortfall() {
        DeliveryRules rules = topic.delivery();
        // A scope that fills a placeholder loads only a part of the delivery.
        Map<String, String> scope = delivery.names().selector().scope();
        List<String> gaps = new ArrayList<>();
        if (scope.isEmpty() && files.size() < rules.minFiles()) {
            gaps.add("min-files is " + rules.minFiles() + ", but it has only " + files.size() + ": " + namesOf(files));
        }
        new TreeMap<>(rules.expect()).forEach((field, expected) -> {
            Set<String> missing = new LinkedHashSet<>(expected);
            files.forEach(file -> missing.remove(file.pathValues().get(field)));
            if (!missing.isEmpty() && !scope.containsKey(field)) {
                gaps.add("no file has the " + field + " " + some(missing) + ", which 'expect' lists");
            }
        });
        List<String> doneFiles = files.stream()
                .flatMap(file -> delivery.missingDoneFile(file).stream())
                .distinct()
                .toList();
        if (!doneFiles.isEmpty()) {
            gaps.add("its done-file " + some(doneFiles) + " is missing");
        }
        Set<String> ahead = delivery.doneFilesAhead().keySet();
        if (!ahead.isEmpty()) {
            gaps.add("its done-file " + some(ahead) + " is for a revision that has no file");
        }
        List<DataFile> bare =
                files.stream().filter(file -> file.manifest() == null).toList();
        if (rules.manifestRequired() && !bare.isEmpty()) {
            gaps.add("its manifest setting is REQUIRED, and no manifest names " + namesOf(bare));
        }
        return gaps.isEmpty()
                ? Optional.empty()
                : Optional.of("The delivery of topic '" + topic.name() + "' is not complete: " + String.join("; ", gaps)
                        + ".");
    }

    private void requireContent() {
        List<DataFile> empty = files.stream()
                .filter(file -> file.stored().size() == 0 && !isEmptyPart(file))
                .toList();
        if (!empty.isEmpty()) {
            throw new DataLoadException(
                    ErrorCode.BAD_DATA,
                    "Topic '%s' has empty files (zero bytes, or a link to nothing): %s. Even a file with no rows needs its header, or else the topic's columns and a _SUCCESS file beside it."
                            .formatted(topic.name(), namesOf(empty)));
        }
    }

    /** Whether the file is a part with no rows. An archive never is, since even an empty one has some bytes. */
    private boolean isEmptyPart(DataFile file) {
        return file.hasSuccessMarker() && file.isHeaderless(file.name()) && !file.isPacked();
    }

    /**
     * Rejects several files for a keyless table's implicit topic, where Trades_old.csv would double the rows of
     * Trades.csv.
     */
    private void requireOneImplicitFile() {
        if (topic.location().implicit() && feedsKeylessTable() && files.size() > 1) {
            throw new DataLoadException(
                    ErrorCode.BAD_DATA,
                    "Table '%s' has no key, and several files fit its name: %s. Declare a topic with a file-pattern to say which belong to it."
                            .formatted(topic.name(), namesOf(files)));
        }
    }

    private boolean feedsKeylessTable() {
        return !files.get(0).topic().keylessChannels().isEmpty();
    }

    /** Rejects a file that is present both compressed and uncompressed, since either copy may have been corrected. */
    private void requireNoPackedCopy() {
        for (DataFile file : files) {
            String unpacked = topic.location().packedNames().unpacked(file.name());
            if (file.isPacked() && delivery.data().containsKey(unpacked) && feedsKeylessTable()) {
                throw new DataLoadException(
                        ErrorCode.BAD_DATA,
                        "Topic '%s' matches both '%s' and '%s', and has no key to show whether their rows are the same. Remove one, or narrow its file-pattern."
                                .formatted(topic.name(), unpacked, file.name()));
            }
        }
    }

    /** Rejects a file that is listed under two names, as happens with a link such as {@code latest -> v2}. */
    private void requireNoFileTwice() {
        if (!(delivery.store() instanceof LocalFileStore)) {
            return;
        }
        Map<List<Object>, DataFile> seen = new HashMap<>();
        for (DataFile file : files) {
            DataFile twin = seen.putIfAbsent(List.of(file.stored().version(), file.pathValues()), file);
            if (twin != null && realPath(twin).equals(realPath(file))) {
                throw new DataLoadException(
                        ErrorCode.BAD_DATA,
                        "'%s' and '%s' are one file, through a symbolic link. Narrow the file-pattern of topic '%s', so that it is not read twice."
                                .formatted(twin.name(), file.name(), topic.name()));
            }
        }
    }

    private static Path realPath(DataFile file) {
        try {
            return LocalFileStore.pathOf(file.stored().path()).toRealPath();
        } catch (IOException e) {
            throw StoreFailures.of("read '" + file.stored().path() + "'", e);
        }
    }

    private static String namesOf(List<DataFile> files) {
        return some(files.stream().map(DataFile::name).toList());
    }

    static String some(Collection<String> names) {
        String first = names.stream().limit(NAMES_IN_A_MESSAGE).collect(Collectors.joining("', '", "'", "'"));
        return names.size() > NAMES_IN_A_MESSAGE
                ? first + " and " + (names.size() - NAMES_IN_A_MESSAGE) + " more"
                : first;
    }
}
