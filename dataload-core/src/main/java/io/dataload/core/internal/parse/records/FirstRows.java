package io.dataload.core.internal.parse.records;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The first few records below a header. They show what the source's rows look like. */
record FirstRows(List<TextRecord> rows) {
    static final int COUNT = 8;

    /** A word without digits is unlike the others if it is longer than each by more than this. */
    private static final int EXTRA_LETTERS = 2;

    private enum Shape {
        EMPTY,
        SEVERAL_WORDS,
        NUMBER,
        LETTERS_AND_DIGITS,
        CAPITALS,
        WORD;

        static Shape of(String text) {
            if (RowLabels.wordsIn(text) != 1) {
                return text.isEmpty() ? EMPTY : SEVERAL_WORDS;
            }
            boolean digits = false;
            boolean letters = false;
            boolean lowerCase = false;
            for (int index = 0; index < text.length(); index++) {
                char c = text.charAt(index);
                digits |= Character.isDigit(c);
                letters |= Character.isLetter(c);
                lowerCase |= Character.isLowerCase(c);
            }
            if (digits) {
                return letters ? LETTERS_AND_DIGITS : NUMBER;
            }
            return lowerCase ? WORD : CAPITALS;
        }
    }

    /** The first so many. In a short source, this leaves out the last records, which are the ones being compared. */
    FirstRows limit(long count) {
        return new FirstRows(rows.subList(0, (int) Math.min(count, rows.size())));
    }

    Stream<String> cells(int column) {
        return rows.stream().map(row -> row.cell(column));
    }

    boolean any(Predicate<TextRecord> test) {
        for (TextRecord row : rows) {
            if (test.test(row)) {
                return true;
            }
        }
        return false;
    }

    boolean most(Predicate<TextRecord> test) {
        return 2 * rows.stream().filter(test).count() > rows.size();
    }

    /** Whether a cell has the shape of one in the same column, as {@code T1042} has that of {@code T1}. */
    boolean resembles(TextRecord record, int column) {
        String text = record.cell(column);
        Shape shape = Shape.of(text);
        boolean anyLength = shape != Shape.WORD && shape != Shape.CAPITALS;
        return any(row -> Shape.of(row.cell(column)) == shape
                && (anyLength || text.length() <= row.cell(column).length() + EXTRA_LETTERS));
    }

    /** Whether most of a record's filled cells resemble those in their columns. The first breaks a tie. */
    boolean resembles(TextRecord record) {
        long alike = IntStream.range(0, record.extent())
                .filter(column -> !record.cell(column).isEmpty() && resembles(record, column))
                .count();
        return 2 * alike + (resembles(record, record.firstFilled()) ? 1 : 0)
                > record.filled().size();
    }
}
