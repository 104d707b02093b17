package io.dataload.core.internal.parse.read;

import static io.dataload.core.internal.parse.read.Reading.row;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.job.ErrorCode;
import io.dataload.api.job.Reject;
import io.dataload.api.table.FieldType;
import io.dataload.core.Limits;
import io.dataload.core.internal.parse.csv.CsvSizes;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A topic's files share the work on their header, and nothing else. */
class SeveralFilesTest {

    @AutoClose
    private Reading reading;

    @BeforeEach
    void start(@TempDir Path folder) {
        reading = new Reading(folder);
    }

    @Test
    void eachFileIsReadByItsOwnHeaderAndSeparator() {
        reading.declare("Id:STRING Pv:DOUBLE");
        write("Id,Pv\nA,1\n", "Pv,Id\n2,B\n", "Pv;Id\n3;C\n", "Report\nPv;Note;Id\n4;x;D\n", "Id,Pv\nE,5\n");

        Reading.Outcome outcome = reading.read();

        assertThat(outcome.rows())
                .containsExactly(row("A", 1.0), row("B", 2.0), row("C", 3.0), row("D", 4.0), row("E", 5.0));
        assertThat(outcome.reports())
                .extracting(report -> report.ignoredColumns().size())
                .containsExactly(0, 0, 0, 1, 0);
    }

    @Test
    void filesWithOneHeaderDetectTheirOwnConventions() {
        reading.declare("Day:DATE Pv:DOUBLE", topic -> topic.trailerRecord("glob:TRL;#{SUM:Pv}"));
        write(
                "Day;Pv\n13/01/2024;1,5\n02/03/2024;1.000,5\nTRL;1.002\n",
                "Day;Pv\n01/13/2024;1.5\n02/03/2024;1,000.5\nTRL;1,002\n");

        assertThat(reading.read().rows())
                .containsExactly(
                        row(LocalDate.of(2024, 1, 13), 1.5),
                        row(LocalDate.of(2024, 3, 2), 1000.5),
                        row(LocalDate.of(2024, 1, 13), 1.5),
                        row(LocalDate.of(2024, 2, 3), 1000.5));
    }

    @Test
    void filesWithOneHeaderTakeTheValuesOfTheirOwnPaths() {
        reading.declare("Desk:STRING Pv:DOUBLE", topic -> topic.filePattern("glob:#{Desk}.csv"));
        write("Pv\n1\n", "Pv\n2\n");

        assertThat(reading.read().rows()).containsExactly(row("0", 1.0), row("1", 2.0));
    }

    @Test
    void aLaterFileThatLacksAColumnFails() {
        reading.declare("Id:STRING Pv:DOUBLE");
        write("Id,Pv\nA,1\n", "Id,Price\nB,2\n");

        assertThat(reading.read().message()).contains("1.csv", "lacks [Pv]");
    }

    @Test
    void aLaterFileThatRepeatsItsOwnHeaderFails() {
        reading.declare("Id:STRING");
        write("Id,Book,Desk\nA,x,y\n", "Id,Side,Venue\nB,x,y\nId,Side,Venue\nC,x,y\n");

        assertThat(reading.read().message()).contains("1.csv", "repeats the header");
    }

    @Test
    void theConventionsComeFromEveryBatchOfTheFirstPart() {
        reading.declare("Id:INT Pv:DOUBLE");
        write("Id;Pv\n1;1,500\n" + "1;1\n".repeat(IBatchWriter.MAX_ROWS) + "1;1,5\n");

        assertThat(reading.read(1, CsvSizes.DEFAULTS).rows())
                .startsWith(row(1, 1.5))
                .hasSize(IBatchWriter.MAX_ROWS + 2);
    }

