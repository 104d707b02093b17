package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.LocalFileStore;
import io.dataload.core.internal.runtime.concurrent.Workers;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;

/**
 * Picks the runs of a job's files that a worker reads and parses by itself. For a small file, passing it between threads
 * and their caches costs a quarter as much as parsing it.
 *
 * <p>That pays only while the files come from the page cache or a fast disk. Once the workers have waited for longer
 * than they computed, as on a network share, the remaining files get threads of their own, which wait side by side.
 */
final class SmallFiles implements Executor {

    private static final long LARGEST_RUN_BYTES = 2 << 20;
    private static final int MOST_FILES_IN_A_RUN = 64;
    /** With fewer, the last runs would leave workers idle for much of the load. */
    private static final int FEWEST_RUNS_PER_THREAD = 8;
    /** A pause of the garbage collector is no sign of a slow disk. */
    private static final long TOLERATED_WAIT_NANOS = Duration.ofMillis(100).toNanos();

    private final ReadRequest request;
    private final Formats formats;
    private final Workers workers;
    private final long runBytes;
    private final LongAdder waitedNanos = new LongAdder();
    private final LongAdder computedNanos = new LongAdder();

    SmallFiles(ReadRequest request, Formats formats, Workers workers) {
        this.request = request;
        this.formats = formats;
        this.workers = workers;
        long allBytes =
                request.files().stream().mapToLong(file -> file.stored().size()).sum();
        this.runBytes = Math.min(LARGEST_RUN_BYTES, allBytes / FEWEST_RUNS_PER_THREAD / workers.threads());
    }

    /** How many of the files from this position on make a run for a worker, which may be none. */
    int runLengthFrom(int first) {
        if (request.sinkMayWait() || waitedNanos.sum() > computedNanos.sum() + TOLERATED_WAIT_NANOS) {
            return 0;
        }
        List<DataFile> files = request.files();
        int end = first;
        for (long bytes = 0; end < Math.min(files.size(), first + MOST_FILES_IN_A_RUN); end++) {
            bytes += files.get(end).stored().size();
            if (bytes > runBytes || !isPlainLocalText(files.get(end))) {
                break;
            }
        }
        return end - first;
    }

    /** A packed file may be of any size, and another format may wait for a server. */
    private boolean isPlainLocalText(DataFile file) {
        return file.store() instanceof LocalFileStore && !file.isPacked() && formats.isText(file.formatOf(file.name()));
    }

    /** Runs a run on a worker, and times it. */
    @Override
    public void execute(Runnable run) {
        workers.computing().execute(() -> {
            long start = System.nanoTime();
            long cpuAtStart = cpuNanos();
            run.run();
            long computed = cpuNanos() - cpuAtStart;
            computedNanos.add(computed);
            waitedNanos.add(System.nanoTime() - start - computed);
        });
    }

    /** On a JVM that cannot tell, all time counts as waiting. */
    private static long cpuNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return threads.isCurrentThreadCpuTimeSupported() ? threads.getCurrentThreadCpuTime() : 0;
    }
}
