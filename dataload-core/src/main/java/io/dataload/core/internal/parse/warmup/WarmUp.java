package io.dataload.core.internal.parse.warmup;

import io.dataload.api.config.IDataLoadConfigurator;
import io.dataload.api.config.IDataLoadConfigurer;
import io.dataload.api.config.ITableConfigurator;
import io.dataload.api.format.IFormat;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.job.IDataLoader;
import io.dataload.api.table.FieldType;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.parse.csv.CsvSizes;
import io.dataload.core.internal.parse.read.ReadSizes;
import io.dataload.core.internal.runtime.memory.HeapPreparation;
import io.dataload.core.internal.runtime.memory.SlabSupply;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javax.management.JMException;
import org.apache.commons.io.file.PathUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Loads generated files into a separate engine, in the background and once for each JVM, so that the first real load
 * runs compiled code. The files exercise the same branches as large loads, because C2 omits a branch that it has never
 * seen taken, and recompiles the whole method when it is.
 */
public final class WarmUp {
    /** The compiler counts calls, so small parts and slabs get the same code compiled from far less text. */
    public static final ReadSizes SIZES =
            new ReadSizes(new CsvSizes(1 << 16, 1 << 15), new SlabSupply(1 << 17, Duration.ZERO));

    private static final Logger LOG = LoggerFactory.getLogger(WarmUp.class);

    /** These make about 30,000 parts, which is enough calls for C2 to compile what runs once for each. */
    private static final int ROUNDS = 120;

    /** Leaves the compiler time to keep up. It must be short, since HotSpot drops an idle method from its queue after 50 ms. */
    private static final Duration PAUSE = Duration.ofMillis(15);

    /** These read 12,000 files, which is enough for the code that runs once for each to be compiled for good. */
    private static final int SMALL_FILE_ROUNDS = 120;
    /** Small files matter less, so a load soon after start-up need not share the compiler with them. */
    private static final Duration BEFORE_SMALL_FILES = Duration.ofSeconds(5);

    private static final long LARGE_LOAD_BYTES = 16 << 20;
    private static final LocalDate DATE = LocalDate.of(2000, 1, 1);
    private static final AtomicBoolean STARTED = new AtomicBoolean();
    private static volatile boolean superseded;

    /** Starts an engine that has these declarations, logs no job and reads in {@link #SIZES}, and closes it after use. */
    @FunctionalInterface
    public interface Engines {
        void with(IDataLoadConfigurer declarations, List<IFormat> formats, Consumer<IDataLoader> use);
    }

    private WarmUp() {}

    /** Starts the warm-up and returns at once. Later calls do nothing. */
    public static void start(WarmUpNeeds needs, Engines engines) {
        if (STARTED.compareAndSet(false, true)) {
            startDaemon(() -> runQuietly(needs, engines));
        }
    }

    private static void startDaemon(Runnable task) {
        Thread thread = new Thread(task, "dataload-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    /** Stops the warm-up if these files are a large load, which needs the processor and warms the code up itself. */
    public static void giveWayTo(List<DataFile> files) {
        if (files.stream().mapToLong(file -> file.stored().size()).sum() >= LARGE_LOAD_BYTES) {
            superseded = true;
        }
    }

    private static void runQuietly(WarmUpNeeds needs, Engines engines) {
        try {
            HeapPreparation.keepRoomForLoads();
            CompilerDirectives.add();
        } catch (IOException | JMException | RuntimeException e) {
            LOG.debug("This JVM did not take the warm-up's options.", e);
        }
        try {
            if (!superseded) {
                CompletableFuture<Void> touched =
                        CompletableFuture.runAsync(() -> HeapPreparation.touch(() -> superseded), WarmUp::startDaemon);
                List<List<WarmUpFile>> topics = needs.largeFiles();
                touched.join();
                LOG.debug(
                        "The warm-up loaded {} generated rows.", run(topics, needs, engines, ROUNDS, () -> superseded));
                LockSupport.parkNanos(BEFORE_SMALL_FILES.toNanos());
            }
            if (!superseded) {
                LOG.debug(
                        "The warm-up loaded {} rows in small files.",
                        run(needs.smallFiles(), needs, engines, SMALL_FILE_ROUNDS, () -> superseded));
            }
        } catch (IOException | RuntimeException e) {
            LOG.warn("The warm-up failed, so the first load will be slower.", e);
        }
    }

    /** Loads topics, each of which is a list of files with the same columns, and returns the number of rows loaded. */
    static long run(
            List<List<WarmUpFile>> topics, WarmUpNeeds needs, Engines engines, int rounds, BooleanSupplier stopped)
            throws IOException {
        Path root = Files.createTempDirectory("dataload-warm-up-");
        LongAdder rows = new LongAdder();
        root.toFile().deleteOnExit();
        try {
            for (List<WarmUpFile> topic : topics) {
                write(topic, root.resolve(nameOf(topic)));
            }
            engines.with(
                    configurator -> topics.forEach(topic -> declare(configurator, root, topic, needs)),
                    needs.formats(),
                    loader -> {
                        for (int round = 0; round < rounds && !stopped.getAsBoolean(); round++) {
                            rows.add(loader.load(DATE).rows());
                            loader.unload(DATE);
                            LockSupport.parkNanos(PAUSE.toNanos());
                        }
                    });
        } finally {
            PathUtils.deleteDirectory(root);
        }
        return rows.sum();
    }

    private static String nameOf(List<WarmUpFile> topic) {
        return topic.get(0).name().replace('.', '_');
    }

    private static void write(List<WarmUpFile> files, Path folder) throws IOException {
        Files.createDirectory(folder).toFile().deleteOnExit();
        for (WarmUpFile file : files) {
            Files.write(folder.resolve(file.name()), file.content()).toFile().deleteOnExit();
        }
    }

    /** Declares a table, a channel and a topic for some files. */
    private static void declare(
            IDataLoadConfigurator configurator, Path root, List<WarmUpFile> files, WarmUpNeeds needs) {
        String name = nameOf(files);
        ITableConfigurator table = configurator.tables().addTable(name);
        files.get(0)
                .columns()
                .forEach((column, type) -> table.field(column, type, field -> {
                    if (type == FieldType.DECIMAL) {
                        field.scale(2);
                    }
                    if (needs.keys() && column.equals(SyntheticColumn.ID.name())) {
                        field.key();
                    }
                }));
        configurator.channels().addChannel(name, name);
        configurator
                .topics()
                .addTopic(name)
                .path(root.resolve(name).toString())
                .filePattern("glob:*")
                .settleTime(Duration.ZERO)
                .attachChannel(name);
    }
}
