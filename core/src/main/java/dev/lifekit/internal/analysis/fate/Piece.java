package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import java.util.stream.Stream;

/** A shape, and the place of its (0,0). {@link LocalRule#piece} makes pieces whose shapes are equal wherever they lie. */
record Piece(Shape shape, long x, long y) {

    Piece moved(long dx, long dy) {
        return new Piece(shape, x + dx, y + dy);
    }

    /** The box round the cells, at rest. */
    Track box() {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        for (long cell : shape.cells) {
            left = Math.min(left, Shape.x(cell));
            right = Math.max(right, Shape.x(cell));
        }
        return new Track(
                new Track.Span(x, left, right, 0),
                new Track.Span(y, Shape.y(shape.cells[0]), Shape.y(shape.cells[shape.size() - 1]), 0));
    }

    boolean liesIn(Tree cells) {
        for (long cell : shape.cells) {
            if (!cells.contains(x + Shape.x(cell), y + Shape.y(cell))) {
                return false;
            }
        }
        return true;
    }

    void addTo(TreeBuilder builder) {
        for (long cell : shape.cells) {
            builder.addBits(x + Shape.x(cell), y + Shape.y(cell), 1);
        }
    }

    static Tree toTree(Stream<Piece> pieces) {
        TreeBuilder builder = new TreeBuilder();
        pieces.forEach(piece -> piece.addTo(builder));
        return builder.build();
    }
}
