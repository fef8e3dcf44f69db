package dev.lifekit.internal.io.picture;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A raster picture with its grid lines and edges. Pixels are set directly, since {@code Graphics} would want a display. */
public final class Canvas {
    private static final List<Palette> COLOURS = List.of(Palette.values());

    private final Layout layout;
    private final BufferedImage image;
    private final byte[] pixels;

    Canvas(Layout layout, Rule rule) {
        this.layout = layout;
        int[] colours =
                Arrays.copyOf(COLOURS.stream().mapToInt(colour -> colour.rgb).toArray(), 8);
        image = new BufferedImage(
                layout.width(),
                layout.height(),
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBufferByte.TYPE_BYTE));
        pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        layout.gridLines().forEach(line -> fill(line, Palette.GRID));
        layout.edges(rule).forEach(edge -> fill(edge, Palette.EDGE));
    }

    public static void writePng(LifePattern pattern, Layout layout, OutputStream out) throws IOException {
        new Canvas(layout, pattern.rule()).withCells(pattern.cells()).writePng(out);
    }

    /** Draws cells that both have as black squares, missing ones as blue hollow squares and extra ones as orange crosses. */
    public static void writeDifference(Cells expected, Cells actual, Bounds frame, OutputStream out)
            throws IOException {
        Layout layout = new Layout(frame, 12);
        Cells missing = expected.crop(frame).minus(actual);
        Canvas canvas =
                new Canvas(layout, Rule.LIFE).withCells(expected.crop(frame).minus(missing));
        layout.bitmap(missing).forEachDot((x, y) -> canvas.ring(layout.cell(x, y)));
        layout.bitmap(actual.crop(frame).minus(expected)).forEachDot((x, y) -> canvas.cross(layout.cell(x, y)));
        canvas.writePng(out);
    }

    Canvas withCells(Cells cells) {
        layout.bitmap(cells).forEachDot((x, y) -> fill(layout.cell(x, y), Palette.CELL));
        return this;
    }

    BufferedImage image() {
        return image;
    }

    private void ring(Layout.Patch cell) {
        fill(cell, Palette.MISSING);
        fill(new Layout.Patch(cell.x() + 2, cell.y() + 2, cell.width() - 4, cell.height() - 4), Palette.PAPER);
    }

    private void cross(Layout.Patch cell) {
        for (int i = 0; i < cell.width() - 1; i++) {
            fill(new Layout.Patch(cell.x() + i, cell.y() + i, 2, 2), Palette.EXTRA);
            fill(new Layout.Patch(cell.x() + i, cell.y() + cell.height() - 2 - i, 2, 2), Palette.EXTRA);
        }
    }

    private void fill(Layout.Patch patch, Palette colour) {
        for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
            int start = y * image.getWidth() + patch.x();
            Arrays.fill(pixels, start, start + patch.width(), (byte) COLOURS.indexOf(colour));
        }
    }

    private void writePng(OutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
        byte[] file = bytes.toByteArray();
        out.write(layout.note().map(note -> PngChunks.withNote(file, note)).orElse(file));
    }
}
