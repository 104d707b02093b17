package io.dataload.core.internal.input.source;

import io.dataload.api.format.ISource;
import io.dataload.api.job.DataLoadException;
import io.dataload.api.job.ErrorCode;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/** A source that supports random access and repeated reads. */
sealed interface SeekableSource extends ISource, Closeable permits DiskSource, MemorySource, RemoteSource {
    /** A parsing thread may read from a disk or from memory, since neither waits for a server. */
    @Override
    default boolean isOnLocalDisk() {
        return true;
    }

    /** Streams a range. Closing the source closes it too. */
    default InputStream range(long position, long length) {
        requireInside(position, length);
        return new BulkInputStream() {
            private long done;

            @Override
            int readSome(byte[] into, int offset, int wanted) throws IOException {
                if (done == length) {
                    return -1;
                }
                int count = (int) Math.min(wanted, length - done);
                readFully(position + done, into, offset, count);
                done += count;
                return count;
            }
        };
    }

    @Override
    default InputStream stream() {
        return range(0, size());
    }

    /** Fails if a range lies outside the file, as an offset in a damaged file can. */
    default void requireInside(long position, long length) {
        if (position < 0 || length < 0 || length > size() - position) {
            throw new DataLoadException(
                    ErrorCode.BAD_DATA, "'" + name() + "' is cut off or damaged: it refers to bytes past its own end.");
        }
    }
}
