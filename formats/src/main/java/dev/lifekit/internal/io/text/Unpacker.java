package dev.lifekit.internal.io.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitException;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.support.Deadline;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipException;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/** Undoes gzip and UTF-16, by content, and refuses what is not text. What comes out is UTF-8 or Windows-1252. */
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
        try {
            for (int layer = 0; layer < MAX_GZIP_LAYERS && start(in).startsWith(GZIP_MARK); layer++) {
                in = new BufferedInputStream(new Counted(new GzipMembers(in), maxBytes));
            }
            return in;
        } catch (EOFException | ZipException e) {
            throw brokenGzip(e, 1, 1);
        }
    }

    /** The second half of {@link #open}, for a stream from {@link #decompress}. */
    public static InputStream asText(InputStream bytes) throws IOException {
        InputStream in = bytes;
        try {
            String start = start(in);
            Charset wide = utf16(start);
            if (wide != null) {
                in = new BufferedInputStream(Transcoder.toUtf8(in, wide));
                start = start(in);
            }
            refuseBinary(start);
            return in;
        } catch (EOFException | ZipException e) {
            throw brokenGzip(e, 1, 1);
        }
    }

    /** Unpacks a file that might pass the limit without parsing it, which finds that out in a fraction of the time. */
    public static void refuseIfTooLarge(Path file, long maxBytes) throws IOException {
        long size = Files.size(file);
        if (size > maxBytes / BEST_GZIP_RATIO) {
            try (InputStream raw = new BufferedInputStream(Files.newInputStream(file))) {
                if (size > maxBytes || start(raw).startsWith(GZIP_MARK)) {
                    open(raw, maxBytes).transferTo(OutputStream.nullOutputStream());
                }
            } catch (SyntaxError | EOFException | ZipException damaged) {
                // The reader reports it, with the place.
            }
        }
    }

    public static boolean isCompressed(Path file) throws IOException {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            return start(in).startsWith(GZIP_MARK);
        }
    }

    public static SyntaxError brokenGzip(IOException cause, long line, long column) {
        return new SyntaxError(
                line,
                column,
                "a whole gzip stream",
                cause instanceof EOFException
                        ? "one that is cut off"
                        : "one that is damaged (" + cause.getMessage() + ")");
    }

    /** The first bytes of a stream that supports {@code mark}, with a character for each. The stream is rewound. */
    public static String start(InputStream in) throws IOException {
        in.mark(SNIFF);
        byte[] start = in.readNBytes(SNIFF);
        in.reset();
        return new String(start, ISO_8859_1);
    }

    /** UTF-16 shows by its byte-order mark, or by a zero in every other byte of its first characters. */
    private static @Nullable Charset utf16(String start) {
        if (start.startsWith("\u00ff\u00fe") || hasAlternateZeros(start, 1)) {
            return StandardCharsets.UTF_16LE;
        }
        return start.startsWith("\u00fe\u00ff") || hasAlternateZeros(start, 0) ? StandardCharsets.UTF_16BE : null;
    }

    private static boolean hasAlternateZeros(String start, int first) {
        for (int i = 0; i < 4; i++) {
            if (start.length() <= i || (start.charAt(i) == 0) != (i % 2 == first)) {
                return false;
            }
        }
        return true;
    }

    private static void refuseBinary(String start) throws SyntaxError {
        String kind = start.startsWith("PK\3\4")
                ? "a zip archive"
                : start.startsWith("\u0089PNG")
                                || start.startsWith("GIF87a")
                                || start.startsWith("GIF89a")
                                || start.startsWith("\u00ff\u00d8\u00ff")
                        ? "a binary picture; only PNG and PBM are read, each as its own format"
                        : start.indexOf(0) >= 0 ? "binary data" : null;
        if (kind != null) {
            throw new SyntaxError(1, 1, "a pattern", kind);
        }
    }

    /** A class of its own, so that Commons IO is loaded only for a file that needs it. */
    private static final class Transcoder {
        static InputStream toUtf8(InputStream in, Charset charset) throws IOException {
            return ReaderInputStream.builder()
                    .setReader(new InputStreamReader(in, charset))
                    .setCharset(UTF_8)
                    .get();
        }

        private Transcoder() {}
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
