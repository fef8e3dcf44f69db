package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.GridMoves;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs HashLife on a bounded grid. A node does not know where it is, so HashLife itself can know nothing of edges. The
 * run is therefore cut into <em>legs</em>, during each of which the edges are dealt with in one of three ways:
 *
 * <pre>
 * the pattern is              the leg runs on                   for
 * n cells from any edge       HashLife, as on the plane         up to n generations
 * at the edge of a torus      HashLife, among copies of itself  up to the shorter side
 * at any other edge           the tile engine                   256 generations
 * </pre>
 *
 * <p>A torus with a side below 64 also goes to the tile engine. After each leg the pattern is compared with a
 * checkpoint. If it has come back, or on a torus has come back moved, the remaining whole periods are skipped.
 */
public final class BoundedHashLife implements Engine {
    private static final long SHORTEST_LEG = 64;
    private static final long LEG_ON_TILES = 4 * SHORTEST_LEG;

    private final Engine plane;
    private final Engine tiles;
    private final Grid grid;

    /** How many cells an influence travels in a generation. */
    private final int range;

    private final @Nullable Torus torus;

    /** The pattern at the end of the last leg, and the parity of its generation. */
    private Planes cells = Planes.EMPTY;

    private int parity;

    /** The engine that is on a leg, how far it has got, and how far it may go. */
    private Engine runner;

    private long legDone;
    private long legLength;

    /** How many times the grid's area the runner holds. */
    private double copies = 1;

    /** The checkpoint moves up after 1, 2, 4, 8 and so on legs, which finds a cycle of any length (Brent's method). */
    private Planes checkpoint = Planes.EMPTY;

    private long sinceCheckpoint;
    private long legs;

    public BoundedHashLife(Engine plane, Engine tiles, Grid grid, int range) {
        this.range = range;
        this.plane = plane;
        this.tiles = tiles;
        this.grid = grid;
        torus = grid.surface() == Grid.Surface.TORUS ? new Torus(grid) : null;
        runner = plane;
    }

    @Override
    public void load(Planes newCells, int startParity) {
        cells = newCells;
        parity = startParity;
        legDone = 0;
        legLength = 0;
        legs = 0;
        moveCheckpoint();
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        if (legLength == 0) {
            if (cells.isEmpty()) {
                return generations;
            }
            startLeg(generations);
        }
        long done = runner.advance(Math.min(generations, legLength - legDone), isOver);
        legDone += done;
        if (legDone < legLength) {
            return done;
        }
        cells = cells();
        parity ^= (int) legLength & 1;
        sinceCheckpoint += legLength;
        legDone = 0;
        legLength = 0;
        return done + skipPeriods(generations - done);
    }

    private void startLeg(long generations) {
        long room = grid.box().roomAround(cells.bounds()) / range;
        long length = Long.highestOneBit(Math.min(generations, Math.max(room, 1)));
        Planes start = cells;
        runner = plane;
        copies = 1;
        if (room < Math.min(generations, SHORTEST_LEG)) {
            if (torus != null && torus.reach() / range >= SHORTEST_LEG) {
                length = Long.highestOneBit(Math.min(generations, torus.reach() / range));
                start = torus.surround(cells, length * range);
                copies = copiesAlong(grid.width(), length) * copiesAlong(grid.height(), length);
            } else {
                length = Math.min(generations, LEG_ON_TILES);
                runner = tiles;
            }
        }
        runner.load(start, parity);
        legLength = length;
    }

    /** What lies round a torus is stepped too, and spreads out as far again. */
    private double copiesAlong(long side, long generations) {
        return side == 0 ? 1 : 1 + 3.0 * range * (double) generations / (double) side;
    }

    /** Returns the generations skipped. Only an even period is taken, so that the parity stays as it is. */
    private long skipPeriods(long remaining) {
        boolean comparable = sinceCheckpoint % 2 == 0 && sinceCheckpoint <= remaining && !cells.isEmpty();
        if (comparable && cells.sameCells(torus == null ? checkpoint : checkpoint.movedOnto(cells))) {
            long periods = remaining / sinceCheckpoint;
            long skipped = periods * sinceCheckpoint;
            if (torus != null) {
                BigInteger times = BigInteger.valueOf(periods);
                cells = GridMoves.roundTorus(
                        cells,
                        grid,
                        cells.bounds()
                                .left()
                                .subtract(checkpoint.bounds().left())
                                .multiply(times),
                        cells.bounds().top().subtract(checkpoint.bounds().top()).multiply(times));
            }
            moveCheckpoint();
            return skipped;
        }
        if (Long.bitCount(++legs) == 1 || sinceCheckpoint > Long.MAX_VALUE / 2) {
            moveCheckpoint();
        }
        return 0;
    }

    private void moveCheckpoint() {
        checkpoint = cells;
        sinceCheckpoint = 0;
    }

    @Override
    public Planes cells() {
        return legDone == 0 ? cells : runner.cells().crop(grid.box());
    }

    @Override
    public long work() {
        return plane.work() + tiles.work();
    }

    @Override
    public double restlessSquares(int generations) {
        return runner.restlessSquares(generations) / copies;
    }

    @Override
    public long memory() {
        return plane.memory() + tiles.memory();
    }
}
