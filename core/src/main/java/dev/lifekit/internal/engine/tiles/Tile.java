package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.tree.Planes;
import org.jspecify.annotations.Nullable;

/**
 * A bitmap of 48 x 64 cells, with one word for each row. Cells in several states have such a bitmap for each plane, one after another.
 *
 * <pre>
 * bit   0      8                                               56     63
 *       | west |               the tile's own 48 cells          | east |
 * </pre>
 *
 * <p>The 8 bits on each side are zero while the row is stored. They are filled with the neighbours' cells when it is
 * copied out for stepping. A change travels one cell a generation, so those margins are all that the tile's own cells
 * depend on for 8 generations, and the kernel never has to carry a bit from one word to another.
 */
final class Tile {
    static final int MARGIN = 8;
    static final int WIDTH = Long.SIZE - 2 * MARGIN;
    static final int HEIGHT = 64;

    /** The bits of a row that are the tile's own. The lowest is its leftmost cell. */
    static final long OWN = ((1L << WIDTH) - 1) << MARGIN;

    private static final int ARRAY_HEADER_BYTES = 16;

    /** An estimate for the tile itself, its array of neighbours and its entry in the map. */
    private static final int OVERHEAD_BYTES = 208;

    // These are places in the array of neighbours: where each band of three starts, and the tile itself.
    private static final int NORTH_BAND = 0;
    private static final int MIDDLE_BAND = 3;
    private static final int SOUTH_BAND = 6;
    private static final int SELF = 4;

    /** The neighbour where there is none. It stays empty and asleep. */
    static final Tile NONE = new Tile(0, 0, Planes.neededFor(Planes.MAX_STATES));

    /** The place of the tile, counted in tiles. */
    final long x;

    final long y;
    long[] rows;

    /** Where a pass writes, since the neighbours are still reading {@link #rows}. */
    long[] next = {};

    /** The 3 x 3 tiles around this one, in reading order. */
    final Tile[] around = new Tile[9];

    /** The rows that the next pass must step. There are none while the tile is asleep. */
    int awakeFrom = HEIGHT;

    int awakeTo;

    /** The columns that the last pass changed, as bits of a row, and the rows in which it did. */
    long changedColumns;

    int changedFrom;
    int changedTo;

    /** Whether an edge of a bounded grid passes through the tile or its margin. */
    boolean atEdge;

    /** What lies beyond that edge. It is worked out when the tile first wakes. */
    @Nullable
    GridEdge edge;

    /** The rows at the checkpoint of the {@link CycleWatch}, if {@link #checkpoint} is the current one. */
    long[] remembered = {};

    int checkpoint;
    boolean differsFromCheckpoint;

    Tile(long x, long y, int planes) {
        this.x = x;
        this.y = y;
        rows = new long[planes * HEIGHT];
    }

    /** The memory that a tile takes once it has both buffers. */
    static int bytes(int planes) {
        return 2 * (ARRAY_HEADER_BYTES + Long.BYTES * HEIGHT * planes) + OVERHEAD_BYTES;
    }

    Tile neighbour(int dx, int dy) {
        return around[SELF + dx + 3 * dy];
    }

    boolean isAwake() {
        return awakeFrom < awakeTo;
    }

    boolean isEmpty() {
        for (long row : rows) {
            if (row != 0) {
                return false;
            }
        }
        return true;
    }

    /** Treats every live cell as a change. */
    void changeAll() {
        changedColumns = 0;
        changedFrom = HEIGHT;
        changedTo = 0;
        for (int i = 0; i < rows.length; i++) {
            if (rows[i] != 0) {
                changedColumns |= rows[i];
                changedFrom = Math.min(changedFrom, i % HEIGHT);
                changedTo = Math.max(changedTo, i % HEIGHT + 1);
            }
        }
    }

    /**
     * Writes rows {@code from} up to {@code to}, with the side margins filled, into the strip of each plane at {@code at}. Rows
     * below 0 or from 64 on come from the tiles to the north and south.
     */
    void copyWithMargins(int from, int to, long[][] strips, int at) {
        int first = Math.max(from, 0);
        for (int plane = 0; plane < strips.length; plane++) {
            long[] strip = strips[plane];
            int top = plane * HEIGHT;
            if (from < 0) {
                copyBand(NORTH_BAND, top + from + HEIGHT, top + HEIGHT, strip, at);
            }
            copyBand(MIDDLE_BAND, top + first, top + Math.min(to, HEIGHT), strip, at + first - from);
            if (to > HEIGHT) {
                copyBand(SOUTH_BAND, top, top + to - HEIGHT, strip, at + HEIGHT - from);
            }
        }
    }

    private void copyBand(int band, int from, int to, long[] strip, int at) {
        long[] west = around[band].rows;
        long[] middle = around[band + 1].rows;
        long[] east = around[band + 2].rows;
        int offset = at - from;
        for (int row = from; row < to; row++) {
            strip[offset + row] = (west[row] >>> WIDTH) | middle[row] | (east[row] << WIDTH);
        }
    }

    /** Takes the awake rows from a stepped strip, in which row r lies at {@code offset + r}, and notes what changed. */
    void receive(long[][] strips, int offset, long columns) {
        changedColumns = 0;
        changedFrom = HEIGHT;
        changedTo = 0;
        for (int plane = 0; plane < strips.length; plane++) {
            receive(strips[plane], plane * HEIGHT, offset - plane * HEIGHT, columns);
        }
    }

    /** The same for the plane whose rows start at {@code top}. */
    private void receive(long[] strip, int top, int offset, long columns) {
        long[] old = rows;
        int from = top + awakeFrom;
        int to = top + awakeTo;
        while (from < to && (strip[offset + from] & columns) == old[from]) {
            from++;
        }
        if (from == to) {
            return;
        }
        while ((strip[offset + to - 1] & columns) == old[to - 1]) {
            to--;
        }
        if (next.length == 0) {
            next = new long[old.length];
        }
        long[] fresh = next;
        if (changedColumns == 0) {
            System.arraycopy(old, 0, fresh, 0, old.length);
        }
        long changes = 0;
        for (int row = from; row < to; row++) {
            long cells = strip[offset + row] & columns;
            changes |= cells ^ old[row];
            fresh[row] = cells;
        }
        changedColumns |= changes;
        changedFrom = Math.min(changedFrom, from - top);
        changedTo = Math.max(changedTo, to - top);
    }

    void swapBuffers() {
        long[] old = rows;
        rows = next;
        next = old;
    }
}
