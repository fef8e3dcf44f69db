package dev.lifekit.internal.io;

import java.io.IOException;
import java.io.InputStream;

/**
 * A format whose files open with a signature, and may be binary. A signature is surer than the shape of some lines, so
 * these formats are asked before all others: first about a file's bytes, and then, if it is text, about its lines.
 */
public interface SignedFormat extends ReadableFormat {
    /**
     * Whether a file is in this format's binary form.
     *
     * @param start the first few hundred bytes after gzip, with a character for each
     * @param extension in lower case and with no dot
     */
    boolean recognisesBytes(String start, String extension);

    /** Reads the binary form from its first byte. It has no lines, so whatever is said about it is said at 1:1. */
    void readBytes(InputStream in, Draft draft) throws IOException;
}
