package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.select.SwitchingPolicy.Choice;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.TreeStats;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs whichever engine a {@link SwitchingPolicy} favours, and moves the pattern over when the policy changes its mind.
 *
 * <p>A move copies the cells out of one engine as a tree and loads them into the other. The parity of the generation
 * goes with them, because a rule that strobes steps odd and even generations differently. An engine that runs out of
 * memory is dropped, and the other goes on from the same generation. The run fails only if that one cannot advance
 * either.
 */
final class AutoEngine implements Engine {
    private static final int SQUARE_LEVEL = 5;

    /** An engine that holds this share of the limit has no room to spare. */
    private static final double FULL = 0.75;

    private final Supplier<Engine> newTiles;
    private final Supplier<Engine> newHashLife;
    private final long maxMemory;

    /** Tiles do not step what is back after so many generations. */
    private final int sleepPeriod;

    /** It outlasts a load, as HashLife's results do, since the patterns that one evolution loads are mostly phases of each other. */
    private final SwitchingPolicy policy;

    /** HashLife is kept while tiles run, if there is room, since its results will serve in the next trial. */
    private @Nullable Engine hashLife;

    private @Nullable Engine tiles;
    /** The engine that holds the pattern. While there is none, the pattern is in {@link #unloaded}. */
    private @Nullable Engine current;

    private Choice choice = Choice.NEITHER;
    private Planes unloaded = Planes.EMPTY;
    private int parity;

    /** Whether an engine has run out of room since the last progress. */
    private boolean stuck;

    private long work;

    AutoEngine(
            Supplier<Engine> newTiles,
            Supplier<Engine> newHashLife,
            long maxMemory,
            int sleepPeriod,
            SwitchingPolicy policy) {
        this.newTiles = newTiles;
        this.newHashLife = newHashLife;
        this.maxMemory = maxMemory;
        this.sleepPeriod = sleepPeriod;
        this.policy = policy;
    }

    @Override
    public void load(Planes cells, int startParity) {
        unloaded = cells;
        parity = startParity;
        current = null;
        stuck = false;
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        if (current == null || policy.workUntilReview() <= 0) {
            choice = policy.review(generations, new Findings());
        }
        if (choice == Choice.NEITHER) {
            throw new OutOfRoom();
        }
        try {
            Engine engine = chosenEngine();
            long before = engine.work();
            long reviewAt = before + policy.workUntilReview();
            long done = engine.advance(generations, () -> engine.work() >= reviewAt || isOver.getAsBoolean());
            policy.record(done, engine.work() - before);
            work += engine.work() - before;
            parity ^= (int) done & 1;
            stuck &= done == 0;
            return done;
        } catch (OutOfRoom e) {
            if (stuck) {
                throw e;
            }
            stuck = true;
            // An engine that throws still holds the pattern as it was before the call.
            unloaded = cells();
            current = null;
            hashLife = null;
            tiles = null;
            policy.disqualifyCurrent();
            return 0;
        }
    }

    /** Moves the pattern into the engine if it is not there. */
    private Engine chosenEngine() {
        Engine running = current;
        if (running == null || running.equals(tiles) != (choice == Choice.TILES)) {
            unloaded = cells();
            current = null;
            running = choice == Choice.TILES ? tiles() : hashLife();
            makeRoomForTiles();
            running.load(unloaded, parity);
            current = running;
            unloaded = Planes.EMPTY;
        }
        makeRoomForTiles();
        return running;
    }

    private final class Findings implements SwitchingPolicy.Evidence {
        @Override
        public TreeStats squares() {
            return new TreeStats(cells().occupied(), SQUARE_LEVEL);
        }

        @Override
        public double restlessSquares() {
            return hashLife().restlessSquares(sleepPeriod);
        }

        @Override
        public OptionalLong squaresMet() {
            return tiles().squaresMet();
        }

        @Override
        public boolean isMemoryFull() {
            return (double) memory() > FULL * (double) maxMemory;
        }
    }

    private Engine tiles() {
        if (tiles == null) {
            tiles = newTiles.get();
        }
        return tiles;
    }

    private Engine hashLife() {
        tiles = null;
        if (hashLife == null) {
            hashLife = newHashLife.get();
        }
        return hashLife;
    }

    private void makeRoomForTiles() {
        if (choice == Choice.TILES && (double) memory() > FULL * (double) maxMemory) {
            hashLife = null;
        }
    }

    @Override
    public Planes cells() {
        return current == null ? unloaded : current.cells();
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public long memory() {
        return (tiles == null ? 0 : tiles.memory()) + (hashLife == null ? 0 : hashLife.memory());
    }
}
