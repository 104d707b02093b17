package io.dataload.core.internal.parse.read;

import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.core.internal.runtime.concurrent.Workers;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SmallFilesTest {

    @AutoClose
    private final Workers workers = new Workers(1);

    private ReadRequest request;

    /** Forty files of one size, of which the eighth is packed and the tenth is no delimited text. */
    @BeforeEach
    void deliver(@TempDir Path folder) {
        Reading reading = new Reading(folder).declare("Id:INT");
        IntStream.range(10, 50)
                .forEach(id -> reading.write(id + (id == 17 ? ".csv.gz" : id == 19 ? ".jsonl" : ".csv"), new byte[10]));
        request = new ReadRequest(
                "job", Reading.DATE, reading.files(workers), Reservation.uncounted(), (bytes, rows) -> {});
    }

    @Test
    void aRunIsAnEighthOfAThreadsShareAndHoldsOnlyPlainText() {
        SmallFiles small = smallFilesOf(request);

        assertThat(IntStream.of(0, 5, 7, 8, 9, 38).map(small::runLengthFrom)).containsExactly(5, 2, 0, 1, 0, 2);
    }

    @Test
    void noFileWhoseRowsGoToAServerIsInARun() {
        ReadRequest streaming = request.streamingTo((channel, segment, holder) -> segment);

        assertThat(smallFilesOf(streaming).runLengthFrom(0)).isZero();
    }

    @Test
    void runsThatMostlyWaitShowASlowDisk() {
        InPlaceRuns runs = new InPlaceRuns(workers);
        assertThat(runs.isWaitingForDisk()).isFalse();

        runs.execute(() -> new CompletableFuture<Boolean>()
                .completeOnTimeout(true, 150, TimeUnit.MILLISECONDS)
                .join());
        CompletableFuture.runAsync(() -> {}, workers.computing()).join();

        assertThat(runs.isWaitingForDisk()).isTrue();
    }

    @Test
    void aSpareThreadTakesThePlaceOfAStalledRun() {
        CompletableFuture<Boolean> disk = new CompletableFuture<>();

        new InPlaceRuns(workers).execute(disk::join);

        assertThat(CompletableFuture.runAsync(() -> disk.complete(true), workers.computing()))
                .succeedsWithin(20, TimeUnit.SECONDS);
    }

    private SmallFiles smallFilesOf(ReadRequest files) {
        return new SmallFiles(files, new Formats(List.of()), workers.threads());
    }
}
