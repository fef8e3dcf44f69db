package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.NodeStore.IN_PROGRESS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.NE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.NW;
import static dev.lifekit.internal.engine.hashlife.NodeStore.PAGE_BITS;
import static dev.lifekit.internal.engine.hashlife.NodeStore.RESULT;
import static dev.lifekit.internal.engine.hashlife.NodeStore.SE;
import static dev.lifekit.internal.engine.hashlife.NodeStore.SW;
import static dev.lifekit.internal.engine.hashlife.NodeStore.UNKNOWN;

import dev.lifekit.internal.engine.kernel.Work;
import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
 * <p>Nearly all the time would go in waiting for memory, so the recursion takes a <em>batch</em> of nodes of one level
 * through those stages together. Their {@link Lookups} then wait side by side. The results that any of them lacks make the
 * batches of the level below.
 *
 * <p>Every thread solves the same root. One that meets a node on which another is working puts it off, does its other
 * nodes first, and then goes in to help. So the work divides itself with no queue and no waiting. If two threads finish
 * the same node, they write the same result.
 */
final class Solver {

    private static final int NODES_BETWEEN_CHECKS = 512;

    /** A larger batch would hide no more of the waiting, and would leave less for another thread to take. */
    static final int LARGEST_BATCH = 16;

    /** Some squares of one level whose results are wanted. Those of one node of the batch above lie together. */
    private static final class Squares {
        final int[] nodes;
        final int[] results;

        /** The places of the nodes whose results are still missing. */
        final int[] waiting;

        Squares(int capacity) {
            nodes = new int[capacity];
            results = new int[capacity];
            waiting = new int[capacity];
        }

        IntStream nodesInUse() {
            return IntStream.concat(Arrays.stream(nodes), Arrays.stream(results));
        }
    }

    /** The working space of one level. */
    private static final class Frame {
        final Squares batch;
        final Squares nine;
        final Squares four;

        Frame(int batchSize) {
            batch = new Squares(batchSize);
            nine = new Squares(9 * batchSize);
            four = new Squares(4 * batchSize);
        }
    }

    private final NodeStore store;
    private final NodeMaker maker;
    private final Lookups lookups;
    private final Leaves.BaseCase base;
    private final int baseLevel;
    private final int baseGenerations;
    private final int batchSize;
    private final AtomicBoolean cancelled;
    /** Every second solver takes its nodes last to first, so that two threads start far apart. */
    private final boolean backwards;

    /** A frame for each level that has been reached. What they hold survives a collection, so a paused step loses nothing. */
    private final List<Frame> frames = new ArrayList<>();

    private final int[] grandchildren = new int[16];

    private Step step = new Step(1, 0, 0);
    private int fullSpeedLevel;
    private BooleanSupplier isOver = () -> false;
    private int untilCheck;

    /** How many results this solver has worked out, and how many of them from leaves. Other threads may read stale values. */
    long results;

    private long resultsOfLeaves;

    Solver(NodeStore store, Leaves leaves, AtomicBoolean cancelled, boolean backwards) {
        this.store = store;
        this.cancelled = cancelled;
        this.backwards = backwards;
        // A batch keeps all its squares alive, for which a tiny store has no room.
        batchSize = store.hasRoomForThreads(1) ? LARGEST_BATCH : 1;
        maker = new NodeMaker(store);
        lookups = new Lookups(store, maker, 5 * batchSize);
        base = leaves.newBaseCase(store, maker);
        baseLevel = leaves.baseLevel();
        baseGenerations = leaves.baseGenerations();
    }

    NodeMaker maker() {
        return maker;
    }

    IntStream nodesInUse() {
        return frames.stream()
                .flatMap(frame -> Stream.of(frame.batch, frame.nine, frame.four))
                .flatMapToInt(Squares::nodesInUse);
    }

    void forgetNodesInUse() {
        frames.clear();
    }

