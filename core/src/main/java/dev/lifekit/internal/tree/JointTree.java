package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The {@link Planes} of some cells as one quadtree, whose leaves are {@link StateLeaf}s. It is made for one walk, and is only read.
 *
 * @param x the left of the root
 * @param y the top of the root
 */
public record JointTree(Node root, int level, BigInteger x, BigInteger y) {
    public static JointTree of(Planes cells) {
        Tree frame = cells.occupied();
        return of(cells, frame.x(), frame.y(), frame.level());
    }

    /** The square of the given level whose top left cell is (x, y). */
    public static JointTree of(Planes cells, BigInteger x, BigInteger y, int level) {
        Node[] roots = new Node[cells.size()];
        Arrays.setAll(roots, bit -> cells.plane(bit).window(x, y, level));
        return new JointTree(join(roots, level, new NodePool(), new HashMap<>()), level, x, y);
    }

    /** Each distinct stack of squares is joined once. */
    private static Node join(Node[] stack, int level, NodePool pool, Map<List<Node>, Node> done) {
        boolean isEmpty = true;
        for (Node plane : stack) {
            isEmpty &= plane.isEmpty();
        }
        if (isEmpty) {
            return Node.EMPTY;
        }
        List<Node> key = Arrays.asList(stack);
        Node joint = done.get(key);
        if (joint == null) {
            joint = level == Leaf.LEVEL
                    ? new StateLeaf(stack)
                    : pool.branch((x, y) -> join(quarters(stack, x, y), level - 1, pool, done));
            done.put(key, joint);
        }
        return joint;
    }

    private static Node[] quarters(Node[] stack, int x, int y) {
        Node[] quarters = new Node[stack.length];
        for (int bit = 0; bit < stack.length; bit++) {
            quarters[bit] = stack[bit].child(x, y);
        }
        return quarters;
    }
}
