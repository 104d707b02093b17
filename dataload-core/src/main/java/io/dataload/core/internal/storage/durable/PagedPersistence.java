package io.dataload.core.internal.storage.durable;

import io.dataload.api.store.ISnapshot;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.storage.ledger.Ledger;
import io.dataload.core.internal.table.store.Commit;
import io.dataload.core.internal.table.store.JobAllocations;
import io.dataload.core.internal.table.store.Slot;
import io.dataload.core.internal.table.store.Store;
import io.dataload.core.internal.table.store.TableVersion;
import io.dataload.core.internal.value.column.Segment;
import io.dataload.core.internal.value.column.SegmentData;
import java.time.LocalDate;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Keeps the rows in a shared store. The state follows that store's ledger, and packs are fetched when they are read. */
final class PagedPersistence implements Persistence {
    private final Store store;
    private final StoreAdapter durable;
    private final PackLoader packs;
    private final LedgerFollower follower;

    /** Makes the ledger the state, without reading any row. */
    PagedPersistence(Store store, StoreAdapter durable, Ledger ledger, PackCache cache) {
        this.store = store;
        this.durable = durable;
        this.packs = new PackLoader(store, durable, cache);
        this.follower = new LedgerFollower(store, durable, packs, cache);
        follower.apply(ledger);
    }

    @Override
    public void refresh() {
        follower.catchUp();
    }

    @Override
    public ISnapshot snapshot() {
        refresh();
        return follower.snapshot();
    }

    @Override
    public boolean survivesRestarts() {
        return true;
    }

    @Override
    public boolean isShared() {
        return true;
    }

    @Override
    public void requireStorable(LocalDate asOfDate) {
        durable.requireStorable(asOfDate);
    }

    @Override
    public Save begin() {
        return new Streaming();
    }

    @Override
    public Set<LocalDate> restorableDates() {
        return follower.catchUp().restorableDates();
    }

    @Override
    public Rollback rollback(LocalDate date, JobAllocations allocations) {
        return new VersionReader(store, allocations, packs::lazySegments).readPrevious(durable.ledger(), date);
    }

    @Override
    public void close() {
        durable.close();
    }

    /** Streams a job's segments to the shared store, and commits them under its lock. Memory keeps none of them. */
    private final class Streaming implements Save {
        private final Ledger atStart = follower.catchUp();
        private final TransactionAdapter transaction = durable.begin();
        private final SegmentLocations locations = new SegmentLocations();
        private final PackUploader uploader = new PackUploader(store, transaction, locations);
        private Ledger latest = atStart;

        @Override
        public boolean takesSegments() {
            return true;
        }

        @Override
        public Segment passOn(Slot slot, Segment segment, Reservation holder) {
            uploader.addOwned(slot, segment, holder);
            UUID id = segment.id();
            return Segment.standIn(
                    id,
                    segment.origin(),
                    segment.asOfDate(),
                    segment.size(),
                    segment.retainedBytes(),
                    () -> readBack(slot, id));
        }

        private SegmentData readBack(Slot slot, UUID segment) {
            uploader.flush();
            return packs.rows(slot, segment, locations.packOf(segment));
        }

        @Override
        public void write(Map<Slot, TableVersion> versions) {
            uploader.flush();
            // The job's versions may have segments from any ledger since it began.
            Ledger applied = follower.applied();
            versions.forEach((slot, version) -> {
                locations.addFrom(applied, slot);
                locations.addFrom(atStart, slot);
                locations.missing(version).forEach(segment -> uploader.add(slot, segment));
            });
            uploader.flush();
        }

        @Override
        public void awaitTurn() {
            transaction.awaitTurn();
            latest = follower.catchUp();
        }

        @Override
        public void commit(Commit commit) {
            write(commit.written());
            follower.commit(transaction, locations.changeOf(commit, store), atStart, latest);
        }

        @Override
        public void close() {
            try (transaction) {
                uploader.close();
            }
        }
    }
}
