package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.BitLeaves.ROWS_IN_A_WORD;
import static dev.lifekit.internal.engine.hashlife.BitLeaves.WORDS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;

import dev.lifekit.internal.engine.kernel.Kernel;
import dev.lifekit.internal.tree.Leaf;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The bottom of HashLife's recursion in two states. It steps squares of four leaves, 32 x 32 cells, by up to 8 generations with a
 * {@link Kernel}, and gives the leaf at the centre of each.
 *
 * <p>A kernel is fastest on a long strip of full words. So the squares of a batch are laid two abreast, and stepped together:
 *
 * <pre>
 *               bits 0 to 31   bits 32 to 63
 * rows  0 to 31   square 0       square 1
 * rows 32 to 63   square 2       square 3
 * </pre>
 *
 * <p>The squares have nothing to do with each other, so each generation spoils one more cell along every side. After 8, the
 * middle 16 x 16 cells of each are still right.
 */
final class BitBaseCase implements Leaves.BaseCase {
    private static final int SIDE = 2 * Leaf.SIDE;

    /** How far the centre lies from each side. */
    private static final int RIM = SIDE / 4;

    private static final long LOW_HALF = 0xFFFF_FFFFL;
    private static final long EVEN_QUARTERS = 0x0000_FFFF_0000_FFFFL;

    /** For each generation, the cells of the strip that can still be right after it. */
    private static final long[][] UNSPOILT =
            IntStream.rangeClosed(1, RIM).mapToObj(BitBaseCase::inset).toArray(long[][]::new);

    private final NodeStore store;
    private final NodeMaker maker;
    private final Kernel[] kernels;
    private final long[] strip = new long[SIDE * Solver.LARGEST_BATCH / 2 + Kernel.PADDING];
    private final long[] words = new long[WORDS];
    private final int[] oneNode = new int[1];

    BitBaseCase(NodeStore store, NodeMaker maker, Kernel[] kernels) {
        this.store = store;
        this.maker = maker;
        this.kernels = kernels;
    }

    private static long[] inset(int depth) {
        long columns = (LOW_HALF >>> (2 * depth)) << depth;
        long[] rows = new long[SIDE * Solver.LARGEST_BATCH / 2 + Kernel.PADDING];
        for (int top = 0; top + SIDE <= rows.length; top += SIDE) {
            Arrays.fill(rows, top + depth, top + SIDE - depth, columns | (columns << SIDE));
        }
        return rows;
    }

    @Override
    public int centreAfter(int node, int generations, int parity) {
        oneNode[0] = node;
        replaceByCentres(oneNode, 1, generations, parity);
        return oneNode[0];
    }

    @Override
    public void replaceByCentres(int[] nodes, int count, int generations, int parity) {
        int pairs = (count + 1) / 2;
        layOut(nodes, count, pairs);
        // The kernel moves the picture up a row in each generation, which leaves both newly spoilt rows at the bottom.
        for (int done = 0; done < generations; done++) {
            Kernel kernel = kernels[(parity + done) & 1];
            kernel.focus(UNSPOILT[done], done);
            kernel.step(strip, 0, SIDE * pairs - 2 - 2 * done);
        }
        for (int pair = 0; pair < pairs; pair++) {
            int centre = SIDE * pair + RIM - generations;
            for (int word = 0; word < WORDS; word++) {
                transpose(centre + ROWS_IN_A_WORD * word, RIM);
            }
            nodes[2 * pair] = leafAt(centre);
            if (2 * pair + 1 < count) {
                nodes[2 * pair + 1] = leafAt(centre + 2);
            }
        }
    }

    /** Four leaves lie side by side. One word of each is put into four rows of the strip, and those are then transposed. */
    private void layOut(int[] nodes, int count, int pairs) {
        for (int i = 0; i < 2 * 4 * pairs; i++) {
            int square = i >> 2;
            int quarter = i & 3;
            int leaf = square < count ? store.field(nodes[square], quarter) : 0;
            long[] page = store.leaves[leaf >>> PAGE_BITS];
            int from = store.leafOffset(leaf);
            int top = SIDE * (square >> 1) + Leaf.SIDE * (quarter >> 1);
            int column = 2 * (square & 1) + (quarter & 1);
            for (int word = 0; word < WORDS; word++) {
                strip[top + ROWS_IN_A_WORD * word + column] = page[from + word];
            }
        }
        for (int top = 0; top < SIDE * pairs; top += ROWS_IN_A_WORD) {
            transpose(top, 0);
        }
    }

    private int leafAt(int first) {
        for (int word = 0; word < WORDS; word++) {
            words[word] = strip[first + ROWS_IN_A_WORD * word];
        }
        return maker.leaf(words);
    }

    /**
     * Drops the first cells of four words of the strip, and swaps quarter j of word i with quarter i of word j. That turns a word
     * of each of four leaves into four rows of the picture, and back.
     */
    private void transpose(int top, int dropped) {
        long a = strip[top] >>> dropped;
        long b = strip[top + 1] >>> dropped;
        long c = strip[top + 2] >>> dropped;
        long d = strip[top + 3] >>> dropped;
        long evenOfAb = (a & EVEN_QUARTERS) | ((b << Leaf.SIDE) & ~EVEN_QUARTERS);
        long oddOfAb = ((a >>> Leaf.SIDE) & EVEN_QUARTERS) | (b & ~EVEN_QUARTERS);
        long evenOfCd = (c & EVEN_QUARTERS) | ((d << Leaf.SIDE) & ~EVEN_QUARTERS);
        long oddOfCd = ((c >>> Leaf.SIDE) & EVEN_QUARTERS) | (d & ~EVEN_QUARTERS);
        strip[top] = (evenOfAb & LOW_HALF) | (evenOfCd << SIDE);
        strip[top + 1] = (oddOfAb & LOW_HALF) | (oddOfCd << SIDE);
        strip[top + 2] = (evenOfAb >>> SIDE) | (evenOfCd & ~LOW_HALF);
        strip[top + 3] = (oddOfAb >>> SIDE) | (oddOfCd & ~LOW_HALF);
    }
}
