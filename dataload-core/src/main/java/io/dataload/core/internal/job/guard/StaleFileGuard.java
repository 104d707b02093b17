package io.dataload.core.internal.job.guard;

import io.dataload.api.job.FileReport;
import io.dataload.api.job.Guard;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.input.list.Manifest;
import io.dataload.core.internal.job.plan.LoadPlan;
import io.dataload.core.internal.parse.read.FileRows;
import io.dataload.core.internal.table.store.State;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Stops yesterday's file from passing for today's, where a topic's path has no date to tell them apart. */
final class StaleFileGuard {

    private final LoadPlan plan;
    private final Map<String, Boolean> guardedByTopic = new HashMap<>();
    private final List<FileReport> undated = new ArrayList<>();

    StaleFileGuard(LoadPlan plan) {
        this.plan = plan;
    }

    private boolean isGuarded(Topic topic) {
        return guardedByTopic.computeIfAbsent(
                topic.name(),
                name -> DatelessNames.isUndated(topic)
                        && !topic.delivery().reuseFiles()
                        && topic.writes().stream()
                                .anyMatch(table -> plan.table(table).scoped()));
    }

    /** Takes the next of a topic's files. */
    void add(FileRows rows) {
        if (isGuarded(rows.file().topic()) && !carriesRequestedDate(rows)) {
            undated.add(rows.report());
        }
    }

    private boolean carriesRequestedDate(FileRows rows) {
        Manifest manifest = rows.file().manifest();
        if (manifest != null && manifest.namesRequestedDate()) {
            return true;
        }
        boolean hasDateColumn = false;
        for (Channel channel : rows.file().topic().channels()) {
            hasDateColumn |= channel.table().scoped()
                    && rows.fieldsRead().contains(channel.table().asOfDateField());
        }
        return hasDateColumn
                && rows.segments().values().stream()
                        .flatMap(List::stream)
                        .anyMatch(segment -> segment.asOfDate().equals(plan.asOfDate()));
    }

    void check(State state, TrippedGuards tripped) {
        if (undated.isEmpty()) {
            return;
        }
        FileUsage fed = new FileUsage(state, plan);
        for (FileReport file : undated) {
            Set<LocalDate> others = fed.otherDatesOf(file);
            if (!others.isEmpty() && !fed.alreadyFeedsRequestedDate(file)) {
                tripped.add(
                        Guard.STALE_FILE,
                        "The file %s has not changed since it fed %s, so the one for %s may not have arrived. Give topic '%s' reuse-files: true if one file serves several dates."
                                .formatted(
                                        file.file(),
                                        TrippedGuards.abridge(others.stream().map(LocalDate::toString)),
                                        plan.asOfDate(),
                                        file.topic()));
            }
        }
    }
}
