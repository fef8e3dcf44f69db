package dev.lifekit.internal.engine.hashlife;

import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Decides how to make room in a full store: a larger table, a collection, or more memory. It keeps to a modest
 * allowance while that is enough, since a larger store is not a faster one, and moves towards the limit when it is not.
 */
final class MemoryBudget {
    private static final long FIRST_ALLOWANCE = 340L << 20;

    /** A job that has needed this many collections is probably redoing what they erased. */
    private static final int COLLECTIONS_BEFORE_GROWTH = 16;

    private final NodeStore store;
    private final long limit;
    private int collections;

    MemoryBudget(long limit) {
        this.limit = limit;
        store = new NodeStore(Math.min(limit, FIRST_ALLOWANCE));
    }

    NodeStore store() {
        return store;
    }

    /** Returns false if what must be kept leaves too little room to work in. */
    boolean makeRoom(Supplier<IntStream> roots, Runnable afterCollection) {
        if (store.grow()) {
            return true;
        }
        double taken = Collector.collect(store, roots.get(), true);
        afterCollection.run();
        boolean crowded = taken > 0.6;
        if ((crowded || ++collections > COLLECTIONS_BEFORE_GROWTH) && store.maxBytes < limit) {
            store.maxBytes = Math.min(limit, store.maxBytes + store.maxBytes / (crowded ? 2 : 8));
            return true;
        }
        return (!crowded || Collector.collect(store, roots.get(), false) < 0.8) && store.hasRoomForBothKinds();
    }
}
