package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Planes;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Steps a pattern as a sparse map of small bitmaps, and skips the parts that have settled. It is the engine for chaos,
 * where {@code HashLife} finds nothing to reuse.
 *
 * <p>Time goes by in <em>passes</em> of up to 8 generations. A pass has two parts:
 *
 * <pre>
 * step     Each awake tile is copied into a Strip with a margin of its neighbours' cells, and
 *          stepped there. The new rows go into its second buffer. Threads share this part.
 * commit   Each tile that changed swaps its buffers, and wakes the rows that its changes can
 *          reach in the next pass. Neighbours are made if need be. One thread does this.
 * </pre>
 *
 * <p>A blinker looks the same after 8 generations as before, so to this engine it has not changed. In general, if
 * nothing within 8 cells of a row changed in the last pass, then the next pass has the same input there and must give
 * the same output. Such a row is <em>asleep</em>, and is not stepped. That skips empty space, still lifes and periods
 * 2, 4 and 8 alike, which is nearly all that a soup leaves behind. The argument holds only for two passes of one
 * length, so a pass of another length first wakes everything.
 */
public final class TileEngine implements Engine {
    public static final int SLEEP_PERIOD = Tile.MARGIN;
    /** Fewer awake tiles than this, under Conway's rule, are stepped sooner than they are shared out. */
    private static final int TILES_TO_SHARE = 96;

    /** A thread takes this many tiles from the list at a time. */
    private static final int TILES_PER_BATCH = 8;

    /** The threads' counters lie this far apart, so that no two share a cache line. */
    private static final int CACHE_LINE_OF_INTS = 16;

    /** A shorter run on a bounded grid is not worth watching for a cycle. */
    private static final long GENERATIONS_TO_WATCH = 1 << 14;

    private final Kernels kernels;
    private final Grid grid;
    private final WorkerPool workers;
    private final long maxTiles;
    private final int rowCost;
    private final @Nullable Strip[] strips;
    private final CycleWatch cycles = new CycleWatch();

    private TileMap map;
    private List<Tile> awake = new ArrayList<>();
    private List<Tile> stepped = new ArrayList<>();
    private int parity;

    /** The length of the last pass; 0 if it says nothing about the next. */
    private int lastPass;

    /** Whether {@link #cycles} is following the passes. */
    private boolean watching;
    /** Empty tiles are dropped when the map grows beyond this size. */
    private int sweepAt;

    private long work;

    public TileEngine(Kernels kernels, Grid grid, WorkerPool workers, long maxMemory) {
        this.kernels = kernels;
        this.grid = grid;
        this.workers = workers;
        maxTiles = maxMemory / Tile.bytes(kernels.planes());
        rowCost = Work.under(kernels.rule()).row();
        strips = new Strip[workers.size()];
        map = new TileMap(Planes.EMPTY, kernels.planes(), grid, maxTiles);
    }

    @Override
    public void load(Planes cells, int startParity) {
        map = new TileMap(cells, kernels.planes(), grid, maxTiles);
        parity = startParity;
        awake.clear();
        lastPass = 0;
        watching = false;
        sweepAt = 0;
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        long left = generations;
        do {
            if (map.size() > maxTiles) {
                if (left == generations) {
                    throw new OutOfRoom();
                }
                break;
            }
            int length = (int) Math.min(left, GridEdge.longestPass(grid));
            boolean watch = grid.isBounded() && left > GENERATIONS_TO_WATCH;
            if (watch && !watching) {
                cycles.reset();
            }
            watching = watch;
            pass(length);
            left -= length;
            // If every tile is asleep, the whole pattern repeats with each pass. Whole periods can be skipped.
            long period = awake.isEmpty() && lastPass != 0 ? lastPass : watching ? cycles.passed(length) : 0;
            if (period > 0) {
                parity ^= (int) (left - left % period) & 1;
                left %= period;
                watching = false;
            }
        } while (left > 0 && !isOver.getAsBoolean());
        return generations - left;
    }

