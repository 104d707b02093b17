package io.dataload.core.internal.parse.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.IFormatReader;
import io.dataload.api.format.IPart;
import io.dataload.api.format.ISource;
import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.parse.context.FileEnding;
import io.dataload.core.internal.parse.context.ReadContext;
import io.dataload.core.internal.parse.records.RecordRules;
import io.dataload.core.internal.parse.text.SelectedLines;
import io.dataload.core.internal.parse.text.TextInput;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Splits one source into parts: its head, then ranges that the workers read from disk or that this thread streams. */
final class CsvReader implements IFormatReader {

    /** Space before a range for the text that the previous one carries over. Longer text costs a copy. */
    private static final int HEADROOM = 1 << 15;

    private static final int FIRST_READ = 1 << 16;

    private final CsvFormat format;
    private final ISource source;
    private final ReadContext context;
    private final TextInput input;
    private final CsvFile file;
    private final PartChain chain;
    private final int rangeBytes;
    private @Nullable IPart head;
    private int linesBeforeData;
    private long position;
    private boolean ended;

    CsvReader(CsvFormat format, ISource source, ReadContext context) throws IOException {
        this.format = format;
        this.source = source;
        this.context = context;
        context.notes().setEnding(FileEnding.LINE_END);
        TextInput allLines = TextInput.open(source, context.settings().charset());
        this.input = context.settings().lines() == null ? allLines : SelectedLines.of(allLines, context);
        Chunk chunk = format.takeChunk();
        chunk.reset(0);
        this.file = readTop(chunk);
        this.position = (long) input.markLength() + chunk.end - Chunk.MARGIN;
        this.ended = chunk.last;
        this.rangeBytes = format.sizes.rangeBytesFor(file.rules().columns().count());
        this.chain = new PartChain(format, file);
        this.head = chain.head(chunk, linesBeforeData);
    }

    /** Binds the header, and leaves the chunk to start at the first line of data. */
    private CsvFile readTop(Chunk chunk) throws IOException {
        for (long wanted = format.sizes.headBytes(); ; wanted = nextHeadLength(wanted)) {
            // A buffer grows with what arrives, so that a small file takes little memory.
            while (!chunk.last && chunk.length() < wanted) {
                long likely = source.isOnLocalDisk() ? source.size() + 1 : FIRST_READ;
                chunk.read(input.utf8(), (int) Math.min(wanted - chunk.length(), Math.max(likely, chunk.length())));
            }
            if (chunk.length() == 0
                    && context.settings().columns().isEmpty()
                    && context.settings().lines() == null) {
                throw new MalformedFileException("it is empty, without even a header");
            }
            chunk.clearAfter();
            if (chunk.last) {
                endLastLine(chunk, context);
            }
            HeaderFinder finder = new HeaderFinder(context, input, chunk);
            CsvHeader header = finder.find();
            if (header != null) {
                List<Integer> columns = context.bindRecords(header.names());
                HeaderRules shared = format.rulesFor(context.binding(), header.dialect());
                RecordRules rules = finder.settleRules(header, shared.columns());
                context.notes().setLayout(header.dialect().separatorName(), input.charset());
                context.notes().addSkippedLines(header.skippedLines());
                chunk.start = header.dataStart();
                linesBeforeData = header.linesBeforeData();
                return new CsvFile(context, input, header.dialect(), rules, shared.screen(), columns);
            }
        }
    }

    /** Doubles the length, but stops once just past {@code max-record-size}, so that an overlong line fails early. */
    private long nextHeadLength(long length) {
        long pastLimit = (long) context.limits().maxRecordSize() + format.sizes.headBytes();
        return length < pastLimit && 4 * length > pastLimit ? pastLimit : 2 * length;
    }

    @Override
    public @Nullable IPart nextPart() throws IOException {
        if (head != null) {
            IPart first = head;
            head = null;
            return first;
        }
        if (ended) {
            return null;
        }
        boolean needsNoTransform =
                input.charset().equals(UTF_8) && context.settings().lines() == null;
        return source.isOnLocalDisk() && needsNoTransform ? rangeOnDisk() : streamedRange();
    }

    private IPart rangeOnDisk() {
        long start = position;
        int length = (int) Math.min(rangeBytes, source.size() - start);
        position += length;
        boolean last = position == source.size();
        ended = last;
        return chain.unread(() -> {
            Chunk chunk = emptyRange();
            chunk.ensureCapacity(length);
            source.readFully(start, chunk.bytes, chunk.start, length);
            chunk.end += length;
            chunk.last = last;
            return chunk;
        });
    }

    private IPart streamedRange() throws IOException {
        Chunk chunk = emptyRange();
        chunk.read(input.utf8(), rangeBytes);
        ended = chunk.last;
        return chain.filled(chunk);
    }

    private Chunk emptyRange() {
        Chunk chunk = format.takeChunk();
        chunk.reset(HEADROOM);
        return chunk;
    }

    static void endLastLine(Chunk chunk, ReadContext context) {
        if (chunk.endLastLine()) {

            context.notes()
                    .setEnding(
                            chunk.bytes[chunk.end - 2] == context.settings().quote()
                                    ? FileEnding.CLOSING_QUOTE
                                    : FileEnding.NO_LINE_END);
        }
    }
}
