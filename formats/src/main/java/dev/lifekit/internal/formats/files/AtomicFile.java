package dev.lifekit.internal.formats.files;

import java.io.Closeable;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntPredicate;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/** Writes a file whole or not at all: to a temporary file beside it, which is then renamed. */
public final class AtomicFile {
    /** Writes a file's bytes. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private AtomicFile() {}

    /**
     * Makes missing folders, and compresses if the name ends in {@code .gz}. A link is written through, even if it leads
     * to no file yet. A file that already holds these bytes is left alone.
     *
     * @return whether the file changed
     */
    public static boolean write(Path path, Content content) throws IOException {
        return write(path, FileName.of(path).gzip(), content);
    }

    /** The same, with gzip or without it whatever the name. */
    public static boolean write(Path path, boolean gzip, Content content) throws IOException {
        Content bytes = gzip ? out -> compress(content, out) : content;
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "is a folder");
        }
        try {
            List<Path> chain = Links.chain(path);
            Path target = chain.get(chain.size() - 1);
            // A name such as /dev/stderr leads to whatever the stream was redirected to, which may be a log.
            if ((Files.exists(target) && !Files.isRegularFile(target))
                    || chain.stream().anyMatch(link -> link.toString().matches("/(?:dev|proc/.*)/fd/\\d++"))) {
                append(path, chain, bytes);
                return true;
            }
            if (Files.isSymbolicLink(target)) {
                throw new IOException("its links go round in a loop");
            }
            return replace(target, Files.exists(target), bytes);
        } catch (IOException e) {
            FileSystemException named =
                    new FileSystemException(path.toString(), null, "cannot write: " + IoErrors.reason(e));
            named.initCause(e);
            throw named;
        }
    }

    /** Our own standard streams are not opened anew, since that would lose their place among what else is printed. */
    private static void append(Path device, List<Path> chain, Content content) throws IOException {
        String own = "/(?:dev|proc/" + ProcessHandle.current().pid() + "(?:/task/\\d++)?)/fd/";
        IntPredicate isOwn =
                descriptor -> chain.stream().anyMatch(link -> link.toString().matches(own + descriptor));
        try (OutputStream out = isOwn.test(1) || isOwn.test(2)
                ? CloseShieldOutputStream.wrap(
                        new FileOutputStream(isOwn.test(1) ? FileDescriptor.out : FileDescriptor.err))
                : Files.newOutputStream(device, StandardOpenOption.APPEND)) {
            content.writeTo(out);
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
