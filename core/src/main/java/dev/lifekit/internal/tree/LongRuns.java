package dev.lifekit.internal.tree;

import java.util.ArrayList;
import java.util.List;

/**
 * Builds a tree from very long runs, in time that follows their number and not their length. Where every run passes
 * right through a square, its eastern quarters are the same as its western ones, and are not built again.
 */
final class LongRuns {
    /** Coordinates count from the top left of the 64-bit range, and so are unsigned. */
    private record Run(long y, long first, long last) {}

    private final List<Run> runs = new ArrayList<>();

    void add(long y, long firstX, long lastX) {
        runs.add(new Run(y - Long.MIN_VALUE, firstX - Long.MIN_VALUE, lastX - Long.MIN_VALUE));
    }

    Tree build() {
        return Tree.of(build(new NodePool(), runs, Long.SIZE, 0), Long.SIZE, Box.RANGE.left(), Box.RANGE.top());
    }

    /** The square that starts at column {@code left}, given the runs that enter it. */
    private static Node build(NodePool pool, List<Run> inside, int level, long left) {
        if (inside.isEmpty()) {
            return Node.EMPTY;
        }
        if (level == Leaf.LEVEL) {
            return leaf(pool, inside, left);
        }
        long half = 1L << (level - 1);
        long right = left + half + half - 1;
        Node[] quarters = new Node[4];
        for (int y = 0; y < 2; y++) {
            List<Run> west = new ArrayList<>();
            List<Run> east = new ArrayList<>();
            boolean allPassThrough = true;
            for (Run run : inside) {
                if (((run.y >>> (level - 1)) & 1) == y) {
                    allPassThrough &= !isBefore(left, run.first) && !isBefore(run.last, right);
                    if (isBefore(run.first, left + half)) {
                        west.add(run);
                    }
                    if (!isBefore(run.last, left + half)) {
                        east.add(run);
                    }
                }
            }
            quarters[2 * y] = build(pool, west, level - 1, left);
            quarters[2 * y + 1] = allPassThrough ? quarters[2 * y] : build(pool, east, level - 1, left + half);
        }
        return pool.branch(quarters[0], quarters[1], quarters[2], quarters[3]);
    }

    private static Node leaf(NodePool pool, List<Run> inside, long left) {
        long[] rows = new long[Leaf.SIDE];
        for (Run run : inside) {
            long first = isBefore(run.first, left) ? 0 : run.first - left;
            long last = isBefore(run.last, left + Leaf.SIDE - 1) ? run.last - left : Leaf.SIDE - 1;
            rows[(int) run.y & (Leaf.SIDE - 1)] |= (2L << last) - (1L << first);
        }
        return pool.leaf(rows, 0, 0);
    }

    private static boolean isBefore(long a, long b) {
        return Long.compareUnsigned(a, b) < 0;
    }
}
