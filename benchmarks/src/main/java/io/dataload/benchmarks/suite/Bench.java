package io.dataload.benchmarks.suite;

import io.dataload.benchmarks.input.Input;
import io.dataload.benchmarks.input.Inputs;
import io.dataload.benchmarks.measure.Load;
import io.dataload.benchmarks.measure.Machine;
import io.dataload.benchmarks.measure.Measurement;
import io.dataload.benchmarks.measure.ResultTable;
import io.dataload.benchmarks.measure.Sampler;
import io.dataload.benchmarks.peer.Peer;
import io.dataload.benchmarks.peer.Peers;
import io.dataload.benchmarks.service.Launch;
import io.dataload.benchmarks.service.Service;
import io.dataload.benchmarks.shape.MainShapes;
import io.dataload.benchmarks.shape.Shape;
import io.dataload.benchmarks.shape.WideShapes;
import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a suite works with: inputs, the application, peers and the way of timing, all set up as the options say. */
public final class Bench implements Closeable {

    private static final double SAMPLE_MEGABYTES = 8;

    private final Options options;
    private final Inputs inputs;
    private final Sampler sampler;
    private @Nullable List<Peer> peers;

    public Bench(Options options) {
        this.options = options;
        this.inputs = new Inputs(options.data, options.seed);
        this.sampler = new Sampler(options.runs, options.budgetSeconds);
    }

    public Inputs inputs() {
        return inputs;
    }

    public Sampler sampler() {
        return sampler;
    }

    /** Whether to run a line that goes by these names. */
    public boolean wants(String... names) {
        return options.shapes.isEmpty() || wasAskedFor(names);
    }

    /** Whether {@code --shapes} has one of these names: for a line that is too costly to run by default. */
    public boolean wasAskedFor(String... names) {
        return Stream.of(names).anyMatch(options.shapes::contains);
    }

    boolean timesFirstLoads() {
        return !options.warmOnly;
    }

    /** The size of an input, as it was asked for. */
    public double megabytes() {
        return options.megabytes;
    }

    /** A file of that size. */
    public Input input(Shape shape) throws Exception {
        return inputs.ofSize(shape, options.megabytes);
    }

    /** The main shapes that {@code --shapes} names, or all of them if it names none. */
    List<Shape> mainShapes() {
        List<Shape> named = MainShapes.ALL.stream()
                .filter(shape -> wasAskedFor(shape.name()))
                .toList();
        return named.isEmpty() ? MainShapes.ALL : named;
    }

    /** Such a file for each of these shapes that is wanted. */
    public List<Input> wantedInputs(List<Shape> shapes) throws Exception {
        List<Input> wanted = new ArrayList<>();
        for (Shape shape : shapes) {
            if (wants(shape.name())) {
                wanted.add(input(shape));
            }
        }
        return wanted;
    }

    public URI clickHouse() {
        return Objects.requireNonNull(options.clickHouse, "This suite needs --clickhouse URL");
    }

    String python() {
        return options.python;
    }

    public Launch launch() {
        return new Launch(options.java, options.jvmArgs, options.jar, Map.of());
    }

    /**
     * Starts the application for these inputs, and has it load a sample of every shape first. A JVM that has seen just
     * one shape compiles the engine for that shape alone, and is faster than a real service would be.
     */
    public Service startSeasoned(Launch launch, List<Input> timed) throws Exception {
        List<Input> samples = new ArrayList<>();
        for (Shape shape :
                Stream.concat(MainShapes.ALL.stream(), WideShapes.ALL.stream()).toList()) {
            samples.add(inputs.ofSize(shape, SAMPLE_MEGABYTES).as(shape.named("sample-" + shape.name())));
        }
        Service service = Service.start(
                launch, Stream.concat(samples.stream(), timed.stream()).toList());
        try {
            for (Input sample : samples) {
                service.load(sample).run();
                service.load(sample).discard();
            }
            return service;
        } catch (Exception e) {
            service.close();
            throw e;
        }
    }

    /** Times warm loads through REST. */
    public Measurement measure(Service service, Input input) throws Exception {
        return measure("Dataload", input, List.of(service.load(input)));
    }

    /** Times the fastest of a loader's ways, and shows the result as progress. */
    public Measurement measure(String loader, Input input, List<? extends Load> ways) throws Exception {
        return shown(loader, sampler.measure(input, ways));
    }

    /** Shows a result as progress. */
    Measurement shown(String loader, Measurement measurement) {
        System.err.println(measurement.input().name() + ", " + loader + ": "
                + ResultTable.speed(measurement.megabytesPerSecond()));
        return measurement;
    }

    /** The chosen peers that are installed. They start on first use. */
    List<Peer> peers() throws Exception {
        if (peers == null) {
            peers = Peers.start(options.peers, options.python);
        }
        return peers;
    }

    /** A new instance of a peer, unless it is not installed. The caller closes it. */
    Optional<Peer> startPeer(String name) throws Exception {
        return Peers.start(List.of(name.toLowerCase(Locale.ROOT)), options.python).stream()
                .findFirst();
    }

    /** Times each peer that reads the input, whose CSV must have commas.  */
    public Map<String, Measurement> measurePeers(Input input) throws Exception {
        Map<String, Measurement> measurements = new LinkedHashMap<>();
        for (Peer peer : peers()) {
            List<Load> ways = peer.ways(input);
            if (!ways.isEmpty()) {
                measurements.put(peer.name(), measure(peer.name(), input, ways));
            }
        }
        return measurements;
    }

    /** The same rows as a peer saves them, unless that peer is not installed. */
    public Optional<Input> savedBy(String writer, Input csv, String extension) throws Exception {
        Optional<Peer> installed = startPeer(writer);
        if (installed.isEmpty()) {
            return Optional.empty();
        }
        try (Peer peer = installed.get()) {
            return Optional.of(inputs.derive(
                    csv,
                    writer + "-" + extension,
                    folder -> peer.convert(csv, folder.resolve(csv.name() + "." + extension))));
        }
    }

    /** What the figures were taken on, and how. */
    public String conditions() throws IOException {
        StringJoiner versions = new StringJoiner(", ").add(launch().javaVersion());
        options.jvmArgs.forEach(versions::add);
        startedPeers().forEach(peer -> versions.add(peer.name() + " " + peer.version()));
        return String.format(
                Locale.ROOT,
                "%s. %s.%nInputs of %s, seed %d; medians of up to %d runs.",
                Machine.describe(),
                versions,
                ResultTable.megabytes(options.megabytes * 1e6),
                options.seed,
                options.runs);
    }

    @Override
    public void close() throws IOException {
        for (Peer peer : startedPeers()) {
            peer.close();
        }
    }

    private List<Peer> startedPeers() {
        return peers == null ? List.of() : peers;
    }
}
