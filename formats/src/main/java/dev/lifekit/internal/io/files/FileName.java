package dev.lifekit.internal.io.files;

import java.nio.file.Path;
import java.util.Locale;

/** The parts of a name such as {@code gun.gen30.RLE.gz}: "gun.gen30", "rle" and gzip. */
public record FileName(String stem, String extension, boolean gzip) {
    public static FileName of(Path path) {
        return of(ExactNames.ofFile(path));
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
