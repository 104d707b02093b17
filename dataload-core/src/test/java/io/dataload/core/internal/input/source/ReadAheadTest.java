package io.dataload.core.internal.input.source;

import static io.dataload.api.job.ErrorCode.FILE_STORE_FAILED;
import static io.dataload.core.Failures.assertFails;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.job.ErrorCode;
import io.dataload.core.Limits;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadAheadTest {
    private static final byte[] CONTENT = Packed.digits(14_000_000);

    private final MemoryStore store = new MemoryStore(CONTENT);

    @AutoClose
    private final Reading reading = new Reading();

    @Test
    void downloadsRangesSideBySide() throws IOException {
        CountDownLatch together = new CountDownLatch(4);
        store.spoiler = body -> {
            together.countDown();
            await(together);
            return body;
        };

        assertReadsContent(reading);
    }

    @ParameterizedTest
    @CsvSource({"100, 8000, 2, 48", "200, 8000, 4, 48", "9000, 8000, 4, 48", "9000, 2000, 4, 48", "9000, 256, 2, 16"})
    void blocksGrowWithTheObjectAndTheBudget(long objectMb, long budgetMb, int blockMb, int blocks) {
        ReadAheadAllowance allowance = new ReadAheadAllowance(budgetMb << 20);
        int size = allowance.blockSizeFor(objectMb << 20);

        assertThat(size).isEqualTo(blockMb << 20);
        assertThat(IntStream.iterate(0, held -> allowance.tryTake(size, held), held -> held + 1))
                .hasSize(blocks);
    }

    @Test
    void allStreamsTogetherKeepAtMost96RangesInFlight() {
        ReadAheadAllowance allowance = new ReadAheadAllowance(8000L << 20);
        int size = allowance.blockSizeFor(16 << 20);

        assertThat(IntStream.iterate(0, taken -> allowance.tryTake(size, 0), taken -> taken + 1))
                .hasSize(96);
    }

    @Test
    void aSmallFileTakesOneRequest() throws IOException {
        MemoryStore small = new MemoryStore(Packed.digits(1000));

        reading.read(Reading.inBucket(small, "a.csv"));

        assertThat(small.requests).hasValue(1);
    }

    @Test
    void readsOnWhenTheBudgetHasNoRoomToReadAhead() throws IOException {
        try (Reservation loaded = reading.budget.newReservation()) {
            loaded.reserve(reading.budget.use().maxBytes() - (1 << 20));

            assertReadsContent(reading);
        }
    }

    @Test
    void resumesBodiesThatAreCutOff() throws IOException {
        store.spoiler = cutAfter(300_001);

        assertReadsContent(reading);
        assertThat(store.openBodies).hasValue(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.csv", "a.csv.gz", "a.csv.zst", "a.zip"})
    void givingUpIsTheStoresFailureAlsoInsideAnArchive(String name) {
        store.spoiler = cutAfter(10);

        assertFails(() -> reading.read(Reading.inBucket(store, name)), FILE_STORE_FAILED, name);
    }

    @Test
    void aStoreThatIgnoresRangesFails() {
        store.spoiler = body -> new ByteArrayInputStream(CONTENT);

        assertFails(() -> reading.read(Reading.inBucket(store, "a.csv")), FILE_STORE_FAILED, "range");
    }

    @Test
    void anObjectReplacedAfterItsLastRangeHasChanged() {
        assertFails(
                () -> reading.sources.read(
                        Reading.inBucket(store, "a.csv"), Reading.SEEKS, fetched -> {}, (extension, source) -> {
                            Reading.content(extension, source);
                            store.version = "2";
                        }),
                ErrorCode.FILE_CHANGED,
                "a.csv");
    }

    @Test
    void aStallTimesOutAndItsBodyIsClosed() {
        CountDownLatch stalled = new CountDownLatch(1);
        CountDownLatch closed = new CountDownLatch(1);
        store.spoiler = body -> new BulkInputStream() {
            private final CompletableFuture<Integer> end = new CompletableFuture<>();

            @Override
            int readSome(byte[] into, int offset, int length) {
                stalled.countDown();
                // Like a socket, this ignores interrupts.
                return end.join();
            }

            @Override
            public void close() {
                end.complete(-1);
                closed.countDown();
            }
        };

        Limits limits = new Limits(1, 1, 1, 1, 1, 1, Duration.ofMillis(20));

        // The reader can give up only once there is a body to close, however late the download's thread starts.
        try (Reading impatient = new Reading(limits, 1L << 30, () -> await(stalled))) {
            assertFails(() -> impatient.read(Reading.inBucket(store, "a.csv")), FILE_STORE_FAILED, "store-timeout");
            await(closed);
        }
    }

    private void assertReadsContent(Reading through) throws IOException {
        assertThat(Arrays.mismatch(
                        through.read(Reading.inBucket(store, "a.csv")).get("a.csv"), CONTENT))
                .isEqualTo(-1);
    }

    private static UnaryOperator<InputStream> cutAfter(int length) {
        return body -> {
            try {
                return new ByteArrayInputStream(body.readNBytes(length));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }

    private static void await(CountDownLatch latch) {
        try {
            assertThat(latch.await(20, TimeUnit.SECONDS)).isTrue();
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
