package io.dataload.core;

import io.dataload.api.calendar.DateLateEvent;
import io.dataload.api.calendar.IDeadlines;
import io.dataload.api.config.DeclarationException;
import io.dataload.api.config.IDataLoadConfigurer;
import io.dataload.api.files.IFileStoreProvider;
import io.dataload.api.format.IFormat;
import io.dataload.api.format.IStreamDecoder;
import io.dataload.api.job.CommitEvent;
import io.dataload.api.job.DateCompleteEvent;
import io.dataload.api.job.IDataLoader;
import io.dataload.api.job.JobEndEvent;
import io.dataload.api.query.IQueryProvider;
import io.dataload.api.storage.IDurableStoreProvider;
import io.dataload.api.store.IDatastore;
import io.dataload.api.table.Relations;
import io.dataload.core.internal.job.schedule.JobLog;
import io.dataload.core.internal.parse.warmup.WarmUp;
import io.dataload.core.internal.parse.warmup.WarmUpNeeds;
import io.dataload.core.internal.storage.directory.DirectoryStore;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * A loader and its datastore, for use without Spring. Thread-safe.
 *
 * <pre>{@code
 * try (Dataload dataload = Dataload.builder().configure(declarations).build()) {
 *     dataload.loader().load(LocalDate.of(2024, 1, 15));
 * }
 * }</pre>
 */
public final class Dataload implements AutoCloseable {
    private final Assembly engine;

