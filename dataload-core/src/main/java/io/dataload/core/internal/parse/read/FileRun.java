package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.runtime.concurrent.Tasks;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Consecutive files that one thread reads in turn, up to the first that fails. Only {@link SmallFiles} share a run. */
final class FileRun {

    private final List<FileTask> files;
    private final List<FileRows> results = new ArrayList<>();
    private final FutureTask<Boolean> task = new FutureTask<>(this::read, true);
    private final Semaphore ended = new Semaphore(0);
    private @Nullable Throwable failure;

    FileRun(List<FileTask> files) {
        this.files = files;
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

    void interrupt() {
        task.cancel(true);
    }

    void awaitEnd() {
        ended.acquireUninterruptibly();
    }
}
