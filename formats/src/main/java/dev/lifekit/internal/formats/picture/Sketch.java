package dev.lifekit.internal.formats.picture;

import dev.lifekit.internal.formats.files.FileName;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** A picture that is built up from rectangles, lines and labels, and then saved as PNG or SVG. */
interface Sketch {
    /** Which part of a label lies at its place. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    record Point(int x, int y) {}

    void fill(Layout.Patch patch, Palette colour);

    /** Joins the points with a line so many pixels wide. */
    void line(List<Point> points, int pen, Palette colour);

    /** Writes lifekit's own words, never a user's. The place is halfway up the letters. */
    void label(String text, Point place, Anchor anchor, Palette colour);

    void writeTo(OutputStream out) throws IOException;

    /** A blank sketch of the kind that a file's extension asks for. */
    static Sketch forFile(Path file, int width, int height) {
        return FileName.of(file).extension().equals(SketchFiles.SVG)
                ? new VectorSketch(width, height)
                : new Raster(width, height, Palette.colours());
    }
}
