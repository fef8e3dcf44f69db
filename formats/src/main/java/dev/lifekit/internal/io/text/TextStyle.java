package dev.lifekit.internal.io.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a file's text was saved, so that it can be saved in the same way when it is replaced. */
public record TextStyle(String lineEnd) {
    public static final TextStyle USUAL = new TextStyle("\n");

    private static final int ENOUGH_BYTES = 1 << 16;
    private static final Pattern LINE_END = Pattern.compile("\r*+\n|\r");

    /** The first line speaks for the others. */
    public static TextStyle of(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            Matcher end = LINE_END.matcher(
                    new String(Unpacker.open(in, Long.MAX_VALUE).readNBytes(ENOUGH_BYTES), ISO_8859_1));
            return end.find() ? new TextStyle(end.group()) : USUAL;
        } catch (SyntaxError binary) {
            return USUAL;
        }
    }

    /** A stream that takes text with any line ends, and passes it on in this style. Closing it closes the other. */
    public OutputStream applyTo(OutputStream out) {
        return equals(USUAL)
                ? out
                : new FilterOutputStream(new BufferedOutputStream(out)) {
                    private boolean afterReturn;

                    @Override
                    public void write(int character) throws IOException {
                        if (character != '\r' && character != '\n') {
                            out.write(character);
                        } else if (!afterReturn || (character == '\r' && lineEnd.length() == 1)) {
                            out.write(lineEnd.getBytes(ISO_8859_1));
                        }
                        afterReturn = character == '\r';
                    }
                };
    }
}
