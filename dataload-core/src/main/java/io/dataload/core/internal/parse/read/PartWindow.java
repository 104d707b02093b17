package io.dataload.core.internal.parse.read;

import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IPart;
import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.parse.batch.PartResult;
import io.dataload.core.internal.parse.batch.SourceWriters;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** A sliding window over the parts of one source that were submitted to the workers. Closing it waits for them. */
final class PartWindow implements AutoCloseable {

    private static final int PARTS_PER_THREAD = 16;
    private static final long HELD_BYTES_PER_THREAD = 1 << 20;

    private final Executor executor;
    private final SourceWriters writers;
    private final StopFlag stopFlag;
    private final RejectQuota quota;
    private final ResultCollector collector;
    private final int threads;
    private final List<PartTask> running = new ArrayList<>();
    private long heldBytes;
    private long started;

    PartWindow(Executor executor, int threads, SourceWriters writers, ResultCollector collector, StopFlag stopFlag) {
        this.executor = executor;
        this.writers = writers;
        this.stopFlag = stopFlag;
        this.quota = new RejectQuota(collector.rejectsKept());
        this.collector = collector;
        this.threads = threads;
    }

    void readAll(IFormatReader reader) throws IOException {
        for (IPart part = nextPart(reader); part != null; part = nextPart(reader)) {
            start(part);
            // Collecting half the window at once avoids waking this thread for each part.
            collect(isFull() ? (running.size() + 1) / 2 : 0);
        }
        collect(running.size());
    }

    /** Reads one more part, after all the others. */
    void readLast(IPart part) throws IOException {
        start(part);
        collect(1);
    }

    private void start(IPart part) {
        long number = started++;
        PartResult result = collector.newResult(() -> quota.leftFor(number));
        PartTask read = new PartTask(part, writers, result, rejects -> quota.take(number, rejects), stopFlag);
        executor.execute(read);
        running.add(read);
        heldBytes += read.heldBytes();
    }

    private @Nullable IPart nextPart(IFormatReader reader) throws IOException {
        stopFlag.throwIfStopped();
        try {
            return reader.nextPart();
        } catch (MalformedFileException fault) {
            // Collect the earlier parts first: their errors take precedence, and this error's line number depends on
            // them.
            collect(running.size());
            throw fault;
        }
    }

    private boolean isFull() {
        return running.size() > threads
                && (running.size() >= PARTS_PER_THREAD * threads || heldBytes >= HELD_BYTES_PER_THREAD * threads);
    }

    /** Takes the results of at least this many parts, and of any more that have ended. */
    private void collect(int atLeast) throws IOException {
        if (atLeast > 0) {
            running.get(atLeast - 1).awaitEnd();
        }
        for (int taken = 0;
                !running.isEmpty() && (taken < atLeast || running.get(0).hasEnded());
                taken++) {
            PartTask read = running.remove(0);
            heldBytes -= read.heldBytes();
            read.awaitEnd();
            collector.add(read.result());
            collector.advance(read.lines());
        }
    }

    @Override
    public void close() {
        running.forEach(PartTask::abandon);
        running.forEach(PartTask::awaitEnd);
    }
}
