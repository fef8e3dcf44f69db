package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.TreeStats;
import java.util.function.LongSupplier;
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
    /** Tiles run in short slices, so that a pattern that HashLife would finish at once is not kept waiting. */
    private static final long TILE_SLICE_NANOS = 10_000_000;

    private final Supplier<Engine> newTiles;
    private final Supplier<Engine> newHashLife;
    private final long maxMemory;
    private final TileCost cost;
    private final Supplier<SwitchingPolicy> newPolicy;
    /** Reads nanoseconds, on the scale that the engines use for their deadlines. */
    private final LongSupplier clock;

    /** HashLife is kept while tiles run, if there is room, since its results will serve in the next trial. */
    private @Nullable Engine hashLife;

    private @Nullable Engine tiles;
    /** The engine that holds the pattern. While there is none, the pattern is in {@link #unloaded}. */
    private @Nullable Engine current;

    private SwitchingPolicy policy;
    private Planes unloaded = Planes.EMPTY;
    private int parity;

    /** Whether an engine has run out of room since the last progress. */
    private boolean stuck;

    AutoEngine(
            Supplier<Engine> newTiles,
            Supplier<Engine> newHashLife,
            long maxMemory,
            TileCost cost,
            Supplier<SwitchingPolicy> newPolicy,
            LongSupplier clock) {
        this.newTiles = newTiles;
        this.newHashLife = newHashLife;
        this.maxMemory = maxMemory;
        this.cost = cost;
        this.newPolicy = newPolicy;
        this.clock = clock;
        policy = newPolicy.get();
    }

    @Override
    public void load(Planes cells, int startParity) {
        unloaded = cells;
        parity = startParity;
        current = null;
        stuck = false;
        policy = newPolicy.get();
    }

    @Override
    public long advance(long generations, long deadline) {
        try {
            Engine engine = choose(generations);
            long start = clock.getAsLong();
            long done = engine.advance(generations, policy.onTiles() ? start + TILE_SLICE_NANOS : deadline);
            policy.record(done, clock.getAsLong() - start);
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

    /** Returns the engine for the next slice, with the pattern loaded. */
    private Engine choose(long remaining) {
        Engine engine = current;
        if (engine != null && !policy.wantsReview(remaining, engine.memory())) {
            makeRoomForTiles();
            return engine;
        }
        long start = clock.getAsLong();
        Planes cells = cells();
        TreeStats stats = TileEngine.stats(cells);
        boolean wasOnTiles = policy.onTiles();
        policy.review(remaining, stats, TileEngine.memoryFor(stats) * cost.memory() < maxMemory);
        if (engine == null || policy.onTiles() != wasOnTiles) {
            unloaded = cells;
            current = null;
            engine = policy.onTiles() ? tiles() : hashLife();
            engine.load(cells, parity);
            current = engine;
            unloaded = Planes.EMPTY;
        }
        policy.reviewTook(clock.getAsLong() - start);
        return engine;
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
        if (policy.onTiles() && memory() > maxMemory) {
            hashLife = null;
        }
    }

    @Override
    public Planes cells() {
        return current == null ? unloaded : current.cells();
    }

    @Override
    public long memory() {
        return (tiles == null ? 0 : tiles.memory()) + (hashLife == null ? 0 : hashLife.memory());
    }
}
