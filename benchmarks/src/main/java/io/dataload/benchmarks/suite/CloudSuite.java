package io.dataload.benchmarks.suite;

import static io.dataload.benchmarks.shape.MainShapes.TRADES;

import io.dataload.benchmarks.cloud.DistantBucket;
import io.dataload.benchmarks.cloud.PlainDownload;
import io.dataload.benchmarks.input.Input;
import io.dataload.benchmarks.measure.Measurement;
import io.dataload.benchmarks.measure.ResultTable;
import io.dataload.benchmarks.measure.Step;
import io.dataload.benchmarks.measure.Targets;
import io.dataload.benchmarks.service.Launch;
import io.dataload.benchmarks.service.Service;
import java.util.List;
import java.util.Map;

/** Loads from S3 through the real SDK, behind the latency and the speed limit of a real connection. */
public final class CloudSuite implements Suite {
    private static final int SMALL_OBJECTS = 1_000;
    private static final double SMALL_MEGABYTES = 50;

    /** One stream has the same speed throughout, so a part of the object shows it. */
    private static final long SINGLE_STREAM_BYTES = 100_000_000;

    @Override
    public String name() {
        return "cloud";
    }

    @Override
    public List<ResultTable> run(Bench bench) throws Exception {
        Input local = bench.input(TRADES);
        Input large = inBucket(local, "large-object", 0);
        Input small = inBucket(
                bench.inputs().split(bench.inputs().ofSize(TRADES, SMALL_MEGABYTES), SMALL_OBJECTS),
                "small-objects",
                1);
        Targets targets = new Targets("From S3, behind " + DistantBucket.LATENCY.toMillis() + " ms and "
                + DistantBucket.BYTES_PER_SECOND / 1_000_000 + " MB/s a connection");
        try (DistantBucket bucket = new DistantBucket(List.of(large.folder(), small.folder()));
                PlainDownload download = new PlainDownload(bucket.endpoint());
                Service service =
                        bench.startSeasoned(connectedTo(bucket, bench.launch()), List.of(local, large, small))) {
            Measurement fromDisk = bench.measure(service, local);
            Measurement fromBucket = bench.measure(service, large);
            fromBucket.requireSameTotals(fromDisk, "the local file");

            // These come last, since the compiler works on the SDK for a long time after their thousands of requests.
            Measurement many = bench.measure(service, small);
            String key = "0/" + local.file().getFileName();
            double parallel = speed(bench, download, key, local.bytes(), PlainDownload.PARALLEL_CONNECTIONS);
            double single = speed(bench, download, key, Math.min(local.bytes(), SINGLE_STREAM_BYTES), 1);
            targets.speeds("One large object, against a local load", fromBucket, fromDisk, "at least 0.7x");
            targets.speeds("One large object, against a parallel download alone", fromBucket, parallel, "");
            targets.speeds("One large object, against a single stream", fromBucket, single, "at least 4x");
            targets.alone("1,000 objects of 50 kB", ResultTable.millis(many.seconds()), "under 3 s");
        }
        return List.of(targets.table());
    }

    private static double speed(Bench bench, PlainDownload download, String key, long bytes, int connections)
            throws Exception {
        return bytes / 1e6 / bench.sampler().seconds(Step.NOTHING, () -> download.run(key, bytes, connections));
    }

    private static Input inBucket(Input input, String name, int folder) {
        Map<String, Object> topic = Map.of("topic-type", "AWS", "container", DistantBucket.NAME, "path", folder + "/");
        return new Input(input.shape().named(name), input.folder(), input.rows(), input.bytes(), topic);
    }

    /** The credentials are made up, but given, so that requests are signed and the SDK looks for no others. */
    private static Launch connectedTo(DistantBucket bucket, Launch launch) {
        return launch.withJvmArg("-Daws.accessKeyId=benchmark")
                .withJvmArg("-Daws.secretAccessKey=benchmark")
                .withJvmArg("-Daws.disableEc2Metadata=true")
                .withSetting("dataload.aws.endpoint", bucket.endpoint())
                .withSetting("dataload.aws.region", "us-east-1")
                .withSetting("dataload.aws.path-style", true);
    }
}
