package io.dataload.benchmarks.suite;

import io.dataload.benchmarks.input.Input;
import io.dataload.benchmarks.measure.Step;
import io.dataload.benchmarks.service.Embedded;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

/**
 * Samples warm loads with Flight Recorder, to find the share of their work that more cores would not spread. That is
 * whatever the engine does outside its workers, and the steps that the workers take one at a time.
 */
final class SerialShare {
    private static final String SAMPLE = "jdk.ExecutionSample";
    private static final String ENGINE = "io.dataload.core.";

    /** The other workers wait only for the survey of a file's first part, but all of that part is counted. */
    private static final List<String> STEPS_IN_TURN = List.of("ChunkStitcher.stitch", "ChunkRows.surveyAndWrite");

    /** The thread that asks for parallel work joins in. */
    private static final String PARALLEL_WORK = "Workers.forEach";

    private SerialShare() {}

    static double of(Bench bench, Input input) throws Exception {
        for (String step : STEPS_IN_TURN) {
            requireExists(step);
        }
        Path file = Files.createTempFile("benchmark-", ".jfr");
        try (Embedded load = new Embedded(input, configurator -> {});
                Recording recording = new Recording()) {
            bench.sampler().seconds(load::discard, load::run);
            recording.enable(SAMPLE).withPeriod(Duration.ofMillis(1));
            recording.start();
            bench.sampler().median(() -> Step.seconds(load::discard) + Step.seconds(load::run));
            recording.dump(file);
            List<RecordedEvent> samples = RecordingFile.readAllEvents(file).stream()
                    .filter(sample -> methodsOf(sample).anyMatch(method -> method.startsWith(ENGINE)))
                    .toList();
            return (double) samples.stream().filter(SerialShare::isSerial).count() / samples.size();
        } finally {
            Files.delete(file);
        }
    }

    /** A step that was renamed would silently count as parallel. */
    private static void requireExists(String step) throws ClassNotFoundException {
        int dot = step.indexOf('.');
        Class<?> owner = Class.forName(ENGINE + "internal.parse.csv." + step.substring(0, dot));
        if (Stream.of(owner.getDeclaredMethods())
                .noneMatch(method -> method.getName().equals(step.substring(dot + 1)))) {
            throw new IllegalStateException("The engine has no method " + step + ".");
        }
    }

    private static boolean isSerial(RecordedEvent sample) {
        return sample.getThread("sampledThread").getJavaName().startsWith("dataload-worker-")
                ? methodsOf(sample).anyMatch(method -> STEPS_IN_TURN.stream().anyMatch(method::endsWith))
                : methodsOf(sample).noneMatch(method -> method.endsWith(PARALLEL_WORK));
    }

    private static Stream<String> methodsOf(RecordedEvent sample) {
        return sample.getStackTrace().getFrames().stream()
                .map(frame -> frame.getMethod().getType().getName() + "."
                        + frame.getMethod().getName());
    }
}
