package dev.lifekit.internal.formats.text;

import dev.lifekit.internal.limits.Deadline;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.IOUtils;

/** Reads a pipe without waiting past the {@link Deadline}. Opening or reading one blocks for as long as its writer likes, so another thread does that. */
public final class PipeInput extends FilterInputStream {

    /** Opens the pipe. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    private PipeInput(InputStream in) {
        super(in);
    }

    /** With no deadline, the pipe is read directly. */
    public static InputStream open(Opener opener) throws IOException {
        return Deadline.isSet()
                ? new BufferedInputStream(new PipeInput(Readers.await(opener::open)), 1 << 16)
                : opener.open();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return Readers.await(() -> in.read(buffer, offset, length));
    }

    @Override
    public int available() {
        return 0;
    }

    /** To close the pipe would wait for a read that has been left behind. */
    @Override
    public void close() {
        Readers.POOL.execute(() -> IOUtils.closeQuietly(in));
    }

    /** A class of its own, so that a run with no deadline starts no pool. */
    private static final class Readers {
        static final ExecutorService POOL = Executors.newCachedThreadPool(work -> {
            Thread thread = new Thread(work, "lifekit-pipe");
            thread.setDaemon(true);
            return thread;
        });

        static <T> T await(Callable<T> blocking) throws IOException {
            try {
                return Deadline.await(POOL.submit(blocking));
            } catch (ExecutionException e) {
                throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
            }
        }
    }
}
