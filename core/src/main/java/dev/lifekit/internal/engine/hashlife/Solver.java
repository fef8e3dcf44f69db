package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.IN_PROGRESS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.NE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.NW;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.RESULT;
import static dev.lifekit.internal.engine.hashlife.NodeStore.SE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.SW;

import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * One thread's run through the recursion that finds a node's result. {@link HashLife} says what a result is.
 *
 * <p>A node is a 4 x 4 grid of grandchildren. Nine overlapping squares, each the size of a child, lie on that grid.
 * Their results are half of the way on in time, and fit together as a 3 x 3 grid. Four overlapping squares lie on that
 * grid in turn. Their results are the rest of the way on, and are the quarters of the answer.
 *
 * <pre>
 * grandchildren     results of the nine     results of the four
 *  0  1  2  3
 *  4  5  6  7            0  1  2                  0  1
 *  8  9 10 11            3  4  5                  2  3
 * 12 13 14 15            6  7  8
 *
 * Square 0 of the nine is grandchildren 0 1 4 5, square 1 is 1 2 5 6, and so on.
 * Square 0 of the four is results 0 1 3 4 of the nine, square 1 is 1 2 4 5, and so on.
 * </pre>
 *
 * <p>So a result takes thirteen results of the level below, most of which are usually in the store already. The
 * recursion ends at the {@link Leaves.BaseCase}. A node whose own result would overshoot the {@link Step} takes the centres of
 * the nine as they are, and advances only in the second half.
 *
 * <p>Every thread solves the same root. One that meets a node on which another is working puts it off, does its other
 * nodes first, and then goes in to help. So the work divides itself with no queue and no waiting. If two threads finish
 * the same node, they write the same result.
 *
 * <p>The methods are sized to suit the JIT's limits on inlining. Measure before splitting or merging them.
 */
final class Solver {
    private static final int MAX_LEVELS = 96;
    private static final int NODES_BETWEEN_CLOCK_READINGS = 512;

    // A frame is the working space of one node. These are where its five grids start. Each is in reading order.
    private static final int GRANDCHILDREN = 0;
    private static final int NINE = 16;
    private static final int NINE_RESULTS = 25;
    private static final int FOUR = 34;
    private static final int FOUR_RESULTS = 38;
    private static final int FRAME_SIZE = 42;

    // These are lists of places in the grids drawn above, one hexadecimal digit to a place, read from the right.
    // Four of the nine squares are the node's own children. The other five lie between those, and must be looked up.
    private static final int BETWEEN_CORNERS = 0x96541;
    private static final int BETWEEN_PLACES = 0x75431;
    private static final int FOUR_CORNERS = 0x4310;
    private static final int FOUR_PLACES = 0x3210;
    private static final int DIGIT_BITS = 4;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    private static final int GRANDCHILDREN_ACROSS = 4;
    private static final int NINE_ACROSS = 3;
    private static final int SQUARES_BETWEEN = 5;

    /** In a set of pending nodes, bit i stands for node i until it is put off, and bit i + PUT_OFF from then on. */
    private static final int PUT_OFF = Character.SIZE;

    private final NodeStore store;
    private final NodeMaker maker;
    private final Leaves.BaseCase base;
    private final int baseLevel;
    private final int baseGenerations;
    private final AtomicBoolean cancelled;
    /** Every second solver takes its nodes last to first, so that two threads start far apart. */
    private final boolean backwards;

    /** A frame for each level. What they hold survives a collection, so that a paused step loses nothing. */
    private final int[][] frames = new int[MAX_LEVELS][FRAME_SIZE];

    private final long[] hashes = new long[SQUARES_BETWEEN];
    private final int[] likely = new int[SQUARES_BETWEEN];
    private Step step = new Step(1, 0, 0);
    private int fullSpeedLevel;
    private long deadline;
    private int untilClockReading;

