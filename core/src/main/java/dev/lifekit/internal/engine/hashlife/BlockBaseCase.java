package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.kernel.SquareTable;
import dev.lifekit.internal.rule.BlockRule;
import java.util.stream.IntStream;

/**
 * The bottom of HashLife's recursion under a {@link BlockRule}. It steps four leaves, 16 x 16 cells, by up to 4 generations.
 *
 * <p>The cells are held as 8 x 8 <em>quads</em> of 2 x 2, in the form in which a {@link SquareTable} answers. Four neighbouring quads make a square, and
 * its middle takes the place of the first. So a generation leaves 7 x 7 quads that lie one cell further in, and four leave the leaf at the centre.
 */
final class BlockBaseCase implements Leaves.BaseCase {
    private static final int ACROSS = 8;
    private static final int ROUNDS = 4;
    private static final int ROWS = 8;
    private static final int TWO_CELLS = 0xFFFF;
    private static final long QUAD = 0xFFFF_0000_FFFFL;

    /** The places of the squares of all the rounds, in order. One long loop is much faster than many short ones. */
    private static final int[] PLACES = IntStream.rangeClosed(1, ROUNDS)
            .flatMap(round -> IntStream.range(0, ACROSS * (ACROSS - round)).filter(at -> at % ACROSS < ACROSS - round))
            .toArray();

    /** How many of those the first so many rounds have. */
    private static final int[] PLACES_AFTER = {0, 49, 49 + 36, 49 + 36 + 25, 49 + 36 + 25 + 16};

    private final NodeStore store;
    private final NodeMaker maker;
    private final SquareTable table;
    private final long[] quads = new long[ACROSS * ACROSS];
    private final long[] words = new long[ROWS];

    BlockBaseCase(NodeStore store, NodeMaker maker, SquareTable table) {
        this.store = store;
        this.maker = maker;
        this.table = table;
    }

    @Override
    public int centreAfter(int node, int generations, int parity) {
        for (int quarter = 0; quarter < 4; quarter++) {
            unpack(store.field(node, quarter), ACROSS / 2 * ((quarter & 1) + (quarter >> 1) * ACROSS));
        }
        int stepped = PLACES_AFTER[generations];
        for (int i = 0; i < PLACES.length; i++) {
            int at = PLACES[i];
            long upper = quads[at] | (quads[at + 1] << Short.SIZE);
            long lower = quads[at + ACROSS] | (quads[at + ACROSS + 1] << Short.SIZE);
            // After the last generation, a round only takes the middle as it is.
            quads[at] = i < stepped
                    ? table.middleAfter(upper, lower)
                    : (((upper >>> Integer.SIZE) | (lower << Integer.SIZE)) >>> Byte.SIZE) & QUAD;
        }
        for (int y = 0; y < ROWS; y += 2) {
            int at = y / 2 * ACROSS;
            long left = quads[at] | (quads[at + 1] << Short.SIZE);
            long right = quads[at + 2] | (quads[at + 3] << Short.SIZE);
            words[y] = Integer.toUnsignedLong((int) left) | (right << Integer.SIZE);
            words[y + 1] = (left >>> Integer.SIZE) | (right >>> Integer.SIZE << Integer.SIZE);
        }
        return maker.leaf(words);
    }

    @Override
    public long misses() {
        return table.misses();
    }

    private void unpack(int leaf, int corner) {
        long[] page = store.leaves[leaf >>> NodeStore.PAGE_BITS];
        int first = store.leafOffset(leaf);
        for (int y = 0; y < ROWS; y += 2) {
            for (int x = 0; x < ACROSS / 2; x++) {
                int shift = Short.SIZE * x;
                quads[corner + y / 2 * ACROSS + x] = ((page[first + y] >>> shift) & TWO_CELLS)
                        | (((page[first + y + 1] >>> shift) & TWO_CELLS) << Integer.SIZE);
            }
        }
    }
}
