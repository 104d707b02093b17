package io.dataload.core.internal.input.list;

import io.dataload.api.files.IFileStore;
import io.dataload.api.files.StoredFile;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.config.model.TopicQuery;
import io.dataload.core.internal.config.pattern.FileNames;
import io.dataload.core.internal.input.transfer.StoreFailures;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One file that a topic matched.
 *
 * @param name its name under the topic's path
 * @param pathValues the text that each field's placeholder matched
 * @param hasSuccessMarker whether a {@code _SUCCESS} file says that the job which wrote it has finished
 */
public record DataFile(
        Topic topic,
        IFileStore store,
        StoredFile stored,
        String name,
        Map<String, String> pathValues,
        @Nullable Manifest manifest,
        boolean hasSuccessMarker) {

    private static final Set<String> JSON_LINES = Set.of("jsonl", "ndjson");

    /** The store of a query's result, which has no bytes to list or to read. */
    private enum NoFiles implements IFileStore {
        STORE;

        @Override
        public void list(String prefix, int depth, Consumer<StoredFile> each) {}

        @Override
        public InputStream read(StoredFile file, long offset, long length) {
            return InputStream.nullInputStream();
        }
    }

    /** A file without a {@code _SUCCESS} marker. */
    public DataFile(
            Topic topic,
            IFileStore store,
            StoredFile stored,
            String name,
            Map<String, String> pathValues,
            @Nullable Manifest manifest) {
        this(topic, store, stored, name, pathValues, manifest, false);
    }

    /** Stands for the result of a topic's query, which reports and guards then treat as the topic's one file. */
    public static DataFile ofQuery(Topic topic, TopicQuery query, LocalDate date) {
        String name = topic.name() + " (query)";
        return new DataFile(topic, NoFiles.STORE, new StoredFile(name, 0, query.versionOn(date)), name, Map.of(), null);
    }

    /** The query to run, or null for a file. An upload through a topic that has a query is a file. */
    public @Nullable TopicQuery query() {
        return store == NoFiles.STORE ? topic.location().query() : null;
    }

    /** The version that a job records. A query may give other rows each time, so no two runs share one. */
    public String versionIn(String job) {
        return query() == null ? stored.version() : stored.version() + "@" + job;
    }

    /** Whether it is compressed, encrypted or a zip. */
    public boolean isPacked() {
        return topic.location().packedNames().isPacked(name);
    }

    /** Returns the format of the file or of an archive entry: the topic's format, or else the name's extension. */
    public String formatOf(String contentName) {
        String declared = topic.reading().format();
        return declared == null ? FileNames.extension(contentName) : declared.toLowerCase(Locale.ROOT);
    }

    /** Whether the content's format has no header, so that a part file with no rows is empty. */
    public boolean isHeaderless(String contentName) {
        return !topic.reading().columns().isEmpty() || JSON_LINES.contains(formatOf(contentName));
    }

    /** Fails the load if the file is no longer as it was listed. */
    public void requireUnchanged() {
        try {
            store.requireUnchanged(stored);
        } catch (IOException e) {
            throw StoreFailures.of("read '" + name + "'", e);
        }
    }

    /** Whether a done file or a manifest says that the file is complete. */
    public boolean isMarkedComplete() {
        // Listing has already rejected any file that lacks its topic's done file.
        String doneFile = topic.delivery().doneFile();
        // A done file that all revisions share may be left from the one before.
        String revision = topic.location().latestBy();
        return manifest != null || (doneFile != null && (revision == null || doneFile.contains("#{" + revision + "}")));
    }
}
