package dev.lifekit.internal.testing.golden;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file that says what an input must be some generations later.
 *
 * @param relativePath its path below the suite's folder
 * @param name what its check is called
 * @param wasNamed whether the user named this very file, and not just its folder or its input
 */
public record Golden(Input.Stored source, Path relativePath, String name, long generations, boolean wasNamed) {
    static final String NAMING_RULE = "expected a golden's name to be NAME.genN.EXT, with N in plain digits";

    private static final Pattern STEM = Pattern.compile("(?is)(.+)\\.gen(\\d{1,19})");
    private static final Pattern NEAR_MISS = Pattern.compile("(?is).+\\.gen[-_ .]?\\d[\\d_^e*]*+");

    private static final Pattern OF_ANOTHER = Pattern.compile("(?is)(.+)[-_. ](?:gen[-_ ]?\\d++|expected)");

    /** What lies beside goldens under their names: notes, backups, logs and pictures that lifekit does not write. */
    private static final Set<String> COMPANIONS = Set.of(
            "md",
            "markdown",
            "rst",
            "adoc",
            "html",
            "htm",
            "xml",
            "pdf",
            "doc",
            "docx",
            "bak",
            "backup",
            "bk",
            "old",
            "orig",
            "rej",
            "save",
            "swp",
            "tmp",
            "temp",
            "log",
            "diff",
            "patch",
            "jpg",
            "jpeg",
            "bmp",
            "webp");

    public Golden(Path file, String name, long generations, boolean wasNamed) {
        this(new Input.OnDisk(file, null), file.getFileName(), name, generations, wasNamed);
    }

    public Path file() {
        return source.file();
    }

    /** The input's stem and the generation that a name such as {@code gun.gen30.rle} gives. */
    record Name(String stem, long generations) {}

    /** An extension that lifekit does not know will do, so that a slip in one cannot hide a golden. */
    static Optional<Name> parseName(Path file) {
        FileName name = FileName.of(file);
        Matcher stem = STEM.matcher(name.stem());
        if (!stem.matches() || !couldHoldCells(name.extension())) {
            return Optional.empty();
        }
        BigInteger generations = new BigInteger(stem.group(2));
        return generations.bitLength() < Long.SIZE
                ? Optional.of(new Name(stem.group(1), generations.longValue()))
                : Optional.empty();
    }

    static boolean couldHoldCells(String extension) {
        return extension.matches("\\w+")
                && !COMPANIONS.contains(extension)
                && FileFormats.named(extension).filter(FileFormat::isPicture).isEmpty();
    }

    /** Whether a name is evidently meant for a golden's, but is not one. */
    static boolean isMisnamed(Path file) {
        FileName name = FileName.of(file);
        return parseName(file).isEmpty()
                && (resemblesStem(FileName.whole(file))
                        || (resemblesStem(name.stem()) && couldHoldCells(name.extension())));
    }

    /** The same, where a name such as {@code gun_gen8.rle} or {@code gun.expected.rle} counts too if it is beside {@code gun.rle}. */
    static boolean isMisnamedAmong(Path file, Listings listings) {
        Matcher stem = OF_ANOTHER.matcher(FileName.of(file).stem());
        return isMisnamed(file)
                || (stem.matches()
                        && !listings.sameStem(FileName.beside(file, stem.group(1) + ".rle"))
                                .isEmpty());
    }

    /** Whether a file with this stem would be taken for a golden, or for a misnamed one. */
    static boolean resemblesStem(String stem) {
        return NEAR_MISS.matcher(stem).matches();
    }

    public static String fileName(String stem, long generations, FileFormat format) {
        return stem + ".gen" + generations + "." + format.extension();
    }

    /** What messages call it. */
    public String label() {
        return source.name();
    }
}
