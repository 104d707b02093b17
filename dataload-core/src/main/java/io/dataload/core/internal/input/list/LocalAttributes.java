package io.dataload.core.internal.input.list;

import static java.util.Objects.requireNonNull;

import io.dataload.api.files.FileTimes;
import io.dataload.api.files.StoredFile;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The attributes of a local file or folder. They are read by name, which is the only way to get the change time. */
record LocalAttributes(Map<String, Object> values) {
    private static final String BASIC = "isRegularFile,isDirectory,size,lastModifiedTime,fileKey";
    private static final String WANTED =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix") ? "unix:ctime," + BASIC : BASIC;

    /** Follows links, and returns null if nothing is there. */
    static @Nullable LocalAttributes of(Path path) throws IOException {
        try {
            return new LocalAttributes(Files.readAttributes(path, WANTED));
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    boolean isRegularFile() {
        return (Boolean) get("isRegularFile");
    }

    boolean isDirectory() {
        return (Boolean) get("isDirectory");
    }

    /**
     * The version includes the file key (inode), to detect a replacement with the same size and time. It excludes the
     * change time, since versions are stored and a {@code chmod} would then look like a new delivery.
     */
    StoredFile toFile(String path) {
        FileTimes times = times();
        return new StoredFile(path, size(), times.modified() + versionEnd(), times);
    }

    /** Whether {@link #toFile} would give this file. Formatting a time takes longer than the system call that read it. */
    boolean matches(StoredFile file) {
        return size() == file.size()
                && times().equals(file.times())
                && file.version().endsWith(versionEnd());
    }

    private long size() {
        return (Long) get("size");
    }

    private FileTimes times() {
        return new FileTimes(
                ((FileTime) get("lastModifiedTime")).toInstant(),
                values.get("ctime") instanceof FileTime changed ? changed.toInstant() : null);
    }

    private String versionEnd() {
        return "/" + size() + "/" + Integer.toHexString(Objects.hashCode(values.get("fileKey")));
    }

    private Object get(String name) {
        return requireNonNull(values.get(name));
    }
}
