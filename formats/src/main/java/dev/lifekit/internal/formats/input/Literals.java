package dev.lifekit.internal.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.wording.Escapes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The inputs that need no file, because their names spell them out: {@code rle:bo$2bo$3o!}, {@code soup:16x16} and
 * {@code apgcode:xq4_153}. Each stands for a text in RLE that gives no position, and no rule unless the user typed one.
 */
public final class Literals {
    private static final String RLE = "rle:";
    private static final String SOUP = "soup:";
    private static final String APGCODE = "apgcode:";
    private static final List<String> PREFIXES = List.of(RLE, SOUP, APGCODE);

    private static final int LONGEST_STEM = 100;

    private Literals() {}

    /** A file of that very name wins. */
    public static boolean isLiteral(String name) {
        for (String prefix : PREFIXES) {
            if (name.startsWith(prefix)) {
                return !new File(name).exists();
            }
        }
        return false;
    }

    /** The literal that a path ends in. Maven takes every input for a path, and puts a folder before it. */
    public static Optional<String> atEndOf(Path path) {
        String text = path.toString();
        return PREFIXES.stream()
                .map(prefix -> text.indexOf(File.separator + prefix))
                .filter(at -> at >= 0 && !Files.exists(path))
                .min(Comparator.naturalOrder())
                .map(at -> text.substring(at + 1));
    }

    /** What to add to the news that there is no file of some name, if the name is a literal that lacks its prefix. */
    public static Optional<String> hintFor(String name) {
        String prefix = name.matches("x[spq]\\d++_[0-9a-z]++")
                ? APGCODE
                : name.matches("[\\dbo$.A-X]++!") ? RLE : name.matches("\\d++x\\d++(?:,.*+)?") ? SOUP : null;
        return Optional.ofNullable(prefix).map(any -> "; did you mean " + Escapes.shell(prefix + name) + "?");
    }

    /** @throws LimitException if the text would be longer than the limit */
    static InputStream open(String literal, long limit) throws IOException {
        String rest = literal.substring(literal.indexOf(':') + 1);
        if (literal.startsWith(SOUP)) {
            return Soup.parse(rest).asRle(limit);
        }
        return new ByteArrayInputStream((literal.startsWith(RLE) ? rest + "\n" : decode(rest)).getBytes(UTF_8));
    }

    private static String decode(String code) throws IOException {
        LifePattern pattern =
                LifePattern.of(Trees.toCells(Apgcode.decode(code))).withName(code);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Output out = new Output(bytes);
        FileFormats.RLE.write(pattern, WriteOptions.STANDARD, out);
        out.flush();
        return bytes.toString(UTF_8).replace(", rule = " + Rule.LIFE, "");
    }

    /** A name that every system allows. One that does not tell the literal from all others ends in a hash. */
    static Path fileName(String literal) {
        String stem =
                (literal.startsWith(APGCODE) ? literal.substring(APGCODE.length()) : literal).replaceAll("\\W", "_");
        boolean isExact = !literal.startsWith(RLE) && (stem.length() <= LONGEST_STEM || literal.startsWith(APGCODE));
        return Path.of(
                isExact
                        ? stem
                        : stem.substring(0, Math.min(stem.length(), LONGEST_STEM))
                                + Integer.toHexString(literal.hashCode()));
    }
}
