package io.dataload.core.internal.parse.read;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IPart;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Set;

/** Reads any file named {@code *.typed} as the given columns and parts, whatever it holds. */
record PartsFormat(List<String> columns, List<IPart> parts) implements IFormat {

    PartsFormat(List<String> columns, IPart part) {
        this(columns, List.of(part));
    }

    @Override
    public Set<String> extensions() {
        return Set.of("typed");
    }

    @Override
    public boolean needsRandomAccess() {
        return false;
    }

    @Override
    public IFormatReader open(ISource source, IReadContext context) {
        context.bind(columns);
        return new ArrayDeque<>(parts)::poll;
    }
}
