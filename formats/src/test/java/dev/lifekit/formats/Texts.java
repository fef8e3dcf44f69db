package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Random;
import java.util.stream.IntStream;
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

    public static LifePattern pattern(String text) {
        return read(text).pattern();
    }

    public static byte[] bytes(LifePattern pattern, Format format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            PatternWriter.standard().write(pattern, format, out);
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

    static Stream<Format> twoWayFormats() {
        return Stream.of(Format.values()).filter(format -> format.canRead() && format.canWrite());
    }
}
