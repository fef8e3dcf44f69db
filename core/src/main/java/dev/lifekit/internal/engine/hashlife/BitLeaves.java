package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;

/** Leaves of 16 x 16 cells in two states, which have the same words as a tree's {@link Leaf}. */
record BitLeaves(Kernels kernels) implements Leaves {
    static final int ROWS_IN_A_WORD = Long.SIZE / Leaf.SIDE;
    static final int WORDS = Leaf.SIDE / ROWS_IN_A_WORD;

    @Override
    public int level() {
        return Leaf.LEVEL;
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
        return new BitBaseCase(store, maker, kernels.create());
    }

    @Override
    public Node window(Planes cells, BigInteger left, BigInteger top, int level) {
        return cells.plane(0).window(left, top, level);
    }

    @Override
    public int copyIn(Node square, NodeMaker maker) {
        long[] words = new long[WORDS];
        for (int y = 0; y < Leaf.SIDE; y++) {
            words[y / ROWS_IN_A_WORD] |= (long) square.row(y) << (Leaf.SIDE * (y % ROWS_IN_A_WORD));
        }
        return maker.leaf(words);
    }

    @Override
    public Node copyOut(int square, int plane, NodeStore store, NodePool pool) {
        long[] page = store.leaves[square >>> NodeStore.PAGE_BITS];
        int first = store.leafOffset(square);
        return pool.leaf(page[first], page[first + 1], page[first + 2], page[first + 3]);
    }
}
