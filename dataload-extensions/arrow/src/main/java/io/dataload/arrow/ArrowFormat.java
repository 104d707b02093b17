package io.dataload.arrow;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.format.binary.Damage;
import io.dataload.api.format.binary.TypedColumn;
import io.dataload.api.format.binary.WarmUpSample;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Reads Apache Arrow's IPC file format (Feather) and IPC stream format. The content decides which, not the extension.
 */
public final class ArrowFormat implements IFormat {

    @Override
    public Set<String> extensions() {
        return Set.of("arrow", "arrows", "feather", "ipc", "arrow_file", "stream");
    }

    @Override
    public boolean needsRandomAccess() {
        return true;
    }

    @Override
    public Optional<WarmUpFile> warmUpFile() throws IOException {
        return Optional.of(WarmUpSample.read(ArrowFormat.class, "warm-up.arrow"));
    }

    @Override
    public IFormatReader open(ISource source, IReadContext context) throws IOException {
        ArrowInput input = new ArrowInput(source, context);
        MessageReader messages = MessageReader.of(input);
        ArrowSchemaFlattener schema = Damage.guard("its schema", () -> ArrowSchemaFlattener.of(messages.schema()));
        Map<Integer, ArrowVector> wanted = TypedColumn.bind(schema.columns(), context);
        Map<Long, ArrowDictionary> dictionaries = schema.dictionariesOf(wanted.keySet());
        return new ArrowReader(new RecordBatchIterator(input, messages, schema.layouts(), wanted, dictionaries), input);
    }
}
