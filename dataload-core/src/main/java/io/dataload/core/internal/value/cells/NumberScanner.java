package io.dataload.core.internal.value.cells;

import io.dataload.core.internal.runtime.memory.Reservation;
import io.dataload.core.internal.value.convert.Conventions;

/** Reads cells like {@code -12.5} and {@code 1.25E-7} into digits and a {@link NumberShape}, for every number type. */
final class NumberScanner {

    // Valid UTF-8 never holds this byte, so while the decimal mark is unknown only integers are plain.
    private static final byte NO_MARK = (byte) 0xFF;

    private final Reservation scratch;
    private final Exponents exponents;
    private final Mantissas all;
    private final Mantissas retried;

    // The cells that are read again, in every way and with an exponent.
    private int[] indexes = new int[0];
    private int[] starts = new int[0];
    private int[] ends = new int[0];

    NumberScanner(Reservation scratch) {
        this.scratch = scratch;
        this.exponents = new Exponents(scratch);
        this.all = new Mantissas(scratch);
        this.retried = new Mantissas(scratch);
    }

    static byte markOf(Conventions conventions) {
        Character mark = conventions.decimalMark();
        return mark == null ? NO_MARK : (byte) mark.charValue();
    }

    /** Each cell's digits, without its sign, as one integer. */
    long[] digits() {
        return all.digits;
    }

    long[] shapes() {
        return all.shapes;
    }

    /** Accepts only digits with an optional minus sign, and gives each number this many implied decimal places. */
    void scanDigits(Cells cells, int places) {
        all.read(cells, NO_MARK);
        for (int cell = 0; cell < cells.count; cell++) {
            all.shapes[cell] = NumberShape.timesTenTo(all.shapes[cell], -places);
        }
    }

    void scan(Cells cells, byte mark, int impliedDecimals) {
        if (impliedDecimals > 0) {
            scanDigits(cells, impliedDecimals);
            return;
        }
        boolean withExponents = Exponents.areCommon(cells);
        boolean anyUnusual = all.readMost(withExponents ? exponents.strip(cells) : cells, mark);
        if (withExponents) {
            exponents.applyTo(all.shapes, cells.count);
        }
        if (anyUnusual) {
            readAgain(selectUnusual(cells), mark);
        }
    }

    private void readAgain(Cells unusual, byte mark) {
        retried.read(exponents.strip(unusual), mark);
        exponents.applyTo(retried.shapes, unusual.count);
        for (int found = 0; found < unusual.count; found++) {
            all.digits[indexes[found]] = retried.digits[found];
            all.shapes[indexes[found]] = retried.shapes[found];
        }
    }

    private Cells selectUnusual(Cells cells) {
        indexes = scratch.ensure(indexes, cells.count);
        starts = scratch.ensure(starts, cells.count);
        ends = scratch.ensure(ends, cells.count);
        // This loop is branch-free, since unusual cells are unpredictable.
        int count = 0;
        for (int cell = 0; cell < cells.count; cell++) {
            indexes[count] = cell;
            count += (int) (all.shapes[cell] >>> 63);
        }
        for (int found = 0; found < count; found++) {
            starts[found] = cells.starts[indexes[found]];
            ends[found] = cells.ends[indexes[found]];
        }
        return new Cells(cells.utf8, starts, ends, count);
    }
}
