package io.dataload.core.internal.runtime.memory;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.VMOption;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Spares loads the collections and page faults of a heap that grows. The kernel maps each 4 KB page on its first use,
 * which can take as long as parsing the text that fills it.
 */
public final class HeapPreparation {
    private static final String MAX_FREE_RATIO = "MaxHeapFreeRatio";
    private static final String MIN_FREE_RATIO = "MinHeapFreeRatio";
    private static final long MOST_TOUCHED_BYTES = 512L << 20;
    private static final int HEAP_DIVISOR = 8;

    private HeapPreparation() {}

    /**
     * Sets two options that HotSpot lets a running program set. A value that the user gave stays.
     *
     * <p>The first stops the collector from returning free heap to the system, as G1 does between an unload and the
     * next load. The second makes it grow the heap further. While over 45% of the heap is in use, each new slab starts
     * a marking cycle (see {@link SlabSupply}), and by default G1 grows the heap only until 60% is.
     */
    public static void keepRoomForLoads() {
        HotSpotDiagnosticMXBean vm = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
        if (isDefault(vm, MAX_FREE_RATIO)) {
            vm.setVMOption(MAX_FREE_RATIO, "100");
            if (isDefault(vm, MIN_FREE_RATIO)) {
                vm.setVMOption(MIN_FREE_RATIO, "60");
            }
        }
    }

    private static boolean isDefault(HotSpotDiagnosticMXBean vm, String option) {
        return vm.getVMOption(option).getOrigin() == VMOption.Origin.DEFAULT;
    }

    /** Fills an eighth of the free heap, and at most 512 MB, with arrays, which the next collection then frees. */
    public static void touch(BooleanSupplier stopped) {
        long free = Runtime.getRuntime().maxMemory() - HeapSizes.usedBytes();
        int arrayBytes = HeapSizes.largestArrayInOneRegion();
        byte[][] arrays = new byte[(int) (Math.min(free / HEAP_DIVISOR, MOST_TOUCHED_BYTES) / arrayBytes)][];
        for (int i = 0; i < arrays.length && !stopped.getAsBoolean(); i++) {
            arrays[i] = new byte[arrayBytes];
        }
        // The holder may be in the old generation by now, where it would keep the arrays until a marking cycle.
        Arrays.fill(arrays, null);
    }
}
