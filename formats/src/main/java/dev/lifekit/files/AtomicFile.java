package dev.lifekit.files;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.zip.GZIPOutputStream;

/** Writes a file whole or not at all: to a temporary file beside it, which is then renamed. */
public final class AtomicFile {
    /** Writes a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Makes missing folders, and compresses if the name ends in {@code .gz}. A file that already holds these bytes is
     * left alone.
     *
     * @return whether the file changed
     */
    public static boolean write(Path path, Content content) throws IOException {
        Content bytes = FileName.of(path).gzip() ? out -> compress(content, out) : content;
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "is a folder");
        }
        boolean exists = Files.exists(path);
        if (exists && (!Files.isRegularFile(path) || path.startsWith("/dev/stdout") || path.startsWith("/dev/fd"))) {
            try (OutputStream device = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                bytes.writeTo(device);
            }
            return true;
        }
        try {
            return replace(exists ? path.toRealPath() : path.toAbsolutePath(), exists, bytes);
        } catch (IOException e) {
            FileSystemException named =
                    new FileSystemException(path.toString(), null, "cannot write: " + IoErrors.reason(e));
            named.initCause(e);
            throw named;
        }
    }

    private static void compress(Content content, OutputStream out) throws IOException {
        try (GZIPOutputStream gzip = new GZIPOutputStream(out, 1 << 16)) {
            content.writeTo(gzip);
        }
    }

    private static boolean replace(Path target, boolean exists, Content content) throws IOException {
        Path folder = Objects.requireNonNull(target.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        try (TemporaryFile temporary = new TemporaryFile(folder)) {
            try (OutputStream out = temporary.create()) {
                content.writeTo(out);
            }
            if (exists) {
                if (Files.size(target) == Files.size(temporary.path) && Files.mismatch(target, temporary.path) < 0) {
                    return false;
                }
                if (!Files.isWritable(target)) {
                    throw new AccessDeniedException(target.toString());
                }
                if (Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                    Files.setPosixFilePermissions(temporary.path, Files.getPosixFilePermissions(target));
                }
            }
            Files.move(temporary.path, target, StandardCopyOption.ATOMIC_MOVE);
            return true;
        }
    }

    /** A hidden file that is deleted on closing, and also if the JVM is told to stop meanwhile. */
    private static final class TemporaryFile implements Closeable {
        final Path path;
        private final Thread onShutdown;
        private boolean abandoned;

        TemporaryFile(Path folder) {
            path = folder.resolve(
                    ".lifekit-" + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
            onShutdown = new Thread(this::abandon);
        }

        synchronized OutputStream create() throws IOException {
            try {
                Runtime.getRuntime().addShutdownHook(onShutdown);
            } catch (IllegalStateException shuttingDown) {
                abandoned = true;
            }
            if (abandoned) {
                throw new CancellationException("interrupted");
            }
            return Files.newOutputStream(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        }

        private synchronized void abandon() {
            abandoned = true;
            path.toFile().delete();
        }

        @Override
        public void close() throws IOException {
            Files.deleteIfExists(path);
            try {
                Runtime.getRuntime().removeShutdownHook(onShutdown);
            } catch (IllegalStateException shuttingDown) {
                throw new CancellationException("interrupted");
            }
        }
    }
}
