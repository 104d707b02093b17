package io.dataload.core.internal.runtime.memory;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Makes slabs, except while they cost more than they save. Once the old generation is over a threshold, G1 starts a
 * marking cycle for each new slab, and those cycles keep a core busy. G1 adapts that threshold to the allocation rate,
 * so fast loads can drive it to zero. Thread-safe.
 */
public final class SlabSupply {
    /** Makes slabs of one heap region each. All engines share it, as they share the heap. */
    public static final SlabSupply REGIONS =
            new SlabSupply(HeapSizes.largestArrayInOneRegion(), Duration.ofSeconds(10));

    private static final List<GarbageCollectorMXBean> COLLECTORS = ManagementFactory.getGarbageCollectorMXBeans();

    /** A collection that frees less than this fraction of the heap is futile. */
    private static final int FUTILE_DIVISOR = 32;

    private static final long BACK_TO_BACK_NANOS = Duration.ofSeconds(1).toNanos();

    /** Two or three futile collections in a row are normal as the heap nears its threshold, and then grows. */
    private static final int FUTILE_RUN_TO_BACK_OFF = 5;

    private final int slabBytes;
    private final long backOffNanos;
    private volatile long backOffEnd = System.nanoTime();
    private int futileRun;
    private long lastFutileAt;
    private long freeAfterLastFutile;

    /** @param backOff how long to make no slabs, once they have started marking cycles back to back */
    public SlabSupply(int slabBytes, Duration backOff) {
        this.slabBytes = slabBytes;
        this.backOffNanos = backOff.toNanos();
    }

    public int slabBytes() {
        return slabBytes;
    }

    /** Makes a slab with the given constructor, or returns null while backing off. */
    public <T> @Nullable T tryMake(Supplier<T> newSlab) {
        if (System.nanoTime() - backOffEnd < 0) {
            return null;
        }
        long collectionsBefore = collections();
        long usedBefore = HeapSizes.usedBytes();
        T slab = newSlab.get();
        if (collections() > collectionsBefore
                && usedBefore - HeapSizes.usedBytes() < Runtime.getRuntime().totalMemory() / FUTILE_DIVISOR) {
            afterFutileCollection();
        }
        return slab;
    }

    /** A marking cycle that made room, by freeing old objects or growing the heap, is no reason to back off. */
    private synchronized void afterFutileCollection() {
        long now = System.nanoTime();
        long free = Runtime.getRuntime().freeMemory();
        boolean continuesRun = now - lastFutileAt < BACK_TO_BACK_NANOS && free <= freeAfterLastFutile;
        futileRun = continuesRun ? futileRun + 1 : 1;
        if (futileRun >= FUTILE_RUN_TO_BACK_OFF) {
            backOffEnd = now + backOffNanos;
        }
        lastFutileAt = now;
        freeAfterLastFutile = free;
    }

    private static long collections() {
        return COLLECTORS.stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionCount)
                .sum();
    }
}
