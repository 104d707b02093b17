package io.dataload.core.internal.parse.records;

import io.dataload.api.job.Reject;
import java.util.ArrayList;
import java.util.List;

/**
 * One record as the rules see it. Only the few records that may be something other than a row are turned into one.
 *
 * @param line the line on which it starts, from 0
 * @param cells their texts, without quotes and surrounding spaces
 * @param text the whole record as it is written
 * @param afterBlankLine whether a blank line comes directly before it
 */
public record TextRecord(int line, List<String> cells, String text, boolean afterBlankLine) {

    /** The text in a column, which is empty past the record's end. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The cells that are not empty. */
    public List<String> filled() {
        List<String> filled = new ArrayList<>(cells);
        filled.removeIf(String::isEmpty);
        return filled;
    }

    /** The number of cells up to the last that is not empty. */
    public int extent() {
        return extentOf(cells);
    }

    /** The column of the first cell that is not empty, or 0 if there is none. */
    int firstFilled() {
        for (int column = 0; column < cells.size(); column++) {
            if (!cells.get(column).isEmpty()) {
                return column;
            }
        }
        return 0;
    }

    public TextRecord onLine(int other) {
        return new TextRecord(other, cells, text, afterBlankLine);
    }

    /** The start of its text, for a message. */
    public String excerpt() {
        return Reject.shorten(text);
    }

    static int extentOf(List<String> cells) {
        int extent = cells.size();
        while (extent > 0 && cells.get(extent - 1).isEmpty()) {
            extent--;
        }
        return extent;
    }
}
