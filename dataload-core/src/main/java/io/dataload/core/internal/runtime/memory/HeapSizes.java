package io.dataload.core.internal.runtime.memory;

/** Tells how much heap is in use, and how much an array occupies under the G1 collector. */
public final class HeapSizes {

    private static final int ARRAY_HEADER_BYTES = 16;
    private static final long HEAP_BYTES = Runtime.getRuntime().maxMemory();

    private HeapSizes() {}

    /**
     * The heap size of an array. A humongous one, of half a region or more, occupies whole regions: up to twice its
     * size.
     */
    public static long ofArray(long bytes) {
        return ofArray(bytes, HEAP_BYTES);
    }

    static long ofArray(long bytes, long heapBytes) {
        long region = regionBytes(heapBytes);
        long withHeader = bytes + ARRAY_HEADER_BYTES;
        return 2 * withHeader < region ? bytes : (withHeader + region - 1) & -region;
    }

    /**
     * The size in bytes of the largest array that fits one region, allowing for the header without compressed pointers.
     */
    public static int largestArrayInOneRegion() {
        return regionBytes(HEAP_BYTES) - 2 * ARRAY_HEADER_BYTES;
    }

    /** The heap in use now, garbage included. */
    static long usedBytes() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.totalMemory() - runtime.freeMemory();
    }

    /** G1 divides the heap into at most 2,048 regions, of a power of two from 1 to 32 MB each. */
    private static int regionBytes(long heapBytes) {
        return (int) Math.min(32 << 20, Math.max(1 << 20, Long.highestOneBit(heapBytes / 1024 - 1)));
    }
}
