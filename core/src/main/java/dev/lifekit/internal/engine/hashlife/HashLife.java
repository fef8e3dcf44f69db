package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.ByteKernels;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.tree.Planes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;

/**
 * Bill Gosper's HashLife on the unbounded plane. It remembers what became of every square that it has stepped, so a
 * pattern that repeats itself in space or in time costs far less than its cells and generations suggest.
 *
 * <p>The pattern is a quadtree. A node of level k is a square 2^k cells on a side, made of four nodes of level k - 1,
 * and the {@link NodeStore} holds each distinct square only once. A cell affects only its neighbours, so in one
 * generation an influence travels at most one cell. The contents of a square therefore settle the future of its centre
 * for as long as it takes the outside to get there:
 *
 * <pre>
 * +---------------+
 * |               |
 * |   +-------+   |   A node of level 8 is 256 cells wide. Its centre is 128 wide,
 * |   | result|   |   and lies 64 cells from the outside. So the node alone decides
 * |   |       |   |   what its centre holds 64 generations later.
 * |   +-------+   |
 * |               |
 * +---------------+
 * </pre>
 *
 * <p>That centre, 2^(k - 2) generations on, is the node's <em>result</em>. It is worked out once, from the results of
 * smaller nodes (see {@link Solver}), and is stored with the node. Wherever and whenever the same square turns up
 * again, its result is one look-up away. Each level doubles the generations that a result covers, which is how a glider
 * gun reaches generation 2^60 in a moment. In chaos few squares come twice, and the tile engine is faster.
 *
 * <p>This class runs the outer loop. It pads the root with empty space, has its result found, and makes that the new
 * root. The steps start short and double, so that there is always a recent generation to report or to hand to another
 * engine. Stored results are kept from one loaded pattern to the next.
 */
public final class HashLife implements Engine {
    /** The calling thread starts each step alone, and wakes the other workers only if it takes more results than this. */
    private static final long RESULTS_ALONE = 2000;

    /** Restless cells are reported in squares of this level. */
    private static final int RESTLESS_LEVEL = 5;

    private final Leaves leaves;
    private final Work costs;
    private final WorkerPool workers;
    private final MemoryBudget budget;
    private final NodeStore store;
    /** The first solver to finish or pause sets this, and the others then stop too. */
    private final AtomicBoolean cancelled = new AtomicBoolean();

    private final List<Solver> solvers = new ArrayList<>();

    private Universe universe = Universe.EMPTY;
    private int parity;

    /** Under a rule that alternates, the parity from which the stored results start. */
    private int parityOfResults;

    /** The longest step that may be taken next. It doubles each time that a step of this length succeeds. */
    private long longestStep;
    /** The root's result, or -1 until some solver has found it. */
    private volatile int answer;

    private volatile boolean storeIsFull;

    /** For a rule with two states and a 3 x 3 block. */
    public HashLife(Kernels kernels, WorkerPool workers, long maxMemory) {
        this(new BitLeaves(kernels), kernels.rule(), workers, maxMemory);
    }

    /** For any other rule that {@link #canStep} accepts. */
    public HashLife(ByteKernels kernels, WorkerPool workers, long maxMemory) {
        this(new ByteLeaves(kernels), kernels.rule(), workers, maxMemory);
    }

    private HashLife(Leaves leaves, Automaton rule, WorkerPool workers, long maxMemory) {
        costs = Work.under(rule);
        this.leaves = leaves;
        this.workers = workers;
        budget = new MemoryBudget(maxMemory, leaves.words());
        store = budget.store();
        addSolver();
    }

    /** A node does not know its place, and an empty one stays empty. */
    public static boolean canStep(Automaton rule) {
        return rule.range() <= ByteLeaves.MAX_RANGE && !rule.isTriangular() && !rule.fillsEmptySpace();
    }

    private void addSolver() {
        solvers.add(new Solver(store, leaves, cancelled, solvers.size() % 2 == 1));
    }

