package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeStats;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs whichever engine the {@link EngineSelector} favours, and moves the pattern over when it changes its mind. */
final class AutoEngine implements Engine {
    private static final long TURN_NANOS = 10_000_000;

    private final Supplier<Engine> newTiles;
    private final Supplier<Engine> newHashLife;
    private final long maxMemory;

    /** Kept while tiles run, if there is room, since its results will serve again. */
    private @Nullable Engine hashLife;

    private @Nullable Engine tiles;
    private @Nullable Engine current;
    private EngineSelector selector = new EngineSelector();
    private Tree unloaded = Tree.EMPTY;
    private int parity;

    /** Whether an engine has run out of room since the last progress. */
    private boolean cornered;

    AutoEngine(Supplier<Engine> newTiles, Supplier<Engine> newHashLife, long maxMemory) {
        this.newTiles = newTiles;
        this.newHashLife = newHashLife;
        this.maxMemory = maxMemory;
    }

    @Override
    public void load(Tree cells, int startParity) {
        unloaded = cells;
        parity = startParity;
        current = null;
        cornered = false;
        selector = new EngineSelector();
    }

    @Override
    public long advance(long generations, long deadline) {
        try {
            Engine engine = choose(generations);
            long start = System.nanoTime();
            long done = engine.advance(generations, selector.onTiles() ? start + TURN_NANOS : deadline);
            selector.record(done, System.nanoTime() - start);
            parity ^= (int) done & 1;
            cornered &= done == 0;
            return done;
        } catch (OutOfRoom e) {
            if (cornered) {
                throw e;
            }
            cornered = true;
            unloaded = cells();
            current = null;
            hashLife = null;
            tiles = null;
            selector.disqualifyCurrent();
            return 0;
        }
    }

    private Engine choose(long remaining) {
        Engine engine = current;
        if (engine != null && !selector.wantsReview(remaining, engine.memory())) {
            makeRoomForTiles();
            return engine;
        }
        long start = System.nanoTime();
        Tree cells = cells();
        TreeStats stats = TileEngine.stats(cells);
        boolean wasOnTiles = selector.onTiles();
        selector.review(remaining, stats, TileEngine.memoryFor(stats) < maxMemory);
        if (engine == null || selector.onTiles() != wasOnTiles) {
            unloaded = cells;
            current = null;
            engine = selector.onTiles() ? tiles() : hashLife();
            engine.load(cells, parity);
            current = engine;
            unloaded = Tree.EMPTY;
        }
        selector.reviewTook(System.nanoTime() - start);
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
        if (selector.onTiles() && memory() > maxMemory) {
            hashLife = null;
        }
    }

    @Override
    public Tree cells() {
        return current == null ? unloaded : current.cells();
    }

    @Override
    public long memory() {
        return (tiles == null ? 0 : tiles.memory()) + (hashLife == null ? 0 : hashLife.memory());
    }
}
