package io.dataload.core.internal.parse.read;

import java.util.List;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes well-formed files of text cells, rich in what makes delimited text hard. */
final class RandomCsv {

    private static final List<String> PIECES = List.of(
            "a",
            "b",
            "7",
            "x y",
            "é",
            "€",
            "😀",
            ",",
            ";",
            "\"",
            "\"\"",
            "\n",
            "\r\n",
            "\r",
            "\t",
            "longer than a short key");
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

    final int columns;
    final char separator;
    final String lineEnd;
    final String text;

    RandomCsv(SplittableRandom random) {
        this(random, random.nextInt(2, 7));
    }

    RandomCsv(SplittableRandom random, int columns) {
        this(random, columns, "");
    }

    /** Each cell may have the filler after any of its pieces. */
    RandomCsv(SplittableRandom random, int columns, String filler) {
        this.columns = columns;
        this.separator = ",;\t|".charAt(random.nextInt(4));
        this.lineEnd = LINE_ENDS.get(random.nextInt(LINE_ENDS.size()));
        int pieces = random.nextBoolean() ? PIECES.size() : 7;
        boolean quoteAll = random.nextInt(4) == 0;
        StringJoiner lines = new StringJoiner(lineEnd, "", random.nextBoolean() ? lineEnd : "");
        lines.add(IntStream.range(0, columns)
                .mapToObj(column -> "C" + column)
                .collect(Collectors.joining("" + separator)));
        for (int rows = random.nextInt(60); rows > 0; rows--) {
            StringJoiner line = new StringJoiner("" + separator);
            int filled = random.nextInt(columns);
            for (int column = 0; column < columns; column++) {
                String cell = cell(random, pieces, filler) + (column == filled ? "z" : "");
                boolean special = cell.chars().anyMatch(c -> c == separator || "\"\r\n\t".indexOf(c) >= 0);
                line.add(special || quoteAll ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
            }
            lines.add(line.toString());
        }
        this.text = lines.toString();
    }

    private static String cell(SplittableRandom random, int pieces, String filler) {
        int length = random.nextInt(50) == 0 ? random.nextInt(100) : random.nextInt(4);
        return random.ints(length, 0, pieces)
                .mapToObj(piece -> PIECES.get(piece) + (filler.isEmpty() || random.nextInt(8) == 0 ? "" : filler))
                .collect(Collectors.joining());
    }

    String fields() {
        return IntStream.range(0, columns)
                .mapToObj(column -> "C" + column + ":STRING")
                .collect(Collectors.joining(" "));
    }
}