    @Override
    public void load(Planes cells, int startParity) {
        universe = Universe.EMPTY;
        solvers.forEach(Solver::forgetNodesInUse);
        parity = startParity;
        longestStep = leaves.baseGenerations();
        TreeImport copy = new TreeImport(cells, leaves, solvers.get(0).maker());
        while (true) {
            try {
                universe = copy.run();
                return;
            } catch (Pause pause) {
                if (!budget.makeRoom(copy::nodesSoFar, this::resetMakers)) {
                    throw new OutOfRoom();
                }
            }
        }
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        long left = generations;
        do {
            // A count is taken apart from its low bits up: 100 is 4, then 32, then 64, each cut up further if it is
            // above the longest step. So the short steps come while the pattern is still small, and leave a count that
            // long steps divide.
            long remainder = left % leaves.baseGenerations();
            long length = remainder > 0 ? remainder : Math.min(longestStep, Long.lowestOneBit(left));
            if (universe.root() == 0) {
                return generations;
            }
            if (attempt(stepOf(length), isOver)) {
                universe = universe.with(answer, universe.level() - 1);
                left -= length;
                parity ^= (int) length & 1;
                longestStep = length == longestStep && length < 1L << 62 ? 2 * length : longestStep;
            } else if (storeIsFull && !budget.makeRoom(this::nodesInUse, this::resetMakers)) {
                if (left < generations) {
                    break;
                }
                shortenSteps(length);
            }
        } while (left > 0 && !isOver.getAsBoolean());
        return generations - left;
    }

    private Step stepOf(long length) {
        return new Step(length, leaves.alternate() ? parity : 0, leaves.slowdown());
    }

    @Override
    public long work() {
        long work = budget.work();
        for (Solver solver : solvers) {
            work += solver.work(costs);
        }
        return work;
    }

    /** Takes a look ahead, and leaves the pattern where it is. That costs a result or so for each of its nodes. */
    @Override
    public double restlessSquares(int generations) {
        do {
            try {
                if (attempt(stepOf(generations), () -> false)) {
                    return differing(
                            solvers.get(0).centre(universe.root(), universe.level()),
                            answer,
                            universe.level() - 1,
                            new HashMap<>());
                }
            } catch (Pause full) {
                storeIsFull = true;
            }
        } while (budget.makeRoom(this::nodesInUse, this::resetMakers));
        return 0;
    }

    private double differing(int one, int other, int level, Map<Long, Double> counted) {
        if (one == other || level <= leaves.baseLevel()) {
            return one == other ? 0 : Math.scalb(1.0, 2 * (level - RESTLESS_LEVEL));
        }
        long pair = NodeStore.hash(one, other, level, 0);
        Double count = counted.get(pair);
        if (count == null) {
            count = 0.0;
            for (int quarter = 0; quarter < 4; quarter++) {
                count += differing(store.field(one, quarter), store.field(other, quarter), level - 1, counted);
            }
            counted.put(pair, count);
        }
        return count;
    }

    /** The last resort when memory is full: drops all results and goes on in shorter steps, which keep less at once. */
    private void shortenSteps(long length) {
        if (length <= leaves.baseGenerations()) {
            throw new OutOfRoom();
        }
        longestStep = Math.max(length / 4, leaves.baseGenerations());
        solvers.forEach(Solver::forgetNodesInUse);
        budget.collect(nodesInUse(), false);
        resetMakers();
    }

    /** Finds the {@link #answer}, or returns false if the slice or the room ran out first. Trying again reuses all that was finished. */
    private boolean attempt(Step step, BooleanSupplier isOver) {
        if (step.generations() >= leaves.baseGenerations() && step.parity() != parityOfResults) {
            parityOfResults = step.parity();
            store.forgetResults();
        }
        storeIsFull = false;
        answer = -1;
        try {
            universe = universe.paddedFor(step, leaves.baseLevel(), store, solvers.get(0));
        } catch (Pause pause) {
            storeIsFull = true;
            return false;
        }
        boolean helped = workers.size() > 1 && store.hasRoomForThreads(workers.size());
        cancelled.set(false);
        Solver first = solvers.get(0);
        long untilHelp = first.results + RESULTS_ALONE;
        solve(0, step, helped ? () -> first.results > untilHelp : isOver);
        if (helped && answer < 0 && !storeIsFull) {
            while (solvers.size() < workers.size()) {
                addSolver();
            }
            cancelled.set(false);
            workers.run(worker -> solve(worker, step, isOver));
        }
        return answer >= 0;
    }

    private void solve(int worker, Step step, BooleanSupplier isOver) {
        try {
            answer = solvers.get(worker).solve(universe.root(), universe.level(), step, isOver);
        } catch (Pause pause) {
            if (pause.storeIsFull) {
                storeIsFull = true;
            }
        } finally {
            cancelled.set(true);
        }
    }

    /** The nodes that a collection must keep: the pattern, and whatever the solvers were working on. */
    private IntStream nodesInUse() {
        return IntStream.concat(IntStream.of(universe.root()), solvers.stream().flatMapToInt(Solver::nodesInUse));
    }

    private void resetMakers() {
        solvers.forEach(solver -> solver.maker().reset());
    }

    @Override
    public Planes cells() {
        return TreeExport.of(universe, store, leaves);
    }

    @Override
    public long memory() {
        return store.bytes();
    }
}
