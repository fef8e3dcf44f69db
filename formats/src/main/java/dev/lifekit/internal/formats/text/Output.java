package dev.lifekit.internal.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.limits.Deadline;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** A buffer that writers fill with UTF-8. It throws {@link UncheckedIOException}, so that visitors can write to it. */
public final class Output {
    private final OutputStream out;
    private final byte[] bytes = new byte[1 << 15];
    private int size;

    public Output(OutputStream out) {
        this.out = out;
    }

    public Output ascii(char character) {
        if (size == bytes.length) {
            flush();
        }
        bytes[size++] = (byte) character;
        return this;
    }

    public Output text(String text) {
        for (byte b : text.getBytes(UTF_8)) {
            ascii((char) b);
        }
        return this;
    }

    public Output line(String text) {
        return text(text).ascii('\n');
    }

    public Output number(long value) {
        if (value < 0) {
            ascii('-');
        }
        return unsigned(Math.abs(value));
    }

    public Output unsigned(long value) {
        long tens = value < 0 ? Long.divideUnsigned(value, 10) : value / 10;
        if (tens != 0) {
            unsigned(tens);
        }
        return ascii((char) ('0' + (value - 10 * tens)));
    }

    public void bytes(byte[] source, int length) {
        if (size + length > bytes.length) {
            flush();
        }
        System.arraycopy(source, 0, bytes, size, length);
        size += length;
    }

    /** The stream itself, for a writer of binary data. What is in the buffer goes out first. */
    public OutputStream stream() {
        flush();
        return out;
    }

    public void flush() {
        Deadline.check();
        try {
            out.write(bytes, 0, size);
            size = 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
