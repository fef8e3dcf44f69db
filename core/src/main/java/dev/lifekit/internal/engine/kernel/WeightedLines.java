package dev.lifekit.internal.engine.kernel;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;

/**
 * A wide neighbourhood cut into straight lines of equal weight. With running sums along each direction, the cells of a line are counted by one subtraction, however long it is.
 *
 * <p>A cell's count differs from that of the cell above it only where the neighbourhood has an edge, so those edges are cut into lines too:
 *
 * <pre>
 * the neighbourhood   from the cell above
 *                        - - - - -
 *     + + + + +          . . . . .
 *     + + + + +          . . . . .       A square of any size takes two lines,
 *     + + + + +          + + + + +       and a diamond four.
 * </pre>
 */
final class WeightedLines {
    /** The directions of lines, as steps to the right and down. */
    static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {-1, 1}};

    /** The cells from the offset (x, y) on, in one of the {@link #DIRECTIONS}. */
    record Line(int x, int y, int direction, int length, int weight) {}

    /** The lines of the neighbourhood, in which the centre has the weight of the cell beside it so that no line is broken there. */
    final List<Line> whole;

    /** What the centre's true weight adds to that. */
    final int restOfCentre;

    /** What to add to the count of the cell above, unless that is no shorter than counting afresh. */
    final Optional<List<Line>> fromAbove;

    WeightedLines(int range, IntBinaryOperator weights) {
        int centre = weights.applyAsInt(1, 0);
        IntBinaryOperator filled =
                (x, y) -> Math.abs(y) > range ? 0 : x == 0 && y == 0 ? centre : weights.applyAsInt(x, y);
        restOfCentre = weights.applyAsInt(0, 0) - centre;
        whole = cut(range, filled);
        fromAbove = Optional.of(cut(range, (x, y) -> filled.applyAsInt(x, y) - filled.applyAsInt(x, y + 1)))
                .filter(lines -> lines.size() < whole.size());
    }

    /** Takes the cells in reading order, from the row above the range on, and starts the longest possible line at each that is left. */
    private static List<Line> cut(int range, IntBinaryOperator weights) {
        int[][] left = new int[2 * range + 2][2 * range + 1];
        for (int row = 0; row < left.length; row++) {
            int y = row - range - 1;
            Arrays.setAll(left[row], column -> weights.applyAsInt(column - range, y));
        }
        List<Line> lines = new ArrayList<>();
        for (int row = 0; row < left.length; row++) {
            for (int column = 0; column < left[row].length; column++) {
                int weight = left[row][column];
                if (weight == 0) {
                    continue;
                }
                int best = 0;
                for (int direction = 1; direction < DIRECTIONS.length; direction++) {
                    best = length(left, column, row, direction) > length(left, column, row, best) ? direction : best;
                }
                int length = length(left, column, row, best);
                for (int i = 0; i < length; i++) {
                    left[row + i * DIRECTIONS[best][1]][column + i * DIRECTIONS[best][0]] = 0;
                }
                lines.add(new Line(column - range, row - range - 1, best, length, weight));
            }
        }
        return lines;
    }

    private static int length(int[][] weights, int column, int row, int direction) {
        int length = 0;
        for (int x = column, y = row;
                y < weights.length && x >= 0 && x < weights[y].length && weights[y][x] == weights[row][column];
                length++) {
            x += DIRECTIONS[direction][0];
            y += DIRECTIONS[direction][1];
        }
        return length;
    }
}
