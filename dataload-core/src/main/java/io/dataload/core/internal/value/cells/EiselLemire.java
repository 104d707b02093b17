package io.dataload.core.internal.value.cells;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigInteger;
import java.util.stream.IntStream;

/**
 * Computes the double nearest to a number's digits times a power of ten with one 64-bit multiplication (Lemire, "Number
 * Parsing at a Gigabyte per Second", 2021). The processor does the rounding, as it converts the product. The power's
 * range keeps every result a normal, finite double.
 */
final class EiselLemire {

    // These are indexed by the low bits of a NumberShape, which tell apart all that are in range.
    private static final int SHAPES = 2048;

    /** The first 64 bits of each power of ten, and the next 64, rounded down. */
    private static final long[] HIGH_BITS = new long[SHAPES];

    private static final long[] LOW_BITS = new long[SHAPES];

    /** The signed power of two that turns a product into the result, if the digits were not shifted. */
    private static final double[] SCALES = new double[SHAPES];

    /** Undoes the shift of the digits, by their number of leading zeros. */
    private static final double[] UNSHIFTS = IntStream.rangeClosed(0, Long.SIZE)
            .mapToDouble(zeros -> Math.scalb(1.0, 1 - zeros))
            .toArray();

    static {
        BigInteger power = BigInteger.ONE;
        for (int places = 0; places <= NumberShape.MAX_PLACES; places++, power = power.multiply(BigInteger.TEN)) {
            int scale = power.bitLength() + 2 * Long.SIZE;
            store(places, BigInteger.ONE.shiftLeft(scale).divide(power), -scale);
            store(-places, power, 0);
        }
    }

    private EiselLemire() {}

    private static void store(int places, BigInteger scaledPower, int binaryScale) {
        BigInteger bits = scaledPower.shiftRight(scaledPower.bitLength() - 2 * Long.SIZE);
        for (int minus = 0; minus <= 1; minus++) {
            int index = indexOf(2L * places + minus);
            HIGH_BITS[index] = bits.shiftRight(Long.SIZE).longValue();
            LOW_BITS[index] = bits.longValue();
            SCALES[index] = Math.scalb(1.0 - 2 * minus, scaledPower.bitLength() + binaryScale);
        }
    }

    /**
     * Writes the double of each number to {@code values[cell + shift]}.
     *
     * @return the index of the first unusual one, where it stopped
     */
    static int convert(long[] digits, long[] shapes, int from, int to, double[] values, int shift) {
        int cell = convertUntilClose(digits, shapes, from, to, values, shift);
        while (cell < to && !NumberShape.isUnusual(shapes[cell])) {
            values[cell + shift] = convertClose(digits[cell], shapes[cell]);
            cell = convertUntilClose(digits, shapes, cell + 1, to, values, shift);
        }
        return cell;
    }

    /** Also stops at a number that is too close to halfway between two doubles, as about one in 200 is. */
    private static int convertUntilClose(long[] digits, long[] shapes, int from, int to, double[] values, int shift) {
        for (int cell = from; cell < to; cell++) {
            long shape = shapes[cell];
            int zeros = Long.numberOfLeadingZeros(digits[cell]);
            long product = highProduct(digits[cell] << zeros >>> 1, HIGH_BITS[indexOf(shape)]);
            // The true product is less than 2 above this one. Adding product >>> 60 covers that error, since it is 2 to
            // 7
            // for any product but 0, which is exact.
            double rounded = (double) product;
            if (NumberShape.isUnusual(shape) || rounded != (double) (product + (product >>> 60))) {
                return cell;
            }
            values[cell + shift] = rounded * UNSHIFTS[zeros] * SCALES[indexOf(shape)];
        }
        return to;
    }

    /** Uses 128 bits of the power, which settle nearly all but exact ties. */
    private static double convertClose(long digits, long shape) {
        int index = indexOf(shape);
        int zeros = Long.numberOfLeadingZeros(digits);
        long factor = digits << zeros >>> 1;
        long carried = highProduct(factor, LOW_BITS[index]);
        long fraction = factor * HIGH_BITS[index] + carried;
        if (fraction >= -2 && fraction <= 0) {
            double magnitude = JavaDoubleParser.parseDouble(digits + "E" + -NumberShape.places(shape));
            return Math.copySign(magnitude, SCALES[index]);
        }
        long product = highProduct(factor, HIGH_BITS[index]) + (Long.compareUnsigned(fraction, carried) < 0 ? 1 : 0);
        // The true product lies strictly between this and the next integer, so it rounds as the odd one of them does.
        return (double) (product | 1) * UNSHIFTS[zeros] * SCALES[index];
    }

    /** The high 64 bits of the product of a factor that is not negative and an unsigned one. */
    private static long highProduct(long factor, long unsigned) {
        return Math.multiplyHigh(factor, unsigned) + (factor & (unsigned >> 63));
    }

    private static int indexOf(long shape) {
        return (int) shape & (SHAPES - 1);
    }
}
