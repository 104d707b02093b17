package io.dataload.core.internal.parse.read;

import io.dataload.api.format.ISource;
import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.core.internal.config.model.TopicQuery;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.Manifest;
import io.dataload.core.internal.input.source.SourceConsumer;
import io.dataload.core.internal.input.source.SourceOpener;
import io.dataload.core.internal.input.source.ZippedManifest;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Reads one file, and each entry of an archive in turn. */
final class FileTask implements SourceConsumer {

    private final ReadRequest request;
    private final SourceOpener sources;
    private final SourceParser parser;
    private final DataFile file;
    private final FileRun.Parsing parsing;
    private final AtomicInteger rejectsLeft;
    private final AtomicLong unreadBytes;
    private final List<FileRows> results = new ArrayList<>();

    /** The files of a run, and the entries of a zip, share the count of rejects that are still to be kept. */
    FileTask(
            ReadRequest request,
            DataFile file,
            SourceOpener sources,
            SourceParser parser,
            FileRun.Parsing parsing,
            AtomicInteger rejectsLeft) {
        this.parsing = parsing;
        this.rejectsLeft = rejectsLeft;
        this.request = request;
        this.sources = sources;
        this.parser = parser;
        this.file = file;
        this.unreadBytes = new AtomicLong(file.stored().size());
    }

    List<FileRows> read() {
        try {
            TopicQuery query = file.query();
            if (query == null) {
                sources.read(file, parser::needsRandomAccess, this::fetched, this);
            } else {
                keep(parser.run(file, query));
            }
        } catch (IOException e) {
            throw new DataLoadException(
                    ErrorCode.FILE_STORE_FAILED, file.name() + " could not be read: " + e.getMessage(), e);
        }
        fetched(file.stored().size());
        Manifest manifest = file.manifest();
        if (manifest != null) {
            ManifestCheck.verify(file.topic(), file.name(), manifest, results);
        }
        return results;
    }

    /**
     * Reports progress. Ranges overlap and parts of an archive are read twice, so the count is capped at the file's
     * size.
     */
    private void fetched(long bytes) {
        long before = unreadBytes.getAndUpdate(unread -> Math.max(0, unread - bytes));
        request.progress().advance(Math.min(before, bytes), 0);
    }

    @Override
    public void accept(String extension, ISource source) throws IOException {
        keep(parser.parse(file, extension, source, null, parsing));
    }

    @Override
    public void accept(String extension, ISource source, ZippedManifest zipped) throws IOException {
        Manifest manifest = zipped.on(request.asOfDate());
        FileRows rows = parser.parse(file, extension, source, manifest, parsing);
        ManifestCheck.verify(file.topic(), source.name(), manifest, List.of(rows));
        keep(rows);
    }

    private void keep(FileRows rows) {
        int kept = Math.min(rows.rejects().size(), rejectsLeft.get());
        rejectsLeft.addAndGet(-kept);
        results.add(new FileRows(
                file,
                rows.report(),
                rows.segments(),
                List.copyOf(rows.rejects().subList(0, kept)),
                rows.absentFields(),
                rows.ending(),
                rows.fieldsRead()));
    }
}
