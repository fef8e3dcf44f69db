package dev.lifekit.internal.engine.hashlife;

import java.lang.invoke.VarHandle;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * The nodes, as numbers into pages of primitive arrays, and the hash table that keeps them unique. Node 0 is the empty
 * square of every level. A page holds either leaves or branches, and an unused entry is all zeros.
 *
 * <p>Threads add nodes side by side through a {@link NodeMaker} each. All else happens while they stand still.
 */
final class NodeStore {
    static final int PAGE_BITS = 11;
    static final int PAGE = 1 << PAGE_BITS;

    /** A leaf is 32 x 32 cells. Its word i holds row i in the low half and row i + 16 in the high half. */
    static final int LEAF_LEVEL = 5;

    static final int LEAF_WORDS = 16;

    /** A branch is its four quarters in reading order, then its result. */
    static final int BRANCH_INTS = 5;

    static final int RESULT = 4;

    /** The result's field holds 1 more than the result, or one of these. */
    static final int UNKNOWN = 0;

    static final int IN_PROGRESS = -1;

    static final int MAX_SLOTS = 1 << 30;
    private static final int[] NO_BRANCHES = {};
    private static final long[] NO_LEAVES = {};

    /**
     * Open addressing. A slot holds a node's number in the bits that index the table, and more of its hash above them,
     * so that a probe seldom has to fetch a node that is not the one sought. The top bit is set for leaves.
     */
    int[] slots = new int[1 << 14];

    int[][] branches = {};
    long[][] leaves = {};

    private final Deque<Integer> unusedPages = new ArrayDeque<>();
    private final Deque<Integer> branchPagesWithRoom = new ArrayDeque<>();
    private final Deque<Integer> leafPagesWithRoom = new ArrayDeque<>();
    private long pageBytes;
    long maxBytes;

    NodeStore(long maxBytes) {
        this.maxBytes = maxBytes;
        extendDirectory();
        // Page 0 holds node 0 alone, which reads as a leaf and as a branch.
        unusedPages.removeFirst();
        branches[0] = new int[] {0, 0, 0, 0, 1};
        leaves[0] = new long[LEAF_WORDS];
    }

    /** There are only as many pages as keep the table at most three quarters full. */
    private void extendDirectory() {
        int known = branches.length;
        int pages = slots.length / PAGE / 4 * 3;
        branches = Arrays.copyOf(branches, pages);
        leaves = Arrays.copyOf(leaves, pages);
        for (int page = known; page < pages; page++) {
            branches[page] = NO_BRANCHES;
            leaves[page] = NO_LEAVES;
            unusedPages.addLast(page);
        }
    }

    static int branchOffset(int node) {
        return (node & (PAGE - 1)) * BRANCH_INTS;
    }

    static int leafOffset(int node) {
        return (node & (PAGE - 1)) * LEAF_WORDS;
    }

    int field(int branch, int field) {
        return branches[branch >>> PAGE_BITS][branchOffset(branch) + field];
    }

    boolean isLeaf(int node) {
        return leaves[node >>> PAGE_BITS].length > 0;
    }

    boolean isUsed(int node) {
        if (!isLeaf(node)) {
            return (field(node, 0) | field(node, 1) | field(node, 2) | field(node, 3)) != 0;
        }
        long[] page = leaves[node >>> PAGE_BITS];
        for (int i = leafOffset(node); i < leafOffset(node) + LEAF_WORDS; i++) {
            if (page[i] != 0) {
                return true;
            }
        }
        return false;
    }

    void erase(int node) {
        if (isLeaf(node)) {
            Arrays.fill(leaves[node >>> PAGE_BITS], leafOffset(node), leafOffset(node) + LEAF_WORDS, 0);
        } else {
            Arrays.fill(branches[node >>> PAGE_BITS], branchOffset(node), branchOffset(node) + BRANCH_INTS, 0);
        }
    }

    boolean isPageInUse(int page) {
        return branches[page].length + leaves[page].length > 0;
    }

    long bytes() {
        return pageBytes + (long) Integer.BYTES * slots.length;
    }

    static int nodeBytes(boolean leaf) {
        return leaf ? LEAF_WORDS * Long.BYTES : BRANCH_INTS * Integer.BYTES;
    }

    /** A page with unused entries for one thread to fill, or 0 if the table or the memory is full. */
    synchronized int claimPage(boolean leaf) {
        Integer partial = (leaf ? leafPagesWithRoom : branchPagesWithRoom).poll();
        if (partial != null) {
            return partial;
        }
        if (unusedPages.isEmpty() || bytes() + (long) PAGE * nodeBytes(leaf) > maxBytes) {
            return 0;
        }
        int page = unusedPages.removeFirst();
        if (leaf) {
            leaves[page] = new long[PAGE * LEAF_WORDS];
        } else {
            branches[page] = new int[PAGE * BRANCH_INTS];
        }
        pageBytes += (long) PAGE * nodeBytes(leaf);
        return page;
    }

