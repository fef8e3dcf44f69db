package dev.lifekit;

import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;

/** The Game of Life with no settings to choose. {@link Stepper} has the settings, and lists what stepping can throw. */
public final class Life {
    private static final long IDENTIFY_BOUND = 4096;

    private Life() {}

    /**
     * {@return a pattern some generations later, under its own rule}
     *
     * @param pattern the pattern
     * @param generations how many, from 0 to 2^63 - 1
     */
    public static LifePattern evolve(LifePattern pattern, long generations) {
        return Stepper.standard().evolve(pattern, generations);
    }

    /**
     * {@return what a pattern is, as far as 4,096 generations show}
     *
     * @param pattern the pattern
     */
    public static Identity identify(LifePattern pattern) {
        return Stepper.standard().identify(pattern, IDENTIFY_BOUND);
    }

    /**
     * Steps a board with dead edges by one generation of Conway's rule, in place.
     *
     * @param board rows of 0 and 1
     * @throws IllegalArgumentException before any change, if the board is ragged, holds another value, or has one array
     *     as two of its rows
     */
    public static void step(int[][] board) {
        step(board, Edges.DEAD);
    }

    /**
     * Steps a board by one generation of Conway's rule, in place, with three rows of extra memory.
     *
     * @param board rows of 0 and 1
     * @param edges dead or joined
     * @throws IllegalArgumentException as {@link #step(int[][])} does, and for {@link Edges#NONE}
     */
    public static void step(int[][] board, Edges edges) {
        new ArrayBoard(board, edges).step();
    }

    /**
     * {@return how many of its eight neighbours are alive, for each cell of a board}
     *
     * @param board rows of 0 and 1
     * @param edges dead or joined
     * @throws IllegalArgumentException if the board is ragged or holds another value, and for {@link Edges#NONE}
     */
    public static int[][] neighbours(int[][] board, Edges edges) {
        return new ArrayBoard(board, edges).neighbours();
    }

    /**
     * {@return how many neighbours of a cell are alive, on the pattern's own grid} Hexagonal and von Neumann rules count
     * their six and four.
     *
     * @param pattern the pattern
     * @param x the cell's column
     * @param y the cell's row
     * @throws IllegalArgumentException if the cell is outside the grid
     */
    public static int neighbours(LifePattern pattern, long x, long y) {
        Grid grid = pattern.rule().grid;
        long left = -(grid.width() / 2);
        long top = -(grid.height() / 2);
        Stepper.require(
                grid.hasColumn(x - left) && grid.hasRow(y - top), "a cell on the grid", "(" + x + "," + y + ")");
        int counted = pattern.rule().canStep() ? pattern.rule().transition().neighbours() : Transition.NEIGHBOURS;
        int count = 0;
        for (int i = 0; i < 9; i++) {
            int dx = i % 3 - 1;
            int dy = i / 3 - 1;
            boolean inRange = Long.compare(x + dx, x) == dx && Long.compare(y + dy, y) == dy;
            Grid.Cell cell = inRange && (counted & Transition.bit(dx, dy)) != 0
                    ? grid.cellSeenAt(x + dx - left, y + dy - top)
                    : null;
            count += cell != null && pattern.cells().contains(cell.x() + left, cell.y() + top) ? 1 : 0;
        }
        return count;
    }
}
