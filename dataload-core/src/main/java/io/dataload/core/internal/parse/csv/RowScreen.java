package io.dataload.core.internal.parse.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.core.internal.parse.records.RepeatedHeader;
import io.dataload.core.internal.parse.records.SourceColumns;
import java.util.BitSet;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A cheap filter that proves from a few bytes that a record is neither blank nor a header, so that few records need the
 * full record rules. It may fail a real row, but never passes a header. Immutable.
 */
final class RowScreen {
    private static final int PREFIX_BYTES = 3;
    private static final int EMPTY_PREFIX = 0;
    private static final int PREFIX_HASH_BITS = 12;
    private static final int HASH_MULTIPLIER = 0x9E3779B1;

    /** The characters that loose matching of names ignores, besides quotes. Each of their bytes is ignored anywhere. */
    private static final String IGNORED_CHARACTERS = " \t\r\n_-.#=\u00A0\u2007\u202F\uFEFF";

    private final CsvDialect dialect;
    private final int[] valueColumns;
    private final int columns;
    private final boolean[] ignored = new boolean[1 << Byte.SIZE];
    private final BitSet namePrefixes = new BitSet(1 << PREFIX_HASH_BITS);
    private final int leastNames;

    RowScreen(CsvDialect dialect, SourceColumns source) {
        RepeatedHeader header = new RepeatedHeader(source);
        this.dialect = dialect;
        // If the separator is '-', an empty cell followed by a digit would look like a negative number.
        this.valueColumns = dialect.separator() == '-' ? new int[0] : header.valueColumns();
        this.columns = source.count();
        this.leastNames = header.leastNames();
        for (byte b : (IGNORED_CHARACTERS + (char) dialect.quote()).getBytes(UTF_8)) {
            ignored[b & 0xFF] = true;
        }
        source.names().stream()
                .flatMap(RowScreen::casesOf)
                .map(name -> name.getBytes(UTF_8))
                .forEach(name -> namePrefixes.set(hash(prefix(name, 0, name.length))));
    }

    /** The case variants of a name. ASCII case folding is not enough for other letters. */
    private static Stream<String> casesOf(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        return lower.isEmpty()
                ? Stream.empty()
                : Stream.of(
                        name,
                        lower,
                        name.toUpperCase(Locale.ROOT),
                        lower.substring(0, 1).toUpperCase(Locale.ROOT) + lower.substring(1));
    }

    /**
     * Whether a record of the header's width is certainly a row.
     *
     * @param before the index in {@code cellEnds} of the line break before it
     */
    boolean passes(byte[] bytes, int[] cellEnds, int before) {
        boolean isRow = (valueColumns.length > 0 && startsAsValue(bytes, cellEnds[before + valueColumns[0]] + 1))
                || passesSlowCheck(bytes, cellEnds, before);
        return isRow && !dialect.isComment(bytes, cellEnds[before] + 1, cellEnds[before + 1]);
    }

    private boolean passesSlowCheck(byte[] bytes, int[] cellEnds, int before) {
        for (int column : valueColumns) {
            if (startsAsValue(bytes, cellEnds[before + column] + 1)) {
                return true;
            }
        }
        return !mayBeHeader(bytes, cellEnds, before, columns)
                && !dialect.isSkipped(bytes, cellEnds[before] + 1, cellEnds[before + columns]);
    }

    /** Whether most of a record's filled cells start as one of the names does. */
    boolean mayBeHeader(byte[] bytes, int[] cellEnds, int before, int cells) {
        int names = 0;
        int others = 0;
        for (int cell = 0; cell < cells && 2 * others < cells; cell++) {
            int prefix = prefix(bytes, cellEnds[before + cell] + 1, cellEnds[before + cell + 1]);
            if (namePrefixes.get(hash(prefix))) {
                names++;
            } else if (prefix != EMPTY_PREFIX) {
                others++;
            }
        }
        return names >= leastNames && names > others;
    }

    private boolean startsAsValue(byte[] bytes, int cellStart) {
        int text = cellStart + (dialect.isQuote(bytes[cellStart]) ? 1 : 0);
        // This is branch-free, since signs are unpredictable.
        int digit = text + ((((bytes[text] ^ '-') & 0xFF) - 1) >>> 31);
        return (char) (bytes[digit] - '0') <= 9;
    }

    private int prefix(byte[] bytes, int start, int end) {
        int prefix = EMPTY_PREFIX;
        for (int position = start, taken = 0; position < end && taken < PREFIX_BYTES; position++) {
            int b = bytes[position] & 0xFF;
            if (!ignored[b]) {
                prefix = prefix << Byte.SIZE | b | ('a' - 'A');
                taken++;
            }
        }
        return prefix;
    }

    private static int hash(int prefix) {
        return (prefix * HASH_MULTIPLIER) >>> (Integer.SIZE - PREFIX_HASH_BITS);
    }
}
