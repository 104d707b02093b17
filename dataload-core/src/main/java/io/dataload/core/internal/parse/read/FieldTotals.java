package io.dataload.core.internal.parse.read;

import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.table.aggregate.Aggregation;
import io.dataload.core.internal.table.aggregate.Aggregator;
import io.dataload.core.internal.table.store.MaskedSegment;
import io.dataload.core.internal.value.column.Column;
import io.dataload.core.internal.value.column.Segment;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The sums and null counts of one source's fields. Few files need a sum, so a segment is added up only when one is
 * asked for, or before the segment leaves memory.
 */
final class FieldTotals {
    private final Map<String, Map<String, Long>> nullsByChannel = new LinkedHashMap<>();

    /** A field that several channels have is summed in the first of them. */
    private final Map<String, String> channelOfField = new HashMap<>();

    private final Map<String, Aggregator> sums = new HashMap<>();
    private final Map<String, List<Segment>> unsummed = new HashMap<>();

    private boolean anyNull;

    void add(String channel, Segment segment) {
        Map<String, Long> nulls = nullsByChannel.computeIfAbsent(channel, name -> new LinkedHashMap<>());
        for (Column column : segment.block().columns()) {
            nulls.merge(column.field().name(), (long) column.nullCount(), Long::sum);
            anyNull |= column.nullCount() > 0;
        }
        unsummed.computeIfAbsent(channel, name -> new ArrayList<>()).add(segment);
    }

    /** Adds up the segments so far, and drops the references to them. */
    void sumUp() {
        for (String channel : nullsByChannel.keySet()) {
            unsummed.getOrDefault(channel, List.of()).forEach(segment -> sumUp(channel, segment));
        }
        unsummed.clear();
    }

    private void sumUp(String channel, Segment segment) {
        for (Field field : segment.block().schema().fields()) {
            if (field.type().isNumber()
                    && channelOfField
                            .computeIfAbsent(field.name(), name -> channel)
                            .equals(channel)) {
                sums.computeIfAbsent(
                                field.name(),
                                name -> new Aggregator(
                                        new Aggregation(List.of(), List.of(field)), Reservation.uncounted()))
                        .add(MaskedSegment.of(segment), 0);
            }
        }
    }

    @Nullable
    BigDecimal sum(String field) {
        if (nullsByChannel.isEmpty()) {
            return BigDecimal.ZERO;
        }
        sumUp();
        Aggregator totals = sums.get(field);
        Number sum = totals == null ? null : totals.total().summary(0).sum();
        if (sum instanceof Double number) {
            return Double.isFinite(number) ? BigDecimal.valueOf(number) : null;
        }
        return (BigDecimal) sum;
    }

    /** The number of nulls in each field that has any. */
    Map<String, Long> nulls() {
        if (!anyNull) {
            return Map.of();
        }
        Map<String, Long> nulls = new LinkedHashMap<>();
        nullsByChannel
                .values()
                .forEach(counts -> counts.forEach((field, count) -> nulls.merge(field, count, Math::max)));
        nulls.values().removeIf(count -> count == 0);
        return Collections.unmodifiableMap(nulls);
    }
}
