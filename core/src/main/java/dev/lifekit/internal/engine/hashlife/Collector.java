package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.RESULT;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The store's garbage collector. It marks the nodes that are still needed, erases the rest, and rebuilds the hash
 * table. Nodes keep their numbers, so nothing that refers to them has to be updated. A node that outlives its result
 * forgets it, and the result is worked out again if it is needed.
 */
final class Collector {
    private final NodeStore store;
    private final boolean keepResults;
    private final long[] marks;
    private long keptBytes;
    private long keptNodes;

    private Collector(NodeStore store, boolean keepResults) {
        this.store = store;
        this.keepResults = keepResults;
        marks = new long[store.slots.length / Long.SIZE];
        marks[0] = 1;
    }

    /**
     * Keeps the roots and all below them, and if asked their results.
     *
     * @return the share of the store's room that is still taken
     */
    static double collect(NodeStore store, IntStream roots, boolean keepResults) {
        Collector collector = new Collector(store, keepResults);
        roots.forEach(collector::mark);
        store.forgetPagesWithRoom();
        for (int page = 1; page < store.branches.length; page++) {
            if (store.isPageInUse(page)) {
                collector.sweep(page);
            }
        }
        Arrays.fill(store.slots, 0);
        store.rehash();
        double roomForPages = store.maxBytes - (double) Integer.BYTES * store.slots.length;
        return Math.max(
                collector.keptBytes / roomForPages, (double) collector.keptNodes / store.branches.length / PAGE);
    }

    private boolean isMarked(int node) {
        return (marks[node >>> 6] & (1L << node)) != 0;
    }

    /** A negative number is not a node, but a stand-in's tag (see {@link Step}) or a result that is not known. */
    private void mark(int node) {
        if (node <= 0 || isMarked(node)) {
            return;
        }
        marks[node >>> 6] |= 1L << node;
        keptNodes++;
        keptBytes += store.nodeBytes(store.isLeaf(node));
        if (!store.isLeaf(node)) {
            for (int quarter = 0; quarter < 4; quarter++) {
                mark(store.field(node, quarter));
            }
            if (keepResults) {
                mark(store.field(node, RESULT) - 1);
            }
        }
    }

    private void sweep(int page) {
        int kept = 0;
        for (int word = page * PAGE / Long.SIZE; word < (page + 1) * PAGE / Long.SIZE; word++) {
            kept += Long.bitCount(marks[word]);
        }
        if (kept == 0) {
            store.freePage(page);
            return;
        }
        for (int node = page << PAGE_BITS; node < (page + 1) << PAGE_BITS; node++) {
            if (!isMarked(node)) {
                store.erase(node);
            } else if (!store.isLeaf(node)
                    && store.field(node, RESULT) > 0
                    && !isMarked(store.field(node, RESULT) - 1)) {
                store.branches[page][NodeStore.branchOffset(node) + RESULT] = NodeStore.UNKNOWN;
            }
        }
        if (kept < PAGE) {
            store.offerPage(page);
        }
    }
}
