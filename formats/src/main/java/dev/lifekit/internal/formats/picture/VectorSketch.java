package dev.lifekit.internal.formats.picture;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** A sketch as SVG. */
final class VectorSketch implements Sketch {
    private static final int FONT_SIZE = 16;

    private final StringBuilder svg = new StringBuilder();

    VectorSketch(int width, int height) {
        svg.append(Svg.opening(width, height)).append(" font-family=\"sans-serif\" font-size=\"" + FONT_SIZE + "\">\n");
        fill(new Layout.Patch(0, 0, width, height), Palette.PAPER);
    }

    @Override
    public void fill(Layout.Patch patch, Palette colour) {
        add(
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\" shape-rendering=\"crispEdges\"/>",
                patch.x(), patch.y(), patch.width(), patch.height(), Palette.css(colour.rgb));
    }

    @Override
    public void line(List<Point> points, int pen, Palette colour) {
        add(
                "<polyline points=\"%s\" fill=\"none\" stroke=\"%s\" stroke-width=\"%d\" stroke-linejoin=\"round\" stroke-linecap=\"round\"/>",
                points.stream().map(point -> point.x() + "," + point.y()).collect(Collectors.joining(" ")),
                Palette.css(colour.rgb),
                pen);
    }

    @Override
    public void label(String text, Point place, Anchor anchor, Palette colour) {
        add(
                "<text x=\"%d\" y=\"%d\" text-anchor=\"%s\" fill=\"%s\">%s</text>",
                place.x(), place.y() + FONT_SIZE / 3, Words.lower(anchor), Palette.css(colour.rgb), text);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency.
    private void add(String element, Object... values) {
        svg.append(String.format(Locale.ROOT, element, values)).append('\n');
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        out.write((svg + "</svg>\n").getBytes(UTF_8));
    }
}
