package dev.lifekit.internal.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Turns text in any encoding into UTF-8. ASCII is the same in all of them and passes as it is, so the encoding is told only
 * at the first other byte, and most files never load a library for it.
 */
public final class Decoder extends InputStream {
    private static final int SAMPLE = 1 << 17;

    private InputStream in;
    private @Nullable Charset charset;

    Decoder(InputStream in) {
        this.in = in;
    }

    /** A byte that cannot be decoded becomes U+FFFD. */
    public static String decode(byte[] bytes) {
        return new String(bytes, charsetOf(bytes, true)).replace("\ufeff", "");
    }

    /** The detector is not asked about valid UTF-8, since it takes a lone ö for Thai. */
    private static Charset charsetOf(byte[] sample, boolean isWhole) {
        if (!UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(sample), CharBuffer.allocate(sample.length), isWhole)
                .isError()) {
            return UTF_8;
        }
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(sample);
        detector.dataEnd();
        String name = detector.getDetectedCharset();
        return name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
    }

    /** The encoding of all that has been read. */
    Charset charset() {
        return charset == null ? UTF_8 : charset;
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] buffer, int offset, int length) throws IOException {
        int count = in.read(buffer, offset, length);
        if (charset != null || isAscii(buffer, offset, offset + count)) {
            return count;
        }
        byte[] sample =
                new SequenceInputStream(new ByteArrayInputStream(buffer, offset, count), in).readNBytes(count + SAMPLE);
        boolean isWhole = sample.length < count + SAMPLE;
        charset = charsetOf(sample, isWhole);
        in = new SequenceInputStream(new ByteArrayInputStream(sample), isWhole ? InputStream.nullInputStream() : in);
        if (!charset.equals(UTF_8)) {
            in = Transcoder.toUtf8(in, charset);
        }
        return in.read(buffer, offset, length);
    }

    private static boolean isAscii(byte[] bytes, int from, int to) {
        for (int at = from; at < to; at++) {
            if (bytes[at] < 0) {
                return false;
            }
        }
        return true;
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
}
