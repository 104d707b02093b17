package io.dataload.core.internal.parse.jsonl;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.format.binary.WarmUpSample;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** JSON Lines, also known as newline-delimited JSON. */
public final class JsonLinesFormat implements IFormat {

    @Override
    public String name() {
        return "jsonl";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("jsonl", "ndjson");
    }

    /** A key may first appear on the last line, so a file may have to be read twice. */
    @Override
    public boolean needsRandomAccess() {
        return true;
    }

    @Override
    public Optional<WarmUpFile> warmUpFile() throws IOException {
        return Optional.of(WarmUpSample.read(JsonLinesFormat.class, "warm-up.jsonl"));
    }

    @Override
    public IFormatReader open(ISource source, IReadContext context) throws IOException {
        return new JsonLinesReader(source, context);
    }
}
