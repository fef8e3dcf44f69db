package dev.lifekit.internal.formats.read;

import java.io.IOException;
import java.io.InputStream;

/** A format that has a binary form. */
public interface SignedFormat extends ReadableFormat {
    /** Reads the binary form from its first byte. It has no lines, so whatever is said about it is said at 1:1. */
    void readBytes(InputStream in, Draft draft) throws IOException;
}
