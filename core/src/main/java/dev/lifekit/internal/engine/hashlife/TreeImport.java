package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** Copies a tree into the store. If the store fills up, a second call goes on where the first stopped. */
final class TreeImport {
    private final NodeMaker maker;
    private final Tree tree;
    private final Node root;
    private final int level;
    private final Map<Node, Integer> copied = new HashMap<>();
    private final long[] words = new long[NodeStore.LEAF_WORDS];

    TreeImport(Tree tree, NodeMaker maker) {
        this.maker = maker;
        this.tree = tree;
        level = Math.max(tree.level(), Step.BASE_LEVEL);
        root = tree.window(tree.x(), tree.y(), level);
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
            known = nodeLevel == NodeStore.LEAF_LEVEL
                    ? copyLeaf(node)
                    : maker.branch(
                            copy(node.child(0, 0), nodeLevel - 1),
                            copy(node.child(1, 0), nodeLevel - 1),
                            copy(node.child(0, 1), nodeLevel - 1),
                            copy(node.child(1, 1), nodeLevel - 1));
            copied.put(node, known);
        }
        return known;
    }

    /** A leaf of the store is four of the tree's leaves. Its word y is row y of each, in reading order. */
    private int copyLeaf(Node node) {
        for (int y = 0; y < Leaf.SIDE; y++) {
            long word = 0;
            for (int quarter = 0; quarter < 4; quarter++) {
                word |= (long) node.child(quarter & 1, quarter >> 1).row(y) << (Leaf.SIDE * quarter);
            }
            words[y] = word;
        }
        return maker.leaf(words);
    }
}
