package io.dataload.core.internal.value.column;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CodeSlotsTest {

    @ParameterizedTest
    @ValueSource(ints = {64, 2048, 1 << 16})
    void displacingMovesNearlyEveryCodeToItsFirstSlotAndLosesNone(int capacity) {
        long[] hashes = new SplittableRandom(capacity).longs(capacity).toArray();
        // No offset can part these two.
        hashes[2] = hashes[1];
        CodeSlots slots = new CodeSlots(capacity);
        for (int code = 1; code < capacity; code++) {
            slots.add(hashes[code]);
            if (code == capacity / 2 || code == capacity - 1) {
                slots.displace(known -> hashes[known]);
            }
        }

        int[] distances = IntStream.range(1, capacity)
                .map(code -> distance(slots, hashes[code], code))
                .toArray();

        assertThat(distances).doesNotContain(-1);
        assertThat(IntStream.of(distances).filter(distance -> distance > 0).count())
                .isBetween(1L, 2L + capacity / 100);
    }

    /** How far a code is from its first slot, or -1 if a search would miss it. */
    private static int distance(CodeSlots slots, long hash, int code) {
        int first = slots.slotOf(hash);
        for (int slot = first; slots.codeAt(slot) != CodeSlots.FREE; slot++) {
            if (slots.codeAt(slot) == code) {
                return slot - first;
            }
        }
        return -1;
    }
}
