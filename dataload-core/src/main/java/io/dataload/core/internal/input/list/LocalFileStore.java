package io.dataload.core.internal.input.list;

import io.dataload.api.files.FileChangedException;
import io.dataload.api.files.IFileStore;
import io.dataload.api.files.StoredFile;
import io.dataload.core.internal.config.pattern.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.input.BoundedInputStream;

/** The machine's own file system. A relative path starts at the working directory, and symbolic links are followed. */
public final class LocalFileStore implements IFileStore {
    @Override
    public void list(String prefix, int depth, Consumer<StoredFile> each) throws IOException {
        String folder = FileNames.folder(prefix);
        Path path = pathOf(folder);
        try {
            listFolder(folder, FileNames.baseName(prefix), depth, List.of(path.toRealPath()), each);
        } catch (NoSuchFileException | NotDirectoryException e) {
            if (Files.isDirectory(path)) {
                throw e;
            }
            requireNoBrokenLink(path);
        }
    }

    @Override
    public InputStream read(StoredFile file, long offset, long length) throws IOException {
        requireUnchanged(file);
        return BoundedInputStream.builder()
                .setInputStream(Channels.newInputStream(open(file).position(offset)))
                .setMaxCount(length)
                .get();
    }

    /** Opens whatever has the file's path now. Call {@link #requireUnchanged} after the last read. */
    public FileChannel open(StoredFile file) throws IOException {
        try {
            return FileChannel.open(pathOf(file.path()));
        } catch (NoSuchFileException e) {
            throw new FileChangedException(file, e);
        }
    }

    @Override
    public void requireUnchanged(StoredFile file) throws IOException {
        LocalAttributes now = LocalAttributes.of(pathOf(file.path()));
        if (now == null || !now.matches(file)) {
            throw new FileChangedException(file, null);
        }
    }

    /** Lists a folder recursively. The real paths of its ancestors are used to detect link cycles. */
    private static void listFolder(
            String folder, String nameStart, int depth, List<Path> ancestors, Consumer<StoredFile> each)
            throws IOException {
        for (Path entry : entries(pathOf(folder), nameStart)) {
            String name = entry.getFileName().toString();
            boolean mayEnter = depth > 0 && !name.startsWith(".");
            LocalAttributes attributes = LocalAttributes.of(entry);
            if (attributes == null) {
                if (mayEnter) {
                    requireNoBrokenLink(entry);
                }
                // A broken link, or a file that was just renamed. Only a load that wants it should fail for it.
                each.accept(new StoredFile(folder + name, 0, "missing"));
            } else if (attributes.isRegularFile()) {
                each.accept(attributes.toFile(folder + name));
            } else if (attributes.isDirectory() && mayEnter) {
                Path real = entry.toRealPath();
                if (ancestors.stream().noneMatch(above -> above.startsWith(real))) {
                    List<Path> longer =
                            Stream.concat(ancestors.stream(), Stream.of(real)).toList();
                    listFolder(folder + name + "/", "", depth - 1, longer, each);
                }
            }
        }
    }

    private static List<Path> entries(Path folder, String nameStart) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(
                folder, entry -> entry.getFileName().toString().startsWith(nameStart))) {
            stream.forEach(entries::add);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        return entries;
    }

    /** Fails on a broken link, so that a share that is not mounted is not mistaken for an empty folder. */
    private static void requireNoBrokenLink(Path path) throws IOException {
        for (Path folder = path; folder != null && !Files.exists(folder); folder = folder.getParent()) {
            if (Files.isSymbolicLink(folder)) {
                throw new IOException("the link '" + folder + "' leads to nothing.");
            }
        }
    }

    static Path pathOf(String path) throws IOException {
        try {
            return Path.of(path);
        } catch (InvalidPathException e) {
            throw new IOException("Java cannot name it. For accents, start Java in a UTF-8 locale (LANG=C.UTF-8).", e);
        }
    }
}