    /** Takes the values of loads that are made only to start a cache miss early. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    Solver(NodeStore store, Leaves leaves, AtomicBoolean cancelled, boolean backwards) {
        this.store = store;
        this.cancelled = cancelled;
        this.backwards = backwards;
        maker = new NodeMaker(store);
        base = leaves.newBaseCase(store, maker);
        baseLevel = leaves.baseLevel();
        baseGenerations = leaves.baseGenerations();
    }

    NodeMaker maker() {
        return maker;
    }

    IntStream nodesInUse() {
        return Arrays.stream(frames).flatMapToInt(Arrays::stream);
    }

    void forgetNodesInUse() {
        for (int[] frame : frames) {
            Arrays.fill(frame, 0);
        }
    }

    /** The centre of a node after the step. */
    int solve(int node, int level, Step newStep, long newDeadline) {
        step = newStep;
        fullSpeedLevel = newStep.fullSpeedLevel();
        deadline = newDeadline;
        untilClockReading = NODES_BETWEEN_CLOCK_READINGS;
        int[] frame = frames[level + 1];
        frame[FOUR] = node;
        resolve(frame, FOUR, 1, level);
        return frame[FOUR + 1];
    }

    /** Finds the results of {@code count} nodes in a frame, and puts them right after the nodes. */
    private void resolve(int[] frame, int first, int count, int level) {
        if (level > fullSpeedLevel) {
            for (int i = first; i < first + count; i++) {
                // These nodes are too large for the step, so their results are kept on stand-ins. See Step.
                frame[i] = frame[i] == 0 ? 0 : maker.branch(frame[i], step.tag(), 0, 0);
            }
        }
        int pending = 0;
        for (int i = 0; i < count; i++) {
            int known = store.field(frame[first + i], RESULT);
            frame[first + count + i] = known - 1;
            // The result is negative, and so has its top bit set, if it is unknown or in progress.
            pending |= ((known - 1) >>> 31) << i;
        }
        VarHandle.acquireFence();
        // The cast to char keeps the nodes that have not been put off. Those go first, in either direction.
        while (pending != 0) {
            int bit = backwards && (char) pending != 0
                    ? 31 - Integer.numberOfLeadingZeros((char) pending)
                    : Integer.numberOfTrailingZeros(pending);
            pending ^= 1 << bit;
            int i = first + (bit & (PUT_OFF - 1));
            int known = store.field(frame[i], RESULT);
            VarHandle.acquireFence();
            if (known == IN_PROGRESS && bit < PUT_OFF) {
                pending |= 1 << (bit + PUT_OFF);
            } else {
                frame[i + count] = known > 0 ? known - 1 : compute(frame[i], level);
            }
        }
    }

    /** Works out a result and stores it with {@code key}, which is the node itself or its stand-in. */
    private int compute(int key, int level) {
        if (--untilClockReading < 0) {
            untilClockReading = NODES_BETWEEN_CLOCK_READINGS;
            if (cancelled.get() || System.nanoTime() - deadline > 0) {
                throw new Pause(false);
            }
        }

        int[] page = store.branches[key >>> PAGE_BITS];
        int at = NodeStore.branchOffset(key);
        page[at + RESULT] = IN_PROGRESS;
        int node = level > fullSpeedLevel ? page[at] : key;
        int result = level == baseLevel
                ? base.centreAfter(node, (int) Math.min(step.generations(), baseGenerations), step.parity())
                : recurse(node, level);
        // A thread that sees the result must also see the nodes that it is made of.
        VarHandle.releaseFence();
        page[at + RESULT] = result + 1;
        return result;
    }

    private int recurse(int node, int level) {
        int[] frame = frames[level];
        nineSquares(node, frame);
        if (level > fullSpeedLevel) {
            for (int i = 0; i < 9; i++) {
                frame[NINE_RESULTS + i] = centre(frame[NINE + i], level - 1);
            }
        } else {
            resolve(frame, NINE, 9, level - 1);
        }
        fourSquares(frame);
        resolve(frame, FOUR, 4, level - 1);
        return maker.branch(
                frame[FOUR_RESULTS], frame[FOUR_RESULTS + 1], frame[FOUR_RESULTS + 2], frame[FOUR_RESULTS + 3]);
    }

