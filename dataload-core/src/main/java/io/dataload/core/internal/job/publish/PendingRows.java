package io.dataload.core.internal.job.publish;

import io.dataload.core.internal.runtime.concurrent.Workers;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.runtime.memory.SlabSupply;
import io.dataload.core.internal.value.column.Block;
import io.dataload.core.internal.value.column.Column;
import io.dataload.core.internal.value.column.ColumnBuilder;
import io.dataload.core.internal.value.column.Schema;
import io.dataload.core.internal.value.column.SlabAllocator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rows that will make the next block. Only the values that were set are added at once. Those that are copied or
 * left to their default follow a column at a time, which is several times faster and can use every core.
 */
final class PendingRows {
    /** Each run keeps its source block alive, outside the budget, and look-ups can start a run on every row. */
    private static final int MAX_RUNS = 64;

    /** Consecutive rows that copy from one block, or from none. */
    private record Run(RowCopy copy, int firstRow) {}

    private final Schema schema;
    private final Reservation scratch;
    private final ColumnBuilder[] builders;
    private final SlabAllocator slabs = SlabAllocator.forUnknownInput(SlabSupply.REGIONS);
    private final @Nullable Object[] defaults;
    private final List<Run> runs = new ArrayList<>();

    /** For each field, the run that holds the first row that its builder lacks, or an earlier one. */
    private final int[] runOfField;

    private @Nullable RowCopy lastCopy;
    private int[] sourceRows = new int[0];
    private int size;

    PendingRows(Schema schema, @Nullable Object[] defaults, Reservation scratch) {
        this.schema = schema;
        this.scratch = scratch;
        this.defaults = defaults;
        this.builders = schema.fields().stream()
                .map(field -> ColumnBuilder.of(field, scratch))
                .toArray(ColumnBuilder[]::new);
        this.runOfField = new int[builders.length];
    }

    int size() {
        return size;
    }

    /** Gives the next row a value of its own, as {@link ColumnBuilder#add} takes it. */
    void set(int field, @Nullable Object value) {
        if (builders[field].size() < size) {
            catchUp(field);
        }
        builders[field].add(value);
    }

    /** Adds the next row. */
    void add(RowCopy copy, int sourceRow) {
        if (copy != lastCopy) {
            startRun(copy);
        }
        if (size == sourceRows.length) {
            sourceRows = scratch.ensure(sourceRows, size + 1L);
        }
        sourceRows[size++] = sourceRow;
    }

    private void startRun(RowCopy copy) {
        if (runs.size() == MAX_RUNS) {
            for (int field = 0; field < builders.length; field++) {
                catchUp(field);
            }
            forgetRuns();
        }
        runs.add(new Run(copy, size));
        lastCopy = copy;
    }

    private void forgetRuns() {
        runs.clear();
        Arrays.fill(runOfField, 0);
        lastCopy = null;
    }

    /** Gives a field's builder the copied and default values of the rows that it lacks. */
    private void catchUp(int field) {
        ColumnBuilder builder = builders[field];
        for (int run = runOfField[field]; run < runs.size(); run++) {
            int end = run + 1 < runs.size() ? runs.get(run + 1).firstRow : size;
            Column source = runs.get(run).copy.column(field);
            if (source != null && builder.size() < end) {
                builder.addFrom(source, sourceRows, builder.size(), end);
            }
            while (builder.size() < end) {
                builder.add(defaults[field]);
            }
        }
        runOfField[field] = runs.size() - 1;
    }

    /** Seals the rows, of which there must be some, and starts again. */
    Block build(Workers workers) {
        Column[] columns = new Column[builders.length];
        workers.forEach(columns.length, field -> columns[field] = build(field));
        Block block = slabs.keep(new Block(schema, List.of(columns), size));
        forgetRuns();
        size = 0;
        return block;
    }

    private Column build(int field) {
        if (builders[field].size() == 0 && runs.stream().allMatch(run -> run.copy.column(field) == null)) {
            return builders[field].buildRepeated(defaults[field], size);
        }
        catchUp(field);
        return builders[field].build(slabs);
    }
}
