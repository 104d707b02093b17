package io.dataload.core.internal.job.publish;

import io.dataload.api.hook.ITableWriter;
import io.dataload.api.hook.ITransaction;
import io.dataload.api.hook.ITrigger;
import io.dataload.api.hook.ITuplePublisher;
import io.dataload.api.hook.SourceFile;
import io.dataload.api.job.Reject;
import io.dataload.core.internal.job.commit.DateReader;
import io.dataload.core.internal.job.commit.HookFailure;
import io.dataload.core.internal.job.commit.Transaction;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.column.BlockRow;
import io.dataload.core.internal.value.column.Origin;
import io.dataload.core.internal.value.column.Segment;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a publisher or trigger sees of its job, for one date and origin. For the job's own thread. */
final class HookContext extends DateReader implements ITransaction, AutoCloseable {
    /**
     * A publisher or trigger, with the tables that it declared.
     *
     * @param label names it at the start of an error message
     */
    record Hook(String label, Set<String> reads, Set<String> writes) {}

    private final Transaction transaction;
    private final Hook hook;
    private final Origin origin;
    private final int maxRecordSize;
    private final Reservation scratch;

    /** There are few writers and one is looked up for every row, so a list is faster than a map. */
    private final List<TableWriter> writers = new ArrayList<>();

    private @Nullable Thread owner = Thread.currentThread();
    private long line;

    HookContext(Transaction transaction, Hook hook, Origin origin, LocalDate asOfDate, int maxRecordSize) {
        super(transaction, asOfDate, hook.reads());
        this.transaction = transaction;
        this.hook = hook;
        this.origin = origin;
        this.maxRecordSize = maxRecordSize;
        this.scratch = transaction.allocations().budget().newReservation();
    }

    @Override
    public ITableWriter write(String table) {
        requireOwnThread();
        TableWriter writer = writerOf(table);
        if (writer == null) {
            requireDeclared(table, hook.writes(), "writes");
            writer = new TableWriter(this, transaction.store().table(table), scratch, maxRecordSize);
            writers.add(writer);
        }
        return writer;
    }

    private @Nullable TableWriter writerOf(String table) {
        for (int index = 0; index < writers.size(); index++) {
            if (writers.get(index).tableName().equals(table)) {
                return writers.get(index);
            }
        }
        return null;
    }

    /** Runs a trigger's code. */
    void run(ITrigger code) {
        try {
            code.run(this);
            writers.forEach(TableWriter::requireNoLostRow);
        } catch (Exception e) {
            throw HookFailure.of(hook.label() + " failed for " + asOfDate(), List.of(), e);
        }
    }

    /** Hands a publisher some rows of one segment. */
    void publish(ITuplePublisher<? super SourceFile> code, Segment segment, int from, int to) {
        SourceFile file = new SourceFile(origin.topic(), origin.file(), asOfDate());
        BlockRow row = new BlockRow(segment.block(), 0);
        try {
            for (int position = from; position < to; position++) {
                transaction.stopIfCancelled();
                line = segment.line(position);
                code.publish(file, row.moveTo(position), this);
                writers.forEach(TableWriter::requireNoLostRow);
            }
        } catch (Exception e) {
            Reject reject = new Reject(
                    origin.file(), line, null, row.toString(), "the publisher failed: " + HookFailure.describe(e));
            throw HookFailure.of(hook.label() + " failed at " + origin.file() + ", line " + line, List.of(reject), e);
        }
    }

    /** The segments that were written to a table. */
    List<Segment> finish(String table) {
        TableWriter writer = writerOf(table);
        return writer == null ? List.of() : writer.finish();
    }

    Transaction transaction() {
        return transaction;
    }

    Origin origin() {
        return origin;
    }

    /** The line that a publisher's row came from, or the number of a trigger's row. */
    long nextLine() {
        return origin.file().isEmpty() ? ++line : line;
    }

    void requireOwnThread() {
        if (!Thread.currentThread().equals(owner)) {
            throw new IllegalStateException("Rows can be written only during the call, and on its thread.");
        }
    }

    @Override
    public void close() {
        owner = null;
        scratch.close();
    }
}
