package io.dataload.core.internal.parse.rows;

import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IRowReader;
import io.dataload.api.format.ISheet;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.context.RowFormatAdapter;
import io.dataload.core.internal.parse.context.SheetLocation;
import io.dataload.core.internal.parse.records.RecordRules;
import io.dataload.core.internal.parse.records.SourceColumns;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Finds the header, and in a workbook the sheet, of a source that comes a row at a time. */
public final class RowFormats implements RowFormatAdapter {

    @Override
    public IFormatReader readRows(ReadContext context, IRowReader rows) throws IOException {
        return read(context, FormatRows.of(context, rows));
    }

    @Override
    public IFormatReader readSheet(ReadContext context, List<? extends ISheet> sheets) throws IOException {
        SheetChoice choice = SheetChoice.of(context, sheets);
        ISheet sheet = choice.sheet();
        context.notes().addLayout(Map.of("sheet", sheet.name()));
        context.notes().setSheet(new SheetLocation(sheet.name(), List.of()));
        return read(context, FormatRows.of(context, sheet.open()), rules -> {
            context.notes()
                    .setSheet(new SheetLocation(sheet.name(), rules.columns().names()));
            choice.requireNoContinuation(rules);
        });
    }

    /** Reads the source down to its header and binds that. The reader closes the source. */
    public static IFormatReader read(ReadContext context, RowSource source) throws IOException {
        return read(context, source, rules -> {});
    }

    private static IFormatReader read(ReadContext context, RowSource source, Consumer<RecordRules> whenBound)
            throws IOException {
        try {
            FilledRows rows = new FilledRows(source);
            SourceTop top = new SourceTop(context.binding(), rows);
            List<String> names = top.read();
            List<Integer> wanted = context.bindRecords(names);
            DataRows data = new DataRows(context, rows, SourceColumns.of(context.binding()), top.controls(), wanted);
            top.requireNoRowsAbove(data.rules());
            context.notes().addSkippedLines(top.skippedLines());
            whenBound.accept(data.rules());
            return new RowParts(context, data, wanted);
        } catch (IOException | RuntimeException e) {
            source.close();
            throw e;
        }
    }
}
