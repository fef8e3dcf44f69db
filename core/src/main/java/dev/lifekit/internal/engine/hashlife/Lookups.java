package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.RESULT;

import java.lang.invoke.VarHandle;

/**
 * Finds or makes many branches at once.
 *
 * <p>A look-up misses the cache twice, on its slot and then on its node, and each miss takes as long as a few hundred
 * instructions. But a processor can wait for a dozen misses together, if their loads are close to each other and no
 * decision lies between them. So all the slots are fetched in one tight loop, and all the nodes in another. The real
 * look-ups come last, and find everything in the cache.
 */
final class Lookups {
    private final NodeStore store;
    private final NodeMaker maker;

    /** Four entries for each branch that is wanted. The other arrays have one. */
    private final int[] quarters;

    private final int[] places;
    private final long[] hashes;
    private final int[] likelyNodes;
    private int count;

    /** Takes the values of loads that are made only to fill the cache, or else the JIT would drop them. */
    @SuppressWarnings("UnusedVariable")
    private int fetched;

    Lookups(NodeStore store, NodeMaker maker, int capacity) {
        this.store = store;
        this.maker = maker;
        quarters = new int[4 * capacity];
        places = new int[capacity];
        hashes = new long[capacity];
        likelyNodes = new int[capacity];
    }

    /** Asks for a branch to be put at {@code answers[place]}. It is there after {@link #finish}. */
    void add(int[] answers, int place, int nw, int ne, int sw, int se) {
        int at = count;
        quarters[4 * at] = nw;
        quarters[4 * at + 1] = ne;
        quarters[4 * at + 2] = sw;
        quarters[4 * at + 3] = se;
        places[at] = place;
        // An empty square is node 0, and the next entry overwrites it. An "if" would often be mispredicted.
        answers[place] = 0;
        count = at + (-(nw | ne | sw | se) >>> 31);
    }

    void finish(int[] answers) {
        int wanted = count;
        count = 0;
        hash(wanted);
        fetchSlots(wanted);
        findLikelyNodes(wanted);
        fetchNodes(wanted);
        lookUp(wanted, answers);
    }

    private void hash(int wanted) {
        for (int i = 0; i < wanted; i++) {
            hashes[i] = NodeStore.hash(quarters[4 * i], quarters[4 * i + 1], quarters[4 * i + 2], quarters[4 * i + 3]);
        }
    }

    private void fetchSlots(int wanted) {
        int[] slots = store.slots;
        int any = 0;
        for (int i = 0; i < wanted; i++) {
            any |= slots[NodeStore.slot(hashes[i]) & (slots.length - 1)];
        }
        fetched = any;
    }

    /** Finds the first node whose tag fits, or 0 if there is none. */
    private void findLikelyNodes(int wanted) {
        int[] slots = store.slots;
        int mask = slots.length - 1;
        for (int i = 0; i < wanted; i++) {
            int slot = NodeStore.slot(hashes[i]);
            int entry = slots[slot & mask];
            while (entry != 0 && ((entry ^ (int) hashes[i]) & ~mask) != 0) {
                entry = slots[++slot & mask];
            }
            likelyNodes[i] = entry & mask;
        }
        VarHandle.acquireFence();
    }

    /** Reads both ends of each branch, which may lie in two cache lines. */
    private void fetchNodes(int wanted) {
        int[][] pages = store.branches;
        int any = 0;
        for (int i = 0; i < wanted; i++) {
            int[] page = pages[likelyNodes[i] >>> PAGE_BITS];
            int at = NodeStore.branchOffset(likelyNodes[i]);
            any |= page[at] | page[at + RESULT];
        }
        fetched = any;
    }

    private void lookUp(int wanted, int[] answers) {
        for (int i = 0; i < wanted; i++) {
            int nw = quarters[4 * i];
            int ne = quarters[4 * i + 1];
            int sw = quarters[4 * i + 2];
            int se = quarters[4 * i + 3];
            int likely = likelyNodes[i];
            answers[places[i]] =
                    store.isBranch(likely, nw, ne, sw, se) ? likely : maker.branch(hashes[i], nw, ne, sw, se);
        }
    }
}
