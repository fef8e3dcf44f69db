package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Copies a tree into the store. If the store fills up, a second call goes on where the first stopped. */
final class TreeImport {
    private final NodeMaker maker;
    private final Leaves leaves;

    /** The occupied cells, whose frame the copy takes. */
    private final Tree tree;

    private final Node root;
    private final int level;
    private final Map<Node, Integer> copied = new HashMap<>();

    TreeImport(Planes cells, Leaves leaves, NodeMaker maker) {
        this.maker = maker;
        this.leaves = leaves;
        tree = cells.occupied();
        level = Math.max(tree.level(), leaves.baseLevel());
        root = leaves.window(cells, tree.x(), tree.y(), level);
    }

    Universe run() {
        BigInteger half = BigInteger.ONE.shiftLeft(level - 1);
        return new Universe(
                copy(root, level), level, tree.x().add(half), tree.y().add(half));
    }

    IntStream nodesSoFar() {
        return copied.values().stream().mapToInt(Integer::intValue);
    }

    private int copy(Node node, int nodeLevel) {
        if (node.isEmpty()) {
            return 0;
        }
        Integer known = copied.get(node);
        if (known == null) {
            known = nodeLevel == leaves.copiedLevel()
                    ? leaves.copyIn(node, maker)
                    : maker.branch(
                            copy(node.child(0, 0), nodeLevel - 1),
                            copy(node.child(1, 0), nodeLevel - 1),
                            copy(node.child(0, 1), nodeLevel - 1),
                            copy(node.child(1, 1), nodeLevel - 1));
            copied.put(node, known);
        }
        return known;
    }
}
