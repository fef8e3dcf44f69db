package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;

/** The square over which a pattern's tiles are laid out. Along a finite side of a grid, it starts where the grid does. */
record Frame(BigInteger left, BigInteger top, int level) {
    /** A square of this level covers the longest side that a grid may have. */
    private static final int LEVEL_OF_ANY_GRID = 31;

    /** A square of this level covers a {@link Tile}. */
    private static final int LEVEL_OF_TILE = 6;

    /** A small tree can stand for gigabytes of tiles, so the time is checked for each square of this level. */
    private static final int LEVEL_OF_CHECKS = 9;

    /** Takes a leaf, whose place is counted in leaves. */
    interface LeafSink {
        void add(Node leaf, long x, long y);
    }

    static Frame of(Planes cells, Grid grid) {
        Tree all = cells.occupied();
        return new Frame(
                grid.width() == 0 ? all.x() : grid.box().left(),
                grid.height() == 0 ? all.y() : grid.box().top(),
                grid.isBounded() ? Math.max(all.level(), LEVEL_OF_ANY_GRID) : all.level());
    }

    /**
     * The same, except that a small pattern on the plane gets the middle of a tile, where it wakes no other. Any other keeps its own
     * corner, since cutting it anew would take a while.
     */
    static Frame forBits(Planes cells, Grid grid) {
        if (grid.isBounded() || cells.isEmpty()) {
            return of(cells, grid);
        }
        Box box = cells.bounds();
        BigInteger spareWidth = BigInteger.valueOf(Tile.WIDTH).subtract(box.width());
        BigInteger spareHeight = BigInteger.valueOf(Tile.HEIGHT).subtract(box.height());
        return spareWidth.min(spareHeight).signum() < 0
                ? of(cells, grid)
                : new Frame(
                        box.left().subtract(spareWidth.shiftRight(1)),
                        box.top().subtract(spareHeight.shiftRight(1)),
                        LEVEL_OF_TILE);
    }

    /** Visits the occupied leaves under a root that fills the frame. */
    void forEachLeaf(Node root, LeafSink sink) {
        visit(root, level, 0, 0, sink);
    }

    private static void visit(Node node, int level, long x, long y, LeafSink sink) {
        if (node.isEmpty()) {
            return;
        }
        if (level == Leaf.LEVEL) {
            sink.add(node, x, y);
            return;
        }
        if (level == LEVEL_OF_CHECKS) {
            Deadline.check();
        }
        for (int i = 0; i < 4; i++) {
            visit(node.child(i & 1, i >> 1), level - 1, 2 * x + (i & 1), 2 * y + (i >> 1), sink);
        }
    }
}
