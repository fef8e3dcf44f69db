package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;

/** Leaves of 32 x 32 cells in two states. Word i holds row i in its low half, and row i + 16 in its high half. */
record BitLeaves(Kernels kernels) implements Leaves {
    static final int WORDS = 16;

    private static final int LEVEL = 5;

    @Override
    public int level() {
        return LEVEL;
    }

    @Override
    public int words() {
        return WORDS;
    }

    @Override
    public int planes() {
        return 1;
    }

    @Override
    public boolean alternate() {
        return kernels.alternate();
    }

    @Override
    public BaseCase newBaseCase(NodeStore store, NodeMaker maker) {
        return new BitBaseCase(store, maker, kernels.createForSquares());
    }

    @Override
    public Node window(Planes cells, BigInteger left, BigInteger top, int level) {
        return cells.plane(0).window(left, top, level);
    }

    /** A leaf of the store is four of the tree's leaves. Its word y is row y of each, in reading order. */
    @Override
    public int copyIn(Node square, NodeMaker maker) {
        long[] words = new long[WORDS];
        for (int y = 0; y < Leaf.SIDE; y++) {
            for (int quarter = 0; quarter < 4; quarter++) {
                words[y] |= (long) square.child(quarter & 1, quarter >> 1).row(y) << (Leaf.SIDE * quarter);
            }
        }
        return maker.leaf(words);
    }

    @Override
    public Node copyOut(int square, int plane, NodeStore store, NodePool pool) {
        long[] page = store.leaves[square >>> NodeStore.PAGE_BITS];
        return pool.branch((x, y) -> pool.leaf(page, store.leafOffset(square), Leaf.SIDE * (x + 2 * y)));
    }
}