    /** The centre of a node after the step. */
    int solve(int node, int level, Step newStep, BooleanSupplier isSliceOver) {
        step = newStep;
        fullSpeedLevel = newStep.fullSpeedLevel();
        isOver = isSliceOver;
        untilCheck = NODES_BETWEEN_CHECKS;
        while (frames.size() <= level + 1 - baseLevel) {
            frames.add(new Frame(batchSize));
        }
        // The root is treated as one of the four squares of a node above it, so that a collection finds it in a frame.
        Squares root = frames.get(level + 1 - baseLevel).four;
        root.nodes[0] = node;
        resolve(root, 1, level);
        return root.results[0];
    }

    /** Finds the results of the first {@code count} squares. */
    private void resolve(Squares squares, int count, int level) {
        if (level > fullSpeedLevel) {
            replaceByStandIns(squares.nodes, count);
        }
        Frame frame = frames.get(level - baseLevel);
        int waiting = listWaiting(squares, count);
        while (waiting > 0) {
            int size = claim(squares, waiting, frame.batch.nodes);
            compute(frame, size > 0 ? size : joinIn(squares, waiting, frame.batch.nodes), level);
            waiting = dropFinished(squares, waiting);
        }
    }

    /** These nodes are too large for the step, so their results are kept on stand-ins. See {@link Step}. */
    private void replaceByStandIns(int[] nodes, int count) {
        for (int i = 0; i < count; i++) {
            nodes[i] = nodes[i] == 0 ? 0 : maker.branch(nodes[i], step.tag(), 0, 0);
        }
    }

    /** Fills in the results that are known, and returns how many squares are left waiting. */
    private int listWaiting(Squares squares, int count) {
        int waiting = 0;
        for (int i = 0; i < count; i++) {
            waiting = readResult(squares, backwards ? count - 1 - i : i, waiting);
        }
        VarHandle.acquireFence();
        return waiting;
    }

    /** The same again for the squares that were waiting. */
    private int dropFinished(Squares squares, int count) {
        int waiting = 0;
        for (int i = 0; i < count; i++) {
            waiting = readResult(squares, squares.waiting[i], waiting);
        }
        VarHandle.acquireFence();
        return waiting;
    }

    /** A result that is unknown or in progress is negative, so its top bit says whether the list grows. */
    private int readResult(Squares squares, int place, int waiting) {
        int result = store.field(squares.nodes[place], RESULT) - 1;
        squares.results[place] = result;
        squares.waiting[waiting] = place;
        return waiting + (result >>> 31);
    }

    /**
     * Makes a batch of waiting nodes that nobody has started on, and returns its size. The mark is only advice, so it needs no atomic
     * operation. At worst it overwrites a result that another thread has just stored, which this thread then stores again.
     */
    private int claim(Squares squares, int waiting, int[] batch) {
        int size = 0;
        for (int i = 0; i < waiting && size < batch.length; i++) {
            int node = squares.nodes[squares.waiting[i]];
            if (store.field(node, RESULT) == UNKNOWN) {
                store.setResult(node, IN_PROGRESS);
                batch[size++] = node;
            }
        }
        return size;
    }

    /** Makes a batch of nodes that another thread is working on, or that a paused step left unfinished. */
    private static int joinIn(Squares squares, int waiting, int[] batch) {
        int size = Math.min(waiting, batch.length);
        for (int i = 0; i < size; i++) {
            batch[i] = squares.nodes[squares.waiting[i]];
        }
        return size;
    }

    /** Works out the results of the frame's batch, and stores each with its node or stand-in. */
    private void compute(Frame frame, int size, int level) {
        untilCheck -= size;
        if (untilCheck < 0) {
            pauseIfDue();
        }
        if (level == baseLevel) {
            stepLeaves(frame.batch, size);
            resultsOfLeaves += size;
        } else {
            nineSquares(frame, size, level);
            if (level > fullSpeedLevel) {
                takeCentres(frame.nine, 9 * size, level - 1);
            } else {
                resolve(frame.nine, 9 * size, level - 1);
            }
            fourSquares(frame, size);
            resolve(frame.four, 4 * size, level - 1);
            joinQuarters(frame, size);
        }
        publish(frame.batch, size);
        results += size;
    }

