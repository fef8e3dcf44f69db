package dev.lifekit.internal.engine.hashlife;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Holds HashLife's nodes, and the hash table that keeps each distinct square only once.
 *
 * <p>There can be hundreds of millions of nodes, so a node is not an object but an {@code int}, which points into pages
 * of primitive arrays. Since nodes are unique, two squares of one level are equal exactly when their numbers are.
 *
 * <pre>
 * node number    | page                | entry, 11 bits |
 * branch entry   | NW | NE | SW | SE | result + 1 |        5 ints
 * leaf entry     | its cells     |                         see Leaves
 * table slot     | leaf? | tag | node number |             1 int, 0 if free
 * </pre>
 *
 * <p>A page holds either leaves or branches, and an unused entry is all zeros. Node 0 is the empty square of every
 * level, and is its own result. A node does not record its level; whoever walks the tree keeps count.
 *
 * <p>Threads add nodes side by side, each through its own {@link NodeMaker}. Growing and collecting happen only while
 * no solver is running.
 */
final class NodeStore {
    static final int PAGE_BITS = 11;
    static final int PAGE = 1 << PAGE_BITS;

    /** A branch is its four quarters in reading order, then its result. */
    static final int BRANCH_INTS = 5;

    static final int NW = 0;
    static final int NE = 1;
    static final int SW = 2;
    static final int SE = 3;
    static final int RESULT = 4;

    /** The result's field holds 1 more than the result, or one of these. */
    static final int UNKNOWN = 0;

    static final int IN_PROGRESS = -1;

    static final int MAX_SLOTS = 1 << 30;

    /** This bit of a hash is set for leaves and clear for branches, so that their tags never match. */
    private static final long LEAF_BIT = 1L << 31;

    // These are large odd numbers with well-mixed bits, by which the hashes multiply.
    private static final long MIX_A = 0x9E3779B97F4A7C15L;
    private static final long MIX_B = 0xC2B2AE3D27D4EB4FL;
    private static final long MIX_C = 0xD6E8FEB86659FD93L;

    private static final int[] NO_BRANCHES = {};
    private static final long[] NO_LEAVES = {};

    /**
     * The hash table, with linear probing. There are fewer nodes than slots, so a node's number needs only the bits
     * that index the table. The bits above hold part of its hash, the <em>tag</em>, so that a probe seldom has to fetch
     * a node that is not the one sought.
     */
    int[] slots = new int[1 << 14];

    /** Both directories are indexed by page. A page that is not of that kind has an empty array. */
    int[][] branches = {};

    long[][] leaves = {};

    private final Deque<Integer> unusedPages = new ArrayDeque<>();
    private final Deque<Integer> branchPagesWithRoom = new ArrayDeque<>();
    private final Deque<Integer> leafPagesWithRoom = new ArrayDeque<>();
    private long pageBytes;
    long maxBytes;

    final int leafWords;

    NodeStore(long maxBytes, int leafWords) {
        this.leafWords = leafWords;
        this.maxBytes = maxBytes;
        extendDirectory();
        // Page 0 holds node 0 alone, which reads as a leaf and as a branch.
        unusedPages.removeFirst();
        branches[0] = new int[] {0, 0, 0, 0, 1};
        leaves[0] = new long[leafWords];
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

    int leafOffset(int node) {
        return (node & (PAGE - 1)) * leafWords;
    }

    int field(int branch, int field) {
        return branches[branch >>> PAGE_BITS][branchOffset(branch) + field];
    }

    /** Whether a branch has just these quarters. */
    boolean isBranch(int node, int nw, int ne, int sw, int se) {
        int[] page = branches[node >>> PAGE_BITS];
        int at = branchOffset(node);
        return ((page[at] ^ nw) | (page[at + 1] ^ ne) | (page[at + 2] ^ sw) | (page[at + 3] ^ se)) == 0;
    }

    void setResult(int branch, int value) {
        branches[branch >>> PAGE_BITS][branchOffset(branch) + RESULT] = value;
    }

    boolean isLeaf(int node) {
        return leaves[node >>> PAGE_BITS].length > 0;
    }

    boolean isUsed(int node) {
        if (!isLeaf(node)) {
            return (field(node, NW) | field(node, NE) | field(node, SW) | field(node, SE)) != 0;
        }
        long[] page = leaves[node >>> PAGE_BITS];
        for (int i = leafOffset(node); i < leafOffset(node) + leafWords; i++) {
            if (page[i] != 0) {
                return true;
            }
        }
        return false;
    }

    void erase(int node) {
        if (isLeaf(node)) {
            Arrays.fill(leaves[node >>> PAGE_BITS], leafOffset(node), leafOffset(node) + leafWords, 0);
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

    int nodeBytes(boolean leaf) {
        return leaf ? leafWords * Long.BYTES : BRANCH_INTS * Integer.BYTES;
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
            leaves[page] = new long[PAGE * leafWords];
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
        // Letting go of the old table first means that the heap never has to hold both.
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
                            : hash(field(node, NW), field(node, NE), field(node, SW), field(node, SE));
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

    /** A hash's high half picks the slot, and its low half gives the tag. */
    static int slot(long hash) {
        return (int) (hash >>> 32);
    }

    static long hash(int nw, int ne, int sw, int se) {
        long hash = (((long) nw << 32) + ne) * MIX_A + (((long) sw << 32) + se) * MIX_B;
        return finish(hash) & ~LEAF_BIT;
    }

    long hash(long[] words, int from) {
        long even = 0;
        long odd = 0;
        for (int i = from; i < from + leafWords; i += 2) {
            even = Long.rotateLeft((even + words[i]) * MIX_A, 29);
            odd = Long.rotateLeft((odd + words[i + 1]) * MIX_B, 29);
        }
        return finish(finish(even) + odd) | LEAF_BIT;
    }

    private static long finish(long hash) {
        long mixed = (hash ^ (hash >>> 32)) * MIX_C;
        return mixed ^ (mixed >>> 29);
    }
}
