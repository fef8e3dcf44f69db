package dev.lifekit.internal.formats.input;

import java.io.ByteArrayInputStream;
import java.io.InputStream;

/** The bytes of an input that is kept in memory, so that it can be read any number of times. */
public final class Content {
    private final byte[] bytes;

    Content(byte[] bytes) {
        this.bytes = bytes;
    }

    InputStream open() {
        return new ByteArrayInputStream(bytes);
    }

    InputStream open(int start, int end) {
        return new ByteArrayInputStream(bytes, start, end - start);
    }
}
