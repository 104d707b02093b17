package io.dataload.core.internal.parse.batch;

import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.CellLoops;
import io.dataload.core.internal.value.typed.ValueGatherer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The column builders and cell loops for one topic. They last for a whole job, so that its files share dictionaries and
 * working arrays. Not thread-safe.
 */
final class TopicBuilders {

    /**
     * False once rows were dropped from a batch after it was built. In a file with other dates, that may happen to
     * every batch.
     */
    boolean expectsWholeBatches = true;

    private final Reservation scratch;
    private final Reservation writerScratch;
    private final CellLoops loops;
    private final ValueGatherer gatherer;
    private final Map<String, ChannelBuilders> byChannel = new HashMap<>();
    private @Nullable SourceWriters lastSource;
    private @Nullable BatchWriter lastWriter;

    TopicBuilders(Reservation scratch) {
        this.scratch = scratch;
        this.writerScratch = scratch.sibling();
        this.gatherer = new ValueGatherer(scratch);
        this.loops = new CellLoops(scratch);
    }

    /** Returns a writer that fills these builders from a source. The previous writer must not be used again. */
    BatchWriter writerFor(SourceWriters source) {
        if (lastWriter == null || lastSource != source) {
            releaseWriter();
            lastWriter = new BatchWriter(source, this);
            lastSource = source;
        }
        return lastWriter;
    }

    void releaseWriter() {
        lastWriter = null;
        writerScratch.close();
    }

    /** Holds the working memory of the current writer, until the next one replaces it. */
    Reservation writerScratch() {
        return writerScratch;
    }

    ValueGatherer gatherer() {
        return gatherer;
    }

    CellLoops loops() {
        return loops;
    }

    ChannelBuilders buildersOf(Channel channel) {
        return byChannel.computeIfAbsent(channel.name(), name -> new ChannelBuilders(channel, scratch));
    }
}
