package dev.lifekit.internal.formats.picture;

import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import java.nio.file.Path;
import java.util.List;

/** The files that a chart or a difference can be drawn in. */
public final class SketchFiles {
    static final String SVG = "svg";

    private SketchFiles() {}

    /** Refuses a name that asks for another format. */
    public static Path checked(Path file) {
        if (!List.of("png", SVG).contains(FileName.of(file).extension())) {
            throw new Refusal("expected a name that ends in .png or .svg, found " + Escapes.quote(file.toString()));
        }
        return file;
    }
}
