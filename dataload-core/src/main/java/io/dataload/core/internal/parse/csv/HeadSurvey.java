package io.dataload.core.internal.parse.csv;

import io.dataload.core.internal.parse.bind.ConvertedColumn;
import io.dataload.core.internal.parse.bind.SourceBinding;
import io.dataload.core.internal.value.convert.ConventionSurvey;
import io.dataload.core.internal.value.convert.Conventions;
import java.util.ArrayList;
import java.util.List;

/** Detects a file's conventions, such as its decimal mark, from the batches of rows in its first chunk. */
final class HeadSurvey {

    private final ConventionSurvey survey;
    private final List<ConvertedColumn> columns = new ArrayList<>();
    private final Chunk chunk;
    private final ChunkBuffers buffers;
    private final byte quote;

    HeadSurvey(CsvFile file, Chunk chunk, ChunkBuffers buffers) {
        SourceBinding binding = file.context().binding();
        char separator = (char) file.dialect().separator();
        this.survey = binding.newSurvey(separator);
        this.chunk = chunk;
        this.buffers = buffers;
        this.quote = file.dialect().quote();
        // In a comma-separated file, only a quoted number can contain a comma.
        boolean surveyNumbers = separator != ',' || buffers.structure.hasQuotes();
        for (ConvertedColumn column : binding.header().convertedColumns()) {
            if (survey.needs(column.field())
                    && (surveyNumbers || !column.field().type().elementType().isNumber())) {
                columns.add(column);
            }
        }
    }

    boolean needsRows() {
        return !columns.isEmpty();
    }

    /** Looks at the batch that the buffers hold. */
    void observe(int rows) {
        for (ConvertedColumn column : columns) {
            buffers.findColumn(chunk.bytes, column.index(), rows, quote);
            survey.observeAll(
                    column.field(),
                    column.column(),
                    column.role(),
                    chunk.bytes,
                    buffers.starts,
                    buffers.ends,
                    buffers.lines,
                    rows);
        }
    }

    Conventions settle() {
        return survey.settle();
    }
}
