package io.dataload.core;

import io.dataload.api.config.IDataLoadConfigurer;
import io.dataload.api.files.IFileStoreProvider;
import io.dataload.api.format.IFormat;
import io.dataload.api.format.IStreamDecoder;
import io.dataload.api.job.CommitEvent;
import io.dataload.api.job.DateCompleteEvent;
import io.dataload.api.job.JobEndEvent;
import io.dataload.api.query.IQueryProvider;
import io.dataload.api.storage.IDurableStoreProvider;
import io.dataload.api.store.IDatastore;
import io.dataload.api.table.Relations;
import io.dataload.core.internal.config.declare.Declarations;
import io.dataload.core.internal.config.declare.SourcePlugins;
import io.dataload.core.internal.config.model.Model;
import io.dataload.core.internal.config.pattern.PackedNames;
import io.dataload.core.internal.input.list.DeliveryFinder;
import io.dataload.core.internal.input.list.FileStores;
import io.dataload.core.internal.input.source.SourceOpener;
import io.dataload.core.internal.input.source.StreamDecoders;
import io.dataload.core.internal.job.JobService;
import io.dataload.core.internal.job.plan.ExpectedTopics;
import io.dataload.core.internal.job.schedule.JobLog;
import io.dataload.core.internal.parse.read.FileLoader;
import io.dataload.core.internal.parse.read.Formats;
import io.dataload.core.internal.parse.read.ReadSizes;
import io.dataload.core.internal.parse.warmup.WarmUpNeeds;
import io.dataload.core.internal.runtime.concurrent.Workers;
import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.storage.durable.Datastore;
import io.dataload.core.internal.storage.durable.PackCache;
import io.dataload.core.internal.storage.durable.Persistence;
import io.dataload.core.internal.table.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates the parts of the engine behind a {@link Dataload}, connects them, and closes them. */
final class Assembly implements AutoCloseable {
    static final long DEFAULT_MAX_UPLOAD_SIZE = 1L << 30;

    private final FileStores fileStores;
    private final Workers workers;
    private final Persistence persistence;
    final IDatastore datastore;
    final JobService jobs;
    final Relations relations;
    final WarmUpNeeds warmUpNeeds;

    Assembly(Inputs inputs) {
        StreamDecoders decoders = new StreamDecoders(inputs.decoders);
        Model model = Declarations.toModel(
                inputs.configurers, new SourcePlugins(new PackedNames(decoders.packedExtensions()), inputs.queries));
        Declarations.checkFormats(model, inputs.formats);
        Formats formats = new Formats(inputs.formats);
        Stream.concat(model.topics().values().stream(), Stream.of(model.uploadTopic()))
                .forEach(formats::requireKnown);
        Limits limits = inputs.limits;
        PackCache packs = new PackCache();
        MemoryBudget budget = new MemoryBudget(inputs.maxMemory, packs::evictLeastUsed);
        this.fileStores = new FileStores(model, inputs.fileStores);
        this.workers = new Workers(inputs.threads);
        Store store = new Store(model.tables().values(), ExpectedTopics.of(model), budget, workers);
        try {
            this.persistence = inputs.durableStore == null
                    ? Persistence.none(store)
                    : Persistence.restore(store, inputs.durableStore, packs);
        } catch (RuntimeException e) {
            workers.close();
            fileStores.close();
            throw e;
        }
        this.datastore = new Datastore(store, persistence);
        SourceOpener sources = new SourceOpener(decoders, limits, budget, workers.blocking());
        this.jobs = new JobService(
                model,
                store,
                persistence,
                new DeliveryFinder(fileStores, limits, workers.blocking()),
                new FileLoader(sources, formats, limits, workers, inputs.readSizes),
                workers.blocking(),
                new JobService.Settings(
                        inputs.jobs,
                        limits,
                        inputs.maxUploadSize,
                        inputs.maxDates,
                        inputs.keepMonthEnds,
                        inputs.listeners,
                        inputs.completeListeners,
                        inputs.endListeners,
                        inputs.jobLog,
                        inputs.clock));
        this.relations = model.relations();
        this.warmUpNeeds = WarmUpNeeds.of(model, formats.all());
    }

    @Override
    public void close() {
        jobs.close();
        persistence.close();
        workers.close();
        fileStores.close();
    }

    /** What the builder has collected, starting from the defaults. */
    static final class Inputs {
        final List<IDataLoadConfigurer> configurers = new ArrayList<>();
        final List<IFileStoreProvider> fileStores = new ArrayList<>();
        final List<IFormat> formats = new ArrayList<>();
        final List<IStreamDecoder> decoders = new ArrayList<>();
        final List<Consumer<CommitEvent>> listeners = new ArrayList<>();
        final List<Consumer<JobEndEvent>> endListeners = new ArrayList<>();
        final List<Consumer<DateCompleteEvent>> completeListeners = new ArrayList<>();

        @Nullable
        IDurableStoreProvider durableStore;

        @Nullable
        IQueryProvider queries;

        Limits limits = Limits.DEFAULTS;
        JobSettings jobs = JobSettings.DEFAULTS;
        long maxMemory = MemoryBudget.defaultMaxBytes();
        long maxUploadSize = DEFAULT_MAX_UPLOAD_SIZE;
        OptionalInt maxDates = OptionalInt.empty();
        int keepMonthEnds;
        int threads = Runtime.getRuntime().availableProcessors();

        Clock clock = Clock.systemUTC();
        ReadSizes readSizes = ReadSizes.DEFAULTS;
        JobLog jobLog = JobLog.STANDARD;
    }
}
