package dev.lifekit.internal.engine.tiles;

import java.util.Arrays;

/**
 * Notices when a pattern on a bounded grid comes back, so that a glider on a small torus need not be stepped for 10^18
 * generations. The pattern is compared with a checkpoint that moves up at doubling intervals, which finds a cycle of
 * any length (Brent's method).
 *
 * <p>The checkpoint is never copied as a whole. A tile saves its old rows when it first changes, and a count is kept of
 * the tiles that differ from what they saved. So the comparison is exact, and touches no settled tile.
 */
final class CycleWatch {
    private int checkpoint = 1;
    private int differing;
    private long sinceCheckpoint;
    private long interval = 64;

    /** Makes the present state the checkpoint. */
    void reset() {
        checkpoint++;
        differing = 0;
        sinceCheckpoint = 0;
    }

    /** Notes a tile whose new rows have just been swapped in. */
    void changed(Tile tile) {
        if (tile.checkpoint != checkpoint) {
            tile.checkpoint = checkpoint;
            tile.differsFromCheckpoint = false;
            tile.remembered = tile.next.clone();
        }
        boolean differs = !Arrays.equals(tile.rows, tile.remembered);
        differing += (differs ? 1 : 0) - (tile.differsFromCheckpoint ? 1 : 0);
        tile.differsFromCheckpoint = differs;
    }

    /** Whether a tile must be kept even if it is empty, because it was not empty at the checkpoint. */
    boolean needs(Tile tile) {
        return tile.checkpoint == checkpoint && tile.differsFromCheckpoint;
    }

    /** Ends a pass. Returns an even number of generations after which the pattern repeats, or 0 if none is known. */
    long passed(int generations) {
        sinceCheckpoint += generations;
        if (differing == 0 && sinceCheckpoint % 2 == 0) {
            return sinceCheckpoint;
        }
        if (sinceCheckpoint >= interval) {
            interval *= 2;
            reset();
        }
        return 0;
    }
}
