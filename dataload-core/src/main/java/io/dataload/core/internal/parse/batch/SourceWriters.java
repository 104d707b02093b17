package io.dataload.core.internal.parse.batch;

import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.value.column.SlabAllocator;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Lends a {@link BatchWriter} to each part of one source. Thread-safe. */
public final class SourceWriters {

    private final SourceBinding binding;
    private final JobWriters job;
    private final Map<String, SlabAllocator> ownSlabs = new ConcurrentHashMap<>();

    SourceWriters(JobWriters job, SourceBinding binding) {
        this.binding = binding;
        this.job = job;
    }

    /** Takes a writer. The source must have been bound, and its conventions detected. */
    public BatchWriter take() {
        return job.take(binding.source().topic()).writerFor(this);
    }

    /** Gives back a writer whose last batch was flushed. One whose part failed may hold values, and is dropped instead. */
    public void giveBack(BatchWriter writer) {
        job.giveBack(binding.source().topic(), writer.topicBuilders());
    }

    SourceBinding binding() {
        return binding;
    }

    int maxRecordSize() {
        return job.maxRecordSize();
    }

    /** The slabs for rows of the requested date. A publisher's input is freed source by source, so it shares none. */
    SlabAllocator slabsOf(Channel channel) {
        return channel.publisher() == null
                ? job.slabsOf(channel)
                : ownSlabs.computeIfAbsent(channel.name(), name -> SlabAllocator.forUnknownInput(job.slabSupply()));
    }
}