    long work(Work costs) {
        return Work.RESULT * results + costs.leaves() * resultsOfLeaves + Work.MISS * base.misses();
    }

    private void pauseIfDue() {
        untilCheck = NODES_BETWEEN_CHECKS;
        if (cancelled.get() || isOver.getAsBoolean()) {
            throw new Pause(false);
        }
    }

    /** The node that an entry of a batch stands for. */
    private int squareOf(int entry, int level) {
        return level > fullSpeedLevel ? store.field(entry, NW) : entry;
    }

    private void stepLeaves(Squares batch, int size) {
        int generations = (int) Math.min(step.generations(), baseGenerations);
        for (int i = 0; i < size; i++) {
            batch.results[i] = squareOf(batch.nodes[i], baseLevel);
        }
        base.replaceByCentres(batch.results, size, generations, step.parity());
    }

    private void nineSquares(Frame frame, int size, int level) {
        for (int i = 0; i < size; i++) {
            addNine(squareOf(frame.batch.nodes[i], level), frame.nine.nodes, 9 * i);
        }
        lookups.finish(frame.nine.nodes);
    }

    /** Four of the nine squares are the node's own children. The other five lie between those, and must be looked up. */
    private void addNine(int node, int[] nine, int first) {
        nine[first] = unpack(store.field(node, NW), 0);
        nine[first + 2] = unpack(store.field(node, NE), 2);
        nine[first + 6] = unpack(store.field(node, SW), 8);
        nine[first + 8] = unpack(store.field(node, SE), 10);
        addBlock(nine, first + 1, grandchildren, 1, 4);
        addBlock(nine, first + 3, grandchildren, 4, 4);
        addBlock(nine, first + 4, grandchildren, 5, 4);
        addBlock(nine, first + 5, grandchildren, 6, 4);
        addBlock(nine, first + 7, grandchildren, 9, 4);
    }

    /** Puts a child's quarters into the grid of grandchildren, and returns the child. */
    private int unpack(int child, int corner) {
        int[] page = store.branches[child >>> PAGE_BITS];
        int at = NodeStore.branchOffset(child);
        grandchildren[corner] = page[at + NW];
        grandchildren[corner + 1] = page[at + NE];
        grandchildren[corner + 4] = page[at + SW];
        grandchildren[corner + 5] = page[at + SE];
        return child;
    }

    /** Asks for the 2 x 2 block that starts at {@code corner} in a grid that is {@code width} wide. */
    private void addBlock(int[] answers, int place, int[] grid, int corner, int width) {
        lookups.add(answers, place, grid[corner], grid[corner + 1], grid[corner + width], grid[corner + width + 1]);
    }

    private void takeCentres(Squares squares, int count, int level) {
        for (int i = 0; i < count; i++) {
            squares.results[i] = centre(squares.nodes[i], level);
        }
    }

    private void fourSquares(Frame frame, int size) {
        for (int i = 0; i < 4 * size; i++) {
            int corner = 9 * (i >> 2) + (i & 1) + 3 * ((i >> 1) & 1);
            addBlock(frame.four.nodes, i, frame.nine.results, corner, 3);
        }
        lookups.finish(frame.four.nodes);
    }

    private void joinQuarters(Frame frame, int size) {
        for (int i = 0; i < size; i++) {
            addBlock(frame.batch.results, i, frame.four.results, 4 * i, 2);
        }
        lookups.finish(frame.batch.results);
    }

    private void publish(Squares batch, int size) {
        // A thread that sees a result must also see the nodes that it is made of.
        VarHandle.releaseFence();
        for (int i = 0; i < size; i++) {
            store.setResult(batch.nodes[i], batch.results[i] + 1);
        }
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
