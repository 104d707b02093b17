package io.dataload.core.internal.value.cells;

import io.dataload.api.table.Field;
import io.dataload.core.internal.value.column.DoubleBuilder;
import java.util.stream.DoubleStream;

/** Adds plain numbers as the nearest doubles. */
final class DoubleLoop implements CellLoop {

    // Below these limits both the digits and the power are exact doubles, so one division rounds correctly (Clinger,
    // 1990).
    private static final int EXACT_DIGIT_BITS = 52;
    private static final double TWO_TO_52 = 0x1p52;
    private static final int EXACT_SHAPES = 32;
    /** Indexed by {@link NumberShape}: 1, -1, 10, -10 and so on. */
    private static final double[] DIVISORS = DoubleStream.iterate(1, power -> power * 10)
            .flatMap(power -> DoubleStream.of(power, -power))
            .limit(EXACT_SHAPES)
            .toArray();

    private final NumberScanner scanner;
    private final byte mark;
    private final int impliedDecimals;
    private final DoubleBuilder builder;

    DoubleLoop(Field field, NumberScanner scanner, byte mark, DoubleBuilder builder) {
        this.scanner = scanner;
        this.mark = mark;
        this.impliedDecimals = field.impliedDecimals();
        this.builder = builder;
    }

    @Override
    public void prepare(Cells cells) {
        scanner.scan(cells, mark, impliedDecimals);
    }

    @Override
    public int addPlain(Cells cells, int from, int to) {
        double[] values = builder.valuesWithRoom(to - from);
        int shift = builder.size() - from;
        int next = divide(scanner.digits(), scanner.shapes(), from, to, values, shift);
        // Among long numbers, choosing the method cell by cell would cost more in mispredictions than it saves.
        next = EiselLemire.convert(scanner.digits(), scanner.shapes(), next, to, values, shift);
        builder.advance(next - from);
        return next;
    }

    private static int divide(long[] digits, long[] shapes, int from, int to, double[] values, int shift) {
        for (int cell = from; cell < to; cell++) {
            long shape = shapes[cell];
            if (((digits[cell] >>> EXACT_DIGIT_BITS) | (shape & -EXACT_SHAPES)) != 0) {
                return cell;
            }
            values[cell + shift] = toDouble(digits[cell]) / DIVISORS[(int) shape & (EXACT_SHAPES - 1)];
        }
        return to;
    }

    /** Converts without a cast, whose instruction waits for the previous division and so halves the loop's speed. */
    private static double toDouble(long digits) {
        return Double.longBitsToDouble(Double.doubleToRawLongBits(TWO_TO_52) | digits) - TWO_TO_52;
    }
}
