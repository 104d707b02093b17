package io.dataload.core.internal.storage.durable;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.table.store.Commit;
import io.dataload.core.internal.table.store.Slot;
import io.dataload.core.internal.table.store.TableVersion;
import io.dataload.core.internal.value.column.Segment;
import java.util.Map;

/** Writes one job's segments to durable storage, then commits or discards them. For the job's own thread. */
public interface Save extends AutoCloseable {

    /** Whether {@link #passOn} may take a segment. */
    default boolean takesSegments() {
        return false;
    }

    /**
     * Offers a segment that the job will commit unchanged, so that it can be streamed out of memory at once. Safe
     * for any thread.
     *
     * @param holder has the segment's memory reserved, and keeps it unless the segment is taken
     * @return the segment itself, or a placeholder that fetches its rows when they are read
     */
    default Segment passOn(Slot slot, Segment segment, Reservation holder) {
        return segment;
    }

    /** Stores the new rows of these versions before the commit lock is taken, so that other jobs need not wait. */
    default void write(Map<Slot, TableVersion> versions) {}

    /** Keeps other engines from committing until this is closed, and brings the state up to date with their commits. */
    default void awaitTurn() {}

    /** Makes a change durable, and then visible. The caller holds the commit lock. */
    void commit(Commit commit);

    @Override
    default void close() {}
}
