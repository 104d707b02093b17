package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.source.SourceOpener;
import io.dataload.core.internal.runtime.concurrent.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Consecutive files that one thread reads in turn, up to the first that fails. A large file is a run of its own. */
final class FileRun {

    /** Where the parts of the files are parsed. */
    enum Parsing {
        ON_WORKERS,
        IN_PLACE
    }

    private final List<FileTask> files;
    private final Parsing parsing;
    private final List<FileRows> results = new ArrayList<>();
    private final FutureTask<Boolean> task = new FutureTask<>(this::read, true);
    private final Semaphore ended = new Semaphore(0);
    private @Nullable Throwable failure;

    FileRun(ReadRequest request, List<DataFile> files, SourceOpener sources, SourceParser parser, Parsing parsing) {
        AtomicInteger rejectsLeft = new AtomicInteger(parser.rejectsKept());
        this.parsing = parsing;
        this.files = files.stream()
                .map(file -> new FileTask(request, file, sources, parser, parsing, rejectsLeft))
                .toList();
    }

    void start(Executor executor) {
        executor.execute(() -> {
            task.run();
            ended.release();
        });
    }

    private void read() {
        try {
            for (FileTask file : files) {
                results.addAll(file.read());
            }
        } catch (RuntimeException | Error e) {
            failure = e;
        }
    }

    /** Waits for the run, and passes on the rows of each file that was read. Then it throws what a file threw. */
    void handOver(Consumer<FileRows> consumer) {
        Tasks.await(task);
        results.forEach(consumer);
        Tasks.rethrow(failure);
    }

    /** A thread that parses is not interrupted, since that could close a channel that the application's hooks use. */
    void cancel() {
        task.cancel(parsing == Parsing.ON_WORKERS);
    }

    void awaitEnd() {
        ended.acquireUninterruptibly();
    }
}
