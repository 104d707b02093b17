package io.dataload.core.internal.parse.records;

import io.dataload.api.format.ShortRows;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Tells a note below the rows from a last row that has few values.
 *
 * @param above the first rows, as far as they are above the records in question
 */
record NoteRules(SourceColumns columns, FirstRows above) {
    /** Names have only short words in lower case, such as "of" and "plc". */
    private static final Predicate<String> LOWER_CASE_WORD = found("\\S\\h++\\p{Ll}{4}|^\\p{Ll}{4,}+\\h");

    /** A longer word before the full stop rules out an abbreviation such as "Corp.". */
    private static final Predicate<String> FULL_STOP = found("\\p{L}{5}[.!?]$");

    private static final Predicate<String> COLON_OR_FOOTNOTE_MARK = found(":(\\h|$)|^[*(©†]");
    private static final List<Predicate<String>> SIGNS_OF_PROSE =
            List.of(LOWER_CASE_WORD, FULL_STOP, COLON_OR_FOOTNOTE_MARK);
    private static final int MANY_MORE_WORDS = 6;
    private static final int FEWEST_WORDS_IN_A_DISCLAIMER = 4;

    private static Predicate<String> found(String regex) {
        return Pattern.compile(regex).asPredicate();
    }

    /** Whether a record could be a note: it has one text, or a label and a text, or is a sentence. */
    boolean hasNoteShape(TextRecord record) {
        return isLoneText(record) || isLabelAndText(record) || isSplitSentence(record);
    }

    /**
     * Whether a record is a note although no totals came before it.
     *
     * @param leavesGaps whether it leaves empty a column that the rows fill
     */
    boolean isNote(TextRecord record, boolean leavesGaps) {
        if (!isLoneText(record)) {
            return isSplitSentence(record)
                    || (isLabelAndText(record)
                            && leavesGaps
                            && record.filled().get(0).endsWith(":"));
        }
        if (above.rows().isEmpty()) {
            return false;
        }
        int column = record.firstFilled();
        boolean resemblesRows = above.resembles(record, column);
        boolean setApart = record.afterBlankLine() && !above.most(TextRecord::afterBlankLine);
        boolean lacksCells = record.cells().size() < columns.count();
        if (lacksCells && columns.settings().shortRows() != ShortRows.PAD && !above.most(this::isLoneText)) {
            // A sheet stores no empty cells, so nothing but the text itself shows that this is a row.
            return setApart
                    || !resemblesRows
                    || (leavesGaps && RowLabels.wordsIn(record.cell(column)) > 1)
                    || isProse(record, column);
        }
        return (lacksCells || IntStream.range(0, column).noneMatch(columns::isRead))
                && ((setApart && (lacksCells || leavesGaps) && !resemblesRows) || isProse(record, column));
    }

    private boolean isLoneText(TextRecord record) {
        return columns.count() > 1
                && record.filled().size() == 1
                && !RowLabels.textsOf(record).isEmpty();
    }

    private boolean isLabelAndText(TextRecord record) {
        List<String> filled = record.filled();
        return filled.size() == 2
                && columns.count() > 2
                && (RowLabels.textsOf(record).size() == 2
                        || SIGNS_OF_PROSE.stream().anyMatch(sign -> sign.test(filled.get(0))))
                && !columns.hasTypedValue(record);
    }

    /** Whether a record is a sentence that its own commas have cut into cells. */
    private boolean isSplitSentence(TextRecord record) {
        if (record.filled().size() < 2 || (RowLabels.wordsIn(record.cell(0)) < 2 && above.resembles(record, 0))) {
            return false;
        }
        String text = String.join(" ", record.filled());
        if (RowLabels.wordsIn(text) < FEWEST_WORDS_IN_A_DISCLAIMER
                || !LOWER_CASE_WORD.test(text)
                || columns.hasTypedValue(record)) {
            return false;
        }
        return columns.converts(record)
                ? text.endsWith(".") && record.text().contains(", ") && isProse(record, 0)
                : text.endsWith(".") || isProse(record, 0);
    }

    /** Whether a cell has a sign of prose that its column lacks in the first rows, or many more words. */
    private boolean isProse(TextRecord record, int column) {
        String text = record.cell(column);
        int mostWords = above.cells(column).mapToInt(RowLabels::wordsIn).max().orElse(0);
        return RowLabels.wordsIn(text) >= mostWords + MANY_MORE_WORDS
                || SIGNS_OF_PROSE.stream()
                        .anyMatch(sign -> sign.test(text) && above.cells(column).noneMatch(sign));
    }
}
