package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.hashlife.BoundedHashLife;
import dev.lifekit.internal.engine.hashlife.HashLife;
import dev.lifekit.internal.engine.hashlife.WalledHashLife;
import dev.lifekit.internal.engine.kernel.ByteKernels;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.engine.tiles.ByteTileEngine;
import dev.lifekit.internal.engine.tiles.PatchEngine;
import dev.lifekit.internal.engine.tiles.PatchesThenTiles;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import org.jspecify.annotations.Nullable;

/** What the engines of one evolution share, and the place where they are made. */
public final class EngineFactory implements AutoCloseable {
    private final Automaton rule;
    private final Grid grid;
    private final WorkerPool workers;
    private final long maxMemory;

    /** Each kind is made when an engine first needs it. */
    private @Nullable Kernels kernels;

    private @Nullable ByteKernels byteKernels;

    public EngineFactory(Automaton rule, Grid grid, int threads, long maxMemory) {
        this.rule = rule;
        this.grid = grid;
        this.workers = new WorkerPool(threads);
        this.maxMemory = maxMemory;
    }

    public Engine tiles() {
        if (!Kernels.canStep(rule)) {
            return new ByteTileEngine(byteKernels(), grid, workers, maxMemory);
        }
        Engine tiles = new TileEngine(kernels(), grid, workers, maxMemory);
        return PatchEngine.suits(rule, grid)
                ? new PatchesThenTiles(new PatchEngine(kernels(), maxMemory), tiles)
                : tiles;
    }

    /** Under a rule that HashLife cannot step, this is the tile engine too. */
    public Engine hashLife() {
        if (!HashLife.canStep(rule)) {
            return tiles();
        }
        if (rule instanceof BlockRule blocks && WalledHashLife.canStep(blocks, grid)) {
            return new WalledHashLife(blocks, grid, workers, maxMemory);
        }
        Engine onPlane = rule instanceof Transition
                ? new HashLife(kernels(), workers, maxMemory)
                : new HashLife(byteKernels(), workers, maxMemory);
        return grid.isBounded() ? new BoundedHashLife(onPlane, tiles(), grid, rule.range()) : onPlane;
    }

    public Engine auto() {
        if (!HashLife.canStep(rule)) {
            return tiles();
        }
        return new AutoEngine(
                this::tiles,
                this::hashLife,
                maxMemory,
                Kernels.canStep(rule) ? TileEngine.SLEEP_PERIOD : ByteTileEngine.SLEEP_PERIOD,
                new EngineSelector(rule, grid, maxMemory));
    }

    private Kernels kernels() {
        if (kernels == null) {
            kernels = new Kernels(rule);
        }
        return kernels;
    }

    private ByteKernels byteKernels() {
        if (byteKernels == null) {
            byteKernels = new ByteKernels(rule);
        }
        return byteKernels;
    }

    void expectLongRun() {
        if (kernels != null) {
            kernels.expectLongRun();
        }
    }

    Automaton rule() {
        return rule;
    }

    long maxMemory() {
        return maxMemory;
    }

    @Override
    public void close() {
        workers.close();
        if (kernels != null) {
            kernels.close();
        }
    }
}
