package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;

/** Copies one plane of a pattern out of the store. */
final class TreeExport {
    private final NodeStore store;
    private final Leaves leaves;
    private final int plane;
    private final NodePool pool = new NodePool();
    private final Map<Integer, Node> copied = new HashMap<>();

    private TreeExport(NodeStore store, Leaves leaves, int plane) {
        this.store = store;
        this.leaves = leaves;
        this.plane = plane;
    }

    static Planes of(Universe universe, NodeStore store, Leaves leaves) {
        BigInteger half = BigInteger.ONE.shiftLeft(universe.level() - 1);
        return Planes.of(
                leaves.planes(),
                plane -> Tree.of(
                        new TreeExport(store, leaves, plane).copy(universe.root(), universe.level()),
                        universe.level(),
                        universe.centreX().subtract(half),
                        universe.centreY().subtract(half)));
    }

    private Node copy(int node, int level) {
        if (node == 0) {
            return Node.EMPTY;
        }
        Node known = copied.get(node);
        if (known == null) {
            known = level == leaves.copiedLevel()
                    ? leaves.copyOut(node, plane, store, pool)
                    : pool.branch((x, y) -> copy(store.field(node, x + 2 * y), level - 1));
            copied.put(node, known);
        }
        return known;
    }
}
