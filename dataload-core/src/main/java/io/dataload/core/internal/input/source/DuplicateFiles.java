package io.dataload.core.internal.input.source;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.ReadSettings;
import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.Manifest;
import io.dataload.core.internal.input.transfer.StoreFailures;
import java.io.IOException;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Rejects two files or archive entries with identical content that load into the same keyless table. Only files with
 * the same fingerprint and row count are read again, to compare their full digests.
 */
public final class DuplicateFiles {
    /**
     * The properties that two duplicates share. One file may legitimately feed two channels, or be read once per sheet.
     */
    private record CandidateKey(
            String channel,
            ReadSettings reading,
            Map<String, String> pathValues,
            Set<LocalDate> dates,
            long rows,
            long fingerprint) {}

    private record Content(CandidateKey candidateKey, String digest) {}

    private record Source(DataFile file, String name) {}

    private final SourceOpener sources;
    private final Fingerprints fingerprints;
    private final Map<String, List<Channel>> keylessByTopic = new ConcurrentHashMap<>();
    private final Map<CandidateKey, Source> firstCandidate = new HashMap<>();
    private final Map<Content, Source> firstEqual = new HashMap<>();
    private final IdentityHashMap<DataFile, Map<String, String>> digests = new IdentityHashMap<>();

    public DuplicateFiles(SourceOpener sources, List<DataFile> files) {
        this.sources = sources;
        this.fingerprints =
                new Fingerprints(file -> !keylessChannelsOf(file).isEmpty() && (files.size() > 1 || mayBeZip(file)));
    }

    private List<Channel> keylessChannelsOf(DataFile file) {
        return keylessByTopic.computeIfAbsent(
                file.topic().name(), name -> file.topic().keylessChannels());
    }

    /** The extension of a zip is not the last one if the zip is encrypted. */
    private static boolean mayBeZip(DataFile file) {
        return file.name().toLowerCase(Locale.ROOT).contains("." + StreamDecoders.ZIP);
    }

    /** Returns the opener that the job must use, so that fingerprints are recorded. */
    public SourceOpener sources() {
        return sources.recordingTo(fingerprints);
    }

    /** Checks a file, or the entry of it with this name, against those that came before. */
    public void check(DataFile file, String name, long rows) {
        Source source = new Source(file, name);
        Long fingerprint = fingerprints.take(file, source.name());
        if (fingerprint == null || rows == 0) {
            return;
        }
        Manifest manifest = file.manifest();
        Set<LocalDate> dates = manifest == null ? Set.of() : manifest.dates();
        for (Channel channel : keylessChannelsOf(file)) {
            CandidateKey candidateKey = new CandidateKey(
                    channel.name(), file.topic().reading(), file.pathValues(), dates, rows, fingerprint);
            Source candidate = firstCandidate.putIfAbsent(candidateKey, source);
            if (candidate != null) {
                firstEqual.putIfAbsent(new Content(candidateKey, digestOf(candidate)), candidate);
                Source equal = firstEqual.putIfAbsent(new Content(candidateKey, digestOf(source)), source);
                if (equal != null) {
                    throw refusal(channel, equal, source);
                }
            }
        }
    }

    private String digestOf(Source source) {
        return requireNonNull(
                digests.computeIfAbsent(source.file(), this::readDigests).get(source.name()));
    }

    /** The digests of a file, or of each of its entries, by name. */
    private Map<String, String> readDigests(DataFile file) {
        Map<String, String> byName = new HashMap<>();
        try {
            sources.read(
                    file,
                    extension -> false,
                    bytes -> {},
                    (extension, source) -> byName.put(source.name(), Digests.sha256(source.stream())));
        } catch (IOException e) {
            throw StoreFailures.of("read '" + file.name() + "'", e);
        }
        return byName;
    }

    private static DataLoadException refusal(Channel channel, Source first, Source second) {
        String topic = first.file().topic().name();
        String otherTopic = second.file().topic().name();
        return new DataLoadException(
                ErrorCode.BAD_DATA,
                "'%s' and '%s' have the same content, and table '%s' has no key, so their rows would count twice. Remove one, or narrow the file-pattern of topic '%s'. If both belong, tell them apart with a placeholder in the pattern."
                        .formatted(
                                first.name(),
                                second.name(),
                                channel.table().name(),
                                topic.equals(otherTopic) ? topic : topic + "' or '" + otherTopic));
    }
}
