package dev.lifekit.internal.formats.macrocell;

import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Memo;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.StateLeaf;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes each distinct square once, so that equal patterns give equal bytes however their nodes are shared. */
final class Numbering {
    private record Square(int nw, int ne, int sw, int se) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Square that && nw == that.nw && ne == that.ne && sw == that.sw && se == that.se;
        }

        @Override
        public int hashCode() {
            return ((nw * 0x9E3779B1 + ne) * 0x9E3779B1 + sw) * 0x9E3779B1 + se;
        }
    }

    /** Scattered cells have millions of squares with one leaf, which seldom come twice. Beyond this many squares, those are not remembered. */
    private static final int MOST_WITH_LONE_SQUARES = 300_000;

    private final Output out;
    private final Memo<Integer> byNode = new Memo<>();
    private final Map<Square, Integer> bySquare = new HashMap<>();
    private final Map<Long, Integer> byCells = new HashMap<>();
    private int written;

    /** The squares of level 1, whose four numbers are states. */
    private final Map<Square, Integer> byStates = new HashMap<>();

    Numbering(Output out) {
        this.out = out;
    }

    int number(Node node, int level) {
        if (node.isEmpty()) {
            return 0;
        }
        Integer number = byNode.get(node);
        if (number == null) {
            Square square = new Square(
                    quarter(node, level, 0, 0),
                    quarter(node, level, 1, 0),
                    quarter(node, level, 0, 1),
                    quarter(node, level, 1, 1));
            number = node.hasOneLeaf() && bySquare.size() > MOST_WITH_LONE_SQUARES
                    ? writeSquare(level, square)
                    : bySquare.computeIfAbsent(square, unused -> writeSquare(level, square));
            byNode.put(node, number);
        }
        return number;
    }

    private int quarter(Node node, int level, int x, int y) {
        if (level > Leaf.LEVEL) {
            return number(node.child(x, y), level - 1);
        }
        if (node instanceof StateLeaf leaf) {
            return numberStates(leaf, 8 * x, 8 * y, level - 1);
        }
        long cells = 0;
        for (int row = 0; row < 8; row++) {
            cells |= ((node.row(8 * y + row) >> (8 * x)) & 0xFFL) << (8 * row);
        }
        return cells == 0 ? 0 : numberLeaf(cells);
    }

    /** A {@code Long}'s own hash is the same for all cells whose two halves are alike, so the key is scrambled, one to one. */
    private int numberLeaf(long cells) {
        return byCells.computeIfAbsent(cells * 0x9E3779B97F4A7C15L, unused -> writeLeaf(cells));
    }

    /** The number of the square at (x, y) in a leaf, or at level 0 the state of that cell. */
    private int numberStates(StateLeaf leaf, int x, int y, int level) {
        if (level == 0) {
            return leaf.state(x, y);
        }
        int half = 1 << (level - 1);
        Square square = new Square(
                numberStates(leaf, x, y, level - 1),
                numberStates(leaf, x + half, y, level - 1),
                numberStates(leaf, x, y + half, level - 1),
                numberStates(leaf, x + half, y + half, level - 1));
        return (square.nw | square.ne | square.sw | square.se) == 0
                ? 0
                : (level == 1 ? byStates : bySquare).computeIfAbsent(square, unused -> writeSquare(level, square));
    }

    private int writeSquare(int level, Square square) {
        out.number(level).ascii(' ').number(square.nw).ascii(' ').number(square.ne);
        out.ascii(' ').number(square.sw).ascii(' ').number(square.se).ascii('\n');
        return ++written;
    }

    /** A byte to a row, the top row and the leftmost cell lowest. */
    private int writeLeaf(long cells) {
        for (long rest = cells; rest != 0; rest >>>= 8) {
            for (long row = rest & 0xFF; row != 0; row >>= 1) {
                out.ascii((row & 1) == 0 ? '.' : '*');
            }
            out.ascii('$');
        }
        out.ascii('\n');
        return ++written;
    }
}
