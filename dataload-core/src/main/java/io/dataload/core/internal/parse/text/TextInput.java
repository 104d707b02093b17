package io.dataload.core.internal.parse.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.dataload.api.format.ISource;
import io.dataload.api.format.MalformedFileException;
import io.dataload.core.internal.value.cells.Utf8;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * A source's text as UTF-8, without its byte order mark.
 *
 * @param charset the charset in which it is stored
 * @param markLength the length of the byte order mark, or 0
 */
public record TextInput(InputStream utf8, Charset charset, int markLength) {

    public static final int NO_HOLE = Integer.MAX_VALUE;
    public static final String QUOTE_NEVER_CLOSED =
            "a quote opens here and is never closed. If the file quotes nothing, set the topic's quote to NONE";
    public static final String TEXT_AFTER_QUOTE =
            "text follows a closing quote. A quote inside quotes must be doubled, unless the topic sets escape. If the file quotes nothing, set the topic's quote to NONE";

    /** A run of this many NUL bytes is a disk's sector that was never written, and may stand for any number of rows. */
    private static final int HOLE_BYTES = 512;

    private static final byte[] UNWRITTEN = new byte[64];
    private static final String BINARY =
            "it holds binary data, not text. If it is encrypted, have it decrypted. If it is in another format, such as a workbook, give its name that format's ending, or set the topic's format";
    private static final int TRANSCODING_BUFFER_CHARS = 1 << 16;

    /** The longest come first, since that of UTF-32LE starts with that of UTF-16LE. */
    private static final List<ByteOrderMark> MARKS = List.of(
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE,
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE);

    public static TextInput open(ISource source, Charset declared) throws IOException {
        PushbackInputStream stream =
                new PushbackInputStream(source.stream(), MARKS.get(0).length());
        byte[] start = stream.readNBytes(MARKS.get(0).length());
        ByteOrderMark mark = markAt(start);
        int markLength = mark == null ? 0 : mark.length();
        stream.unread(start, markLength, start.length - markLength);
        Charset charset = mark == null ? declared : Charset.forName(mark.getCharsetName());
        return new TextInput(charset.equals(UTF_8) ? stream : transcode(stream, charset), charset, markLength);
    }

    private static @Nullable ByteOrderMark markAt(byte[] start) {
        for (ByteOrderMark mark : MARKS) {
            if (start.length >= mark.length()
                    && Arrays.equals(start, 0, mark.length(), mark.getBytes(), 0, mark.length())) {
                return mark;
            }
        }
        return null;
    }

    private static InputStream transcode(InputStream stream, Charset charset) throws IOException {
        // Bad bytes are marked rather than thrown, so that the worker that meets them can name their line.
        CharsetDecoder decoder = charset.newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(Utf8.UNDECODABLE);
        return ReaderInputStream.builder()
                .setReader(new InputStreamReader(stream, decoder))
                .setCharset(UTF_8)
                .setBufferSize(TRANSCODING_BUFFER_CHARS)
                .get();
    }

    /** The position of the first hole, which is a long run of NUL bytes, in a range of the text, or {@link #NO_HOLE}. */
    public int firstHole(byte[] bytes, int start, int end) {
        int shortest = charset.name().startsWith("UTF-32")
                ? HOLE_BYTES / 4 - 1
                : charset.name().startsWith("UTF-16") ? HOLE_BYTES / 2 - 1 : HOLE_BYTES;
        // Probing one byte in every so many is enough, since any hole covers one of them.
        for (int probe = start + shortest - 1; probe < end; probe += shortest) {
            int from = probe;
            int to = probe;
            while (to < end && to - probe < shortest && bytes[to] == 0) {
                to++;
            }
            while (to > probe && from > start && bytes[from - 1] == 0) {
                from--;
            }
            if (to - from >= shortest) {
                return from;
            }
        }
        return NO_HOLE;
    }

    /** Whether a record ends in NUL bytes, as a file does that was preallocated and not written to its end. */
    public static boolean endsUnwritten(byte[] bytes, int start, int end) {
        return Arrays.equals(bytes, Math.max(start, end - UNWRITTEN.length), end, UNWRITTEN, 0, UNWRITTEN.length);
    }

    public static MalformedFileException hole(long line) {
        return new MalformedFileException(
                line,
                "the file has a run of NUL bytes here, as one does that was not written whole. Rows may be missing, so have it sent again");
    }

    /** The fault of the hole or the invalid byte at a position of the text, which goes on to {@code end}. */
    public MalformedFileException damageAt(long line, byte[] bytes, int position, int end) {
        if (bytes[position] == 0) {
            return hole(line);
        }
        if (ByteSample.isBinary(bytes, position, end)) {
            return new MalformedFileException(line, BINARY);
        }
        return new MalformedFileException(
                line,
                "the bytes are not valid " + charset.name()
                        + (markLength > 0
                                ? ", which the byte order mark announces. The file is damaged or mixes charsets"
                                : ". Set the topic's charset to the one that the file was saved in, such as "
                                        + (charset.equals(UTF_8) ? "windows-1252" : "UTF-8")));
    }

    /** Fails if the bytes look binary or like UTF-16. Call it only for a file that cannot be read, to give the right advice. */
    public void requireText(byte[] bytes, int start, int end) {
        if (ByteSample.isWideText(bytes, start, end)) {
            throw new MalformedFileException("every other byte is NUL, so it is not " + charset.name()
                    + " text. If it is UTF-16 without a byte order mark, set the topic's charset");
        }
        if (ByteSample.isBinary(bytes, start, end)) {
            throw new MalformedFileException(BINARY);
        }
    }
}
