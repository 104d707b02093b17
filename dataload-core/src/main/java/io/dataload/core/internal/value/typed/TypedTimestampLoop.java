package io.dataload.core.internal.value.typed;

import io.dataload.api.format.IValues;
import io.dataload.api.format.ReadSettings;
import io.dataload.api.table.Field;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.EpochCounts;
import io.dataload.core.internal.value.column.IntegralBuilder;
import io.dataload.core.internal.value.convert.DateFormats;
import java.time.ZoneOffset;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Adds instants, local times in a zone with a fixed offset, and integers that the field's format declares as epoch counts. */
final class TypedTimestampLoop implements TypedLoop {

    /** This bounds the gatherer's memory, and what is gathered in vain after a value that is out of range. */
    private static final int VALUES_AT_ONCE = 512;

    private final ValueGatherer gatherer = new ValueGatherer(Reservation.uncounted());
    private final @Nullable ZoneOffset fixedOffset;
    private final @Nullable TimeUnit epochUnit;
    private final IntegralBuilder builder;
    private final long[] single = new long[1];

    TypedTimestampLoop(Field field, ReadSettings settings, IntegralBuilder builder) {
        this.fixedOffset = settings.timeZone().normalized() instanceof ZoneOffset offset ? offset : null;
        this.epochUnit = DateFormats.epochUnit(field, settings);
        this.builder = builder;
    }

    @Override
    public int addExact(IValues values, int from, int to) {
        if (values instanceof IValues.Coded coded) {
            return converts(coded.dictionary()) ? addCoded(coded, from, to) : from;
        }
        if (values instanceof IValues.Instants instants) {
            return EpochCounts.add(instants.counts(), instants.unit(), 0, from, to, builder);
        }
        if (values instanceof IValues.LocalTimes times && fixedOffset != null) {
            return EpochCounts.add(times.counts(), times.unit(), fixedOffset.getTotalSeconds(), from, to, builder);
        }
        if (values instanceof IValues.Longs longs && epochUnit != null) {
            return EpochCounts.add(longs.values(), epochUnit, 0, from, to, builder);
        }
        return from;
    }

    private boolean converts(IValues entries) {
        return entries instanceof IValues.Instants || (entries instanceof IValues.LocalTimes && fixedOffset != null);
    }

    private int addCoded(IValues.Coded coded, int from, int to) {
        for (int index = from; index < to; index += VALUES_AT_ONCE) {
            int count = Math.min(VALUES_AT_ONCE, to - index);
            int added = addExact(gatherer.gather(coded.dictionary(), coded.codes(), index, index + count), 0, count);
            if (added < count) {
                return index + added;
            }
        }
        return to;
    }

    @Override
    public boolean addLong(long value) {
        single[0] = value;
        return epochUnit != null && EpochCounts.add(single, epochUnit, 0, 0, 1, builder) == 1;
    }
}