    boolean hasRoomForBothKinds() {
        int newLeafPages = leafPagesWithRoom.isEmpty() ? 1 : 0;
        int newBranchPages = branchPagesWithRoom.isEmpty() ? 1 : 0;
        long needed = (long) PAGE * (newLeafPages * nodeBytes(true) + newBranchPages * nodeBytes(false));
        return unusedPages.size() >= newLeafPages + newBranchPages && bytes() + needed <= maxBytes;
    }

    /** Each thread holds two pages that it may hardly use, which a tiny store cannot spare. */
    boolean hasRoomForThreads(int threads) {
        return maxBytes > 16L * threads * PAGE * nodeBytes(true);
    }

    void forgetResults() {
        for (int page = 1; page < branches.length; page++) {
            for (int at = RESULT; at < branches[page].length; at += BRANCH_INTS) {
                branches[page][at] = UNKNOWN;
            }
        }
    }

    void forgetPagesWithRoom() {
        branchPagesWithRoom.clear();
        leafPagesWithRoom.clear();
    }

    void offerPage(int page) {
        (isLeaf(page << PAGE_BITS) ? leafPagesWithRoom : branchPagesWithRoom).add(page);
    }

    void freePage(int page) {
        pageBytes -= (long) PAGE * nodeBytes(isLeaf(page << PAGE_BITS));
        branches[page] = NO_BRANCHES;
        leaves[page] = NO_LEAVES;
        unusedPages.addFirst(page);
    }

    /** Enlarges the table if it is the table that is full and memory allows. */
    boolean grow() {
        long length = slots.length * (slots.length < 1 << 24 ? 4L : 2L);
        while (length > slots.length && (length > MAX_SLOTS || pageBytes * 5 / 4 + Integer.BYTES * length > maxBytes)) {
            length /= 2;
        }
        if (!unusedPages.isEmpty() || length == slots.length) {
            return false;
        }
        slots = NO_BRANCHES;
        slots = new int[(int) length];
        extendDirectory();
        rehash();
        return true;
    }

    /** Enters every node into the table, which must be blank. */
    void rehash() {
        long[] hashes = new long[PAGE];
        int[] nodes = new int[PAGE];
        for (int page = 1; page < branches.length; page++) {
            int count = 0;
            for (int node = page * PAGE; isPageInUse(page) && node < (page + 1) * PAGE; node++) {
                if (isUsed(node)) {
                    nodes[count] = node;
                    hashes[count++] = isLeaf(node)
                            ? hash(leaves[page], leafOffset(node))
                            : hash(field(node, 0), field(node, 1), field(node, 2), field(node, 3));
                }
            }
            enter(nodes, hashes, count);
        }
    }

    /** Kept apart from the hashing, so that the cache misses of many nodes overlap. */
    private void enter(int[] nodes, long[] hashes, int count) {
        int[] table = slots;
        int mask = table.length - 1;
        for (int i = 0; i < count; i++) {
            int slot = slot(hashes[i]) & mask;
            while (table[slot] != 0) {
                slot = (slot + 1) & mask;
            }
            table[slot] = ((int) hashes[i] & ~mask) | nodes[i];
        }
    }

    /** The node that a look-up will probably find, or 0 if it is sure to find none. */
    static int firstWithTag(int[] slots, long hash) {
        int mask = slots.length - 1;
        int slot = slot(hash);
        int entry = slots[slot & mask];
        while (entry != 0 && ((entry ^ (int) hash) & ~mask) != 0) {
            entry = slots[++slot & mask];
        }
        VarHandle.acquireFence();
        return entry & mask;
    }

    /** A hash's high half picks the slot, and its low half gives the tag. */
    static int slot(long hash) {
        return (int) (hash >>> 32);
    }

    static long hash(int nw, int ne, int sw, int se) {
        long hash = (((long) nw << 32) + ne) * 0x9E3779B97F4A7C15L + (((long) sw << 32) + se) * 0xC2B2AE3D27D4EB4FL;
        return finish(hash) & ~(1L << 31);
    }

    static long hash(long[] words, int from) {
        long even = 0;
        long odd = 0;
        for (int i = from; i < from + LEAF_WORDS; i += 2) {
            even = Long.rotateLeft((even + words[i]) * 0x9E3779B97F4A7C15L, 29);
            odd = Long.rotateLeft((odd + words[i + 1]) * 0xC2B2AE3D27D4EB4FL, 29);
        }
        return finish(finish(even) + odd) | (1L << 31);
    }

    private static long finish(long hash) {
        long mixed = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 29);
    }
}