    private void pass(int generations) {
        if (generations != lastPass) {
            for (Tile tile : map.all()) {
                tile.changeAll();
                wakeAround(tile, generations);
            }
        }
        stepAwakeTiles(generations);
        commit(generations);
        parity ^= generations & 1;
        // If the rule strobes, the pass after an odd one starts from the other parity, and is not a repeat of it.
        lastPass = kernels.alternate() && generations % 2 != 0 ? 0 : generations;
        if (map.size() > Math.min(sweepAt, maxTiles)) {
            map.sweep(tile -> watching && cycles.needs(tile));
            sweepAt = map.size() + map.size() / 4 + 32;
        }
    }

    private void stepAwakeTiles(int generations) {
        int shares = awake.size() < TILES_TO_SHARE / rowCost ? 1 : workers.size();
        AtomicIntegerArray taken = new AtomicIntegerArray(shares * CACHE_LINE_OF_INTS);
        if (shares == 1) {
            stepShares(0, shares, taken, generations);
        } else {
            workers.run(worker -> stepShares(worker, shares, taken, generations));
        }
    }

    /** A thread starts on its own part of the list, whose tiles are likely in its cache, and then helps with the others. */
    private void stepShares(int worker, int shares, AtomicIntegerArray taken, int generations) {
        Strip strip = strips[worker];
        if (strip == null) {
            strip = new Strip(kernels);
            strips[worker] = strip;
        }
        strip.begin(generations, parity);
        for (int i = 0; i < shares; i++) {
            int share = (worker + i) % shares;
            int start = (int) ((long) awake.size() * share / shares);
            int end = (int) ((long) awake.size() * (share + 1) / shares);
            for (int from; (from = start + taken.getAndAdd(share * CACHE_LINE_OF_INTS, TILES_PER_BATCH)) < end; ) {
                strip.add(awake, from, Math.min(from + TILES_PER_BATCH, end));
            }
        }
        strip.flush();
    }

    private void commit(int generations) {
        List<Tile> done = awake;
        awake = stepped;
        stepped = done;
        long rows = 0;
        for (Tile tile : done) {
            rows += tile.awakeTo - tile.awakeFrom + generations;
            tile.awakeFrom = Tile.HEIGHT;
            tile.awakeTo = 0;
        }
        for (Tile tile : done) {
            if (tile.changedColumns != 0) {
                tile.swapBuffers();
                wakeAround(tile, generations);
                if (watching) {
                    cycles.changed(tile);
                }
            }
        }
        work += rows * generations * rowCost + (long) Work.TILE * done.size();
        done.clear();
    }

    /** Wakes every row that a tile's changes can reach in the given number of generations. */
    private void wakeAround(Tile tile, int reach) {
        if (tile.changedColumns == 0) {
            return;
        }
        int from = tile.changedFrom - reach;
        int to = tile.changedTo + reach;
        int west = Long.numberOfTrailingZeros(tile.changedColumns) < Tile.MARGIN + reach ? -1 : 0;
        int east = Long.numberOfLeadingZeros(tile.changedColumns) < Tile.MARGIN + reach ? 1 : 0;
        for (int dy = from < 0 ? -1 : 0; dy * Tile.HEIGHT < to; dy++) {
            for (int dx = west; dx <= east; dx++) {
                wake(
                        neighbour(tile, dx, dy),
                        Math.max(from - dy * Tile.HEIGHT, 0),
                        Math.min(to - dy * Tile.HEIGHT, Tile.HEIGHT));
            }
        }
        if (tile.edge != null) {
            for (Tile across : tile.edge.across) {
                wake(across, 0, Tile.HEIGHT);
            }
        }
    }

    private Tile neighbour(Tile tile, int dx, int dy) {
        Tile neighbour = tile.neighbour(dx, dy);
        return neighbour.equals(Tile.NONE) ? map.obtain(tile.x + dx, tile.y + dy) : neighbour;
    }

    private void wake(Tile tile, int from, int to) {
        if (tile.atEdge && tile.edge == null) {
            tile.edge = new GridEdge(grid, tile, map);
        }
        int end = tile.edge == null ? to : Math.min(to, tile.edge.height);
        if (from < end && !tile.equals(Tile.NONE)) {
            if (!tile.isAwake()) {
                awake.add(tile);
            }
            tile.awakeFrom = Math.min(tile.awakeFrom, from);
            tile.awakeTo = Math.max(tile.awakeTo, end);
        }
    }

    @Override
    public Planes cells() {
        return map.toPlanes();
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public long memory() {
        return (long) map.size() * Tile.bytes(kernels.planes());
    }
}
