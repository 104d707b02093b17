package io.dataload.core.internal.job.task;

import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.Guard;
import io.dataload.api.job.LoadMode;
import io.dataload.api.job.Reject;
import io.dataload.api.table.Table;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.input.list.Arrivals;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.DeliveryFinder;
import io.dataload.core.internal.job.commit.Transaction;
import io.dataload.core.internal.job.plan.Dependencies;
import io.dataload.core.internal.job.plan.LoadPlan;
import io.dataload.core.internal.job.plan.Scope;
import io.dataload.core.internal.job.schedule.ReadProgress;
import io.dataload.core.internal.parse.read.FileLoader;
import io.dataload.core.internal.parse.read.FileRows;
import io.dataload.core.internal.parse.read.ReadRequest;
import io.dataload.core.internal.parse.warmup.WarmUp;
import io.dataload.core.internal.storage.durable.Save;
import io.dataload.core.internal.table.store.Slot;
import io.dataload.core.internal.value.column.Segment;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Lists the files of a load, and reads them into segments. Safe for any thread. */
public final class LoadReader {
    /** Checked rows stay in memory up to this fraction of the budget. The rest is streamed out, and read back. */
    private static final int BUDGET_SHARE_FOR_CHECKS = 4;

    private final DeliveryFinder deliveries;
    private final FileLoader fileLoader;
    private final Dependencies dependencies;

    public LoadReader(DeliveryFinder deliveries, FileLoader fileLoader, Dependencies dependencies) {
        this.deliveries = deliveries;
        this.fileLoader = fileLoader;
        this.dependencies = dependencies;
    }

    /**
     * Finds the files that a plan selects in the file store.
     *
     * @throws DataLoadException if the delivery is not complete, or the plan's mode does not suit its tables
     */
    Arrivals list(LoadPlan plan, Transaction transaction) {
        Arrivals arrivals = find(plan, transaction);
        List<DataFile> files = arrivals.files().stream()
                .filter(file -> file.query() == null
                        ? plan.files().test(file.name())
                        : plan.request().files() == null)
                .toList();
        String pattern = plan.request().files();
        if (pattern != null && files.isEmpty()) {
            throw new DataLoadException(
                    ErrorCode.NO_FILES,
                    "No file of the topics %s matches '%s'. The pattern is relative to each topic's path."
                            .formatted(plan.topics().stream().map(Topic::name).toList(), Reject.shorten(pattern)));
        }
        Set<String> matched = files.stream().map(file -> file.topic().name()).collect(Collectors.toSet());
        for (Topic topic : plan.topics()) {
            if (matched.contains(topic.name())) {
                plan.requireModeFits(topic, transaction.store());
            } else if (pattern == null
                    && topic.delivery().optional()
                    && !arrivals.shortfalls().containsKey(topic.name())) {
                transaction.note("The optional topic '%s' has no file.".formatted(topic.name()));
            }
        }
        return arrivals.withFiles(files);
    }

    private Arrivals find(LoadPlan plan, Transaction transaction) {
        Map<String, String> scope = plan.scope().values();
        if (plan.request().force().contains(Guard.INCOMPLETE_DELIVERY)) {
            Arrivals arrived = IncompleteLoad.narrow(
                    deliveries.findArrived(plan.topics(), plan.asOfDate(), scope), plan, transaction);
            if (!arrived.files().isEmpty()) {
                return arrived;
            }
            // With nothing to load, the job fails as it would without force.
        }
        return Arrivals.of(
                deliveries.find(plan.topics(), plan.asOfDate(), scope).files());
    }

    /** Reads the files in parallel, and passes each one's rows to the consumer, in order and on this thread. */
    void read(
            LoadPlan plan,
            List<DataFile> files,
            Transaction transaction,
            Save save,
            ReadProgress progress,
            Consumer<FileRows> consumer) {
        FileNotes notes = new FileNotes(transaction.store(), plan);
        WarmUp.giveWayTo(files);
        progress.start(files);
        ReadRequest request = new ReadRequest(
                transaction.job(),
                plan.asOfDate(),
                files,
                transaction.allocations().memory(),
                progress::advance);
        fileLoader.read(
                save.takesSegments() ? request.streamingTo(sinkFor(plan, transaction, save)) : request, rows -> {
                    consumer.accept(rows);
                    progress.add(rows.file(), notes.addTo(rows), rows.rejects());
                });
    }

    private ReadRequest.SegmentSink sinkFor(LoadPlan plan, Transaction transaction, Save save) {
        AtomicLong roomForChecks = new AtomicLong(transaction.store().memory().maxBytes() / BUDGET_SHARE_FOR_CHECKS);
        return (channel, segment, holder) ->
                isWriteOnly(plan, channel) && !keepsForChecks(channel, segment, roomForChecks)
                        ? save.passOn(Slot.of(channel.table(), segment.asOfDate()), segment, holder)
                        : segment;
    }

    /** Whether a channel's rows can go straight to the durable store, because no key, scope, hook or count of changes needs them again. */
    private boolean isWriteOnly(LoadPlan plan, Channel channel) {
        Table table = channel.table();
        return channel.publisher() == null
                && table.scoped()
                && table.keyFields().isEmpty()
                && !dependencies.isReadByAHook(table.name())
                && plan.scope().equals(Scope.WHOLE)
                && !plan.request().dryRun()
                && (!plan.isCorrection() || plan.mode() == LoadMode.APPEND);
    }

    private boolean keepsForChecks(Channel channel, Segment segment, AtomicLong room) {
        return dependencies.isReadByACheck(channel.table().name()) && room.addAndGet(-segment.retainedBytes()) >= 0;
    }
}
