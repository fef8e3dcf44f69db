package dev.lifekit.internal.formats.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.tree.Planes;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;

/** A pattern as pixels, with its grid lines and edges. */
final class Canvas {
    private static final int MOST_COLOURS = 256;
    private static final int FIRST_STATE = Palette.CELL.index();
    private static final int EDGE = Palette.EDGE.index();

    private final Layout layout;
    private final Raster raster;

    /** Whether the cells are in {@link StateColours}. */
    private final boolean isInColour;

    Canvas(Layout layout, LifePattern pattern) {
        this.layout = layout;
        Optional<StateColours> own = StateColours.of(pattern);
        isInColour = own.isPresent();
        raster = new Raster(
                layout.width(), layout.height(), own.map(Canvas::palette).orElseGet(Palette::colours));
        layout.gridLines().forEach(line -> raster.fill(line, Palette.GRID));
        layout.edges(pattern.rule()).forEach(edge -> raster.fill(edge, Palette.EDGE));
        Bitmap bitmap = layout.bitmap(pattern.states());
        bitmap.forEachDot((x, y) -> raster.fill(layout.cell(x, y), indexOf(bitmap.state(x, y))));
    }

    private static int[] palette(StateColours states) {
        int[] colours = new int[MOST_COLOURS];
        for (int state = Planes.MAX_STATES - 1; state > 0; state--) {
            colours[indexOf(state)] = states.of(state);
        }
        colours[Palette.PAPER.index()] = states.of(0);
        colours[Palette.GRID.index()] = states.grid();
        colours[EDGE] = Palette.EDGE.rgb;
        return colours;
    }

    /** The higher states follow the edge in the palette. The grid and the edge take two places, so the last three states share one. */
    private static int indexOf(int state) {
        return state == 1 ? FIRST_STATE : Math.min(EDGE + state - 1, MOST_COLOURS - 1);
    }

    BufferedImage image() {
        return raster.image();
    }

    /** Writes the picture with the lines that give its world, if there are any. */
    void writePng(List<String> world, OutputStream out) throws IOException {
        byte[] file = raster.toPng();
        Optional<String> note = isInColour ? Optional.of(Layout.IN_COLOUR) : layout.note();
        if (!world.isEmpty()) {
            file = PngChunks.withText(file, PngChunks.WORLD, String.join("\n", world));
        }
        out.write(note.isPresent() ? PngChunks.withText(file, PngChunks.LAYOUT, note.get()) : file);
    }
}
