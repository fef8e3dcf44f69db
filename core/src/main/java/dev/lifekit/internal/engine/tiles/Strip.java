package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.engine.kernel.Kernel;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.kernel.PlaneKernel;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * One thread's work space. A kernel is fast only on a long run of rows, and a tile may have just a few that are awake.
 * So the awake rows of many tiles are stacked into one long strip, and are stepped together.
 *
 * <pre>
 * | margin: 8 rows above |
 * | awake rows of tile A |
 * | margin: 8 rows below |   The kernel takes these two rows for neighbours,
 * | margin: 8 rows above |   though the tiles may lie far apart.
 * | awake rows of tile B |
 * | awake rows of tile C |   C lies right below B, so they need no margin between them.
 * | margin: 8 rows below |
 * </pre>
 *
 * <p>Where unrelated rows meet, the kernel computes nonsense. It spreads at one cell a generation, and the margins are
 * as deep as the pass is long, so it never reaches a cell that is kept. A tile at the edge of a bounded grid needs
 * attention between generations, and is stepped by itself.
 */
final class Strip {
    /** Awake tiles that lie one below the other share their margins, in columns of at most this many. */
    private static final int COLUMN = 8;

    /** The cells at the ends of a row lack a neighbour. */
    private static final long INNER = -1L >>> 2 << 1;

    private static final long[] ALL_INNER = LongStream.generate(() -> INNER)
            .limit(Tile.HEIGHT + 2 * Tile.MARGIN + Kernel.PADDING)
            .toArray();

    /** Both are indexed by parity. */
    private final Kernel[] bases;

    private final PlaneKernel[] kernels;

    /** The cells of the strip that have all their true neighbours. */
    private final long[] inner = new long[Kernel.MAX_ROWS + Kernel.PADDING];

    /** Both have an array of rows for each plane. */
    private final long[][] rows;

    private final long[][] edgeRows;
    private final Tile[] stacked = new Tile[Kernel.MAX_ROWS / 2];

    /** For each stacked tile, where its row 0 will be after stepping. */
    private final int[] offsets = new int[stacked.length];

    private int tiles;
    private int length;
    private int generations;
    private int parity;

    Strip(Kernels rule) {
        int planes = rule.planes();
        bases = rule.create();
        kernels = new PlaneKernel[] {rule.forPlanes(bases[0]), rule.forPlanes(bases[1])};
        rows = new long[planes][Kernel.MAX_ROWS + Kernel.PADDING];
        edgeRows = new long[planes][Tile.HEIGHT + 2 * Tile.MARGIN + Kernel.PADDING];
    }

    void begin(int passGenerations, int passParity) {
        generations = passGenerations;
        parity = passParity;
    }

    /** Steps awake tiles, now or by {@link #flush}. One that continues a column is left to the column's top tile. */
    void add(List<Tile> awake, int from, int to) {
        for (int i = from; i < to; i++) {
            Tile tile = awake.get(i);
            GridEdge edge = tile.edge;
            if (edge != null) {
                stepAtEdge(tile, edge);
            } else if (!continuesColumn(tile)) {
                stackColumn(tile);
            }
        }
    }

    /** Whether a tile's awake rows are so near to those of the tile above that stacking both as one saves rows. */
    private boolean continuesColumn(Tile tile) {
        Tile north = tile.neighbour(0, -1);
        return (tile.y & (COLUMN - 1)) != 0
                && north.isAwake()
                && !north.atEdge
                && Tile.HEIGHT - north.awakeTo + tile.awakeFrom <= 2 * generations;
    }

    private void stackColumn(Tile first) {
        if (length + COLUMN * Tile.HEIGHT + 2 * Tile.MARGIN > Kernel.MAX_ROWS || tiles + COLUMN > stacked.length) {
            flush();
        }
        int firstRow = length;
        int firstTile = tiles;
        int from = first.awakeFrom - generations;
        for (Tile tile = first; ; from = 0) {
            Tile south = tile.neighbour(0, 1);
            boolean last = !south.isAwake() || south.atEdge || !continuesColumn(south);
            int to = last ? tile.awakeTo + generations : Tile.HEIGHT;
            tile.copyWithMargins(from, to, rows, length);
            stacked[tiles] = tile;
            // The kernel moves the picture up one row in each generation.
            offsets[tiles++] = length - from - generations;
            length += to - from;
            if (last) {
                int shared = shareEmptyRows(firstRow, firstTile);
                Arrays.fill(inner, firstRow - shared, length, INNER);
                inner[firstRow - shared] = shared == 0 ? 0 : INNER;
                inner[length - 1] = 0;
                return;
            }
            tile = south;
        }
    }

    /**
     * Slides the newest column up over the one before, as far as both are empty there. One set of empty rows serves as
     * the margin of both, which nearly halves the rows that a lone glider takes. Returns how far it slid.
     */
    private int shareEmptyRows(int firstRow, int firstTile) {
        int shared = Math.min(firstRow, length - firstRow);
        for (long[] plane : rows) {
            int empty = 0;
            while (empty < shared && (plane[firstRow + empty] | plane[firstRow - 1 - empty]) == 0) {
                empty++;
            }
            shared = empty;
        }
        if (shared <= 2) {
            return 0;
        }
        length -= shared;
        for (long[] plane : rows) {
            System.arraycopy(plane, firstRow + shared, plane, firstRow, length - firstRow);
        }
        for (int i = firstTile; i < tiles; i++) {
            offsets[i] -= shared;
        }
        return shared;
    }

    /** Takes a strip that had so many rows at first through one more generation. */
    private void step(long[][] strip, long[] wanted, int firstLength, int done) {
        int turn = (parity + done - 1) & 1;
        bases[turn].focus(wanted, done - 1);
        kernels[turn].step(strip, 0, firstLength - 2 * done);
    }

    /** Steps all that has been stacked, and gives each tile its new rows. */
    void flush() {
        for (int done = 1; done <= generations && length > 0; done++) {
            step(rows, inner, length, done);
        }
        for (int i = 0; i < tiles; i++) {
            stacked[i].receive(rows, offsets[i], Tile.OWN);
        }
        tiles = 0;
        length = 0;
    }

    private void stepAtEdge(Tile tile, GridEdge edge) {
        int from = tile.awakeFrom - generations;
        int to = tile.awakeTo + generations;
        tile.copyWithMargins(from, to, edgeRows, 0);
        edge.fill(edgeRows, from, to);
        for (int done = 1; done <= generations; done++) {
            step(edgeRows, ALL_INNER, to - from, done);
            edge.clip(edgeRows, from + done, to - from - 2 * done);
        }
        tile.receive(edgeRows, -tile.awakeFrom, edge.columns & Tile.OWN);
    }
}
