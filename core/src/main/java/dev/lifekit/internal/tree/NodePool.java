package dev.lifekit.internal.tree;

import dev.lifekit.internal.limits.Deadline;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Makes nodes, and hands out the same one for the same content. A pool lives for one operation, on one thread, so it
 * needs no lock and keeps nothing alive. It follows that equal squares from different pools are different objects:
 * identity proves that two squares are equal, but not that they differ.
 */
public final class NodePool {
    private static final int BRANCHES_BETWEEN_CHECKS = 1024;
    private static final long GOLDEN = 0x9E3779B97F4A7C15L;

    private @Nullable Node[] slots = new Node[32];
    private int size;
    private int branchesAskedFor;

    /** The leaf whose row {@code y} is the low 16 bits of {@code rows.applyAsInt(y)}. */
    public Node leaf(IntUnaryOperator rows) {
        return leaf(word(rows, 0), word(rows, 4), word(rows, 8), word(rows, 12));
    }

    /** The leaf cut from 16 words of {@code rows}, starting at index {@code top} and bit {@code left}. */
    public Node leaf(long[] rows, int top, int left) {
        return leaf(
                word(rows, top, left),
                word(rows, top + 4, left),
                word(rows, top + 8, left),
                word(rows, top + 12, left));
    }

    /** One plane of the 16 x 16 states that start at {@code corner}, in rows that lie {@code stride} apart. */
    public Node leaf(byte[] states, int corner, int stride, int bit) {
        return leaf(y -> {
            int row = 0;
            for (int x = 0; x < Leaf.SIDE; x++) {
                row |= ((states[corner + y * stride + x] >> bit) & 1) << x;
            }
            return row;
        });
    }

    /** The leaf with these words, as {@link Leaf} describes them. */
    public Node leaf(long w0, long w1, long w2, long w3) {
        if ((w0 | w1 | w2 | w3) == 0) {
            return Node.EMPTY;
        }
        int hash = hash(w0, w1, w2, w3);
        for (int slot = hash; ; slot++) {
            Node found = slots[slot & (slots.length - 1)];
            if (found == null) {
                return add(slot, new Leaf(hash, w0, w1, w2, w3));
            }
            if (found instanceof Leaf leaf && leaf.holds(w0, w1, w2, w3)) {
                return found;
            }
        }
    }

    /** Every operation that makes a tree comes through here, so this is where they all keep to the {@link Deadline}. */
    public Node branch(Node nw, Node ne, Node sw, Node se) {
        if (++branchesAskedFor % BRANCHES_BETWEEN_CHECKS == 0) {
            Deadline.check();
        }
        int occupied =
                (nw.isEmpty() ? 0 : 1) | (ne.isEmpty() ? 0 : 2) | (sw.isEmpty() ? 0 : 4) | (se.isEmpty() ? 0 : 8);
        Node simple = switch (occupied) {
            case 0 -> Node.EMPTY;
            case 1 -> Lone.around(nw, 0, 0);
            case 2 -> Lone.around(ne, 1, 0);
            case 4 -> Lone.around(sw, 0, 1);
            case 8 -> Lone.around(se, 1, 1);
            default -> null;
        };
        if (simple != null) {
            return simple;
        }
        int hash = hash(nw.hash, ne.hash, sw.hash, se.hash);
        for (int slot = hash; ; slot++) {
            Node found = slots[slot & (slots.length - 1)];
            if (found == null) {
                return add(slot, new Branch(hash, nw, ne, sw, se));
            }
            if (found instanceof Branch branch && branch.holds(nw, ne, sw, se)) {
                return found;
            }
        }
    }

    /** Gives the quarter in column {@code x} and row {@code y} of a square. */
    public interface Quarters {
        Node at(int x, int y);
    }

    public Node branch(Quarters quarters) {
        return branch(quarters.at(0, 0), quarters.at(1, 0), quarters.at(0, 1), quarters.at(1, 1));
    }

    private Node add(int slot, Node node) {
        slots[slot & (slots.length - 1)] = node;
        if (++size > slots.length / 2) {
            grow();
        }
        return node;
    }

    private void grow() {
        @Nullable Node[] old = slots;
        slots = new Node[old.length * (old.length < 1 << 16 ? 4 : 2)];
        int mask = slots.length - 1;
        for (Node node : old) {
            if (node != null) {
                int slot = node.hash & mask;
                while (slots[slot] != null) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = node;
            }
        }
    }

    private static long word(IntUnaryOperator rows, int top) {
        long word = 0;
        for (int y = 0; y < 4; y++) {
            word |= (long) (rows.applyAsInt(top + y) & Leaf.FULL_ROW) << (Leaf.SIDE * y);
        }
        return word;
    }

    private static long word(long[] rows, int top, int left) {
        long word = 0;
        for (int y = 0; y < 4; y++) {
            word |= ((rows[top + y] >>> left) & Leaf.FULL_ROW) << (Leaf.SIDE * y);
        }
        return word;
    }

    private static int hash(long a, long b, long c, long d) {
        return (int) mix(mix(mix(mix(mix(a + 1) + b) + c) + d));
    }

    static long mix(long value) {
        long product = value * GOLDEN;
        return product ^ (product >>> 32);
    }
}
