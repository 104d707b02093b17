package io.dataload.core.internal.input.source;

import io.dataload.api.job.DataLoadException;
import io.dataload.core.Limits;
import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.LocalFileStore;
import io.dataload.core.internal.input.list.Manifest;
import io.dataload.core.internal.input.transfer.Transfers;
import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.io.IOException;
import java.util.concurrent.Executor;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Opens files for their formats, and makes sure that what was read is what was listed. Thread-safe. */
public final class SourceOpener {
    private final StreamDecoders decoders;
    private final Limits limits;
    private final MemoryBudget budget;
    private final Transfers transfers;
    private final ReadAheadAllowance allowance;
    private final Fingerprints fingerprints;

    /** An opener with the built-in decoders alone. */
    public SourceOpener(Limits limits, MemoryBudget budget, Executor io) {
        this(StreamDecoders.BUILT_IN, limits, budget, io);
    }

    /** The executor must start each task at once, as a cached pool does. */
    public SourceOpener(StreamDecoders decoders, Limits limits, MemoryBudget budget, Executor io) {
        this(
                decoders,
                limits,
                budget,
                new Transfers(io, limits.storeTimeout()),
                new ReadAheadAllowance(budget.use().maxBytes()),
                new Fingerprints(file -> false));
    }

    private SourceOpener(
            StreamDecoders decoders,
            Limits limits,
            MemoryBudget budget,
            Transfers transfers,
            ReadAheadAllowance allowance,
            Fingerprints fingerprints) {
        this.decoders = decoders;
        this.limits = limits;
        this.budget = budget;
        this.transfers = transfers;
        this.allowance = allowance;
        this.fingerprints = fingerprints;
    }

    /** A view for one job, which takes the fingerprints of what it opens. */
    SourceOpener recordingTo(Fingerprints jobFingerprints) {
        return new SourceOpener(decoders, limits, budget, transfers, allowance, jobFingerprints);
    }

    /**
     * Passes a file's content, or each data entry of a zip in name order, to the consumer. Interrupt the thread to
     * cancel.
     *
     * @param needsRandomAccess tells by the extension after unpacking whether the format calls {@code readFully}
     * @param progress receives, on any thread, the count of stored bytes as they are fetched; some may be fetched twice
     * @throws DataLoadException if the file is damaged, changes or fails its checksum, or its store fails
     * @throws IOException only from the consumer
     */
    public void read(DataFile file, Predicate<String> needsRandomAccess, LongConsumer progress, SourceConsumer consumer)
            throws IOException {
        try (Reservation memory = budget.newReservation()) {
            SourceUnpacker unpacker = new SourceUnpacker(
                    file,
                    decoders,
                    limits,
                    memory,
                    needsRandomAccess,
                    fingerprints.recording(file, needsRandomAccess, consumer));
            if (file.store() instanceof LocalFileStore disk) {
                readLocal(disk, file, progress, unpacker);
                return;
            }
            if (file.store() instanceof SpooledUpload upload) {
                unpacker.read(upload.content().reportingTo(progress));
                return;
            }
            try (RemoteSource source = new RemoteSource(file, transfers, allowance, memory, progress)) {
                readChecked(source, file.manifest(), unpacker);
                source.requireUnchanged();
            }
        }
    }

    private static void readLocal(LocalFileStore disk, DataFile file, LongConsumer progress, SourceUnpacker unpacker)
            throws IOException {
        try (DiskSource source = DiskSource.open(disk, file, progress)) {
            readChecked(source, file.manifest(), unpacker);
        } catch (IOException | RuntimeException e) {
            // A file that is being rewritten looks damaged, and the rewriting is the cause to report.
            file.requireUnchanged();
            throw e;
        }
        file.requireUnchanged();
    }

    private static void readChecked(SeekableSource source, @Nullable Manifest manifest, SourceUnpacker unpacker)
            throws IOException {
        if (manifest == null || manifest.checksum() == null) {
            unpacker.read(source);
            return;
        }
        ChecksumVerifier checksum = new ChecksumVerifier(manifest.name(), manifest.checksum(), source);
        if (unpacker.seeksIn(source.name())) {
            // A digest needs the bytes in order, so here it takes a pass of its own.
            checksum.verify();
            unpacker.read(source);
        } else {
            checksum.verifyWhile(stream -> unpacker.read(new OnePassSource(source.name(), stream)));
        }
    }
}
