package io.dataload.parquet;

import static java.util.Objects.requireNonNull;

import io.dataload.api.format.IFormat;
import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IReadContext;
import io.dataload.api.format.ISource;
import io.dataload.api.format.WarmUpFile;
import io.dataload.api.format.binary.Damage;
import io.dataload.api.format.binary.Recycler;
import io.dataload.api.format.binary.TypedColumn;
import io.dataload.api.format.binary.WarmUpSample;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;

/** Reads Apache Parquet files. */
public final class ParquetFormat implements IFormat {

    @Override
    public String name() {
        return "parquet";
    }

    @Override
    public Set<String> extensions() {
        return Set.of("parquet", "parq", "pq");
    }

    @Override
    public boolean needsRandomAccess() {
        return true;
    }

    @Override
    public Optional<WarmUpFile> warmUpFile() throws IOException {
        return Optional.of(WarmUpSample.read(ParquetFormat.class, "warm-up.parquet"));
    }

    @Override
    public IFormatReader open(ISource source, IReadContext context) throws IOException {
        return open(
                source,
                context,
                (leaf, pages) -> leaf.isList() ? new ListColumnReader(pages) : new FlatColumnReader(pages));
    }

    /** Opens a file whose columns are decoded by the given readers. */
    static IFormatReader open(
            ISource source, IReadContext context, BiFunction<LeafColumn, PageReader, ColumnSpan.Source> readers)
            throws IOException {
        FileMetaData footer = ParquetFooter.read(source, context);
        Map<Integer, LeafColumn> wanted = TypedColumn.bind(
                Damage.guard("its schema", () -> ParquetSchemaFlattener.columnsOf(footer.getSchema())), context);
        return Damage.guard("its footer", () -> {
            long rows = ParquetFooter.countRows(footer);
            Map<LeafColumn, Deque<ParquetChunk>> chunks =
                    ChunkReadPlanner.plan(footer.getRow_groups(), wanted.values(), source, context);
            Recycler recycler = new Recycler(context);
            List<ColumnSplitter> splitters = new ArrayList<>();
            wanted.forEach((index, leaf) -> {
                PageReader pages = new PageReader(requireNonNull(chunks.get(leaf)), source, recycler);
                splitters.add(new ColumnSplitter(index, readers.apply(leaf, pages)));
            });
            return new ParquetReader(
                    splitters,
                    rows,
                    footer.getRow_groups().stream()
                            .mapToLong(RowGroup::getNum_rows)
                            .iterator());
        });
    }
}
