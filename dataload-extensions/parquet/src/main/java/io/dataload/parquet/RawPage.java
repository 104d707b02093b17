package io.dataload.parquet;

import io.dataload.api.format.ISource;
import io.dataload.api.format.binary.Allocations;
import io.dataload.api.format.binary.Bytes;
import io.dataload.api.format.binary.Damage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.zip.CRC32;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.PageHeader;

/**
 * A page as it is stored, before decompression.
 *
 * @param groupRows the number of rows in its row group
 * @param memory owns its bytes, and every array that is decoded from them
 */
record RawPage(
        LeafColumn leaf, CompressionCodec codec, long groupRows, PageHeader header, Body body, Allocations memory) {

    /** Where the page's stored bytes are. */
    sealed interface Body {
        /** Returns the bytes, with at least so many bytes before them in their array that may be overwritten. */
        Bytes read(long roomBefore, Allocations memory) throws IOException;
    }

    /** Bytes that the worker reads when it decodes the page. */
    record OnDisk(ISource source, long start, int length) implements Body {
        @Override
        public Bytes read(long roomBefore, Allocations memory) throws IOException {
            Bytes bytes = memory.bytes(roomBefore + length).from(roomBefore);
            source.readFully(start, bytes.array(), bytes.offset(), length);
            return bytes;
        }
    }

    /** Bytes in a read-ahead buffer, which other pages share. Decoding may change them, so a page is decoded only once. */
    record Fetched(Bytes stored) implements Body {
        @Override
        public Bytes read(long roomBefore, Allocations memory) {
            if (roomBefore == 0) {
                return stored;
            }
            Bytes bytes = memory.bytes(roomBefore + stored.length()).from(roomBefore);
            System.arraycopy(stored.array(), stored.offset(), bytes.array(), bytes.offset(), stored.length());
            return bytes;
        }
    }

    /** Returns the number of entries, which includes nulls and empty lists. */
    int entries() {
        return switch (header.getType()) {
            case DATA_PAGE -> header.getData_page_header().getNum_values();
            case DATA_PAGE_V2 -> header.getData_page_header_v2().getNum_values();
            case DICTIONARY_PAGE -> header.getDictionary_page_header().getNum_values();
            case INDEX_PAGE -> 0;
        };
    }

    /** Reads the page's stored bytes, and verifies their checksum if there is one. */
    Bytes read() {
        Bytes bytes;
        try {
            bytes = body.read(PageDecompressor.roomBefore(codec, header.getUncompressed_page_size()), memory);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (header.isSetCrc()) {
            CRC32 crc = new CRC32();
            crc.update(bytes.array(), bytes.offset(), bytes.length());
            Damage.require((int) crc.getValue() == header.getCrc(), "a page does not match its checksum");
        }
        return bytes;
    }

    /** Decompresses the whole page or, for a version 2 page, the part that follows its levels. */
    Bytes decompress(Bytes compressed) {
        int levelBytes = header.getCompressed_page_size() - compressed.length();
        return PageDecompressor.decompress(codec, compressed, header.getUncompressed_page_size() - levelBytes, memory);
    }
}
