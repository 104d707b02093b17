package io.dataload.benchmarks.suite;

import static io.dataload.benchmarks.shape.MainShapes.TRADES;

import io.dataload.benchmarks.input.Input;
import io.dataload.benchmarks.measure.Comparison;
import io.dataload.benchmarks.measure.Load;
import io.dataload.benchmarks.measure.Measurement;
import io.dataload.benchmarks.measure.ResultTable;
import io.dataload.benchmarks.measure.Targets;
import io.dataload.benchmarks.service.Service;
import io.dataload.benchmarks.shape.Shape;
import java.util.ArrayList;
import java.util.List;

/** The four main shapes beside the peers, first and warm, and for the trades: the cost of a key, their size, and small requests. */
public final class MainSuite implements Suite {

    @Override
    public String name() {
        return "main";
    }

    @Override
    public List<ResultTable> run(Bench bench) throws Exception {
        List<Input> inputs = new ArrayList<>();
        for (Shape shape : bench.mainShapes()) {
            inputs.add(bench.input(shape));
        }
        Comparison first = new Comparison("The first load, " + FirstLoads.IDLE.toSeconds() + " s after the start");
        for (Input input : bench.timesFirstLoads() ? inputs : List.<Input>of()) {
            first.add(
                    input.name(),
                    FirstLoads.ofDataload(bench, input, FirstLoads.IDLE),
                    FirstLoads.ofPeers(bench, input));
        }
        Comparison comparison = new Comparison("Warm loads");
        Targets targets = new Targets("The trades");
        List<Input> declared = new ArrayList<>(inputs);
        if (bench.mainShapes().contains(TRADES)) {
            declared.addAll(List.of(keyedTrades(bench), fewTrades(bench)));
        }
        try (Service service = bench.startSeasoned(bench.launch(), declared)) {
            for (Input input : inputs) {
                Measurement ours = bench.measure(service, input);
                if (input.shape().equals(TRADES)) {
                    examineTrades(bench, service, ours, targets);
                }
                comparison.add(input.name(), ours, bench.measurePeers(input));
            }
        }
        return List.of(first.table(), comparison.table(), targets.table());
    }

    private static void examineTrades(Bench bench, Service service, Measurement keyless, Targets targets)
            throws Exception {
        Measurement keyed = bench.measure(service, keyedTrades(bench));
        keyed.requireSameTotals(keyless, "the keyless table");
        targets.times("A load with a key, against one without", keyed.seconds(), keyless.seconds(), "at most 1.3x");

        Load trades = service.load(keyless.input());
        trades.run();
        targets.sizes(
                "Loaded bytes, against the file's",
                service.loadedBytes(),
                keyless.input().bytes(),
                "at most 0.5x");

        double unload = bench.sampler().seconds(trades::run, trades::discard);
        targets.alone("An unload", ResultTable.millis(unload), "at most 20 ms");

        double smallLoad = bench.measure(service, fewTrades(bench)).seconds();
        targets.alone("A load of 1,000 rows", ResultTable.millis(smallLoad), "at most 20 ms");
    }

    private static Input keyedTrades(Bench bench) throws Exception {
        return bench.input(TRADES).as(TRADES.named("keyed-trades").keyedOn("TradeId"));
    }

    private static Input fewTrades(Bench bench) throws Exception {
        return bench.inputs().ofRows(TRADES.named("few-trades"), 1_000);
    }
}
