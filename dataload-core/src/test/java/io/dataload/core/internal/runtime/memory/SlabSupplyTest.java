package io.dataload.core.internal.runtime.memory;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

public class SlabSupplyTest {
    private static final int SLAB_BYTES = 64;

    private final SlabSupply supply = new SlabSupply(SLAB_BYTES, Duration.ofHours(1));

    @Test
    void backsOffAfterASlabStartsACollectionThatFreesNothing() {
        collectUntilNothingIsFreed(supply);

        assertThat(supply.tryMake(SlabSupplyTest::slab)).isNull();
    }

    @Test
    void goesOnAfterACollectionThatFreesAnUnloadedDate() {
        List<byte[]> date = new ArrayList<>();
        while ((long) date.size() << 18 < Runtime.getRuntime().totalMemory() / 8) {
            date.add(new byte[1 << 18]);
        }

        assertThat(supply.tryMake(() -> {
                    date.clear();
                    return slabAfterACollection();
                }))
                .hasSize(SLAB_BYTES);

        assertThat(supply.tryMake(SlabSupplyTest::slab)).hasSize(SLAB_BYTES);
    }

    @Test
    void makesSlabsAgainOnceItHasBackedOff() {
        SlabSupply impatient = new SlabSupply(SLAB_BYTES, Duration.ZERO);

        collectUntilNothingIsFreed(impatient);

        assertThat(impatient.tryMake(SlabSupplyTest::slab)).hasSize(SLAB_BYTES);
    }

    /** The first collections may free what earlier tests left. */
    public static void collectUntilNothingIsFreed(SlabSupply supply) {
        for (int round = 0; round < 4; round++) {
            supply.tryMake(SlabSupplyTest::slabAfterACollection);
        }
    }

    private static byte[] slab() {
        return new byte[SLAB_BYTES];
    }

    private static byte[] slabAfterACollection() {
        System.gc();
        return slab();
    }
}
