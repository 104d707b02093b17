package io.dataload.core.internal.parse.records;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Recognises the words that label a record as totals or a trailer. */
final class RowLabels {
    private static final Pattern BARE_TOTAL = Pattern.compile("(?i)(grand\\h++total|totals?|sum)[\\s\\h]*+:?");
    private static final Pattern TOTAL_WORD = Pattern.compile("(?i)(?<!\\p{L})((sub|grand)?totals?|sum)(?!\\p{L})");
    private static final Pattern TRAILER = Pattern.compile("(?i)TRL|TRAILER|FOOTER|EOF");
    private static final Pattern TRAILER_AND_COUNT =
            Pattern.compile("(?is)(TRL|TRAILER|FOOTER|EOF)[^\\p{L}\\d]*+(\\d.*)?");
    private static final Pattern NO_TEXT = Pattern.compile("(?i)\\P{L}*+([eE][-+]?\\d++)?|#?N/?A|null|NaN");
    private static final Pattern SPACES = Pattern.compile("[\\s\\h]+");

    private RowLabels() {}

    /** The first two cells that hold words, which is enough to tell whether a record has only one. */
    static List<String> textsOf(TextRecord record) {
        List<String> texts = new ArrayList<>();
        for (int column = 0; column < record.cells().size() && texts.size() < 2; column++) {
            if (!NO_TEXT.matcher(record.cell(column)).matches()) {
                texts.add(record.cell(column));
            }
        }
        return texts;
    }

    /** Whether a record's only text is a word like {@code Total}. */
    static boolean isBareTotal(TextRecord record) {
        return textsOf(record).size() == 1 && hasBareTotal(record);
    }

    /** Whether any of a record's cells is such a word. */
    static boolean hasBareTotal(TextRecord record) {
        return record.cells().stream().anyMatch(BARE_TOTAL.asMatchPredicate());
    }

    /** Whether any of a record's cells has such a word in it. */
    static boolean mentionsTotal(TextRecord record) {
        // The last row of every file comes here, and a plain search rules out most far faster than the pattern does.
        String text = String.join(" ", record.cells()).toLowerCase(Locale.ROOT);
        return (text.contains("total") || text.contains("sum"))
                && record.cells().stream().anyMatch(TOTAL_WORD.asPredicate());
    }

    /**
     * Whether a record starts with a word like {@code TRL}.
     *
     * @param uncut whether its cells may not follow the columns, so that the word may span cells or run into a count
     */
    static boolean isTrailer(TextRecord record, boolean uncut) {
        return TRAILER.matcher(record.cell(record.firstFilled())).matches()
                || (uncut && TRAILER_AND_COUNT.matcher(record.text().strip()).matches());
    }

    static int wordsIn(String text) {
        return text.isEmpty() ? 0 : SPACES.split(text).length;
    }
}
