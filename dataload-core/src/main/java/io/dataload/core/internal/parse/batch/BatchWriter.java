package io.dataload.core.internal.parse.batch;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.IColumnWriter;
import io.dataload.core.internal.parse.bind.ChannelBinding;
import io.dataload.core.internal.parse.bind.SourceDescriptor;
import io.dataload.core.internal.value.column.Block;
import io.dataload.core.internal.value.column.IntegralColumn;
import io.dataload.core.internal.value.column.PackedIntegers;
import io.dataload.core.internal.value.column.SlabAllocator;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Turns a source's batches into blocks for every channel of its topic. A row that one channel rejects is dropped from
 * all of them. Not thread-safe.
 */
public final class BatchWriter {

    private final SourceDescriptor source;
    private final TopicBuilders topicBuilders;
    private final RowFaults faults = new RowFaults();
    private final List<ChannelWriter> channels = new ArrayList<>();
    private final Map<Integer, IColumnWriter> writers = new HashMap<>();
    private final Set<Long> allowedDays = new HashSet<>();
    private final boolean hasOneDate;

    BatchWriter(SourceWriters owner, TopicBuilders topicBuilders) {
        this.source = owner.binding().source();
        this.topicBuilders = topicBuilders;
        for (ChannelBinding binding : owner.binding().channels()) {
            ChannelWriter channel = new ChannelWriter(binding, owner, topicBuilders, faults);
            channel.addWriters(writers);
            channels.add(channel);
        }
        for (LocalDate date : source.dates()) {
            allowedDays.add(date.toEpochDay());
        }
        this.hasOneDate = source.hasOnlyRequestedDate();
    }

    public IColumnWriter column(int index) {
        return requireNonNull(writers.get(index), "The column is not among those that bind returned.");
    }

    /**
     * Seals what was written into the part's result.
     *
     * @param lines the line of each row
     * @param recordFaults the records up to here that were rejected without becoming rows
     */
    public void flush(int rows, PackedIntegers lines, List<RecordFault> recordFaults, PartResult result) {
        // A batch that will be copied without some of its rows would only waste space in a slab.
        boolean inSlabs =
                hasOneDate && topicBuilders.expectsWholeBatches && faults.rows().isEmpty();
        List<Block> blocks = new ArrayList<>();
        for (ChannelWriter channel : channels) {
            blocks.add(channel.build(rows, inSlabs ? channel.slabs() : SlabAllocator.NONE));
            channel.checkRowSizes(lines);
        }
        BitSet skipped = new BitSet();
        for (int index = 0; index < channels.size(); index++) {
            checkDates(channels.get(index), blocks.get(index), skipped);
        }
        faults.rows().andNot(skipped);
        List<RecordFault> batchFaults = faults.rows().isEmpty() ? recordFaults : inLineOrder(recordFaults, lines);

        BitSet accepted = new BitSet();
        accepted.set(0, rows);
        accepted.andNot(skipped);
        accepted.andNot(faults.rows());
        faults.clear();
        if (inSlabs && accepted.cardinality() < rows) {
            topicBuilders.expectsWholeBatches = false;
            for (int index = 0; index < channels.size(); index++) {
                channels.get(index).slabs().discard(blocks.get(index));
            }
        }
        for (int index = 0; index < channels.size() && !accepted.isEmpty(); index++) {
            addAccepted(channels.get(index), blocks.get(index), lines, accepted, result);
        }
        result.count(accepted.cardinality(), skipped.cardinality(), batchFaults);
    }

    private List<RecordFault> inLineOrder(List<RecordFault> recordFaults, PackedIntegers lines) {
        List<RecordFault> all = new ArrayList<>(recordFaults);
        faults.rows().stream().forEach(row -> all.add(faults.of(row).onLine(lines.get(row))));
        all.sort(Comparator.comparingLong(RecordFault::line));
        return all;
    }

    private void checkDates(ChannelWriter channel, Block block, BitSet skipped) {
        IntegralColumn dates = channel.datesOf(block);
        if (dates == null || (dates.isConstant() && allowedDays.contains(dates.low(0)))) {
            return;
        }

        String reason = source.hasOnlyRequestedDate()
                ? "the load is for " + source.requestedDate()
                        + ". To load several dates, list them in a manifest; to leave the others out, set other-dates: SKIP"
                : "the manifest's as_of_dates does not list this date";
        for (int row = 0; row < block.size(); row++) {
            if (!dates.isNull(row) && allowedDays.contains(dates.low(row))) {
                continue;
            }
            if (dates.isNull(row)) {
                faults.add(row, channel.dateColumn(), "", "the as-of date is empty");
            } else if (source.topic().skipsOtherDates()) {
                skipped.set(row);
            } else {
                faults.add(row, channel.dateColumn(), String.valueOf(dates.get(row)), reason);
            }
        }
    }

    private void addAccepted(
            ChannelWriter channel, Block block, PackedIntegers lines, BitSet accepted, PartResult result) {
        ChannelBuilders builders = channel.builders();
        IntegralColumn dates = channel.datesOf(block);
        if (accepted.cardinality() == block.size() && (dates == null || dates.isConstant())) {
            LocalDate date = dateOf(dates, 0);
            result.add(new PartResult.Rows(
                    channel.channel(), date, slabsOf(channel, date).keep(builders.withoutInputs(block)), lines));
            return;
        }
        Map<LocalDate, IntStream.Builder> rowsByDate = new TreeMap<>();
        accepted.stream()
                .forEach(row -> rowsByDate
                        .computeIfAbsent(dateOf(dates, row), date -> IntStream.builder())
                        .add(row));
        rowsByDate.forEach((date, chosen) -> {
            int[] rows = chosen.build().toArray();
            builders.selection.addRows(block, rows);
            long[] chosenLines = Arrays.stream(rows).mapToLong(lines::get).toArray();
            result.add(new PartResult.Rows(
                    channel.channel(),
                    date,
                    builders.selection.build(slabsOf(channel, date)),
                    PackedIntegers.ofAscending(chosenLines, rows.length)));
        });
    }

    /** Only the requested date uses slabs, since each date is unloaded separately and a slab is freed as a whole. */
    private SlabAllocator slabsOf(ChannelWriter channel, LocalDate date) {
        return date.equals(source.requestedDate()) ? channel.slabs() : SlabAllocator.NONE;
    }

    private LocalDate dateOf(@Nullable IntegralColumn dates, int row) {
        return dates == null ? source.requestedDate() : LocalDate.ofEpochDay(dates.low(row));
    }

    TopicBuilders topicBuilders() {
        return topicBuilders;
    }
}
