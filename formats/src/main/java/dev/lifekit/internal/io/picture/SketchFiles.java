package dev.lifekit.internal.io.picture;

import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.support.Refusal;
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
