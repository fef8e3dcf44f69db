package dev.lifekit.internal.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitException;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A rectangle of random cells, such as {@code 16x16,seed=1,density=0.5}. It is filled row by row, and a cell is alive if the
 * next {@link Random#nextDouble} is below the density. Golden files depend on that, so it must never change.
 */
public record Soup(int width, int height, long seed, double density) {
    public static final double USUAL_DENSITY = 0.5;

    private static final long USUAL_SEED = 1;
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8})[xX]([1-9]\\d{0,8})");

    static Soup parse(String text) {
        List<String> parts = List.of(text.split(",", -1));
        Matcher size = SIZE.matcher(parts.get(0).strip());
        if (!size.matches()) {
            throw new Refusal("expected WIDTHxHEIGHT such as 16x16, found " + Escapes.quote(parts.get(0)));
        }
        Map<String, String> settings = new HashMap<>();
        for (String part : parts.subList(1, parts.size())) {
            String[] setting = part.strip().split("=", 2);
            if (setting.length < 2
                    || !List.of("seed", "density").contains(setting[0])
                    || settings.put(setting[0], setting[1]) != null) {
                throw new Refusal(
                        "expected at most one seed=N and one density=D after the size, found " + Escapes.quote(part));
            }
        }
        return new Soup(
                Integer.parseInt(size.group(1)),
                Integer.parseInt(size.group(2)),
                Optional.ofNullable(settings.get("seed")).map(Soup::seed).orElse(USUAL_SEED),
                Optional.ofNullable(settings.get("density")).map(Soup::density).orElse(USUAL_DENSITY));
    }

    public static long seed(String text) {
        try {
            return Long.parseLong(text);
        } catch (NumberFormatException e) {
            throw new Refusal("expected a whole number of 64 bits as the seed, found " + Escapes.quote(text));
        }
    }

    public static double density(String text) {
        if (!text.matches("\\d++(?:\\.\\d++)?|\\.\\d++") || Double.parseDouble(text) > 1) {
            throw new Refusal("expected a density from 0 to 1, found " + Escapes.quote(text));
        }
        return Double.parseDouble(text);
    }

    /** The name that stands for this soup as an input. */
    public String literal() {
        return "soup:" + width + "x" + height + ",seed=" + seed + ",density="
                + BigDecimal.valueOf(density).toPlainString();
    }

    /** The soup with a letter for each cell, made as it is read. */
    InputStream asRle(long limit) {
        if ((long) width * height > limit) {
            throw new LimitException(
                    LimitException.Kind.SIZE, "the soup has more than the limit of " + limit + " cells (max-input)");
        }
        return new SequenceInputStream(
                new ByteArrayInputStream(("x = " + width + ", y = " + height + "\n").getBytes(UTF_8)), new Body());
    }

    private final class Body extends InputStream {
        private final Random random = new Random(seed);
        private int x;
        private int y;

        @Override
        public int read() {
            if (y == height) {
                return -1;
            }
            if (x++ < width) {
                return random.nextDouble() < density ? 'o' : 'b';
            }
            x = 0;
            return ++y == height ? '!' : '$';
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            int count = 0;
            for (; count < length && y < height; count++) {
                bytes[offset + count] = (byte) read();
            }
            return count == 0 && length > 0 ? -1 : count;
        }
    }
}
