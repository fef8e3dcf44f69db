package dev.lifekit.internal.formats.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lifekit.LimitException;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.wording.Words;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Undoes gzip and any encoding, by content, and refuses what is not text. What comes out is UTF-8. */
public final class Unpacker {
    private static final int SNIFF = 512;
    private static final int MAX_GZIP_LAYERS = 2;

    /** Deflate cannot pack more than this many bytes into one. */
    private static final int BEST_GZIP_RATIO = 1032;

    private static final String GZIP_MARK = "\u001f\u008b";

    private Unpacker() {}

    /** The stream supports {@code mark}, and throws {@link LimitException} past {@code maxBytes}. */
    public static InputStream open(InputStream raw, long maxBytes) throws IOException {
        return asText(decompress(raw, maxBytes));
    }

    /** The first half of {@link #open}, which undoes only gzip. What comes out may be binary. */
    public static InputStream decompress(InputStream raw, long maxBytes) throws IOException {
        InputStream in = new BufferedInputStream(new Counted(raw, maxBytes));
        for (int layer = 0; layer < MAX_GZIP_LAYERS && start(in).startsWith(GZIP_MARK); layer++) {
            in = new BufferedInputStream(new Counted(Gzip.unpack(in), maxBytes));
        }
        return in;
    }

    /** The second half of {@link #open}, for a stream from {@link #decompress}. */
    public static InputStream asText(InputStream bytes) throws IOException {
        String start = start(bytes);
        if (start.startsWith("PK\3\4")) {
            throw new SyntaxError(1, 1, "a pattern", "a zip archive");
        }
        if (start.startsWith("\u0089PNG")
                || start.startsWith("GIF87a")
                || start.startsWith("GIF89a")
                || start.startsWith("\u00ff\u00d8\u00ff")) {
            throw new SyntaxError(
                    1, 1, "a pattern", "a binary picture; only PNG and PBM are read, each as its own format");
        }
        InputStream text = new BufferedInputStream(new Decoder(bytes));
        if (start(text).indexOf(0) >= 0) {
            throw new SyntaxError(1, 1, "a pattern", "binary data, or UTF-16 with no byte-order mark");
        }
        return text;
    }

    /** Unpacks a file that might pass the limit without parsing it, which finds that out in a fraction of the time. */
    public static void refuseIfTooLarge(Path file, long maxBytes) throws IOException {
        long size = Files.size(file);
        if (size > maxBytes / BEST_GZIP_RATIO) {
            try (InputStream raw = new BufferedInputStream(Files.newInputStream(file))) {
                if (size > maxBytes || start(raw).startsWith(GZIP_MARK)) {
                    decompress(raw, maxBytes).transferTo(OutputStream.nullOutputStream());
                }
            } catch (SyntaxError damaged) {
                // The reader reports it, with the file's name.
            }
        }
    }

    public static boolean isCompressed(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return start(in).startsWith(GZIP_MARK);
        }
    }

    /** The first bytes of a stream that supports {@code mark}, with a character for each. The stream is rewound. */
    public static String start(InputStream in) throws IOException {
        in.mark(SNIFF);
        byte[] start = in.readNBytes(SNIFF);
        in.reset();
        return new String(start, ISO_8859_1);
    }

    private static final class Counted extends InputStream {
        private final InputStream in;
        private final long limit;
        private long count;

        Counted(InputStream in, long limit) {
            this.in = in;
            this.limit = limit;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            Deadline.check();
            int read = in.read(buffer, offset, length);
            count += Math.max(read, 0);
            if (count > limit) {
                throw new LimitException(
                        LimitException.Kind.SIZE,
                        "the input is larger than the limit of " + Words.bytes((double) limit)
                                + " after gzip (max-input); macrocell is the most compact format");
            }
            return read;
        }
    }
}
