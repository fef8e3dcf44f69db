package dev.lifekit.internal.tree;

import java.math.BigInteger;

/**
 * Crops a tree to a box by four straight cuts, each of which clears one side of a line. The line crosses every node of
 * a level at the same offset, so each distinct node is cut once.
 */
final class Cropper {
    private final NodePool pool = new NodePool();
    private final Memo<Node> done = new Memo<>();
    private final BigInteger offset;
    private final boolean vertical;
    private final boolean keepBefore;

    private Cropper(BigInteger offset, boolean vertical, boolean keepBefore) {
        this.offset = offset;
        this.vertical = vertical;
        this.keepBefore = keepBefore;
    }

    static Node crop(Tree tree, Box box) {
        Node node = tree.root();
        node = new Cropper(box.left().subtract(tree.x()), true, false).root(node, tree.level());
        node = new Cropper(box.right().subtract(tree.x()), true, true).root(node, tree.level());
        node = new Cropper(box.top().subtract(tree.y()), false, false).root(node, tree.level());
        return new Cropper(box.bottom().subtract(tree.y()), false, true).root(node, tree.level());
    }

    private Node root(Node root, int level) {
        if (offset.signum() <= 0) {
            return keepBefore ? Node.EMPTY : root;
        }
        if (offset.bitLength() > level) {
            return keepBefore ? root : Node.EMPTY;
        }
        return cut(root, level);
    }

    private Node cut(Node node, int level) {
        if (node.isEmpty()) {
            return node;
        }
        Node result = done.get(node);
        if (result == null) {
            result = level == Leaf.LEVEL ? cutLeaf(node) : cutBranch(node, level);
            done.put(node, result);
        }
        return result;
    }

    private Node cutBranch(Node node, int level) {
        int crossed = offset.testBit(level - 1) ? 1 : 0;
        return pool.branch((x, y) -> {
            int half = vertical ? x : y;
            if (half == crossed) {
                return cut(node.child(x, y), level - 1);
            }
            return (half < crossed) == keepBefore ? node.child(x, y) : Node.EMPTY;
        });
    }

    private Node cutLeaf(Node leaf) {
        int before = (1 << (offset.intValue() & (Leaf.SIDE - 1))) - 1;
        int kept = keepBefore ? before : ~before;
        return pool.leaf(y -> leaf.row(y) & (vertical ? kept : -((kept >> y) & 1)));
    }
}
