package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.runtime.concurrent.Workers;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.LongAdder;

/**
 * Executes one job's runs of {@link SmallFiles}, each on one worker, and measures how long they wait for the
 * disk. They pay only while the files come from the page cache or a fast disk. On a network share, files need threads of
 * their own, which wait side by side.
 */
final class InPlaceRuns implements Executor {

    /** A pause of the garbage collector is no sign of a slow disk. */
    private static final long TOLERATED_WAIT_NANOS = Duration.ofMillis(100).toNanos();

    private final Workers workers;
    private final LongAdder waitedNanos = new LongAdder();
    private final LongAdder computedNanos = new LongAdder();

    InPlaceRuns(Workers workers) {
        this.workers = workers;
    }

    /** Whether the runs so far have waited for longer than they computed. */
    boolean isWaitingForDisk() {
        return waitedNanos.sum() > computedNanos.sum() + TOLERATED_WAIT_NANOS;
    }

    @Override
    public void execute(Runnable run) {
        workers.executeReplacingIfStalled(() -> {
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
