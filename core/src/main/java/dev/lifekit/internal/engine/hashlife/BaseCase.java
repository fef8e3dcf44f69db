package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;

import dev.lifekit.internal.engine.kernel.Kernel;
import java.util.Arrays;

/** Steps four leaves, 64 x 64 cells, by up to 16 generations, and gives the leaf at their centre. */
final class BaseCase {
    private static final int SIDE = 64;
    private static final long LOW = 0xFFFF_FFFFL;

    private final NodeStore store;
    private final NodeMaker maker;
    private final Kernel[] kernels;
    private final long[] rows = new long[SIDE + Kernel.PADDING];
    private final long[] words = new long[LEAF_WORDS];

    BaseCase(NodeStore store, NodeMaker maker, Kernel[] kernels) {
        this.store = store;
        this.maker = maker;
        this.kernels = kernels;
    }

    int centreAfter(int node, int generations, int parity) {
        unpack(store.field(node, 0), store.field(node, 1), 0);
        unpack(store.field(node, 2), store.field(node, 3), SIDE / 2);
        long[] strip = rows;
        // All live rows lie from top up to bottom. Each generation moves the picture up a row and spoils two.
        int top = 0;
        int bottom = SIDE;
        for (int done = 0; done < generations; done++) {
            while (top < bottom && strip[top] == 0) {
                top++;
            }
            if (top == bottom) {
                return 0;
            }
            while (strip[bottom - 1] == 0) {
                bottom--;
            }
            top = Math.max(top - 2, 0);
            bottom = Math.min(bottom, SIDE - 2 - 2 * done);
            kernels[(parity + done) & 1].step(strip, top, bottom);
            strip[bottom] = 0;
            strip[bottom + 1] = 0;
        }
        Arrays.fill(strip, bottom, SIDE, 0);
        int first = SIDE / 4 - generations;
        for (int i = 0; i < LEAF_WORDS; i++) {
            words[i] = ((strip[first + i] >>> 16) & LOW) | ((strip[first + i + LEAF_WORDS] << 16) & ~LOW);
        }
        return maker.leaf(words);
    }

    private void unpack(int west, int east, int firstRow) {
        long[] westPage = store.leaves[west >>> PAGE_BITS];
        long[] eastPage = store.leaves[east >>> PAGE_BITS];
        int westAt = NodeStore.leafOffset(west);
        int eastAt = NodeStore.leafOffset(east);
        for (int i = 0; i < LEAF_WORDS; i++) {
            long left = westPage[westAt + i];
            long right = eastPage[eastAt + i];
            rows[firstRow + i] = (left & LOW) | (right << 32);
            rows[firstRow + i + LEAF_WORDS] = (left >>> 32) | (right & ~LOW);
        }
    }
}
