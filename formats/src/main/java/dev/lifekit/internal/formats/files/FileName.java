package dev.lifekit.internal.formats.files;

import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** The parts of a name such as {@code gun.gen30.RLE.gz}: "gun.gen30", "rle" and gzip. */
public record FileName(String stem, String extension, boolean gzip) {
    public static FileName of(Path path) {
        return of(whole(path));
    }

    /** The last name of a path. */
    public static String whole(Path path) {
        return Objects.toString(path.getFileName(), "");
    }

    /** A path as a check's name has it on every system. */
    public static String withSlashes(Path path) {
        return path.toString().replace(File.separatorChar, '/');
    }

    /**
     * The file of this name beside another. Text cannot hold the bytes of a name that the locale does not decode, so where
     * both names start alike, those are taken from the other's URI. Two names thus never become one.
     */
    public static Path beside(Path other, String name) {
        String own = whole(other);
        int kept = own.lastIndexOf('\ufffd') + 1;
        if (kept == 0 || !name.startsWith(own.substring(0, kept))) {
            return other.resolveSibling(name);
        }
        UnaryOperator<String> endOf = text ->
                Path.of("/_" + text.substring(kept)).toUri().getRawPath().substring(2);
        String uri = other.toUri().toString().replaceFirst(Pattern.quote(endOf.apply(own)) + "/?$", "");
        return other.resolveSibling(Path.of(URI.create(uri + endOf.apply(name))).getFileName());
    }

    public static FileName of(String name) {
        boolean gzip = name.toLowerCase(Locale.ROOT).endsWith(".gz");
        String rest = gzip ? name.substring(0, name.length() - ".gz".length()) : name;
        int dot = rest.lastIndexOf('.');
        return dot <= 0
                ? new FileName(rest, "", gzip)
                : new FileName(rest.substring(0, dot), rest.substring(dot + 1).toLowerCase(Locale.ROOT), gzip);
    }
}
