package dev.lifekit.internal.formats.macrocell;

import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.StandardFrame;
import dev.lifekit.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * One plane of the squares of a macrocell file, by their numbers. Our own leaves are 16 x 16, so a smaller square is held as a word, with a byte to a
 * row, until four of level 3 make a leaf.
 */
final class PlaneSquares {
    private final NodePool pool = new NodePool();
    private long[] words;
    private final List<Node> nodes;

    /** The first so many squares are empty in this plane. */
    PlaneSquares(int squares) {
        words = new long[squares];
        nodes = new ArrayList<>(Collections.nCopies(squares, Node.EMPTY));
    }

    void addWord(long word) {
        add(Node.EMPTY, word);
    }

    /** Adds a square of four earlier ones, or at level 1 of four cells that are each 0 or 1. */
    void addSquare(int level, int nw, int ne, int sw, int se) {
        if (level > Leaf.LEVEL) {
            add(pool.branch(nodes.get(nw), nodes.get(ne), nodes.get(sw), nodes.get(se)), 0);
        } else if (level == Leaf.LEVEL) {
            add(leaf(words[nw], words[ne], words[sw], words[se]), 0);
        } else {
            addWord(
                    level == 1
                            ? join(nw, ne, sw, se, 1)
                            : join(words[nw], words[ne], words[sw], words[se], 1 << (level - 1)));
        }
    }

    private static long join(long nw, long ne, long sw, long se, int half) {
        return nw | (ne << half) | (sw << (8 * half)) | (se << (9 * half));
    }

    /** Joins four words of 8 x 8 cells into one of our leaves. */
    private Node leaf(long nw, long ne, long sw, long se) {
        return pool.leaf(y ->
                (int) ((((y < 8 ? nw : sw) >>> (8 * (y & 7))) & 0xFF) | (((y < 8 ? ne : se) >>> (8 * (y & 7))) << 8)));
    }

    private void add(Node node, long word) {
        if (nodes.size() == words.length) {
            words = Arrays.copyOf(words, 2 * words.length);
        }
        words[nodes.size()] = word;
        nodes.add(node);
    }

    /** The last square, which has this level, in its place as the root. */
    Tree root(int level) {
        int last = nodes.size() - 1;
        return Tree.of(
                level < Leaf.LEVEL ? leaf(words[last], 0, 0, 0) : nodes.get(last),
                Math.max(level, Leaf.LEVEL),
                StandardFrame.left(level),
                StandardFrame.top(level));
    }
}
