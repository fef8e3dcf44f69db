package dev.lifekit.internal.formats.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.jspecify.annotations.Nullable;

/** Unpacks every member of a gzip stream, and refuses damage. The JDK's own class takes damage in a later member for the end. */
final class Gzip extends InputStream {
    private final InputStream packed;
    private @Nullable InputStream unpacked;

    private Gzip(InputStream packed) {
        this.packed = packed;
    }

    static InputStream unpack(InputStream packed) {
        return new Gzip(packed);
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        try {
            if (unpacked == null) {
                unpacked = GzipCompressorInputStream.builder()
                        .setInputStream(packed)
                        .setDecompressConcatenated(true)
                        .get();
            }
            return unpacked.read(buffer, offset, length);
        } catch (SyntaxError ofInnerLayer) {
            throw ofInnerLayer;
        } catch (IOException e) {
            throw new SyntaxError(
                    1,
                    1,
                    "a whole gzip stream",
                    e instanceof EOFException ? "one that is cut off" : "one that is damaged (" + e.getMessage() + ")");
        }
    }
}
