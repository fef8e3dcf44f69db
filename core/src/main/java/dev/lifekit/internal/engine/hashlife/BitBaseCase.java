package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.NE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.NW;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.SE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.SW;

import dev.lifekit.internal.engine.kernel.Kernel;
import java.util.Arrays;

/**
 * The bottom of HashLife's recursion in two states. It steps four leaves, 64 x 64 cells, by up to 16 generations with a
 * {@link Kernel}, and gives the leaf at their centre.
 *
 * <p>A row of 64 cells is one word, so the square is simply a short strip. Nothing is known of what lies outside it,
 * and each generation spoils one more cell on every side. After 16, the middle 32 x 32 cells are still right.
 *
 * <p>The textbook recursion goes down to 4 x 4 cells. It stops here because a cache miss costs as much as stepping a
 * hundred rows, so large leaves and few nodes win.
 */
final class BitBaseCase implements Leaves.BaseCase {
    private static final int SIDE = 64;
    private static final int LEAF_SIDE = SIDE / 2;

    /** How far the centre lies from each side. */
    private static final int RIM = SIDE / 4;

    private static final long LOW_HALF = 0xFFFF_FFFFL;

    private final NodeStore store;
    private final NodeMaker maker;
    private final Kernel[] kernels;
    private final long[] rows = new long[SIDE + Kernel.PADDING];
    private final long[] words = new long[BitLeaves.WORDS];

    BitBaseCase(NodeStore store, NodeMaker maker, Kernel[] kernels) {
        this.store = store;
        this.maker = maker;
        this.kernels = kernels;
    }

    @Override
    public int centreAfter(int node, int generations, int parity) {
        unpack(store.field(node, NW), store.field(node, NE), 0);
        unpack(store.field(node, SW), store.field(node, SE), LEAF_SIDE);
        long[] strip = rows;
        // Only the rows from top up to bottom hold live cells, so only those are stepped. The kernel moves the picture
        // up a row in each generation, which leaves both newly spoilt rows at the bottom.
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
        // The centre has moved up with the picture. Each word of a leaf takes two of its rows, 16 apart.
        int first = RIM - generations;
        for (int i = 0; i < BitLeaves.WORDS; i++) {
            words[i] =
                    ((strip[first + i] >>> RIM) & LOW_HALF) | ((strip[first + i + BitLeaves.WORDS] << RIM) & ~LOW_HALF);
        }
        return maker.leaf(words);
    }

    /** Lays two leaves side by side in 32 rows of the strip. */
    private void unpack(int west, int east, int firstRow) {
        long[] westPage = store.leaves[west >>> PAGE_BITS];
        long[] eastPage = store.leaves[east >>> PAGE_BITS];
        int westAt = store.leafOffset(west);
        int eastAt = store.leafOffset(east);
        for (int i = 0; i < BitLeaves.WORDS; i++) {
            long left = westPage[westAt + i];
            long right = eastPage[eastAt + i];
            rows[firstRow + i] = (left & LOW_HALF) | (right << LEAF_SIDE);
            rows[firstRow + i + BitLeaves.WORDS] = (left >>> LEAF_SIDE) | (right & ~LOW_HALF);
        }
    }
}
