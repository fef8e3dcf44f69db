package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.files.FileName;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads and writes pattern files with no settings to choose. {@link PatternReader} and {@link PatternWriter} have them. */
public final class PatternFiles {
    private PatternFiles() {}

    /**
     * {@return the pattern in a file of any format} Nothing is guessed: a file that has two readings is refused.
     *
     * @param file the file
     * @throws IOException if it cannot be read, or is damaged
     */
    public static LifePattern read(Path file) throws IOException {
        return PatternReader.standard().read(file).pattern();
    }

    /**
     * {@return the pattern in some text of any format, such as <code>bo$2bo$3o!</code>}
     *
     * @param text the text
     * @throws IOException a {@link PatternFormatException}, if it is damaged
     */
    public static LifePattern parse(String text) throws IOException {
        return PatternReader.standard()
                .read(new ByteArrayInputStream(text.getBytes(UTF_8)), "text")
                .pattern();
    }

    /**
     * Writes a file in the format that its extension names. If that fails, the old file is left as it was.
     *
     * @param pattern the pattern
     * @param file the file, which is compressed if its name ends in {@code .gz}
     * @return what the format could not hold, such as {@code name} or {@code position}
     * @throws IOException if writing fails
     * @throws IllegalArgumentException if the extension names no format that can be written
     */
    public static List<String> write(LifePattern pattern, Path file) throws IOException {
        Format format = Format.named(FileName.of(file).extension())
                .orElseThrow(() -> new IllegalArgumentException(
                        "expected an extension that names a format, such as .rle, found " + file));
        return PatternWriter.standard().write(pattern, format, file);
    }
}
