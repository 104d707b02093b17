package io.dataload.excel;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import io.dataload.api.format.MalformedFileException;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.format.binary.Damage;
import io.dataload.api.format.binary.WarmUpSample;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.poi.poifs.filesystem.FileMagic;

/** Reads Excel workbooks. The content decides between .xlsx and .xls, since files often have the wrong extension. */
public final class ExcelFormat implements IFormat {

    private static final int MAGIC_LENGTH = 64;

    @Override
    public String name() {
        return "excel";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("xlsx", "xlsm", "xls");
    }

    @Override
    public boolean needsRandomAccess() {
        return true;
    }

    @Override
    public Optional<WarmUpFile> warmUpFile() throws IOException {
        return Optional.of(WarmUpSample.read(ExcelFormat.class, "warm-up.xlsx"));
    }

    @Override
    public IFormatReader open(ISource source, IReadContext context) throws IOException {
        byte[] start = new byte[MAGIC_LENGTH];
        source.readFully(0, start, 0, (int) Math.min(MAGIC_LENGTH, source.size()));
        WorkbookFile file = new WorkbookFile(source, context);
        List<ExcelSheet> sheets =
                Damage.guard("its index of sheets, texts and styles", () -> switch (FileMagic.valueOf(start)) {
                    case OOXML -> XlsxWorkbook.sheetsOf(file, context);
                    case OLE2 -> XlsWorkbook.sheetsOf(file, context);
                    case BIFF2, BIFF3, BIFF4 -> throw UnsupportedWorkbooks.tooOld();
                    default ->
                        throw new MalformedFileException(
                                "it is not a workbook, whatever its name says. If it is text or"
                                        + " a web page, open it in Excel and save it as .xlsx, or for text set the topic's format to csv");
                });
        return context.readSheet(sheets);
    }
}