    /** Fills in the frame's grandchildren, and the nine squares that lie on them. */
    private void nineSquares(int node, int[] frame) {
        for (int quarter = 0; quarter < 4; quarter++) {
            int child = store.field(node, quarter);
            int[] page = store.branches[child >>> PAGE_BITS];
            int at = NodeStore.branchOffset(child);
            int corner = 2 * (quarter & 1) + 8 * (quarter >> 1);
            frame[corner] = page[at];
            frame[corner + 1] = page[at + 1];
            frame[corner + GRANDCHILDREN_ACROSS] = page[at + 2];
            frame[corner + 5] = page[at + 3];
            frame[NINE + 2 * (quarter & 1) + 6 * (quarter >> 1)] = child;
        }
        joinBlocks(frame, SQUARES_BETWEEN, BETWEEN_CORNERS, GRANDCHILDREN_ACROSS, BETWEEN_PLACES, NINE, GRANDCHILDREN);
    }

    private void fourSquares(int[] frame) {
        joinBlocks(frame, 4, FOUR_CORNERS, NINE_ACROSS, FOUR_PLACES, FOUR, NINE_RESULTS);
    }

    /**
     * Finds or makes the nodes for four or five 2 x 2 blocks of a grid in the frame.
     *
     * <p>Each look-up misses the cache twice, on its slot and on its node. Misses overlap only if their loads are close
     * together, so all the slots are read in one go, then all the nodes, and only then are the real look-ups made.
     *
     * @param corners the place in the grid of each block's top left square
     * @param stride the width of the grid
     * @param targets where each block's node goes, counted from {@code targetBase}
     * @param grid where the grid starts in the frame
     */
    private void joinBlocks(int[] frame, int count, int corners, int stride, int targets, int targetBase, int grid) {
        int[] slots = store.slots;
        int mask = slots.length - 1;
        for (int i = 0; i < count; i++) {
            int at = grid + ((corners >> (DIGIT_BITS * i)) & DIGIT_MASK);
            hashes[i] = NodeStore.hash(frame[at], frame[at + 1], frame[at + stride], frame[at + stride + 1]);
        }
        int touched = slots[NodeStore.slot(hashes[0]) & mask]
                | slots[NodeStore.slot(hashes[1]) & mask]
                | slots[NodeStore.slot(hashes[2]) & mask]
                | slots[NodeStore.slot(hashes[3]) & mask]
                | slots[NodeStore.slot(hashes[4]) & mask];
        for (int i = 0; i < count; i++) {
            likely[i] = NodeStore.firstWithTag(slots, hashes[i]);
        }
        touched |= touch(likely[0]) | touch(likely[1]) | touch(likely[2]) | touch(likely[3]) | touch(likely[count - 1]);
        prefetched = touched;
        for (int i = 0; i < count; i++) {
            int at = grid + ((corners >> (DIGIT_BITS * i)) & DIGIT_MASK);
            int nw = frame[at];
            int ne = frame[at + 1];
            int sw = frame[at + stride];
            int se = frame[at + stride + 1];
            frame[targetBase + ((targets >> (DIGIT_BITS * i)) & DIGIT_MASK)] =
                    (nw | ne | sw | se) == 0 ? 0 : maker.branch(hashes[i], nw, ne, sw, se);
        }
    }

    /** Reads both ends of a branch, which may lie in two cache lines. */
    private int touch(int node) {
        int[] page = store.branches[node >>> PAGE_BITS];
        return page[NodeStore.branchOffset(node)] | page[NodeStore.branchOffset(node) + RESULT];
    }

    /** The middle of a node, as it is now. */
    int centre(int node, int level) {
        if (level == baseLevel) {
            return base.centreAfter(node, 0, 0);
        }
        return maker.branch(
                store.field(store.field(node, NW), SE),
                store.field(store.field(node, NE), SW),
                store.field(store.field(node, SW), NE),
                store.field(store.field(node, SE), NW));
    }
}
