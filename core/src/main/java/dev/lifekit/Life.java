package dev.lifekit;

import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.analysis.fate.FateFinder;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;

/** The Game of Life with no settings to choose. {@link Stepper} has the settings, and lists what stepping can throw. */
public final class Life {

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
        return Stepper.standard().identify(pattern, PeriodFinder.USUAL_BOUND);
    }

    /**
     * {@return what a pattern becomes, as far as 100,000 generations show}
     *
     * @param pattern the pattern
     * @since 1.1
     */
    public static Analysis analyse(LifePattern pattern) {
        return Stepper.standard().analyse(pattern, FateFinder.USUAL_BOUND);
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
     * {@return how many neighbours of a cell are alive, on the pattern's own grid} They are counted as the rule counts them, with its neighbourhood and weights. Under a rule file, every state but 0 counts.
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
        Automaton rule = pattern.rule().automaton;
        int down = rule.isTriangular() && ((x - left + y - top) & 1) != 0 ? -1 : 1;
        int count = 0;
        for (int dy = -rule.range(); dy <= rule.range(); dy++) {
            for (int dx = -rule.range(); dx <= rule.range(); dx++) {
                int weight = rule.weightAt(dx, down * dy);
                boolean inRange =
                        Long.compare(x + dx, x) == Integer.signum(dx) && Long.compare(y + dy, y) == Integer.signum(dy);
                Grid.Cell cell = inRange && weight != 0 ? grid.cellSeenAt(x + dx - left, y + dy - top) : null;
                count += cell == null
                        ? 0
                        : weight * rule.weightOf(pattern.states().at(cell.x() + left, cell.y() + top));
            }
        }
        return count;
    }
}
