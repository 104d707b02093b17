package io.dataload.core.internal.parse.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.IBatchWriter;
import io.dataload.api.format.IColumnWriter;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IPart;
import io.dataload.api.format.Row;
import io.dataload.core.internal.parse.bind.ConvertedColumn;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.value.convert.ConventionSurvey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers rows into parts, and settles the conventions from the first of them. */
final class RowParts implements IFormatReader {

    private static final int SURVEYED_LENGTH = 1 << 20;
    private static final int PART_LENGTH = 1 << 18;
    /** Stands for the separator when conventions are detected. Any but a comma allows decimal commas. */
    private static final char NO_COMMA = '\t';

    private final ReadContext context;
    private final DataRows rows;
    private final List<Integer> wanted;
    private @Nullable CellWriter cells;

    RowParts(ReadContext context, DataRows rows, List<Integer> wanted) {
        this.context = context;
        this.rows = rows;
        this.wanted = wanted;
    }

    @Override
    public @Nullable IPart nextPart() throws IOException {
        List<Row> taken = take(cells == null ? SURVEYED_LENGTH : PART_LENGTH);
        if (cells == null) {
            settleConventions(taken);
            cells = new CellWriter(context.binding(), context.notes());
        }
        CellWriter writer = cells;
        if (taken.isEmpty()) {
            rows.deferTail(last -> new Part(last, writer));
            return null;
        }
        return new Part(taken, writer);
    }

    private List<Row> take(long mostLength) throws IOException {
        List<Row> taken = new ArrayList<>();
        for (long length = 0; length < mostLength && taken.size() < IBatchWriter.MAX_ROWS; ) {
            Row row = rows.next();
            if (row == null) {
                break;
            }
            taken.add(row);
            length += RowSize.length(row);
        }
        return taken;
    }

    private void settleConventions(List<Row> sample) {
        ConventionSurvey survey = context.binding().newSurvey(NO_COMMA);
        Map<Integer, List<ConvertedColumn>> convertedColumns = context.binding().header().convertedColumns().stream()
                .filter(converted -> survey.needs(converted.field()))
                .collect(Collectors.groupingBy(ConvertedColumn::index));
        for (Row row : sample) {
            for (Row.Cell cell : row.cells()) {
                if (row.fault() == null && cell.value() instanceof String text) {
                    convertedColumns
                            .getOrDefault(cell.column(), List.of())
                            .forEach(converted -> observe(survey, converted, text, row));
                }
            }
        }
        context.binding().settle(survey.settle());
        context.notes().addLayout(context.binding().conventions().describe());
    }

    private static void observe(ConventionSurvey survey, ConvertedColumn converted, String text, Row row) {
        byte[] utf8 = CellText.of(text).getBytes(UTF_8);
        if (utf8.length > 0) {
            survey.observe(converted.field(), converted.column(), converted.role(), utf8, 0, utf8.length, row.line());
        }
    }

    @Override
    public void close() throws IOException {
        rows.close();
    }

    private final class Part implements IPart {

        private final List<Row> records;
        private final CellWriter writer;
        private final long bytes;

        Part(List<Row> records, CellWriter writer) {
            this.records = records;
            this.writer = writer;
            this.bytes = records.stream().mapToLong(RowSize::bytes).sum();
        }

        /** Returns 0 lines, since each row already has its line number in the whole source. */
        @Override
        public long read(IBatchWriter batch) {
            List<IColumnWriter> columns = wanted.stream().map(batch::column).toList();
            int[] lines = new int[records.size()];
            List<FixedWidthCells> fixedWidth = new ArrayList<>();
            int count = 0;
            for (Row row : records) {
                if (row.fault() != null) {
                    batch.reject(row.line(), CellText.excerpt(row), row.fault());
                    continue;
                }
                lines[count++] = row.line();
                // Either all of a source's rows have fixed widths or none does, so they stay in order.
                if (row.cells() instanceof FixedWidthCells cells) {
                    fixedWidth.add(cells);
                } else {
                    write(row.cells(), columns);
                }
            }
            if (!fixedWidth.isEmpty()) {
                FixedWidthBatch text = new FixedWidthBatch(fixedWidth);
                wanted.forEach(column -> text.write(column, batch.column(column)));
            }
            batch.flush(count, lines);
            records.clear();
            context.reserve(-bytes);
            return 0;
        }

        private void write(List<Row.Cell> row, List<IColumnWriter> columns) {
            int next = 0;
            for (int position = 0; position < columns.size(); position++) {
                int column = wanted.get(position);
                while (next < row.size() && row.get(next).column() < column) {
                    next++;
                }
                if (next < row.size() && row.get(next).column() == column) {
                    writer.write(row.get(next), columns.get(position));
                } else {
                    columns.get(position).putNull();
                }
            }
        }

        @Override
        public long heldBytes() {
            return bytes;
        }
    }
}
