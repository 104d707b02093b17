package io.dataload.core.internal.parse.warmup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.table.FieldType;
import io.dataload.core.Dataload;
import io.dataload.core.internal.config.declare.Declarations;
import io.dataload.core.internal.config.model.Model;
import io.dataload.core.internal.parse.jsonl.JsonLinesFormat;
import io.dataload.core.internal.parse.read.Formats;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WarmUpTest {
    private final List<Path> folders = new ArrayList<>();

    private final WarmUp.Engines engines = (declarations, formats, use) -> {
        Dataload.Builder builder = Dataload.builder().configure(declarations);
        formats.forEach(builder::format);
        try (Dataload engine = builder.build()) {
            folders.add(Path.of(engine.loader().topics().get(0).path()));
            use.accept(engine.loader());
        }
    };

    @Test
    void loadsItsFilesWithoutAFaultUntilItIsStopped() throws IOException {
        AtomicInteger asked = new AtomicInteger();

        assertThat(WarmUp.run(
                        WarmUpNeeds.ANY_TEXT.largeFiles(),
                        WarmUpNeeds.ANY_TEXT,
                        engines,
                        100,
                        () -> asked.incrementAndGet() > 2))
                .isGreaterThan(20_000);
        assertThat(asked).hasValue(3);
        assertThat(folders).hasSize(1).allSatisfy(folder -> assertThat(folder).doesNotExist());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void loadsItsSmallFilesWithoutAFault(boolean keys) throws IOException {
        WarmUpNeeds needs = new WarmUpNeeds(WarmUpNeeds.ANY_TEXT.types(), keys, List.of());

        assertThat(WarmUp.run(needs.smallFiles(), needs, engines, 1, () -> false))
                .isGreaterThan(1_000);
    }

    @Test
    void generatesOnlyTheDeclaredTypes() {
        assertThat(SyntheticTable.covering(Set.of(FieldType.DATE)))
                .flatExtracting(SyntheticTable::columns)
                .extracting(SyntheticColumn::type)
                .containsOnly(FieldType.STRING, FieldType.DATE);
    }

    /** The format tests, which see every module, check the methods that the directives name. */
    @Test
    void hotSpotTakesTheDirectives() throws Exception {
        assertThat(CompilerDirectives.add())
                .contains("5 compiler directives added")
                .doesNotContain("error");
    }

    @Test
    void alsoLoadsTheFileOfAFormatThatATopicUses() throws IOException {
        List<IFormat> formats = List.of(new SampledFormat("lines"));
        WarmUpNeeds unused = WarmUpNeeds.of(modelReading("glob:*.csv"), formats);
        WarmUpNeeds used = WarmUpNeeds.of(modelReading("glob:*.LINES"), formats);

        assertThat(WarmUp.run(used.largeFiles(), used, engines, 1, () -> false))
                .isEqualTo(WarmUp.run(unused.largeFiles(), unused, engines, 1, () -> false) + 2);
    }

    @Test
    void loadsTheBuiltInJsonLinesSampleUnlessAnotherFormatTakesItsExtension() throws IOException {
        Model model = modelReading("glob:*.{jsonl,ndjson}");
        WarmUpNeeds builtIn = WarmUpNeeds.of(model, new Formats(List.of()).all());
        IFormat own = new SampledFormat("jsonl");

        assertThat(WarmUp.run(builtIn.largeFiles(), builtIn, engines, 1, () -> false))
                .isEqualTo(rowsWithoutFormats(model) + 2500);
        assertThat(WarmUpNeeds.of(model, new Formats(List.of(own)).all()).formats())
                .containsExactly(own);
    }

    private long rowsWithoutFormats(Model model) throws IOException {
        WarmUpNeeds needs = WarmUpNeeds.of(model, List.of());
        return WarmUp.run(needs.largeFiles(), needs, engines, 1, () -> false);
    }

    private static Model modelReading(String pattern) {
        return Declarations.toModel(List.of(configurator -> {
            configurator.tables().addTable("T").field("N", FieldType.INT);
            configurator.channels().addChannel("T", "T");
            configurator.topics().addTopic("T").path("in").filePattern(pattern).attachChannel("T");
        }));
    }

    private static final class SampledFormat implements IFormat {
        private final IFormat jsonLines = new JsonLinesFormat();
        private final String extension;

        SampledFormat(String extension) {
            this.extension = extension;
        }

        @Override
        public Set<String> extensions() {
            return Set.of(extension);
        }

        @Override
        public boolean needsRandomAccess() {
            return jsonLines.needsRandomAccess();
        }

        @Override
        public IFormatReader open(ISource source, IReadContext context) throws IOException {
            return jsonLines.open(source, context);
        }

        @Override
        public Optional<WarmUpFile> warmUpFile() {
            return Optional.of(new WarmUpFile(
                    "sample.lines", Map.of("N", FieldType.INT), "{\"N\":1}\n{\"N\":2}\n".getBytes(UTF_8)));
        }
    }
}
