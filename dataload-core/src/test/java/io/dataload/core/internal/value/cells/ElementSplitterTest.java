package io.dataload.core.internal.value.cells;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.core.internal.runtime.memory.MemoryBudget;
import io.dataload.core.internal.value.column.Words;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ElementSplitterTest {

    /** The second byte of the guillemet is the separator with its top bit set. */
    private static final List<String> OTHERS = List.of("1", ":", "<", "»");

    @Test
    void splitsCellsOfAnyLengthAndDensityAsStringDoes() {
        SplittableRandom random = new SplittableRandom(1);
        String margin = ";".repeat(Words.PADDING);
        for (int round = 0; round < 200; round++) {
            int oneIn = 1 << random.nextInt(8);
            String cell = IntStream.range(0, random.nextInt(1, 2 << random.nextInt(15)))
                    .mapToObj(i -> random.nextInt(oneIn) == 0 ? ";" : OTHERS.get(random.nextInt(OTHERS.size())))
                    .collect(Collectors.joining());
            byte[] utf8 = (margin + cell + margin).getBytes(UTF_8);
            // A new splitter has no more spare room than it asks for.
            ElementSplitter splitter = new ElementSplitter(new MemoryBudget(1L << 30).newReservation());

            Cells elements = splitter.split(utf8, Words.PADDING, utf8.length - Words.PADDING, (byte) ';');

            assertThat(IntStream.range(0, elements.count)
                            .mapToObj(elements::text)
                            .toList())
                    .as("round %s", round)
                    .isEqualTo(List.of(cell.split(";", -1)));
        }
    }
}
