package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Assembles a tree from leaves at scattered places, which are counted in leaves, not cells. It works like a radix sort:
 * the top bit of y and of x splits the leaves into four quarters, the next bit splits each of those, and so on.
 */
public final class LeafAssembler {
    private final NodePool pool;
    private Node[] leaves = new Node[16];
    private long[] xs = new long[16];
    private long[] ys = new long[16];
    private int size;

    public LeafAssembler(NodePool pool) {
        this.pool = pool;
    }

    /** Puts a leaf at a place that has none yet. */
    public void add(Node leaf, long x, long y) {
        if (leaf.isEmpty()) {
            return;
        }
        if (size == leaves.length) {
            leaves = Arrays.copyOf(leaves, 2 * size);
            xs = Arrays.copyOf(xs, 2 * size);
            ys = Arrays.copyOf(ys, 2 * size);
        }
        leaves[size] = leaf;
        xs[size] = x;
        ys[size++] = y;
    }

    public Tree assemble() {
        if (size == 0) {
            return Tree.EMPTY;
        }
        long minX = xs[0];
        long minY = ys[0];
        long maxX = minX;
        long maxY = minY;
        for (int i = 1; i < size; i++) {
            minX = Math.min(minX, xs[i]);
            minY = Math.min(minY, ys[i]);
            maxX = Math.max(maxX, xs[i]);
            maxY = Math.max(maxY, ys[i]);
        }
        // The root's quarters lie on multiples of their side, so that what repeats at a power of two is shared.
        int bit = 0;
        while ((maxX >> bit) - (minX >> bit) > 1 || (maxY >> bit) - (minY >> bit) > 1) {
            bit++;
        }
        long left = (minX >> bit) << bit;
        long top = (minY >> bit) << bit;
        for (int i = 0; i < size; i++) {
            xs[i] -= left;
            ys[i] -= top;
        }
        return Tree.of(
                assemble(0, size, bit),
                Leaf.LEVEL + bit + 1,
                BigInteger.valueOf(left).shiftLeft(Leaf.LEVEL),
                BigInteger.valueOf(top).shiftLeft(Leaf.LEVEL));
    }

    private Node assemble(int from, int to, int bit) {
        if (from == to) {
            return Node.EMPTY;
        }
        if (bit < 0) {
            return leaves[from];
        }
        // One call in a loop, not four: the JIT would inline each of them, and take longer than the work does.
        int[] starts = {from, 0, partition(ys, from, to, bit), 0, to};
        Node[] quarters = new Node[4];
        for (int i = 0; i < 4; i++) {
            if (i % 2 == 0) {
                starts[i + 1] = partition(xs, starts[i], starts[i + 2], bit);
            }
            quarters[i] = assemble(starts[i], starts[i + 1], bit - 1);
        }
        return pool.branch(quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    /** Moves the leaves whose coordinate has {@code bit} clear to the front, and says where the others start. */
    private int partition(long[] coordinates, int from, int to, int bit) {
        int front = from;
        for (int i = from; i < to; i++) {
            if (((coordinates[i] >>> bit) & 1) == 0) {
                swap(front++, i);
            }
        }
        return front;
    }

    private void swap(int i, int j) {
        Node leaf = leaves[i];
        long x = xs[i];
        long y = ys[i];
        leaves[i] = leaves[j];
        xs[i] = xs[j];
        ys[i] = ys[j];
        leaves[j] = leaf;
        xs[j] = x;
        ys[j] = y;
    }
}
