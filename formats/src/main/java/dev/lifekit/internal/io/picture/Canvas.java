package dev.lifekit.internal.io.picture;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.States;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.tree.Planes;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A raster picture with its grid lines and edges. Pixels are set directly, since {@code Graphics} would want a display. */
public final class Canvas {
    private static final List<Palette> COLOURS = List.of(Palette.values());

    private static final int MOST_COLOURS = 256;

    private final Layout layout;
    private final BufferedImage image;
    private final byte[] pixels;

    /** Whether the cells are in {@link StateColours}. */
    private final boolean isInColour;

    /** Draws a pattern. */
    Canvas(Layout layout, LifePattern pattern) {
        this.layout = layout;
        Optional<StateColours> own = StateColours.of(pattern);
        isInColour = own.isPresent();
        int[] colours = own.map(Canvas::palette)
                .orElseGet(() -> Arrays.copyOf(
                        COLOURS.stream().mapToInt(colour -> colour.rgb).toArray(), 8));
        image = new BufferedImage(
                layout.width(),
                layout.height(),
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBufferByte.TYPE_BYTE));
        pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        layout.gridLines().forEach(line -> fill(line, Palette.GRID));
        layout.edges(pattern.rule()).forEach(edge -> fill(edge, Palette.EDGE));
        Bitmap bitmap = layout.bitmap(pattern.states());
        bitmap.forEachDot((x, y) -> fill(layout.cell(x, y), indexOf(bitmap.state(x, y))));
    }

    private static int[] palette(StateColours states) {
        int[] colours = new int[MOST_COLOURS];
        for (int state = Planes.MAX_STATES - 1; state > 0; state--) {
            colours[indexOf(state)] = states.of(state);
        }
        colours[COLOURS.indexOf(Palette.PAPER)] = states.of(0);
        colours[COLOURS.indexOf(Palette.GRID)] = states.grid();
        colours[COLOURS.indexOf(Palette.EDGE)] = Palette.EDGE.rgb;
        return colours;
    }

    /** The higher states follow the edge in the palette. The grid and the edge take two places, so the last three states share one. */
    private static int indexOf(int state) {
        return state == 1
                ? COLOURS.indexOf(Palette.CELL)
                : Math.min(COLOURS.indexOf(Palette.EDGE) + state - 1, MOST_COLOURS - 1);
    }

    public static void writePng(LifePattern pattern, Layout layout, OutputStream out) throws IOException {
        new Canvas(layout, pattern).writePng(out);
    }

    /** Draws cells that agree as black squares, missing ones as blue hollow squares, extra ones as orange crosses, and those in the wrong state as both. */
    public static void writeDifference(Difference difference, Bounds frame, OutputStream out) throws IOException {
        Layout layout = new Layout(frame, 12);
        Cells changed = difference.changed().crop(frame);
        Cells missing = difference.missing().crop(frame).union(changed);
        Canvas canvas = new Canvas(
                layout,
                LifePattern.of(difference.expected().crop(frame).occupied().minus(missing)));
        layout.bitmap(States.of(missing)).forEachDot((x, y) -> canvas.ring(layout.cell(x, y)));
        layout.bitmap(States.of(difference.extra().crop(frame).union(changed)))
                .forEachDot((x, y) -> canvas.cross(layout.cell(x, y)));
        canvas.writePng(out);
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
        fill(patch, COLOURS.indexOf(colour));
    }

    private void fill(Layout.Patch patch, int index) {
        for (int y = patch.y(); y < patch.y() + patch.height(); y++) {
            int start = y * image.getWidth() + patch.x();
            Arrays.fill(pixels, start, start + patch.width(), (byte) index);
        }
    }

    private void writePng(OutputStream out) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", stream);
        }
        byte[] file = bytes.toByteArray();
        out.write((isInColour ? Optional.of(Layout.IN_COLOUR) : layout.note())
                .map(note -> PngChunks.withNote(file, note))
                .orElse(file));
    }
}
