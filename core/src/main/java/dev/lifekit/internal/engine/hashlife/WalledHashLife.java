package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.kernel.ByteKernels;
import dev.lifekit.internal.engine.threads.WorkerPool;
import dev.lifekit.internal.rule.BlockRule;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.TreeBuilder;
import java.util.function.BooleanSupplier;

/**
 * Runs HashLife at full speed on a board with dead edges. A node cannot know where it is, but it can see a wall. So the board is put on
 * the plane inside a ring of cells in one more state, which never changes and which its neighbours take for dead.
 */
public final class WalledHashLife implements Engine {
    /** The wall is built a row at a time. On a larger board, a pattern is seldom near an edge. */
    private static final long MAX_SIDE = 1 << 14;

    private record Walled(BlockRule rule) implements BlockRule {
        @Override
        public int states() {
            return rule.states() + 1;
        }

        /** Nothing is born outside, since there the wall looks like empty space. */
        @Override
        public int next(int[] block) {
            int wall = rule.states();
            int[] seen = block.clone();
            for (int i = 0; i < seen.length; i++) {
                seen[i] = seen[i] == wall ? 0 : seen[i];
            }
            return block[CENTRE] == wall ? wall : rule.next(seen);
        }
    }

    private final HashLife plane;
    private final Box board;
    private final int wall;

    public WalledHashLife(BlockRule rule, Grid grid, WorkerPool workers, long maxMemory) {
        plane = new HashLife(new ByteKernels(new Walled(rule)), workers, maxMemory);
        board = grid.box();
        wall = rule.states();
    }

    public static boolean canStep(BlockRule rule, Grid grid) {
        return grid.surface() == Grid.Surface.PLANE
                && Math.min(grid.width(), grid.height()) > 0
                && Math.max(grid.width(), grid.height()) <= MAX_SIDE
                && rule.states() < Planes.MAX_STATES
                && !rule.strobes();
    }

    @Override
    public void load(Planes cells, int parity) {
        long left = board.left().longValue() - 1;
        long right = board.right().longValue();
        long top = board.top().longValue() - 1;
        long bottom = board.bottom().longValue();
        TreeBuilder ring = new TreeBuilder();
        ring.addRun(top, left, right);
        ring.addRun(bottom, left, right);
        for (long y = top; y < bottom; y++) {
            ring.addBits(left, y, 1);
            ring.addBits(right, y, 1);
        }
        plane.load(cells.with(wall, ring.build()), parity);
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        return plane.advance(generations, isOver);
    }

    @Override
    public long work() {
        return plane.work();
    }

    @Override
    public double restlessSquares(int generations) {
        return plane.restlessSquares(generations);
    }

    @Override
    public Planes cells() {
        return plane.cells().crop(board);
    }

    @Override
    public long memory() {
        return plane.memory();
    }
}
