package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * One thread's way to find or add nodes, without locks.
 *
 * <p>A look-up probes the table until it finds the node or a free slot. In the second case the node is written into a
 * page that the thread has to itself, and is then published by a compare-and-set on the slot. If another thread takes
 * the slot first, the entry is erased and the probe goes on, starting with the other thread's node, which may well be
 * the same square.
 *
 * <p>Any method that may add a node throws {@link Pause} when there is no room.
 */
final class NodeMaker {
    private static final VarHandle INTS = MethodHandles.arrayElementVarHandle(int[].class);

    private final NodeStore store;

    /** The last entries taken in this thread's pages. */
    private int lastBranch = PAGE - 1;

    private int lastLeaf = PAGE - 1;

    NodeMaker(NodeStore store) {
        this.store = store;
    }

    /** Gives up the pages, as is needed after a collection. */
    void reset() {
        lastBranch = PAGE - 1;
        lastLeaf = PAGE - 1;
    }

    int branch(int nw, int ne, int sw, int se) {
        return (nw | ne | sw | se) == 0 ? 0 : branch(NodeStore.hash(nw, ne, sw, se), nw, ne, sw, se);
    }

    /** The same for a square that is not empty, whose hash is known. The search starts at the slot that the hash names. */
    int branch(long hash, int nw, int ne, int sw, int se) {
        int[] slots = store.slots;
        int mask = slots.length - 1;
        int tag = (int) hash & ~mask;
        for (int slot = NodeStore.slot(hash); ; slot++) {
            int entry = slots[slot & mask];
            if (entry == 0) {
                entry = addBranch(slot & mask, tag, nw, ne, sw, se);
            }
            VarHandle.acquireFence();
            if ((entry & ~mask) == tag && store.isBranch(entry & mask, nw, ne, sw, se)) {
                return entry & mask;
            }
        }
    }

    private int addBranch(int slot, int tag, int nw, int ne, int sw, int se) {
        int node = unusedAfter(lastBranch, false);
        lastBranch = node;
        int[] page = store.branches[node >>> PAGE_BITS];
        int at = NodeStore.branchOffset(node);
        page[at] = nw;
        page[at + 1] = ne;
        page[at + 2] = sw;
        page[at + 3] = se;
        return publish(slot, tag, node);
    }

    /** The leaf with these words. */
    int leaf(long[] words) {
        long any = 0;
        for (int i = 0; i < words.length; i++) {
            any |= words[i];
        }
        if (any == 0) {
            return 0;
        }
        long hash = store.hash(words, 0);
        int[] slots = store.slots;
        int mask = slots.length - 1;
        int tag = (int) hash & ~mask;
        for (int slot = NodeStore.slot(hash); ; slot++) {
            int entry = slots[slot & mask];
            if (entry == 0) {
                lastLeaf = unusedAfter(lastLeaf, true);
                System.arraycopy(
                        words, 0, store.leaves[lastLeaf >>> PAGE_BITS], store.leafOffset(lastLeaf), words.length);
                entry = publish(slot & mask, tag, lastLeaf);
            }
            VarHandle.acquireFence();
            int at = store.leafOffset(entry);
            if ((entry & ~mask) == tag
                    && Arrays.equals(
                            words,
                            0,
                            words.length,
                            store.leaves[(entry & mask) >>> PAGE_BITS],
                            at,
                            at + words.length)) {
                return entry & mask;
            }
        }
    }

    /** Returns what the slot holds afterwards, which is another thread's node if that one came first. */
    private int publish(int slot, int tag, int node) {
        int rival = (int) INTS.compareAndExchange(store.slots, slot, 0, tag | node);
        if (rival == 0) {
            return tag | node;
        }
        store.erase(node);
        return rival;
    }

    /** The next unused entry in this thread's page, or in a newly claimed page if that one is full. */
    private int unusedAfter(int last, boolean leaf) {
        int node = last;
        do {
            if ((++node & (PAGE - 1)) == 0) {
                node = store.claimPage(leaf) << PAGE_BITS;
                if (node == 0) {
                    throw new Pause(true);
                }
            }
        } while (store.isUsed(node));
        return node;
    }
}
