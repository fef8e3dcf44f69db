package dev.lifekit.golden;

import dev.lifekit.codec.FileFormat;
import dev.lifekit.files.FileName;
import dev.lifekit.formats.Format;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file that says what an input must be some generations later.
 *
 * @param name its path below the suite's folder, with forward slashes
 */
public record Golden(Path file, String name, long generations) {
    private static final Pattern STEM = Pattern.compile("(?is)(.+)\\.gen(\\d{1,19})");

    /** The input's stem and the generation that a name such as {@code gun.gen30.rle} gives. */
    record Name(String stem, long generations) {}

    /** Any extension but a picture's will do, so that a slip in one cannot hide a golden. */
    static Optional<Name> parseName(Path file) {
        FileName name = FileName.of(file);
        Matcher stem = STEM.matcher(name.stem());
        if (!stem.matches()
                || !name.extension().matches("\\w+")
                || !Format.named(name.extension()).map(Format::canRead).orElse(true)) {
            return Optional.empty();
        }
        BigInteger generations = new BigInteger(stem.group(2));
        return generations.bitLength() < Long.SIZE
                ? Optional.of(new Name(stem.group(1), generations.longValue()))
                : Optional.empty();
    }

    /** Whether a name is evidently meant for a golden's, but is not one. */
    static boolean isMisnamed(Path file) {
        return parseName(file).isEmpty()
                && String.valueOf(file.getFileName())
                        .matches("(?is).+\\.gen[-_ .]?\\d[\\d_^e]*(\\.(?!png|svg|gif)\\w+(\\.gz)?)?");
    }

    public static String fileName(String stem, long generations, FileFormat format) {
        return stem + ".gen" + generations + "." + format.extension();
    }
}
