package io.dataload.avro;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.format.binary.Damage;
import io.dataload.api.format.binary.WarmUpSample;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;
import org.apache.avro.NameValidator;
import org.apache.avro.Schema;
import org.jspecify.annotations.Nullable;

/** Reads Avro object container files. */
public final class AvroFormat implements IFormat {

    @Override
    public Set<String> extensions() {
        return Set.of("avro");
    }

    @Override
    public boolean needsRandomAccess() {
        return false;
    }

    @Override
    public void checkSettings(ReadSettings settings) {
        readerSchema(settings);
    }

    @Override
    public Optional<WarmUpFile> warmUpFile() throws IOException {
        return Optional.of(WarmUpSample.read(AvroFormat.class, "warm-up.avro"));
    }

    @Override
    public IFormatReader open(ISource source, IReadContext context) throws IOException {
        ContainerFile container = new ContainerFile(source, context);
        // Other writers allow names and defaults that the Java library rejects, although their data is valid.
        Schema.Parser lenient = new Schema.Parser(NameValidator.NO_VALIDATION).setValidateDefaults(false);
        Schema writer = Damage.guard("its schema", () -> lenient.parse(container.schema()));
        Schema reader = readerSchema(context.settings());
        DecodingPlan plan = Damage.guard(
                "its schema",
                () -> reader == null
                        ? DecodingPlanner.plan(writer, writer, context)
                        : DecodingPlanner.plan(Schema.applyAliases(writer, reader), reader, context));
        return new AvroReader(container, plan, context);
    }

    private static @Nullable Schema readerSchema(ReadSettings settings) {
        String text = settings.readerSchema();
        try {
            return text == null ? null : new Schema.Parser().parse(text);
        } catch (RuntimeException e) {
            throw new IllegalArgumentException("its reader-schema is no Avro schema: " + e.getMessage(), e);
        }
    }
}
