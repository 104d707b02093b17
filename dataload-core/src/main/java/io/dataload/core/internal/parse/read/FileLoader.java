package io.dataload.core.internal.parse.read;

import io.dataload.api.files.TopicType;
import io.dataload.api.job.DataLoadException;
import io.dataload.core.Limits;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.source.DuplicateFiles;
import io.dataload.core.internal.input.source.SettleCheck;
import io.dataload.core.internal.input.source.SourceOpener;
import io.dataload.core.internal.parse.context.FileEnding;
import io.dataload.core.internal.runtime.concurrent.Workers;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** Reads a job's files concurrently, and hands over their rows in file order. Thread-safe. */
public final class FileLoader {

    // Waiting for a remote store uses no CPU, so many more remote files are open at once than local ones.
    private static final int OPEN_REMOTE_FILES = 32;
    private static final int OPEN_LOCAL_FILES_PER_THREAD = 3;

    private final SourceOpener sources;
    private final Formats formats;
    private final Limits limits;
    private final Workers workers;
    private final ReadSizes sizes;

    public FileLoader(SourceOpener sources, Formats formats, Limits limits, Workers workers, ReadSizes sizes) {
        this.sources = sources;
        this.formats = formats;
        this.limits = limits;
        this.workers = workers;
        this.sizes = sizes;
    }

    /**
     * Calls the consumer on this thread, once for each file or archive entry. Nothing is running when it returns or
     * throws, and interrupting the thread cancels it. It returns only once every file has stopped changing.
     *
     * @throws DataLoadException for the first file that fails, in file order
     */
    public void read(ReadRequest request, Consumer<FileRows> consumer) {
        SettleCheck settling = new SettleCheck();
        DuplicateFiles duplicates = new DuplicateFiles(sources, request.files());
        readAll(duplicates.sources(), request, rows -> {
            if (rows.ending() != FileEnding.TRAILER_RECORD) {
                settling.add(rows.file());
            }
            duplicates.check(rows.file(), rows.report().file(), rows.report().rows());
            consumer.accept(rows);
        });
        settling.await(request.files());
    }

    private void readAll(SourceOpener jobSources, ReadRequest request, Consumer<FileRows> consumer) {
        List<DataFile> files = request.files();
        SmallFiles smallFiles = new SmallFiles(request, formats, workers.threads());
        InPlaceRuns inPlace = new InPlaceRuns(workers);
        Deque<FileRun> open = new ArrayDeque<>();
        try (SourceParser parser = new SourceParser(request, formats, limits, workers, sizes)) {
            try {
                for (int next = 0; next < files.size(); ) {
                    while (open.size() >= maxOpenFilesFor(files.get(next))) {
                        handOver(open, parser, consumer);
                    }
                    int small = inPlace.isWaitingForDisk() ? 0 : smallFiles.runLengthFrom(next);
                    List<DataFile> taken = files.subList(next, next + Math.max(1, small));
                    FileRun.Parsing parsing = small > 0 ? FileRun.Parsing.IN_PLACE : FileRun.Parsing.ON_WORKERS;
                    FileRun run = new FileRun(request, taken, jobSources, parser, parsing);
                    run.start(small > 0 ? inPlace : workers.blocking());
                    open.add(run);
                    next += taken.size();
                }
                while (!open.isEmpty()) {
                    handOver(open, parser, consumer);
                }
            } finally {
                parser.stop();
                open.forEach(FileRun::cancel);
                open.forEach(FileRun::awaitEnd);
            }
        }
    }

    private int maxOpenFilesFor(DataFile file) {
        int local = OPEN_LOCAL_FILES_PER_THREAD * workers.threads();
        return file.topic().location().type() == TopicType.LOCAL ? local : Math.max(local, OPEN_REMOTE_FILES);
    }

    private static void handOver(Deque<FileRun> open, SourceParser parser, Consumer<FileRows> consumer) {
        open.getFirst().handOver(rows -> {
            parser.handOver(rows);
            consumer.accept(rows);
        });
        open.removeFirst();
    }
}
