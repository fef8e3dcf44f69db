package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.ByteKernel;
import dev.lifekit.internal.engine.kernel.ByteKernels;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Planes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * The {@link TileEngine} for rules that cannot be stepped a bit to a cell: rule files, Super, Investigator and long ranges. It goes one
 * generation at a time, and a tile holds the last two.
 *
 * <p>If nothing within range of a cell differs from two generations ago, the cell's next state is the one that it had a generation ago.
 * That is already in the buffer that the next generation goes into. So such a cell is <em>asleep</em>, and nothing is done for it. That skips
 * empty space, still lifes and period 2, also under a rule that strobes. Each tile keeps one rectangle round its cells that are awake.
 */
public final class ByteTileEngine implements Engine {
    public static final int SLEEP_PERIOD = 2;

    /** An area takes as much memory here as in so many planes of the other engine. */
    public static final int SIZE_IN_PLANES = 5;

    private static final int SMALLEST_SIDE = 64;

    /** Fewer awake cells than this are stepped sooner than they are shared out. */
    private static final int CELLS_TO_SHARE = 16_000;

    /** Waking a tile and gathering its margin is as much work as stepping so many rows. */
    private static final long ROWS_OF_OVERHEAD = 8;

    private final ByteKernels kernels;
    private final int rowCost;
    private final Automaton rule;
    private final Grid grid;
    private final WorkerPool workers;
    private final int side;
    private final long maxTiles;
    private final @Nullable Bench[] benches;

    private ByteTileMap map;
    private List<ByteTile> awake = new ArrayList<>();
    private int parity;

    /** Whether the pattern has just been loaded, so that the generation before is not known. */
    private boolean isFresh;

    /** Empty tiles are dropped when the map grows beyond this size. */
    private int sweepAt;

    private long work;

    public ByteTileEngine(ByteKernels kernels, Grid grid, WorkerPool workers, long maxMemory) {
        this.kernels = kernels;
        this.grid = grid;
        this.workers = workers;
        rule = kernels.rule();
        rowCost = Work.under(rule).row();
        side = Math.max(SMALLEST_SIDE, Integer.highestOneBit(4 * rule.range()));
        maxTiles = maxMemory / bytesPerTile();
        benches = new Bench[workers.size()];
        map = new ByteTileMap(Planes.EMPTY, 0, grid, side, maxTiles);
    }

    private long bytesPerTile() {
        return 2L * side * side;
    }

    @Override
    public void load(Planes cells, int startParity) {
        map = new ByteTileMap(cells, startParity, grid, side, maxTiles);
        parity = startParity;
        isFresh = true;
        sweepAt = 0;
        if (rule.fillsEmptySpace()) {
            changeWholeGrid();
        }
        awake = new ArrayList<>(map.all());
        wakeAroundChanges();
    }

    private void changeWholeGrid() {
        for (long y = 0; y * side < grid.height(); y++) {
            for (long x = 0; x * side < grid.width(); x++) {
                map.obtain(new Place(x, y)).changed.add(0, 0, side, side);
                if (map.all().size() > maxTiles) {
                    throw new OutOfRoom();
                }
            }
        }
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        long left = generations;
        do {
            if (map.all().size() > maxTiles) {
                if (left == generations) {
                    throw new OutOfRoom();
                }
                break;
            }
            if (awake.isEmpty()) {
                parity ^= (int) left & 1;
                return generations;
            }
            stepAwakeTiles();
            isFresh = false;
            parity ^= 1;
            left--;
            wakeAroundChanges();
            sweep();
        } while (left > 0 && !isOver.getAsBoolean());
        return generations - left;
    }

    private void stepAwakeTiles() {
        long cells = 0;
        for (ByteTile tile : awake) {
            cells += (long) tile.awake.width() * tile.awake.height();
        }
        work += (cells / Long.SIZE + ROWS_OF_OVERHEAD * awake.size()) * rowCost;
        AtomicInteger taken = new AtomicInteger();
        if (cells < CELLS_TO_SHARE) {
            stepShare(0, taken);
        } else {
            workers.run(worker -> stepShare(worker, taken));
        }
    }

    private void stepShare(int worker, AtomicInteger taken) {
        Bench bench = benches[worker];
        if (bench == null) {
            bench = new Bench();
            benches[worker] = bench;
        }
        try {
            for (int i = taken.getAndIncrement(); i < awake.size(); i = taken.getAndIncrement()) {
                bench.step(awake.get(i));
            }
        } finally {
            // If this thread is out of time, the others stop too.
            taken.set(awake.size());
        }
    }

    private void wakeAroundChanges() {
        List<ByteTile> stepped = awake;
        awake = new ArrayList<>();
        stepped.forEach(tile -> tile.awake.clear());
        for (ByteTile tile : stepped) {
            if (!tile.changed.isEmpty()) {
                map.forEachPiece(tile, tile.changed, rule.range(), this::wake);
                tile.changed.clear();
            }
        }
    }

    private void wake(Place place, int x, int y, int dx, int dy, int width, int height) {
        ByteTile tile = map.obtain(place);
        if (tile.awake.isEmpty()) {
            awake.add(tile);
        }
        tile.awake.add(x, y, width, height);
    }

    private void sweep() {
        if (map.all().size() > Math.min(sweepAt, maxTiles)) {
            map.all().removeIf(tile -> tile.awake.isEmpty() && tile.isEmpty());
            sweepAt = map.all().size() + map.all().size() / 4 + 32;
        }
    }

    @Override
    public Planes cells() {
        return map.toPlanes(parity, Planes.neededFor(rule.states()));
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public long memory() {
        return map.all().size() * bytesPerTile();
    }

    /** One thread's work space, into which a tile's awake cells are copied with their margin. */
    private final class Bench {
        private final ByteKernel[] ownKernels = kernels.create();
        private final int margin = rule.range();
        private final int stride = side + 2 * margin + 2;
        private final int corner = margin * stride + margin;
        private final byte[] cells = new byte[stride * stride];
        private final byte[] next = new byte[stride * stride];

        void step(ByteTile tile) {
            Area area = tile.awake;
            Arrays.fill(cells, 0, (area.height() + 2 * margin + 1) * stride, (byte) 0);
            map.forEachPiece(tile, area, margin, this::gather);
            ownKernels[parity].step(
                    cells,
                    next,
                    corner,
                    stride,
                    area.width(),
                    area.height(),
                    map.parityOfCorners() + area.left + area.top);
            for (int y = 0; y < area.height(); y++) {
                receive(tile, corner + y * stride, area.top + y);
            }
            if (isFresh) {
                tile.changed.add(area.left, area.top, area.width(), area.height());
            }
        }

        private void gather(Place place, int x, int y, int dx, int dy, int width, int height) {
            ByteTile source = map.find(place);
            for (int row = 0; source != null && row < height; row++) {
                System.arraycopy(source.cells[parity], (y + row) * side + x, cells, (dy + row) * stride + dx, width);
            }
        }

        /** Puts a new row in the place of the one from two generations ago, and notes where they differ. */
        private void receive(ByteTile tile, int from, int y) {
            byte[] old = tile.cells[1 - parity];
            int start = y * side + tile.awake.left;
            int end = tile.awake.width();
            int first = Arrays.mismatch(next, from, from + end, old, start, start + end);
            if (first >= 0) {
                while (next[from + end - 1] == old[start + end - 1]) {
                    end--;
                }
                System.arraycopy(next, from + first, old, start + first, end - first);
                tile.changed.add(tile.awake.left + first, y, end - first, 1);
            }
        }
    }
}
