package io.dataload.benchmarks.service;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.benchmarks.input.Input;
import io.dataload.benchmarks.measure.Load;
import io.dataload.benchmarks.measure.Machine;
import java.io.Closeable;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The application, running in a JVM of its own on loopback, and called as a client would call it. */
public final class Service implements Closeable {

    /** The date that everything is loaded for. */
    public static final LocalDate DATE = LocalDate.of(2024, 1, 15);

    static final String HOST = "127.0.0.1";

    private static final Duration START_UP_LIMIT = Duration.ofMinutes(2);
    private static final int POLL_MILLIS = 50;
    private static final int LOG_END_CHARS = 3_000;
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .build();

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .proxy(HttpClient.Builder.NO_PROXY)
            .build();
    private final Path yaml = Files.createTempFile("benchmark-", ".yml");
    private final Path log = Files.createTempFile("benchmark-", ".log");
    private final int port = freePort();
    private final Process process;

    private Service(Launch launch, List<Input> inputs) throws IOException {
        JSON.writerWithDefaultPrettyPrinter().writeValue(yaml, Configuration.of(inputs, port)); // JSON is YAML too.
        process = new ProcessBuilder(launch.command(yaml))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
    }

    /** Starts the application with a table and a topic for each input, and waits until it answers. */
    public static Service start(Launch launch, List<Input> inputs) throws IOException, InterruptedException {
        Service service = new Service(launch, inputs);
        try {
            service.await(answer -> true);
            return service;
        } catch (IOException | InterruptedException e) {
            service.close();
            throw e;
        }
    }

    /** Loads and unloads one of the inputs that it was started with. */
    public Load load(Input input) {
        return new RestLoad(this, input.name());
    }

    /** Uploads the file of one of the inputs that it was started with. */
    public Load upload(Input input) {
        return new RestUpload(this, input);
    }

    /** Merges CSV text into an input's table. */
    public void merge(Input input, String text) throws IOException, InterruptedException {
        call("POST", uploadPath(input, "MERGE"), BodyPublishers.ofString(text));
    }

    static String uploadPath(Input input, String mode) {
        return "/" + DATE + "/tables/" + input.name() + "?fileName=upload.csv&mode=" + mode;
    }

    /** Waits until some date is loaded. */
    public void awaitDate() throws IOException, InterruptedException {
        await(answer -> !answer.required("dates").isEmpty());
    }

    /** The memory that the store says the loaded rows take. */
    public long loadedBytes() throws IOException, InterruptedException {
        return call("GET", "").required("dates").required(0).required("bytes").asLong();
    }

    /** The most memory that the whole process has held, which only Linux tells. */
    public OptionalLong peakResidentBytes() throws IOException {
        return Machine.linuxFact(Path.of("/proc", Long.toString(process.pid()), "status"), "VmHWM").stream()
                .mapToLong(kibibytes -> 1024 * Long.parseLong(kibibytes.replace(" kB", "")))
                .findFirst();
    }

    /** The address of a path under the REST API's base. */
    public URI uri(String path) {
        return URI.create("http://" + HOST + ":" + port + "/as-of-date/rest/v1" + path);
    }

    /** The answer to a {@code GET}, as one of the API's records. */
    public <T> T get(String path, Class<T> type) throws IOException, InterruptedException {
        return JSON.treeToValue(call("GET", path), type);
    }

    /** The JSON answer to a call, which must succeed. */
    public JsonNode call(String method, String path) throws IOException, InterruptedException {
        return call(method, path, BodyPublishers.noBody());
    }

    public JsonNode call(String method, String path, BodyPublisher body) throws IOException, InterruptedException {
        return JSON.readTree(send(method, uri(path), body));
    }

    /** Posts JSON to a path outside the REST API's base, which must succeed. */
    public void post(String pathFromRoot, Object body) throws IOException, InterruptedException {
        send("POST", uri("").resolve(pathFromRoot), BodyPublishers.ofString(JSON.writeValueAsString(body)));
    }

    String send(String method, URI uri, BodyPublisher body) throws IOException, InterruptedException {
        HttpResponse<String> response =
                http.send(HttpRequest.newBuilder(uri).method(method, body).build(), BodyHandlers.ofString());
        if (response.statusCode() != 200) {
            throw new IOException(method + " " + uri + " answered " + response.statusCode() + ": " + response.body());
        }
        return response.body();
    }

    /** Stops it gently, so that a profiler can write its recording. */
    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        Files.delete(yaml);
        Files.delete(log);
    }

    private void await(Predicate<JsonNode> listing) throws IOException, InterruptedException {
        Instant deadline = Instant.now().plus(START_UP_LIMIT);
        while (!answers(listing)) {
            if (process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)
                    || Instant.now().isAfter(deadline)) {
                String text = new String(Files.readAllBytes(log), UTF_8);
                throw new IOException("The application did not start. Its log ends:\n"
                        + text.substring(Math.max(0, text.length() - LOG_END_CHARS)));
            }
        }
    }

    private boolean answers(Predicate<JsonNode> listing) throws IOException, InterruptedException {
        try {
            return listing.test(call("GET", ""));
        } catch (ConnectException notListeningYet) {
            return false;
        }
    }

    private static int freePort() throws IOException {
        try (ServerSocket probe = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return probe.getLocalPort();
        }
    }
}
