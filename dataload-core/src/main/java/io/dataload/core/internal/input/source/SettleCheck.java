package io.dataload.core.internal.input.source;

import io.dataload.api.files.FileTimes;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.runtime.concurrent.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Makes sure that none of a job's files was still being written. The time spent reading counts towards the wait, so
 * create this once the files are listed, and before they are read.
 */
public final class SettleCheck {
    private final Instant start = Instant.now();
    private final long startNanos = System.nanoTime();
    private Instant allSettled = start;

    /** Records a file that was read and has no trailer record to prove it complete. */
    public void add(DataFile file) {
        FileTimes times = file.stored().times();
        if (times != null && !file.isMarkedComplete()) {
            Instant settled =
                    lastWrite(times.modified()).plus(file.topic().delivery().settleTime());
            if (settled.isAfter(allSettled)) {
                allSettled = settled;
            }
        }
    }

    /** The latest time at which a file may have been written. A file that is dated in the future counts as new. */
    private Instant lastWrite(Instant modified) {
        // Some file systems and servers round a time down to the second.
        Instant latest = modified.get(ChronoField.NANO_OF_SECOND) == 0 ? modified.plusSeconds(1) : modified;
        return latest.isBefore(start) ? latest : start;
    }

    /**
     * Waits until the newest file is as old as its settle time, and then checks that no file changed since it was
     * listed.
     */
    public void await(List<DataFile> files) {
        try {
            TimeUnit.NANOSECONDS.sleep(TimeUnit.NANOSECONDS.convert(Duration.between(start, allSettled))
                    - (System.nanoTime() - startNanos));
        } catch (InterruptedException e) {
            throw Tasks.interrupted();
        }
        files.stream().filter(file -> file.stored().times() != null).forEach(SettleCheck::requireUnchanged);
    }

    private static void requireUnchanged(DataFile file) {
        Tasks.stopIfInterrupted();
        file.requireUnchanged();
    }
}
