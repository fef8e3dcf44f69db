package dev.lifekit.internal.tree;

import dev.lifekit.internal.limits.Deadline;
import java.util.HashMap;
import java.util.Map;

/**
 * Counts the horizontal runs of a tree without visiting them, so that an oversized output is refused at once. A square
 * has the runs of its quarters, less one for each row in which a run passes from a western quarter to an eastern one.
 */
public final class RunCount {
    private record Pair(Node left, Node right) {}

    private final Memo<Double> runs = new Memo<>();
    private final Map<Pair, Double> joins = new HashMap<>();

    private RunCount() {}

    public static double of(Tree tree) {
        return new RunCount().runs(tree.root(), tree.level());
    }

    private double runs(Node node, int level) {
        if (node.isEmpty() || level == Leaf.LEVEL) {
            int starts = 0;
            for (int y = 0; y < Leaf.SIDE; y++) {
                starts += Integer.bitCount(node.row(y) & ~(node.row(y) << 1));
            }
            return starts;
        }
        Double known = runs.get(node);
        if (known == null) {
            known = 0.0;
            for (int y = 0; y < 2; y++) {
                Node left = node.child(0, y);
                Node right = node.child(1, y);
                known += runs(left, level - 1) + runs(right, level - 1) - joins(left, right, level - 1);
            }
            runs.put(node, known);
        }
        return known;
    }

    /** The rows in which a run passes from one square into its right-hand neighbour. */
    private double joins(Node left, Node right, int level) {
        if (left.isEmpty() || right.isEmpty()) {
            return 0;
        }
        if (level == Leaf.LEVEL) {
            int rows = 0;
            for (int y = 0; y < Leaf.SIDE; y++) {
                rows += (left.row(y) >> (Leaf.SIDE - 1)) & right.row(y);
            }
            return rows;
        }
        Pair pair = new Pair(left, right);
        Double known = joins.get(pair);
        if (known == null) {
            Deadline.check();
            known = joins(left.child(1, 0), right.child(0, 0), level - 1)
                    + joins(left.child(1, 1), right.child(0, 1), level - 1);
            joins.put(pair, known);
        }
        return known;
    }
}
