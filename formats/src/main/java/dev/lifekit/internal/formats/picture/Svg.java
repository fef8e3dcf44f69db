package dev.lifekit.internal.formats.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.wording.Escapes;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The same picture as a PNG, as paths. Name, author and comments become its title and description.
 *
 * <p>Many programs read XML with libxml2, which refuses an attribute or a run of text of 10 MB. So a large picture is drawn
 * as many short paths, and a long text is broken up by empty comments, which are no part of it.
 */
final class Svg {
    private static final int PATCHES_PER_PATH = 1000;
    private static final int CHARACTERS_PER_RUN = 1 << 16;

    /** A file with no more cells and characters than this is far below 10 MB. */
    private static final int SURELY_SMALL = 200_000;

    private static final int CLOSING_SPACES = 600;

    private Svg() {}

    static void write(LifePattern pattern, Layout layout, Output out) {
        out.text(opening(layout.width(), layout.height())).line(" shape-rendering=\"crispEdges\">");
        if (!pattern.name().isEmpty()) {
            textElement("title", pattern.name(), out);
        }
        String description = (pattern.author() + "\n" + String.join("\n", pattern.comments())).strip();
        if (!description.isEmpty()) {
            textElement("desc", description, out);
        }
        Optional<StateColours> own = StateColours.of(pattern);
        path(
                own.map(colours -> colours.of(0)).orElse(Palette.PAPER.rgb),
                List.of(new Layout.Patch(0, 0, layout.width(), layout.height()))::forEach,
                out);
        path(own.map(StateColours::grid).orElse(Palette.GRID.rgb), layout.gridLines()::forEach, out);
        path(Palette.EDGE.rgb, layout.edges(pattern.rule())::forEach, out);
        Bitmap bitmap = layout.bitmap(pattern.states());
        BitSet states = new BitSet();
        states.set(1);
        bitmap.forEachDot((x, y) -> states.set(bitmap.state(x, y)));
        long cells = 0;
        for (int state : states.stream().toArray()) {
            cells += path(
                    own.map(colours -> colours.of(state)).orElse(Palette.CELL.rgb),
                    each -> bitmap.forEachDot((x, y) -> {
                        if (bitmap.state(x, y) == state) {
                            each.accept(layout.cell(x, y));
                        }
                    }),
                    out);
        }
        if (cells + pattern.name().length() + description.length() > SURELY_SMALL) {
            // Parsing from memory, libxml2 2.9 lets go of what it has read only between elements in
            // the last 500 bytes. If it comes nearer to the end while it still holds 10 MB, it fails.
            // Blank space gives it the place that it needs.
            out.line(" ".repeat(CLOSING_SPACES));
        }
        out.line("</svg>");
    }

    /** The root element's tag, which is left open for more attributes. */
    static String opening(int width, int height) {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height + '"';
    }

    private static void textElement(String tag, String text, Output out) {
        out.text("<" + tag + ">");
        for (int start = 0, end; start < text.length(); start = end) {
            end = Math.min(text.length(), start + CHARACTERS_PER_RUN);
            if (end < text.length() && Character.isLowSurrogate(text.charAt(end))) {
                end++;
            }
            out.text(start == 0 ? "" : "<!---->").text(Escapes.xml(text.substring(start, end)));
        }
        out.line("</" + tag + ">");
    }

    /** Draws patches in one ink, and returns how many there were. */
    private static long path(int colour, Consumer<Consumer<Layout.Patch>> patches, Output out) {
        String opening = "<path fill=\"" + Palette.css(colour) + "\" d=\"";
        long[] drawn = {0};
        out.text(opening);
        patches.accept(patch -> {
            if (drawn[0] > 0 && drawn[0] % PATCHES_PER_PATH == 0) {
                out.line("\"/>").text(opening);
            }
            drawn[0]++;
            out.ascii('M')
                    .number(patch.x())
                    .ascii(' ')
                    .number(patch.y())
                    .ascii('h')
                    .number(patch.width());
            out.ascii('v')
                    .number(patch.height())
                    .ascii('h')
                    .number(-patch.width())
                    .ascii('z');
        });
        out.line("\"/>");
        return drawn[0];
    }
}
