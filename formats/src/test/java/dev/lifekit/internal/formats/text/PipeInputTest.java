package dev.lifekit.internal.formats.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A pipe that is read under a time limit gives the same bytes and errors, and cannot hold the reader up. */
@Timeout(60)
class PipeInputTest {
    private static final Deadline FAR_OFF = Deadline.after(Duration.ofDays(1));

    @ParameterizedTest
    @ValueSource(ints = {2, 65_536, 65_537, 200_000})
    void everyByteArrivesInOrder(int size) throws IOException {
        byte[] sent = new byte[size];
        new Random(size).nextBytes(sent);

        byte[] received = FAR_OFF.enforce(() -> {
            try (InputStream in = PipeInput.open(() -> new ByteArrayInputStream(sent))) {
                ByteArrayOutputStream bytes = new ByteArrayOutputStream();
                bytes.write(in.read());
                in.transferTo(bytes);
                return bytes.toByteArray();
            }
        });

        assertThat(received).isEqualTo(sent);
    }

    @Test
    void withNoLimitThePipeIsReadAsItIs() throws IOException {
        InputStream pipe = new ByteArrayInputStream(new byte[1]);

        assertThat(PipeInput.open(() -> pipe)).isSameAs(pipe);
    }

    @Test
    void aFailureToOpenReachesTheReader() {
        assertThatThrownBy(() -> readOneByte(FAR_OFF, () -> {
                    throw new IOException("Permission denied");
                }))
                .isInstanceOf(IOException.class)
                .hasMessage("Permission denied");
    }

    @Test
    void aWriterThatNeverComesIsGivenUpOn() {
        Semaphore writer = new Semaphore(0);
        try {
            assertThatThrownBy(() -> readOneByte(Deadline.after(Duration.ofMillis(30)), () -> {
                        writer.acquireUninterruptibly();
                        return InputStream.nullInputStream();
                    }))
                    .isInstanceOf(OutOfTime.class);
        } finally {
            writer.release();
        }
    }

    @Test
    void anInterruptedReaderStopsAndStaysInterrupted() {
        Semaphore writer = new Semaphore(0);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> readOneByte(FAR_OFF, () -> {
                        writer.acquireUninterruptibly();
                        return InputStream.nullInputStream();
                    }))
                    .isInstanceOf(CancellationException.class);
        } finally {
            writer.release();
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    private static int readOneByte(Deadline deadline, PipeInput.Opener opener) throws IOException {
        return deadline.enforce(() -> {
            try (InputStream in = PipeInput.open(opener)) {
                return in.read();
            }
        });
    }
}
