package io.dataload.core.internal.parse.csv;

import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.ISource;
import io.dataload.api.format.binary.Pool;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.text.SplitText;
import io.dataload.core.internal.runtime.memory.Reservation;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Opens delimited text for one job. Its files share pooled buffers, reserved from the job's scratch memory. */
public final class CsvFormat {

    final CsvSizes sizes;
    private final Reservation scratch;
    private final Pool<Chunk> chunkPool = new Pool<>();
    private final Pool<ChunkBuffers> bufferPool = new Pool<>();
    private final Map<String, HeaderRules> latestRulesByTopic = new ConcurrentHashMap<>();

    public CsvFormat(CsvSizes sizes, Reservation scratch) {
        this.sizes = sizes;
        this.scratch = scratch;
    }

    /** Reads the top of a source and binds its header. */
    public IFormatReader open(ISource source, ReadContext context) throws IOException {
        return SplitText.reads(context.settings())
                ? SplitText.open(source, context)
                : new CsvReader(this, source, context);
    }

    /** The rules for a source whose header has been bound. They are made anew only when a topic's header changes. */
    HeaderRules rulesFor(SourceBinding binding, CsvDialect dialect) {
        String topic = binding.source().topic().name();
        HeaderRules rules = latestRulesByTopic.get(topic);
        if (rules == null || !rules.fit(binding, dialect)) {
            rules = HeaderRules.of(binding, dialect);
            latestRulesByTopic.put(topic, rules);
        }
        return rules;
    }

    Chunk takeChunk() {
        return chunkPool.take(() -> new Chunk(scratch));
    }

    void giveBack(Chunk chunk) {
        chunkPool.giveBack(chunk);
    }

    void giveBack(ChunkBuffers buffers) {
        bufferPool.giveBack(buffers);
    }

    ChunkBuffers takeBuffers() {
        return bufferPool.take(() -> new ChunkBuffers(scratch));
    }
}
