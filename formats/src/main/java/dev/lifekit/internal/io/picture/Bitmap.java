package dev.lifekit.internal.io.picture;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.BitSet;

/** A rectangle of a pattern as dots, each for a square of 2^shrink cells a side. A dot is on if any of its cells is alive. */
public final class Bitmap {
    private final int columns;
    private final int rows;
    private final int shrink;
    private final BitSet dots = new BitSet();

    /** Takes time in step with the number of dots, not of cells. */
    public Bitmap(Cells cells, Bounds frame, int shrink) {
        this.shrink = shrink;
        columns = dots(frame.width(), shrink);
        rows = dots(frame.height(), shrink);
        int level = Math.max(Leaf.LEVEL, frame.width().max(frame.height()).bitLength());
        Tree tree = Trees.of(cells.crop(frame));
        draw(tree.window(BigInteger.valueOf(frame.minX()), BigInteger.valueOf(frame.minY()), level), level, 0, 0);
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
            dots.set(y * columns + x);
        } else if (level > Leaf.LEVEL) {
            for (int i = 0; i < 4; i++) {
                draw(node.child(i & 1, i >> 1), level - 1, 2 * x + (i & 1), 2 * y + (i >> 1));
            }
        } else {
            for (int row = 0; row < Leaf.SIDE; row++) {
                for (int bits = node.row(row); bits != 0; bits &= bits - 1) {
                    dots.set(((y * Leaf.SIDE + row) >> shrink) * columns
                            + ((x * Leaf.SIDE + Integer.numberOfTrailingZeros(bits)) >> shrink));
                }
            }
        }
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