    private Dataload(Assembly engine) {
        this.engine = engine;
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Prepares this JVM in the background, so that a later first load runs at nearly full speed. It loads generated files
     * of every type from a temporary folder, touches part of the heap, and makes the heap grow sooner and never shrink,
     * unless {@code -XX:MaxHeapFreeRatio} is set. Only the first warm-up in a JVM runs.
     */
    public static void warmUp() {
        WarmUp.start(WarmUpNeeds.ANY_TEXT, Dataload::withWarmUpEngine);
    }

    /** As {@link #warmUp}, but for the types and formats that this engine's tables and topics use. */
    public void warmUpForTables() {
        WarmUp.start(engine.warmUpNeeds, Dataload::withWarmUpEngine);
    }

    private static void withWarmUpEngine(
            IDataLoadConfigurer declarations, List<IFormat> formats, Consumer<IDataLoader> use) {
        Builder builder = builder().configure(declarations).threads(2);
        formats.forEach(builder::format);
        builder.inputs.readSizes = WarmUp.SIZES;
        builder.inputs.jobLog = JobLog.FAILURES_ONLY;
        try (Dataload dataload = builder.build()) {
            use.accept(dataload.loader());
        }
    }

    public IDataLoader loader() {
        return engine.jobs.loader();
    }

    public IDatastore datastore() {
        return engine.datastore;
    }

    /** The declared references, star schemas and parent-child tables. */
    public Relations relations() {
        return engine.relations;
    }

    /**
     * From now on, polls the file store and loads each date once its done files or manifests are all there.
     *
     * @param latest how many of the newest complete dates to look at
     * @throws DeclarationException if no configured topic has a done file or requires manifests
     */
    public void watch(Duration interval, int latest) {
        Builder.requirePositive(interval.toMillis(), "dataload.as-of-date.watch.interval, in milliseconds,");
        Builder.requirePositive(latest, "dataload.as-of-date.watch.latest");
        engine.jobs.watch(interval, latest);
    }

    public IDeadlines deadlines() {
        return engine.jobs.deadlines();
    }

    /** From now on, logs each date that becomes late and tells the listener. Call it after the initial loads. */
    public void watchDeadlines(Consumer<DateLateEvent> listener) {
        engine.jobs.watchDeadlines(listener);
    }

    /** Refuses new jobs, cancels the queued ones, and lets the running ones end within the grace period. Reads go on. */
    public void endJobs() {
        engine.jobs.close();
    }

    /** Ends the jobs, and stops the threads. */
    @Override
    public void close() {
        engine.close();
    }

    /** Collects the declarations and settings. Each has a default, so only the declarations are needed. */
    public static final class Builder {
        public static final long DEFAULT_MAX_UPLOAD_SIZE = Assembly.DEFAULT_MAX_UPLOAD_SIZE;

        final Assembly.Inputs inputs = new Assembly.Inputs();

        private Builder() {}

        /** Adds declarations. A solution's defaults apply first, and the others in the order given. */
        public Builder configure(IDataLoadConfigurer configurer) {
            inputs.configurers.add(configurer);
            return this;
        }

        /** Adds a cloud. Local disk is always there. */
        public Builder fileStore(IFileStoreProvider provider) {
            inputs.fileStores.add(provider);
            return this;
        }

        /** Adds a file format. Delimited text is always there. */
        public Builder format(IFormat format) {
            inputs.formats.add(format);
            return this;
        }

        /** Adds a way to decompress or decrypt files. Those for gzip and zstd are always there. */
        public Builder decoder(IStreamDecoder decoder) {
            inputs.decoders.add(decoder);
            return this;
        }

        /** Sets what runs the queries of topics. */
        public Builder queries(IQueryProvider provider) {
            inputs.queries = provider;
            return this;
        }

        public Builder limits(Limits newLimits) {
            inputs.limits = newLimits;
            return this;
        }

        public Builder jobs(JobSettings settings) {
            inputs.jobs = settings;
            return this;
        }

        /** The budget for loaded rows, open snapshots and running jobs; by default 60% of the heap. */
        public Builder maxMemory(long bytes) {
            requirePositive(bytes, "dataload.store.max-memory");
            inputs.maxMemory = bytes;
            return this;
        }

        public Builder maxUploadSize(long bytes) {
            requirePositive(bytes, "dataload.limits.max-upload-size");
            inputs.maxUploadSize = bytes;
            return this;
        }

        /** After each load, unloads the dates that are older than the newest {@code count}. */
        public Builder maxDates(int count) {
            requirePositive(count, "dataload.store.max-dates");
            inputs.maxDates = OptionalInt.of(count);
            return this;
        }

        /** Keeps the month-ends of the newest {@code count} months beside {@link #maxDates}. */
        public Builder keepMonthEnds(int count) {
            requirePositive(count, "dataload.store.keep-month-ends");
            inputs.keepMonthEnds = count;
            return this;
        }

        /** Keeps every commit in a directory, and starts from what that holds. */
        public Builder directory(Path directory) {
            return durableStore(DirectoryStore.at(directory));
        }

        /** Keeps every commit in a durable store, and starts from what that holds. */
        public Builder durableStore(IDurableStoreProvider provider) {
            inputs.durableStore = provider;
            return this;
        }

        /** Tells the time for deadlines, the audit trail and {@code FUTURE_DATE}. Its zone is ignored for the calendar's. */
        public Builder clock(Clock newClock) {
            inputs.clock = newClock;
            return this;
        }

        /** The threads that parse; by default one for each core. */
        public Builder threads(int count) {
            requirePositive(count, "The number of threads");
            inputs.threads = count;
            return this;
        }

        /** Adds a listener, which runs after each commit and before the job's caller goes on. It cannot fail the job. */
        public Builder onCommit(Consumer<CommitEvent> listener) {
            inputs.listeners.add(listener);
            return this;
        }

        /** Adds a listener, which runs for each date that a commit has made complete, before the job's caller goes on. */
        public Builder onDateComplete(Consumer<DateCompleteEvent> listener) {
            inputs.completeListeners.add(listener);
            return this;
        }

        /** Adds a listener, which runs when any job has ended, in whatever way, and before its caller goes on. */
        public Builder onJobEnd(Consumer<JobEndEvent> listener) {
            inputs.endListeners.add(listener);
            return this;
        }

        /**
         * Validates the declarations, and starts the engine.
         *
         * @throws DeclarationException if a declaration cannot work, or the durable store cannot be restored
         */
        public Dataload build() {
            return new Dataload(new Assembly(inputs));
        }

        private static void requirePositive(long value, String setting) {
            if (value < 1) {
                throw new DeclarationException(setting + " is " + value + ".", "Make it 1 or more, or leave it out.");
            }
        }
    }
}
