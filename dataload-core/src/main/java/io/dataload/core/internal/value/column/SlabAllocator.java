package io.dataload.core.internal.value.column;

import io.dataload.core.internal.runtime.memory.SlabSupply;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Allocates the arrays of sealed columns. The columns of a large load share slabs, which are arrays of one heap region
 * each. G1 never copies those, whereas it copies a small array two or three times and grows the heap to do so.
 *
 * <p>A slab lives as long as any column in it, so one instance serves only rows that are freed together. Thread-safe.
 */
public final class SlabAllocator {
    /** Gives every column arrays of its own. */
    public static final SlabAllocator NONE = new SlabAllocator(new SlabSupply(0, Duration.ZERO), 0, 0);

    // The last slab may stay almost empty, so only a load that is several slabs large gets any.
    private static final int SLABS_OF_A_LARGE_INPUT = 16;
    private static final int SLABS_BEFORE_FIRST_BY_DEFAULT = 4;

    /**
     * A request for more than this fraction of a slab gets its own array, which bounds the waste at the end of a slab.
     */
    private static final int MIN_SLICES_PER_SLAB = 6;

    /**
     * A very large load makes the heap grow, and page faults then make a new slab so slow that one thread cannot supply
     * the others. Each further stripe may leave a slab almost empty, so there is one for so many slabs' worth of input.
     */
    private static final int SLABS_PER_STRIPE = 128;

    /** A range of an array, starting at the offset, that only the caller may use. */
    record Slice<T>(T array, int offset) {}

    private final SlabSupply supply;
    private final int slabsBeforeFirst;
    private final Arena<byte[]> bytes;
    private final Arena<double[]> doubles;
    private final AtomicLong slackBytes = new AtomicLong();

    /**
     * Starts to use slabs for an element type once it has allocated {@code slabsBeforeFirst} slabs' worth of that type.
     */
    SlabAllocator(SlabSupply supply, int slabsBeforeFirst, int stripes) {
        this.supply = supply;
        this.slabsBeforeFirst = slabsBeforeFirst;
        this.bytes = new Arena<>(byte[]::new, Byte.BYTES, stripes);
        this.doubles = new Arena<>(double[]::new, Double.BYTES, stripes);
    }

    /** An allocator for the rows of files with this total size. */
    public static SlabAllocator forInput(long fileBytes, SlabSupply supply) {
        long slabs = fileBytes / supply.slabBytes();
        int stripes = (int) Math.min(Runtime.getRuntime().availableProcessors(), 1 + slabs / SLABS_PER_STRIPE);
        return new SlabAllocator(supply, slabs >= SLABS_OF_A_LARGE_INPUT ? 1 : SLABS_BEFORE_FIRST_BY_DEFAULT, stripes);
    }

    public static SlabAllocator forUnknownInput(SlabSupply supply) {
        return forInput(0, supply);
    }

    Slice<byte[]> bytes(int count) {
        return bytes.allocate(count);
    }

    Slice<double[]> doubles(int count) {
        return doubles.allocate(count);
    }

    /** Records that a block which was allocated here is dropped, although its slab space stays in use. */
    public void discard(Block block) {
        if (bytes.isOpen() || doubles.isOpen()) {
            slackBytes.addAndGet(block.retainedBytes());
        }
    }

    /** Returns the block, charged with the unused slab space that no earlier block accounts for. */
    public Block keep(Block block) {
        long slack = slackBytes.getAndSet(0);
        return slack == 0 ? block : block.plusSlack(slack);
    }

    /** Allocates the arrays of one element type. */
    private final class Arena<T> {
        private final IntFunction<T> newArray;
        private final int slabLength;
        private final int elementBytes;
        private final AtomicLong allocated = new AtomicLong();
        private final List<Stripe> stripes;
        private volatile boolean open;

        Arena(IntFunction<T> newArray, int elementBytes, int stripeCount) {
            this.newArray = newArray;
            this.slabLength = supply.slabBytes() / elementBytes;
            this.elementBytes = elementBytes;
            this.stripes = Stream.generate(Stripe::new).limit(stripeCount).toList();
        }

        boolean isOpen() {
            return open;
        }

        /** Zeroing a new slab is slow, so other threads take another stripe or an array of their own, and do not wait. */
        Slice<T> allocate(int count) {
            if (count < slabLength / MIN_SLICES_PER_SLAB
                    && allocated.addAndGet(count) >= (long) slabsBeforeFirst * slabLength) {
                for (Stripe stripe : stripes) {
                    Slice<T> slice = stripe.tryAllocate(count);
                    if (slice != null) {
                        return slice;
                    }
                }
            }
            return new Slice<>(newArray.apply(count), 0);
        }

        /** Allocates consecutive slices from its current slab, for one thread at a time. */
        private final class Stripe {
            private final Lock lock = new ReentrantLock();
            private @Nullable T slab;
            private int next;

            @Nullable
            Slice<T> tryAllocate(int count) {
                if (!lock.tryLock()) {
                    return null;
                }
                try {
                    T current = slab == null || count > slabLength - next ? tryStartSlab() : slab;
                    if (current == null) {
                        return null;
                    }
                    next += count;
                    return new Slice<>(current, next - count);
                } finally {
                    lock.unlock();
                }
            }

            private @Nullable T tryStartSlab() {
                T fresh = supply.tryMake(() -> newArray.apply(slabLength));
                if (fresh == null) {
                    return null;
                }
                // Accounts for the unused end of the previous slab. The first time, that is a whole slab, which covers
                // the space that will stay empty in the last one.
                slackBytes.addAndGet((long) (slabLength - next) * elementBytes);
                slab = fresh;
                next = 0;
                open = true;
                return fresh;
            }
        }
    }
}
