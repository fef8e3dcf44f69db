package dev.lifekit.internal.engine.tiles;

import java.util.Arrays;

/**
 * Notices when a pattern comes back, by Brent's method: it is compared with a checkpoint that moves up at doubling
 * intervals. A tile remembers its rows when it first changes, so the comparison is exact and touches no settled tile.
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
