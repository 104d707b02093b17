package io.dataload.core.internal.input.source;

import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.LocalFileStore;
import io.dataload.core.internal.input.transfer.StoreFailures;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.LongConsumer;

/** A file on local disk, which any number of threads read by position. */
record DiskSource(String name, FileChannel channel, long size, LongConsumer progress) implements SeekableSource {
    /** The JDK reads through a native buffer of the size asked for. At this size it stays in the L2 cache for the copy. */
    private static final int LARGEST_READ = 1 << 17;

    static DiskSource open(LocalFileStore disk, DataFile file, LongConsumer progress) {
        try {
            return new DiskSource(
                    file.name(), disk.open(file.stored()), file.stored().size(), progress);
        } catch (IOException e) {
            throw StoreFailures.of("read '" + file.name() + "'", e);
        }
    }

    /** Copies a stream to a temporary file, which is deleted when it is closed or the process ends. */
    static DiskSource spool(String name, InputStream content) throws IOException {
        Path file = Files.createTempFile("dataload-", ".spool");
        FileChannel channel = FileChannel.open(
                file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        try {
            byte[] buffer = new byte[BulkInputStream.BUFFER_SIZE];
            for (int count = content.read(buffer); count >= 0; count = content.read(buffer)) {
                write(name, ByteBuffer.wrap(buffer, 0, count), channel);
            }
            return new DiskSource(name, channel, channel.position(), bytes -> {});
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    private static void write(String name, ByteBuffer bytes, FileChannel channel) {
        try {
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        } catch (IOException e) {
            throw StoreFailures.of("copy '" + name + "' to the temporary folder (java.io.tmpdir)", e);
        }
    }

    DiskSource reportingTo(LongConsumer listener) {
        return new DiskSource(name, channel, size, listener);
    }

    @Override
    public void readFully(long position, byte[] into, int offset, int length) {
        requireInside(position, length);
        try {
            for (int done = 0; done < length; ) {
                ByteBuffer target = ByteBuffer.wrap(into, offset + done, Math.min(length - done, LARGEST_READ));
                int count = channel.read(target, position + done);
                if (count < 0) {
                    throw new EOFException("it has become shorter.");
                }
                done += count;
            }
            progress.accept(length);
        } catch (IOException e) {
            throw StoreFailures.of("read '" + name + "'", e);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
