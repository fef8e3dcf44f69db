package dev.lifekit.internal.formats.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.limits.Refusal;
import java.io.BufferedWriter;
import java.io.FilterWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.output.WriterOutputStream;

/** How a file's text was saved, so that it can be saved in the same way when it is replaced. */
public record TextStyle(Charset charset, boolean hasByteOrderMark, String lineEnd) {
    public static final TextStyle USUAL = new TextStyle(UTF_8, false, "\n");

    private static final int ENOUGH_BYTES = 1 << 16;
    private static final Pattern LINE_END = Pattern.compile("\r*+\n|\r");

    /**
     * The first line speaks for the others.
     *
     * @throws Refusal if the text cannot be decoded, so that it could not be written back
     */
    public static TextStyle of(Path file) throws IOException {
        TextStyle style;
        try (InputStream in = Files.newInputStream(file)) {
            Decoder text = new Decoder(Unpacker.decompress(in, Long.MAX_VALUE));
            String start = new String(text.readNBytes(ENOUGH_BYTES), UTF_8);
            text.transferTo(OutputStream.nullOutputStream());
            Matcher end = LINE_END.matcher(start);
            style = new TextStyle(text.charset(), start.startsWith("\ufeff"), end.find() ? end.group() : USUAL.lineEnd);
        }
        try (InputStream in = Files.newInputStream(file)) {
            new InputStreamReader(Unpacker.decompress(in, Long.MAX_VALUE), style.charset.newDecoder())
                    .transferTo(Writer.nullWriter());
        } catch (CharacterCodingException e) {
            throw new Refusal("left as it is, since some of its text could not be decoded, and would be lost");
        }
        return style;
    }

    /** A stream that takes UTF-8 with any line ends, and passes it on in this style. Closing it closes the other. */
    public OutputStream applyTo(OutputStream out) throws IOException {
        if (equals(USUAL)) {
            return out;
        }
        Writer encoded = new BufferedWriter(new OutputStreamWriter(out, charset.newEncoder()));
        encoded.write(hasByteOrderMark ? "\ufeff" : "");
        return WriterOutputStream.builder()
                .setWriter(new LineEnds(encoded, lineEnd))
                .setCharset(UTF_8)
                .get();
    }

    private static final class LineEnds extends FilterWriter {
        private final String lineEnd;
        private boolean afterReturn;

        LineEnds(Writer out, String lineEnd) {
            super(out);
            this.lineEnd = lineEnd;
        }

        @Override
        public void write(char[] text, int offset, int length) throws IOException {
            for (int at = offset; at < offset + length; at++) {
                if (text[at] != '\r' && text[at] != '\n') {
                    out.write(text[at]);
                } else if (!afterReturn || (text[at] == '\r' && lineEnd.length() == 1)) {
                    out.write(lineEnd);
                }
                afterReturn = text[at] == '\r';
            }
        }
    }
}
