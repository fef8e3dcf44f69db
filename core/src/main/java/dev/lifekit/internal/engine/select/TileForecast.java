package dev.lifekit.internal.engine.select;

import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.engine.tiles.ByteTileEngine;
import dev.lifekit.internal.engine.tiles.PatchEngine;
import dev.lifekit.internal.engine.tiles.TileEngine;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.TreeStats;

/** Foretells what a pattern would cost on tiles from counts of its squares, so that they need not be started to be judged. */
final class TileForecast {
    /** A restless square keeps about so many rows of tiles awake, or so many patches. */
    private static final int ROWS_PER_SQUARE = 48;

    private static final int PATCHES_PER_SQUARE = 6;

    /** Patches are counted on only if they could load the pattern's squares however full they are. */
    private static final int PATCHES_IN_FULL_SQUARE = 16;

    /** An occupied square takes at least so many bytes in each plane. */
    private static final int BYTES_PER_SQUARE = 400;

    /** Copying one plane of a square into the tiles and out again. */
    private static final int COPYING = 2000;

    private final int row;
    private final int planes;
    private final boolean suitsPatches;
    private final long maxMemory;

    /** How many the pattern occupied when it was last seen. */
    private double squares;

    TileForecast(Automaton rule, Grid grid, long maxMemory) {
        row = Work.under(rule).row();
        planes = Kernels.canStep(rule) ? Planes.neededFor(rule.states()) : ByteTileEngine.SIZE_IN_PLANES;
        suitsPatches = PatchEngine.suits(rule, grid);
        this.maxMemory = maxMemory;
    }

    void see(TreeStats pattern) {
        squares = pattern.squares();
    }

    /** The work for a generation. A pattern that has grown since it was seen may have more restless squares than it had squares. */
    double pace(double restlessSquares) {
        boolean isOnPatches = patchesHold(Math.max(squares, restlessSquares));
        return restlessSquares * (isOnPatches ? PATCHES_PER_SQUARE * Work.PATCH : ROWS_PER_SQUARE * row);
    }

    /** What the pattern costs however still it is. It is copied, and is stepped until it falls asleep. */
    double entry() {
        return COPYING * planes * squares + TileEngine.SLEEP_PERIOD * pace(squares);
    }

    boolean fitsMemory() {
        return BYTES_PER_SQUARE * planes * squares <= (double) maxMemory;
    }

    boolean fitsPatches() {
        return patchesHold(squares);
    }

    private boolean patchesHold(double count) {
        return suitsPatches && PATCHES_IN_FULL_SQUARE * count <= PatchEngine.mostAwake(maxMemory);
    }
}
