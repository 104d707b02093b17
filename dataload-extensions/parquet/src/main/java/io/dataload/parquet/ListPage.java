package io.dataload.parquet;

import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IValues;
import io.dataload.api.format.binary.Damage;
import java.util.BitSet;

/**
 * A decoded page of lists. Its first entries may continue a list from the previous page.
 *
 * @param carriedOver the number of elements that continue that list
 * @param lists the lists that start in this page; the last may continue in the next
 */
record ListPage(int carriedOver, int rows, IValues.Lists lists, BitSet nulls) implements ColumnSpan.Rows {

    static ListPage of(DataPage.Content content, RawPage page) {
        int elementLevel = page.leaf().elementLevel();
        BitSet starts = content.repetitions().below(1);
        boolean complete = content.missing().isEmpty();
        BitSet emptyOrNull = complete ? new BitSet() : content.definitions().below(elementLevel);
        BitSet absent =
                emptyOrNull.isEmpty() ? emptyOrNull : content.definitions().below(elementLevel - 1);

        int rows = starts.cardinality();
        int[] offsets = page.memory().ints(rows + 1L);
        BitSet nulls = new BitSet();
        int emptyOrNullCount = 0;
        for (int row = 0, entry = starts.nextSetBit(0); row < rows; row++, entry = starts.nextSetBit(entry + 1)) {
            offsets[row] = entry - emptyOrNullCount;
            if (emptyOrNull.get(entry)) {
                emptyOrNullCount++;
                nulls.set(row, absent.get(entry));
                Damage.require(entry + 1 == page.entries() || starts.get(entry + 1), "an empty list has elements");
            }
        }
        Damage.require(emptyOrNullCount == emptyOrNull.cardinality(), "an empty list has elements");
        offsets[rows] = page.entries() - emptyOrNullCount;
        IValues elements = content.missing().equals(emptyOrNull)
                ? content.values()
                : withNulls(content, emptyOrNull, offsets[rows], page);
        return new ListPage(offsets[0], rows, new IValues.Lists(elements, offsets), nulls);
    }

    private static IValues withNulls(DataPage.Content content, BitSet emptyOrNull, int count, RawPage page) {
        int[] places = page.memory().ints(count);
        for (int element = 0, entry = 0, place = 0; element < count; element++, entry++) {
            entry = emptyOrNull.nextClearBit(entry);
            places[element] = content.missing().get(entry) ? -1 : place++;
        }
        IValues values = content.values();
        return new IValues.Boxed(element -> places[element] < 0 ? null : values.get(places[element]));
    }

    @Override
    public void write(IColumnWriter column, int from, int to) {
        column.putAll(lists, nulls, from, to);
    }
}
