package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.binary.Pool;
import io.dataload.core.internal.config.model.Channel;
import io.dataload.core.internal.config.model.Topic;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.runtime.memory.SlabSupply;
import io.dataload.core.internal.value.column.SlabAllocator;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.ToLongFunction;

/** Pools the column builders, and holds the slabs, that all the sources of one job share. Thread-safe. */
public final class JobWriters implements AutoCloseable {

    private final Reservation scratch;
    private final int maxRecordSize;
    private final SlabSupply slabSupply;
    private final ToLongFunction<Channel> inputBytes;
    private final Map<String, Pool<TopicBuilders>> buildersByTopic = new ConcurrentHashMap<>();
    private final Queue<TopicBuilders> allBuilders = new ConcurrentLinkedQueue<>();
    private final Map<String, SlabAllocator> slabsByChannel = new ConcurrentHashMap<>();

    /**
     * Creates the writers of a job.
     *
     * @param scratch holds the builders' working arrays until the job has read its files
     * @param inputBytes gives the total size of the files that feed a channel
     */
    public JobWriters(
            Reservation scratch, int maxRecordSize, SlabSupply slabSupply, ToLongFunction<Channel> inputBytes) {
        this.scratch = scratch;
        this.maxRecordSize = maxRecordSize;
        this.slabSupply = slabSupply;
        this.inputBytes = inputBytes;
    }

    public SourceWriters forSource(SourceBinding binding) {
        return new SourceWriters(this, binding);
    }

    int maxRecordSize() {
        return maxRecordSize;
    }

    SlabSupply slabSupply() {
        return slabSupply;
    }

    TopicBuilders take(Topic topic) {
        return poolOf(topic).take(this::newBuilders);
    }

    private TopicBuilders newBuilders() {
        TopicBuilders builders = new TopicBuilders(scratch);
        allBuilders.add(builders);
        return builders;
    }

    void giveBack(Topic topic, TopicBuilders builders) {
        poolOf(topic).giveBack(builders);
    }

    private Pool<TopicBuilders> poolOf(Topic topic) {
        return buildersByTopic.computeIfAbsent(topic.name(), name -> new Pool<>());
    }

    SlabAllocator slabsOf(Channel channel) {
        return slabsByChannel.computeIfAbsent(
                channel.name(), name -> SlabAllocator.forInput(inputBytes.applyAsLong(channel), slabSupply));
    }

    /** Releases the writers' own memory. No part may be running. */
    @Override
    public void close() {
        allBuilders.forEach(TopicBuilders::releaseWriter);
    }
}
