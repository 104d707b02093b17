package io.dataload.arrow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.airlift.compress.lz4.Lz4Compressor;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.binary.Bytes;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Lz4BlockTest {

    /** A last sequence that is long enough for the fast loop to see the ones before it. */
    private static final String LAST_LITERALS = "f055" + "7a".repeat(100);

    private final Random random = new Random(1);

    @Test
    void undoesAnotherLibrarysCompressionIntoAnOutputThatIsLargeEnough() {
        Lz4Compressor compressor = new Lz4Compressor();
        for (int round = 0; round < 300; round++) {
            byte[] plain = recurringWords(1 + random.nextInt(1 << random.nextInt(17)));
            byte[] buffer = new byte[compressor.maxCompressedLength(plain.length)];
            int length = compressor.compress(plain, 0, plain.length, buffer, 0, buffer.length);
            Bytes block = padded(Arrays.copyOf(buffer, length));
            Bytes output = padded(new byte[plain.length]);

            assertThat(Lz4Block.decompress(block, output, 0)).isEqualTo(plain.length);
            assertThat(Arrays.copyOf(output.array(), plain.length)).isEqualTo(plain);
            assertThat(Lz4Block.decompress(block, padded(new byte[random.nextInt(plain.length)]), 0))
                    .isEqualTo(ArrowCodec.OUTPUT_TOO_SMALL);
        }
    }

    @Test
    void repeatsTheOutputOfAnEarlierBlock() {
        Bytes output = padded(Arrays.copyOf(HexFormat.of().parseHex("616263646566676869"), 200));

        assertThat(Lz4Block.decompress(blockOf("01 0900" + LAST_LITERALS), output, 9))
                .isEqualTo(114);
        assertThat(output.startsWith("abcdefghiabcdezz")).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "a distance of 0,             80 6162636465666768 0000",
        "a match before the start,    80 6162636465666768 0900",
        "literals that are cut short, f0 ff00"
    })
    void refusesADamagedBlock(String damage, String hex) {
        assertThatThrownBy(() -> Lz4Block.decompress(blockOf(hex + LAST_LITERALS), padded(new byte[1000]), 0))
                .as(damage)
                .isInstanceOf(MalformedFileException.class);
    }

    /** Words of any length, of which some are new and some come again, at once or later. */
    private byte[] recurringWords(int length) {
        byte[][] words = new byte[8][0];
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        while (text.size() < length) {
            int word = random.nextInt(words.length);
            if (random.nextBoolean()) {
                words[word] = new byte[1 + random.nextInt(1 << random.nextInt(10))];
                random.nextBytes(words[word]);
            }
            do {
                text.writeBytes(words[word]);
            } while (random.nextInt(3) == 0);
        }
        return Arrays.copyOf(text.toByteArray(), length);
    }

    private static Bytes blockOf(String hex) {
        return padded(HexFormat.of().parseHex(hex.replace(" ", "")));
    }

    private static Bytes padded(byte[] bytes) {
        return new Bytes(Arrays.copyOf(bytes, bytes.length + Bytes.PADDING), 0, bytes.length);
    }
}
