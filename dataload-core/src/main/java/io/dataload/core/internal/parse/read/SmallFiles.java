package io.dataload.core.internal.parse.read;

import io.dataload.core.internal.input.list.DataFile;
import io.dataload.core.internal.input.list.LocalFileStore;
import java.util.List;

/**
 * Picks the runs of a job's files that one worker both reads and parses. For a small file, passing it between threads and
 * their caches costs a quarter as much as parsing it.
 */
final class SmallFiles {

    private static final long LARGEST_RUN_BYTES = 2 << 20;
    private static final int MOST_FILES_IN_A_RUN = 64;
    /** With fewer, the last runs would leave workers idle for much of the load. */
    private static final int FEWEST_RUNS_PER_THREAD = 8;

    private final ReadRequest request;
    private final Formats formats;
    private final long runBytes;

    SmallFiles(ReadRequest request, Formats formats, int threads) {
        this.request = request;
        this.formats = formats;
        long allBytes =
                request.files().stream().mapToLong(file -> file.stored().size()).sum();
        this.runBytes = Math.min(LARGEST_RUN_BYTES, allBytes / FEWEST_RUNS_PER_THREAD / threads);
    }

    /** How many of the files from this position on make such a run, which may be none. */
    int runLengthFrom(int first) {
        if (request.sinkMayWait()) {
            return 0;
        }
        List<DataFile> files = request.files();
        int end = first;
        for (long bytes = 0; end < Math.min(files.size(), first + MOST_FILES_IN_A_RUN); end++) {
            bytes += files.get(end).stored().size();
            if (bytes > runBytes || !isPlainLocalText(files.get(end))) {
                break;
            }
        }
        return end - first;
    }

    /** A packed file may be of any size, and another format may wait for a server. */
    private boolean isPlainLocalText(DataFile file) {
        return file.store() instanceof LocalFileStore && !file.isPacked() && formats.isText(file.formatOf(file.name()));
    }
}
