package dev.lifekit.internal.io.text;

import dev.lifekit.internal.support.Deadline;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Reads a pipe without waiting past the {@link Deadline}. Opening or reading a pipe blocks for as long as its writer likes,
 * and cannot be interrupted, so a thread of its own does that and is left behind if time runs out.
 */
public final class PipeInput extends InputStream {
    private static final int CHUNK = 1 << 16;
    private static final long MILLIS_BETWEEN_CHECKS = 20;

    /** Opens the pipe. */
    public interface Opener {
        InputStream open() throws IOException;
    }

    /** Some bytes, fewer than a whole chunk only at the end of the pipe, or the reason why it could not be read. */
    private record Chunk(
            ByteArrayInputStream bytes, @Nullable IOException failure) {}

    private final BlockingQueue<Chunk> chunks = new SynchronousQueue<>();
    private final Thread pump;
    private ByteArrayInputStream current = new ByteArrayInputStream(new byte[0]);
    private boolean hasEnded;

    private PipeInput(Opener opener) {
        pump = new Thread(() -> pump(opener), "lifekit-pipe");
        pump.setDaemon(true);
    }

    /** With no deadline, the pipe is read directly. */
    public static InputStream open(Opener opener) throws IOException {
        if (!Deadline.isSet()) {
            return opener.open();
        }
        PipeInput input = new PipeInput(opener);
        input.pump.start();
        return input;
    }

    private void pump(Opener opener) {
        try {
            try (InputStream in = opener.open()) {
                for (int length = CHUNK; length == CHUNK; ) {
                    byte[] bytes = in.readNBytes(CHUNK);
                    length = bytes.length;
                    chunks.put(new Chunk(new ByteArrayInputStream(bytes), null));
                }
            } catch (IOException e) {
                chunks.put(new Chunk(new ByteArrayInputStream(new byte[0]), e));
            }
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public int read() throws IOException {
        return filled().read();
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        return length == 0 ? 0 : filled().read(buffer, offset, length);
    }

    private InputStream filled() throws IOException {
        while (current.available() == 0 && !hasEnded) {
            Deadline.check();
            Chunk chunk;
            try {
                chunk = chunks.poll(MILLIS_BETWEEN_CHECKS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException("interrupted");
            }
            if (chunk != null) {
                current = chunk.bytes;
                hasEnded = current.available() < CHUNK;
                if (chunk.failure != null) {
                    throw chunk.failure;
                }
            }
        }
        return current;
    }

    @Override
    public void close() {
        pump.interrupt();
    }
}
