package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.IN_PROGRESS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.RESULT;

import dev.lifekit.internal.engine.kernel.Kernel;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * One thread's run through the HashLife recursion. Every thread solves the same root. One that meets a node in progress
 * does its other nodes first, and then goes in to help, so the work divides itself with no queue and no waiting.
 */
final class Solver {
    private static final int MAX_LEVELS = 96;
    private static final int NODES_BETWEEN_CLOCK_READINGS = 512;

    /** A frame is 4 x 4 grandchildren, the 3 x 3 squares over them, their 3 x 3 results, and then 2 x 2 of each. */
    private static final int NINE = 16;

    private static final int NINE_RESULTS = 25;
    private static final int FOUR = 34;
    private static final int FOUR_RESULTS = 38;
    private static final int FRAME = 42;

    private final NodeStore store;
    private final NodeMaker maker;
    private final BaseCase base;
    private final AtomicBoolean calledOff;
    private final boolean backwards;

    /** A frame for each level. What they hold survives a collection, so that a paused step loses nothing. */
    private final int[][] frames = new int[MAX_LEVELS][FRAME];

    private final long[] hashes = new long[5];
    private final int[] likely = new int[5];
    private Step step = new Step(1, 0);
    private int fullSpeedLevel;
    private long deadline;
    private int untilClockReading;

    /** Takes the values of loads that are made only to start a cache miss early. */
    @SuppressWarnings("UnusedVariable")
    private int prefetched;

    Solver(NodeStore store, Kernel[] kernels, AtomicBoolean calledOff, boolean backwards) {
        this.store = store;
        this.calledOff = calledOff;
        this.backwards = backwards;
        maker = new NodeMaker(store);
        base = new BaseCase(store, maker, kernels);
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
                frame[i] = frame[i] == 0 ? 0 : maker.branch(frame[i], step.tag(), 0, 0);
            }
        }
        int open = 0;
        for (int i = 0; i < count; i++) {
            int known = store.field(frame[first + i], RESULT);
            frame[first + count + i] = known - 1;
            open |= ((known - 1) >>> 31) << i;
        }
        VarHandle.acquireFence();
        // Bits 0 to 8 are the open nodes, and bits 16 to 24 those put off because another thread was at them.
        while (open != 0) {
            int bit = backwards && (char) open != 0
                    ? 31 - Integer.numberOfLeadingZeros((char) open)
                    : Integer.numberOfTrailingZeros(open);
            open ^= 1 << bit;
            int i = first + (bit & 15);
            int known = store.field(frame[i], RESULT);
            VarHandle.acquireFence();
            if (known == IN_PROGRESS && bit < 16) {
                open |= 1 << (bit + 16);
            } else {
                frame[i + count] = known > 0 ? known - 1 : compute(frame[i], level);
            }
        }
    }

    private int compute(int holder, int level) {
        if (--untilClockReading < 0) {
            untilClockReading = NODES_BETWEEN_CLOCK_READINGS;
            if (calledOff.get() || System.nanoTime() - deadline > 0) {
                throw new Pause(false);
            }
        }

        int[] page = store.branches[holder >>> PAGE_BITS];
        int at = NodeStore.branchOffset(holder);
        page[at + RESULT] = IN_PROGRESS;
        int node = level > fullSpeedLevel ? page[at] : holder;
        int result = level == Step.BASE_LEVEL
                ? base.centreAfter(node, (int) Math.min(step.generations(), Step.BASE_GENERATIONS), step.parity())
                : recurse(node, level);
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

    private void nineSquares(int node, int[] frame) {
        for (int quarter = 0; quarter < 4; quarter++) {
            int child = store.field(node, quarter);
            int[] page = store.branches[child >>> PAGE_BITS];
            int at = NodeStore.branchOffset(child);
            int corner = 2 * (quarter & 1) + 8 * (quarter >> 1);
            frame[corner] = page[at];
            frame[corner + 1] = page[at + 1];
            frame[corner + 4] = page[at + 2];
            frame[corner + 5] = page[at + 3];
            frame[NINE + 2 * (quarter & 1) + 6 * (quarter >> 1)] = child;
        }
        // Each hexadecimal digit is an index: the five squares between the quarters, and their top left grandchildren.
        join(frame, 5, 0x96541, 4, 0x75431, NINE, 0);
    }

    private void fourSquares(int[] frame) {
        join(frame, 4, 0x4310, 3, 0x3210, FOUR, NINE_RESULTS);
    }

    /**
     * Looks up four or five 2 x 2 blocks of a grid in the frame. Each look-up misses the cache twice, on its slot and on its
     * node. Misses overlap only if their loads are close together, so all the slots are read in one go, and then all the nodes.
     */
    private void join(int[] frame, int count, int corners, int stride, int targets, int targetBase, int grid) {
        int[] slots = store.slots;
        int mask = slots.length - 1;
        for (int i = 0; i < count; i++) {
            int at = grid + ((corners >> (4 * i)) & 15);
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
            int at = grid + ((corners >> (4 * i)) & 15);
            int nw = frame[at];
            int ne = frame[at + 1];
            int sw = frame[at + stride];
            int se = frame[at + stride + 1];
            frame[targetBase + ((targets >> (4 * i)) & 15)] =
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
        if (level == Step.BASE_LEVEL) {
            return base.centreAfter(node, 0, 0);
        }
        return maker.branch(
                store.field(store.field(node, 0), 3),
                store.field(store.field(node, 1), 2),
                store.field(store.field(node, 2), 1),
                store.field(store.field(node, 3), 0));
    }
}
