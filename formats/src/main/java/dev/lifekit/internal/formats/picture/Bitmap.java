package dev.lifekit.internal.formats.picture;

import dev.lifekit.Bounds;
import dev.lifekit.States;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.JointTree;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.StateLeaf;
import java.math.BigInteger;
import java.util.BitSet;

/** A rectangle of a pattern as dots, each for a square of 2^shrink cells a side. A dot is on if any of its cells is occupied, and has the state of one of them. */
public final class Bitmap {
    private final int columns;
    private final int rows;
    private final int shrink;
    private final BitSet dots = new BitSet();

    /** The state of each dot, or nothing if there are only two. */
    private final byte[] states;

    /** Takes time in step with the number of dots, not of cells. */
    public Bitmap(States cells, Bounds frame, int shrink) {
        this.shrink = shrink;
        columns = dots(frame.width(), shrink);
        rows = dots(frame.height(), shrink);
        int level = Math.max(Leaf.LEVEL, frame.width().max(frame.height()).bitLength());
        Planes planes = Trees.of(cells.crop(frame));
        BigInteger left = BigInteger.valueOf(frame.minX());
        BigInteger top = BigInteger.valueOf(frame.minY());
        states = new byte[planes.size() > 1 ? columns * rows : 0];
        draw(
                planes.size() > 1
                        ? JointTree.of(planes, left, top, level).root()
                        : planes.plane(0).window(left, top, level),
                level,
                0,
                0);
    }

    /** The least shrink at which a frame takes at most so many dots. */
    public static int shrinkToFit(Bounds frame, int maxColumns, int maxRows) {
        int shrink = 0;
        while (dots(frame.width(), shrink) > maxColumns || dots(frame.height(), shrink) > maxRows) {
            shrink++;
        }
        return shrink;
    }

    static int dots(BigInteger cells, int shrink) {
        return cells.subtract(BigInteger.ONE)
                        .shiftRight(shrink)
                        .min(BigInteger.valueOf(Integer.MAX_VALUE - 1))
                        .intValue()
                + 1;
    }

    /** The node's place is counted in squares of its own size. */
    private void draw(Node node, int level, int x, int y) {
        if (node.isEmpty()) {
            return;
        }
        if (level <= shrink) {
            drawAnyCell(y * columns + x, node, level);
        } else if (level > Leaf.LEVEL) {
            for (int i = 0; i < 4; i++) {
                draw(node.child(i & 1, i >> 1), level - 1, 2 * x + (i & 1), 2 * y + (i >> 1));
            }
        } else {
            for (int row = 0; row < Leaf.SIDE; row++) {
                for (int bits = node.row(row); bits != 0; bits &= bits - 1) {
                    int column = Integer.numberOfTrailingZeros(bits);
                    set(
                            ((y * Leaf.SIDE + row) >> shrink) * columns + ((x * Leaf.SIDE + column) >> shrink),
                            node,
                            column,
                            row);
                }
            }
        }
    }

    private void drawAnyCell(int dot, Node node, int level) {
        if (states.length == 0) {
            dots.set(dot);
        } else if (level > Leaf.LEVEL) {
            int quarter = 0;
            while (node.child(quarter & 1, quarter >> 1).isEmpty()) {
                quarter++;
            }
            drawAnyCell(dot, node.child(quarter & 1, quarter >> 1), level - 1);
        } else {
            int row = 0;
            while (node.row(row) == 0) {
                row++;
            }
            set(dot, node, Integer.numberOfTrailingZeros(node.row(row)), row);
        }
    }

    private void set(int dot, Node leaf, int x, int y) {
        dots.set(dot);
        if (leaf instanceof StateLeaf joint) {
            states[dot] = (byte) joint.state(x, y);
        }
    }

    /** The state of a dot that is on. */
    int state(int x, int y) {
        return states.length == 0 ? 1 : states[y * columns + x] & 0xFF;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public boolean isOn(int x, int y) {
        return x < columns && y < rows && dots.get(y * columns + x);
    }

    void forEachDot(DotVisitor visitor) {
        for (int dot = dots.nextSetBit(0); dot >= 0; dot = dots.nextSetBit(dot + 1)) {
            visitor.dot(dot % columns, dot / columns);
        }
    }

    interface DotVisitor {
        void dot(int x, int y);
    }
}
