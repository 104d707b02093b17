package io.dataload.core.internal.parse.warmup;

import io.dataload.api.table.FieldType;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A column of generated cells, which exercises one of the code paths of real columns of its type. */
record SyntheticColumn(String name, FieldType type, Function<SplittableRandom, Object> cell) {

    /** Unique texts of up to 16 bytes. */
    static final SyntheticColumn ID =
            text("SyntheticKey", random -> "I".repeat(random.nextInt(4)) + random.nextLong(1L << 40));

    /** For quoted files: accents, doubled quotes and line breaks. */
    static final SyntheticColumn REMARK = text(
            "Remark",
            random -> "déjà vu, ".repeat(random.nextInt(12))
                    + random.nextInt()
                    + oneIn(random, 7, "\"\" ")
                    + oneIn(random, 9, "\r\n")
                    + oneIn(random, 5_000, "€"));

    static final SyntheticColumn VECTOR = new SyntheticColumn(
            "Vector",
            FieldType.DOUBLE_ARRAY,
            random -> Stream.generate(() -> amount(random, 4)).limit(200).collect(Collectors.joining(";")));

    /** Labels whose hash keys take one to four words, or are too long for that, in small and large dictionaries. */
    static final List<SyntheticColumn> LABELS = List.of(
            text("Code", random -> "C" + random.nextInt(20)),
            text("Book", random -> label(random, 400, 12)),
            text("Product", random -> label(random, 40, 20)),
            text("Party", random -> label(random, 3_000, 28)),
            text("Description", random -> label(random, 10, 50)),
            text("Name", random -> "é" + label(random, 60_000, 24)));

    static final List<SyntheticColumn> VALUES = List.of(
            new SyntheticColumn("Count", FieldType.INT, random -> random.nextInt(1_000_000) >> random.nextInt(16)),
            new SyntheticColumn("Rating", FieldType.INT, random -> oneIn(random, 2, "7")),
            new SyntheticColumn("Serial", FieldType.LONG, random -> random.nextLong() >> random.nextInt(2, 40)),
            new SyntheticColumn("Amount", FieldType.DECIMAL, random -> amount(random, 2)),
            new SyntheticColumn("Fee", FieldType.DECIMAL, random -> amount(random, random.nextInt(3))),
            new SyntheticColumn("Price", FieldType.DOUBLE, random -> amount(random, 6)),
            new SyntheticColumn("Rate", FieldType.DOUBLE, random -> amount(random, random.nextInt(5))),
            new SyntheticColumn(
                    "Delta",
                    FieldType.DOUBLE,
                    random -> random.nextDouble(-1, 1) * Math.pow(10, random.nextInt(-1, 7))),
            new SyntheticColumn("Gamma", FieldType.DOUBLE, random -> (float) random.nextDouble(-1e-3, 1e-3)),
            new SyntheticColumn("Day", FieldType.DATE, random -> LocalDate.ofEpochDay(random.nextInt(37_000))),
            new SyntheticColumn(
                    "Time", FieldType.TIMESTAMP, random -> Instant.ofEpochMilli(random.nextLong(1L << 34) * 100)),
            new SyntheticColumn("Flag", FieldType.BOOLEAN, SplittableRandom::nextBoolean));

    private static SyntheticColumn text(String name, Function<SplittableRandom, Object> cell) {
        return new SyntheticColumn(name, FieldType.STRING, cell);
    }

    private static String label(SplittableRandom random, int distinct, int longest) {
        int number = random.nextInt(distinct);
        return "L".repeat(1 + number * 7 % (longest - 5)) + " " + number;
    }

    private static String amount(SplittableRandom random, int places) {
        return BigDecimal.valueOf(random.nextLong(-99_999_999_999L, 99_999_999_999L) >> random.nextInt(24), places)
                .toPlainString();
    }

    private static String oneIn(SplittableRandom random, int cases, String text) {
        return random.nextInt(cases) == 0 ? text : "";
    }
}