    @Test
    void manySmallFilesKeepTheirOrderAndTheirRejects() {
        reading.declare("Id:INT", topic -> topic.rejectionThreshold(1));
        IntStream.range(100, 200).forEach(id -> reading.write(id + ".csv", ("Id\nx\n" + id + "\n").getBytes(UTF_8)));

        Reading.Outcome outcome = reading.read();

        assertThat(outcome.rows())
                .isEqualTo(IntStream.range(100, 200).mapToObj(Reading::row).toList());
        assertThat(outcome.rejects()).extracting(Reject::file).hasSize(100).isSorted();
    }

    @Test
    void theFirstBadFileAmongManySmallOnesFailsTheLoad() {
        reading.declare("Id:INT");
        IntStream.range(100, 200)
                .forEach(id -> reading.write(id + ".csv", ("Id\n" + id + (id < 150 ? "\n" : "x\n")).getBytes(UTF_8)));

        assertThat(reading.read().message()).startsWith("150.csv");
    }

    @Test
    void aCancelledLoadOfSmallFilesLeavesTheWorkersFitForTheNext() {
        AtomicReference<Thread> toInterrupt = new AtomicReference<>(Thread.currentThread());
        reading.declare(configurator -> {
            configurator.tables().addTable("T").field("Id", FieldType.INT);
            configurator.channels().addChannel("C", "T").parser("Id", text -> {
                Optional.ofNullable(toInterrupt.getAndSet(null)).ifPresent(Thread::interrupt);
                return Integer.valueOf(text);
            });
            configurator.topics().addTopic("T").filePattern("glob:*").attachChannel("C");
        });
        IntStream.range(100, 200).forEach(id -> reading.write(id + ".csv", ("Id\n" + id + "\n").getBytes(UTF_8)));

        ErrorCode code = reading.read(2, CsvSizes.DEFAULTS).code();

        assertThat(Thread.interrupted()).isTrue();
        assertThat(code).isEqualTo(ErrorCode.CANCELLED);
        assertThat(reading.read(2, CsvSizes.DEFAULTS).rows()).hasSize(100);
    }

    @Test
    void aBadFileDoesNotInterruptTheParserOfAnother() {
        CountDownLatch otherFileStarted = new CountDownLatch(1);
        AtomicBoolean interrupted = new AtomicBoolean();
        reading.declare(configurator -> {
            configurator.tables().addTable("T").field("Id", FieldType.INT);
            configurator.channels().addChannel("C", "T").parser("Id", text -> {
                try {
                    if (text.equals("bad")) {
                        assertThat(otherFileStarted.await(20, TimeUnit.SECONDS)).isTrue();
                    } else if (otherFileStarted.getCount() > 0) {
                        otherFileStarted.countDown();
                        Thread.sleep(300);
                    }
                } catch (InterruptedException e) {
                    interrupted.set(true);
                }
                return Integer.valueOf(text);
            });
            configurator.topics().addTopic("T").filePattern("glob:*").attachChannel("C");
        });
        IntStream.range(100, 200)
                .forEach(id -> reading.write(id + ".csv", ("Id\n" + (id == 100 ? "bad" : id) + "\n").getBytes(UTF_8)));

        assertThat(reading.read(2, CsvSizes.DEFAULTS).message()).startsWith("100.csv");
        assertThat(interrupted).isFalse();
    }

    @Test
    void theFilesOfARunKeepNoMoreRejectsThanTheJobDoes() {
        reading.declare("Id:INT", topic -> topic.rejectionThreshold(6000));
        IntStream.range(10, 26)
                .forEach(id -> reading.write(id + ".csv", ("Id\n" + id + "\n" + "x\n".repeat(6000)).getBytes(UTF_8)));

        Reading.Outcome outcome = reading.read(1, CsvSizes.DEFAULTS);

        assertThat(outcome.reports()).hasSize(16).allMatch(report -> report.rejected() == 6000);
        assertThat(outcome.rejects().stream().filter(reject -> reject.file().equals("11.csv")))
                .hasSize(Limits.DEFAULTS.maxRejects() - 6000);
    }

    private void write(String... texts) {
        for (int index = 0; index < texts.length; index++) {
            reading.write(index + ".csv", texts[index].getBytes(UTF_8));
        }
    }
}
