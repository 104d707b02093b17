package io.dataload.core.internal.parse.batch;

import io.dataload.api.format.IColumnWriter;
import io.dataload.core.internal.parse.bind.Conversion;
import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.cells.CellLoop;
import io.dataload.core.internal.value.cells.Cells;
import java.util.List;

/** Puts runs of a text file's cells through a field's fast loop, and hands the cells that it leaves to the writer. */
final class CellRunWriter {

    // As objects, a long cell takes up to this many times its bytes, since each element of an array may be a String.
    private static final int LONG_CELL = 1 << 16;
    private static final long TEXT_GROWTH = 6;
    private static final long ARRAY_GROWTH = 32;

    private final Reservation scratch;
    private final IColumnWriter writer;
    private final CellLoop loop;
    private final List<byte[]> nullSpellings;
    private final long growth;

    CellRunWriter(IColumnWriter writer, Conversion conversion, CellLoop loop, Reservation scratch) {
        this.scratch = scratch;
        this.writer = writer;
        this.loop = loop;
        this.nullSpellings = conversion.nullSpellings();
        this.growth = conversion.field().type().isArray() ? ARRAY_GROWTH : TEXT_GROWTH;
    }

    void putAll(Cells cells) {
        int count = cells.count();
        loop.prepare(cells);
        int nextNull = -1;
        for (int cell = 0; cell < count; cell++) {
            if (nextNull < cell) {
                // A declared null such as -999 may look like an ordinary value, so the loop must stop before it.
                nextNull = cells.indexOfAny(nullSpellings, cell);
            }
            cell = loop.addPlain(cells, cell, nextNull);
            if (cell < count) {
                putUnusual(cells, cell);
            }
        }
    }

    private void putUnusual(Cells cells, int cell) {
        int length = cells.length(cell);
        if (length == 0) {
            writer.putNull();
        } else if (length < LONG_CELL) {
            writer.putCell(cells.text(cell));
        } else {
            try (Reservation objects = scratch.sibling()) {
                objects.reserve(length * growth);
                writer.putCell(cells.text(cell));
            }
        }
    }
}
