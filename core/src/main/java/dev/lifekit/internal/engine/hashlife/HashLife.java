package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;

/**
 * Advances on the plane in steps that double, so that there is always a recent generation to hand over or report. Results
 * are kept from one pattern to the next.
 */
public final class HashLife implements Engine {
    /** A step that has run this long alone is worth the helpers' waking. */
    private static final long NANOS_ALONE = 2_000_000;

    private final Kernels kernels;
    private final WorkerPool workers;
    private final MemoryBudget budget;
    private final NodeStore store;
    private final AtomicBoolean calledOff = new AtomicBoolean();
    private final List<Solver> solvers = new ArrayList<>();

    private Universe universe = Universe.EMPTY;
    private int parity;

    /** Under a rule that alternates, the parity from which the stored results start. */
    private int parityOfResults;

    private long longestStep;
    private volatile int answer;
    private volatile boolean full;

    public HashLife(Kernels kernels, WorkerPool workers, long maxMemory) {
        this.kernels = kernels;
        this.workers = workers;
        budget = new MemoryBudget(maxMemory);
        store = budget.store();
        addSolver();
    }

    private void addSolver() {
        solvers.add(new Solver(store, kernels.create(), calledOff, solvers.size() % 2 == 1));
    }

    @Override
    public void load(Tree cells, int startParity) {
        universe = Universe.EMPTY;
        solvers.forEach(Solver::forgetNodesInUse);
        parity = startParity;
        longestStep = Step.BASE_GENERATIONS;
        TreeImport copy = new TreeImport(cells, solvers.get(0).maker());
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
    public long advance(long generations, long deadline) {
        long left = generations;
        do {
            // The low bits go first, while the pattern is still small, and leave a count that large steps divide.
            long remainder = left % Step.BASE_GENERATIONS;
            long length = remainder > 0 ? remainder : Math.min(longestStep, Long.lowestOneBit(left));
            if (universe.root() == 0) {
                return generations;
            }
            if (attempt(new Step(length, kernels.alternate() ? parity : 0), deadline)) {
                left -= length;
                parity ^= (int) length & 1;
                longestStep = length == longestStep && length < 1L << 62 ? 2 * length : longestStep;
            } else if (full && !budget.makeRoom(this::nodesInUse, this::resetMakers)) {
                if (left < generations) {
                    break;
                }
                shorten(length);
            }
        } while (left > 0 && System.nanoTime() - deadline < 0);
        return generations - left;
    }

    /** A shorter step has less unfinished work to keep. */
    private void shorten(long length) {
        if (length <= Step.BASE_GENERATIONS) {
            throw new OutOfRoom();
        }
        longestStep = Math.max(length / 4, Step.BASE_GENERATIONS);
        solvers.forEach(Solver::forgetNodesInUse);
        Collector.collect(store, nodesInUse(), false);
        resetMakers();
    }

    private boolean attempt(Step step, long deadline) {
        if (step.generations() >= Step.BASE_GENERATIONS && step.parity() != parityOfResults) {
            parityOfResults = step.parity();
            store.forgetResults();
        }
        full = false;
        answer = -1;
        try {
            universe = universe.paddedFor(step, store, solvers.get(0));
        } catch (Pause pause) {
            full = true;
            return false;
        }
        boolean helped = workers.size() > 1 && store.hasRoomForThreads(workers.size());
        calledOff.set(false);
        solve(0, step, helped ? System.nanoTime() + NANOS_ALONE : deadline);
        if (helped && answer < 0 && !full) {
            while (solvers.size() < workers.size()) {
                addSolver();
            }
            calledOff.set(false);
            workers.run(member -> solve(member, step, deadline));
        }
        if (answer < 0) {
            return false;
        }
        universe = universe.with(answer, universe.level() - 1);
        return true;
    }

    private void solve(int member, Step step, long deadline) {
        try {
            answer = solvers.get(member).solve(universe.root(), universe.level(), step, deadline);
        } catch (Pause pause) {
            if (pause.storeIsFull) {
                full = true;
            }
        } finally {
            calledOff.set(true);
        }
    }

    private IntStream nodesInUse() {
        return IntStream.concat(IntStream.of(universe.root()), solvers.stream().flatMapToInt(Solver::nodesInUse));
    }

    private void resetMakers() {
        solvers.forEach(solver -> solver.maker().reset());
    }

    @Override
    public Tree cells() {
        return TreeExport.of(universe, store);
    }

    @Override
    public long memory() {
        return store.bytes();
    }
}
