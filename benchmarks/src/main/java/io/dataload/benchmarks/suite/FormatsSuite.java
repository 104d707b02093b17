package io.dataload.benchmarks.suite;

import io.dataload.benchmarks.input.Input;
import io.dataload.benchmarks.measure.Comparison;
import io.dataload.benchmarks.measure.ResultTable;
import io.dataload.benchmarks.service.Service;
import io.dataload.benchmarks.shape.Shape;
import io.dataload.benchmarks.shape.WideShapes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Parquet and Arrow files as their usual writers make them, beside the peers that read them. */
public final class FormatsSuite implements Suite {

    /** A format as one program writes it by default. */
    private record Form(String writer, String extension) {

        String name() {
            return writer + "-" + extension;
        }
    }

    private static final List<Form> USUAL = List.of(new Form("pyarrow", "parquet"), new Form("pyarrow", "arrow"));
    private static final List<Form> ON_REQUEST =
            List.of(new Form("duckdb", "parquet"), new Form("polars", "parquet"), new Form("pyarrow", "feather"));

    @Override
    public String name() {
        return "formats";
    }

    @Override
    public List<ResultTable> run(Bench bench) throws Exception {
        Map<Form, List<Input>> filesByForm = new LinkedHashMap<>();
        for (Form form : wantedForms(bench)) {
            for (Shape shape : wantedShapes(bench)) {
                bench.savedBy(form.writer(), bench.input(shape), form.extension())
                        .map(file -> file.with(Map.of("file-pattern", "glob:*." + form.extension())))
                        .ifPresent(filesByForm.computeIfAbsent(form, key -> new ArrayList<>())::add);
            }
        }
        List<Input> declared =
                filesByForm.values().stream().flatMap(List::stream).toList();
        List<ResultTable> tables = new ArrayList<>();
        try (Service service = bench.startSeasoned(bench.launch(), declared)) {
            // The seasoning samples are CSV, so these readers see every shape here before any is timed.
            for (Input file : declared) {
                service.load(file).run();
                service.load(file).discard();
            }
            for (Map.Entry<Form, List<Input>> files : filesByForm.entrySet()) {
                Comparison comparison = new Comparison(files.getKey().name() + ", by the size of the rows as CSV");
                for (Input file : files.getValue()) {
                    comparison.add(file.name(), bench.measure(service, file), bench.measurePeers(file));
                }
                tables.add(comparison.table());
            }
        }
        return tables;
    }

    private static List<Form> wantedForms(Bench bench) {
        List<Form> named = Stream.concat(USUAL.stream(), ON_REQUEST.stream())
                .filter(form -> bench.wasAskedFor(form.name()))
                .toList();
        return named.isEmpty() ? USUAL : named;
    }

    private static List<Shape> wantedShapes(Bench bench) {
        List<Shape> wide = WideShapes.ALL.stream()
                .filter(shape -> bench.wasAskedFor("typed-" + shape.name()))
                .toList();
        return wide.isEmpty() ? bench.mainShapes() : wide;
    }
}
