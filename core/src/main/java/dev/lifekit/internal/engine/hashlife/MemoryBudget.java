package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.kernel.Work;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Decides how to make room in a full store. It tries, in this order:
 *
 * <pre>
 * 1. a larger hash table, if it is the table that is full;
 * 2. a collection that keeps the results of the nodes that are in use;
 * 3. a larger allowance, if that freed too little or has been needed often;
 * 4. a collection that drops the results too, if the allowance is at the limit.
 * </pre>
 *
 * <p>The allowance starts well below a generous limit, since a larger store is not a faster one.
 */
final class MemoryBudget {
    private static final long FIRST_ALLOWANCE = 340L << 20;

    /** A job that has needed this many collections is probably redoing what they erased. */
    private static final int COLLECTIONS_BEFORE_GROWTH = 16;

    /** The store is crowded if more than this share of it is still taken after a collection. */
    private static final double CROWDED = 0.6;

    /** If this share is taken even without the results, there is too little room to work in. */
    private static final double HOPELESS = 0.8;

    // The allowance grows by a half when the store is crowded, and by an eighth when collections are merely frequent.
    private static final int FAST_GROWTH_DIVISOR = 2;
    private static final int SLOW_GROWTH_DIVISOR = 8;

    private final NodeStore store;
    private final long limit;
    private int collections;
    private long work;

    MemoryBudget(long limit, int leafWords) {
        this.limit = limit;
        store = new NodeStore(Math.min(limit, FIRST_ALLOWANCE), leafWords);
    }

    NodeStore store() {
        return store;
    }

    /** The work of all collections so far. Near the limit, that is most of what HashLife does. */
    long work() {
        return work;
    }

    /** Returns the share of the store that is still taken. */
    double collect(IntStream roots, boolean keepsResults) {
        work += Work.COLLECTED_BYTE * store.bytes();
        return Collector.collect(store, roots, keepsResults);
    }

    /** Returns false if what must be kept leaves too little room to work in. */
    boolean makeRoom(Supplier<IntStream> roots, Runnable afterCollection) {
        if (store.grow()) {
            return true;
        }
        double taken = collect(roots.get(), true);
        afterCollection.run();
        boolean crowded = taken > CROWDED;
        if ((crowded || ++collections > COLLECTIONS_BEFORE_GROWTH) && store.maxBytes < limit) {
            store.maxBytes = Math.min(
                    limit, store.maxBytes + store.maxBytes / (crowded ? FAST_GROWTH_DIVISOR : SLOW_GROWTH_DIVISOR));
            return true;
        }
        return (!crowded || collect(roots.get(), false) < HOPELESS) && store.hasRoomForBothKinds();
    }
}
