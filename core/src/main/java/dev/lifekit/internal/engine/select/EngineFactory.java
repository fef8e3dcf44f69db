package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.hashlife.BoundedHashLife;
import dev.lifekit.internal.engine.hashlife.HashLife;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;

/** What the engines of one evolution share, and the place where they are made. */
public final class EngineFactory implements AutoCloseable {
    private final Kernels kernels;
    private final Grid grid;
    private final WorkerPool workers;
    private final long maxMemory;

    public EngineFactory(Transition transition, Grid grid, int threads, long maxMemory) {
        this.kernels = new Kernels(transition);
        this.grid = grid;
        this.workers = new WorkerPool(threads);
        this.maxMemory = maxMemory;
    }

    public Engine tiles() {
        return new TileEngine(kernels, grid, workers, maxMemory);
    }

    public Engine hashLife() {
        Engine onPlane = new HashLife(kernels, workers, maxMemory);
        return grid.isBounded() ? new BoundedHashLife(onPlane, tiles(), grid) : onPlane;
    }

    public Engine auto() {
        return new AutoEngine(this::tiles, this::hashLife, maxMemory, EngineSelector::new, System::nanoTime);
    }

    Kernels kernels() {
        return kernels;
    }

    long maxMemory() {
        return maxMemory;
    }

    @Override
    public void close() {
        workers.close();
        kernels.close();
    }
}
