package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Copies a pattern out of the store. */
final class TreeExport {
    private final NodeStore store;
    private final NodePool pool = new NodePool();
    private final Map<Integer, Node> copied = new HashMap<>();

    private TreeExport(NodeStore store) {
        this.store = store;
    }

    static Tree of(Universe universe, NodeStore store) {
        BigInteger half = BigInteger.ONE.shiftLeft(universe.level() - 1);
        Node root = new TreeExport(store).copy(universe.root());
        return Tree.of(
                root,
                universe.level(),
                universe.centreX().subtract(half),
                universe.centreY().subtract(half));
    }

    private Node copy(int node) {
        if (node == 0) {
            return Node.EMPTY;
        }
        Node known = copied.get(node);
        if (known == null) {
            long[] page = store.leaves[node >>> NodeStore.PAGE_BITS];
            known = store.isLeaf(node)
                    ? pool.branch((x, y) -> pool.leaf(page, NodeStore.leafOffset(node), Leaf.SIDE * (x + 2 * y)))
                    : pool.branch((x, y) -> copy(store.field(node, x + 2 * y)));
            copied.put(node, known);
        }
        return known;
    }
}
