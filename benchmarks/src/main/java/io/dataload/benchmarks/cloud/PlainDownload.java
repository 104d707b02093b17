package io.dataload.benchmarks.cloud;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;

/** Downloads an object with the S3 SDK, and drops the bytes: what a load would take if parsing were free. */
public final class PlainDownload implements Closeable {
    /** The most that a load uses. Each takes one long range, and so pays the latency only once. */
    public static final int PARALLEL_CONNECTIONS = 48;

    private final S3Client client;
    private final ExecutorService threads = Executors.newCachedThreadPool();

    public PlainDownload(URI endpoint) {
        client = S3Client.builder()
                .endpointOverride(endpoint)
                .region(Region.US_EAST_1)
                .forcePathStyle(true)
                .credentialsProvider(AnonymousCredentialsProvider.create())
                .build();
    }

    public void run(String key, long size, int connections) throws InterruptedException, ExecutionException {
        List<Callable<Long>> ranges = IntStream.range(0, connections)
                .<Callable<Long>>mapToObj(
                        part -> () -> drop(key, size * part / connections, size * (part + 1) / connections))
                .toList();
        long received = 0;
        for (Future<Long> range : threads.invokeAll(ranges)) {
            received += range.get();
        }
        if (received != size) {
            throw new IllegalStateException(key + " has " + size + " bytes, but " + received + " came");
        }
    }

    private long drop(String key, long start, long end) throws IOException {
        byte[] buffer = new byte[1 << 18];
        long received = 0;
        try (InputStream body = client.getObject(
                request -> request.bucket(DistantBucket.NAME).key(key).range("bytes=" + start + "-" + (end - 1)))) {
            for (int count = body.read(buffer); count >= 0; count = body.read(buffer)) {
                received += count;
            }
        }
        return received;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        client.close();
    }
}
