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
    void backsOffWhenSlabsStartCollectionsThatFreeNothing() {
        collectUntilNothingIsFreed(supply);

        assertThat(supply.tryMake(SlabSupplyTest::slab)).isNull();
    }

    @Test
    void goesOnAfterTwoSuchCollections() {
        System.gc();

        supply.tryMake(SlabSupplyTest::slabAfterACollection);
        supply.tryMake(SlabSupplyTest::slabAfterACollection);

        assertThat(supply.tryMake(SlabSupplyTest::slab)).hasSize(SLAB_BYTES);
    }

    @Test
    void goesOnWhileEachCollectionFreesAnUnloadedDate() {
        List<byte[]> date = new ArrayList<>();
        for (int load = 0; load < 7; load++) {
            while ((long) date.size() << 18 < Runtime.getRuntime().totalMemory() / 8) {
                date.add(new byte[1 << 18]);
            }

            assertThat(supply.tryMake(() -> {
                        date.clear();
                        return slabAfterACollection();
                    }))
                    .hasSize(SLAB_BYTES);
        }
    }

    @Test
    void makesSlabsAgainOnceItHasBackedOff() {
        SlabSupply impatient = new SlabSupply(SLAB_BYTES, Duration.ZERO);

        collectUntilNothingIsFreed(impatient);

        assertThat(impatient.tryMake(SlabSupplyTest::slab)).hasSize(SLAB_BYTES);
    }

    /** Keeps a megabyte each round, as a load does. The first collections may free what earlier tests left. */
    public static void collectUntilNothingIsFreed(SlabSupply supply) {
        List<byte[]> kept = new ArrayList<>();
        while (kept.size() < 16 && supply.tryMake(SlabSupplyTest::slabAfterACollection) != null) {
            kept.add(new byte[1 << 20]);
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
