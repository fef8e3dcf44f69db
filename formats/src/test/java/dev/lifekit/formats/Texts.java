package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Short ways to read and write in tests. In a test's text, {@code ~} stands for a line break. */
public final class Texts {
    public static final String GLIDER = "bo$2bo$3o!";

    private Texts() {}

    public static PatternFile read(String text) {
        return read(PatternReader.standard(), text.replace('~', '\n').getBytes(UTF_8));
    }

    public static PatternFile read(PatternReader reader, byte[] bytes) {
        try {
            return reader.read(new ByteArrayInputStream(bytes), "f");
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    /** Reads the text as a file of this name. */
    static PatternFile read(PatternReader reader, String name, String text) throws IOException {
        return reader.read(new ByteArrayInputStream(text.replace('~', '\n').getBytes(UTF_8)), name);
    }

    /** Every live cell as {@code x,y}, in reading order. */
    static String places(PatternFile file) {
        StringJoiner places = new StringJoiner(" ");
        file.pattern()
                .cells()
                .forEachRun((y, firstX, lastX) ->
                        LongStream.rangeClosed(firstX, lastX).forEach(x -> places.add(x + "," + y)));
        return places.toString();
    }

    /** The words as {@code name/author/[comment, comment]}. */
    static String words(PatternFile file) {
        LifePattern pattern = file.pattern();
        return pattern.name() + "/" + pattern.author() + "/" + pattern.comments();
    }

    static List<String> warnings(PatternFile file) {
        return file.warnings().stream().map(Warning::toString).toList();
    }

    /** The message with which the text is refused. The test fails if it is read. */
    static String refusal(String text) {
        return refusal(PatternReader.standard(), text);
    }

    static String refusal(PatternReader reader, String text) {
        return String.valueOf(assertThrows(PatternFormatException.class, () -> read(reader, "f", text))
                .getMessage());
    }

    public static LifePattern pattern(String text) {
        return read(text).pattern();
    }

    /** The formats with no room for a world are written without one. */
    static PatternWriter writer(Format format) {
        return format == Format.GRID || format == Format.CSV
                ? PatternWriter.standard().withWorldLeftOut()
                : PatternWriter.standard();
    }

    public static byte[] bytes(LifePattern pattern, Format format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            writer(format).write(pattern, format, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    static String write(LifePattern pattern, Format format) {
        return new String(bytes(pattern, format), UTF_8);
    }

    /** The cells up to translation, as the body of an RLE. */
    static String shape(LifePattern pattern) {
        String rle = write(LifePattern.of(pattern.cells()), Format.RLE);
        return rle.substring(rle.indexOf("B3/S23") + "B3/S23".length()).replace("\n", "");
    }

    static Cells soup(Random random, long left, long top, int width, int height) {
        Cells.Builder cells = Cells.builder();
        double density = random.nextBoolean() ? 0.4 : random.nextDouble();
        IntStream.range(0, width * height)
                .filter(i -> random.nextDouble() < density)
                .forEach(i -> cells.add(left + i % width, top + i / width));
        return cells.build();
    }

    /** The text formats that are both read and written. */
    static Stream<Format> twoWayFormats() {
        return Stream.of(Format.values())
                .filter(format -> format.canRead() && format.canWrite() && format != Format.PNG);
    }
}
