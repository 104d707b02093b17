package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.Segment;
import java.time.LocalDate;
import java.util.List;

/**
 * The files of one job.
 *
 * @param memory the job's reservation, which is left holding exactly the bytes of the segments that were handed over
 */
public record ReadRequest(
        String job, LocalDate asOfDate, List<DataFile> files, Reservation memory, Listener progress, SegmentSink sink) {

    private static final SegmentSink KEEP = (channel, segment, holder) -> segment;

    /** A request that keeps every row in memory. */
    public ReadRequest(String job, LocalDate asOfDate, List<DataFile> files, Reservation memory, Listener progress) {
        this(job, asOfDate, files, memory, progress, KEEP);
    }

    /** This request, with its segments going to a sink that may wait for a server. */
    public ReadRequest streamingTo(SegmentSink other) {
        return new ReadRequest(job, asOfDate, files, memory, progress, other);
    }

    boolean sinkMayWait() {
        return !sink.equals(KEEP);
    }

    /**
     * Called with each sealed segment, from any thread. It may move the rows and their memory elsewhere, and return a
     * {@link Segment#standIn}.
     */
    @FunctionalInterface
    public interface SegmentSink {
        Segment accept(Channel channel, Segment segment, Reservation holder);
    }

    /** Notified, from any thread, when more of the files' bytes were read or more rows were accepted. */
    @FunctionalInterface
    public interface Listener {
        void advance(long bytes, long rows);
    }
}
