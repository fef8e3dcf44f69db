package dev.lifekit.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.text.Escapes;
import dev.lifekit.text.Output;
import java.util.List;
import java.util.function.Consumer;

/** The same picture as a PNG, as paths. Name, author and comments become its title and description. */
public final class Svg {
    private Svg() {}

    public static void write(LifePattern pattern, Layout layout, Output out) {
        out.text("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + layout.width() + "\" height=\""
                + layout.height());
        out.line("\" viewBox=\"0 0 " + layout.width() + " " + layout.height() + "\" shape-rendering=\"crispEdges\">");
        if (!pattern.name().isEmpty()) {
            out.line("<title>" + Escapes.xml(pattern.name()) + "</title>");
        }
        String description = (pattern.author() + "\n" + String.join("\n", pattern.comments())).strip();
        if (!description.isEmpty()) {
            out.line("<desc>" + Escapes.xml(description) + "</desc>");
        }
        path(Ink.PAPER, List.of(new Layout.Patch(0, 0, layout.width(), layout.height()))::forEach, out);
        path(Ink.GRID, layout.gridLines()::forEach, out);
        path(Ink.EDGE, layout.edges(pattern.rule())::forEach, out);
        path(
                Ink.CELL,
                each -> layout.bitmap(pattern.cells()).forEachDot((x, y) -> each.accept(layout.cell(x, y))),
                out);
        out.line("</svg>");
    }

    private static void path(Ink ink, Consumer<Consumer<Layout.Patch>> patches, Output out) {
        out.text("<path fill=\"" + ink.css() + "\" d=\"");
        patches.accept(patch -> {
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
    }
}
