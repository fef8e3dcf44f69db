package dev.lifekit.testing;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Life as a student writes it, with no code in common with the judge. Tests swap one part for a wrong one. */
final class StudentLife {
    record Cell(long x, long y) {}

    /** Reads a cell that may lie off the board. */
    interface Peek {
        int at(int[][] board, int row, int column);
    }

    /** Counts a cell's live neighbours. */
    interface Count {
        int around(int[][] board, int row, int column);
    }

    static final Peek DEAD = (b, r, c) -> r >= 0 && r < b.length && c >= 0 && c < b[0].length ? b[r][c] : 0;
    static final Peek WRAP = (b, r, c) -> b[(r + b.length) % b.length][(c + b[0].length) % b[0].length];

    private StudentLife() {}

    static Count eight(Peek peek) {
        return (b, r, c) -> {
            int count = 0;
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) {
                    count += dr == 0 && dc == 0 ? 0 : peek.at(b, r + dr, c + dc);
                }
            }
            return count;
        };
    }

    static int fate(int cell, int neighbours) {
        return neighbours == 3 || (cell == 1 && neighbours == 2) ? 1 : 0;
    }

    static int[][] into(int[][] next, int[][] board, Count count, String births) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                String neighbours = Integer.toString(count.around(board, r, c));
                next[r][c] = (board[r][c] == 1 ? "23" : births).contains(neighbours) ? 1 : 0;
            }
        }
        return next;
    }

    static int[][] blank(int[][] board) {
        return new int[board.length][board[0].length];
    }

    static UnaryOperator<int[][]> life(Count count) {
        return board -> into(blank(board), board, count, "3");
    }

    static UnaryOperator<int[][]> seeing(Peek peek) {
        return life(eight(peek));
    }

    /** The right answer, with dead edges. */
    static int[][] next(int[][] board) {
        return seeing(DEAD).apply(board);
    }

    static int[][] transposed(int[][] board) {
        return IntStream.range(0, board[0].length)
                .mapToObj(c -> Stream.of(board).mapToInt(row -> row[c]).toArray())
                .toArray(int[][]::new);
    }

    /** Life on the plane, where each neighbour's coordinates pass through the program's storage. */
    static Set<Cell> onPlane(Set<Cell> alive, UnaryOperator<Cell> store) {
        Map<Cell, Integer> counts = new HashMap<>();
        for (Cell cell : alive) {
            for (int i = 0; i < 9; i++) {
                if (i != 4) {
                    counts.merge(store.apply(new Cell(cell.x + i % 3 - 1, cell.y + i / 3 - 1)), 1, Integer::sum);
                }
            }
        }
        Set<Cell> next = new HashSet<>(counts.keySet());
        next.removeIf(cell -> fate(alive.contains(cell) ? 1 : 0, counts.get(cell)) == 0);
        return next;
    }

    static StepFunction ofCells(UnaryOperator<Set<Cell>> program) {
        return StepFunction.ofCoordinates(program, Cell::new, Cell::x, Cell::y);
    }

    /** Reads lines of cells, and throws at anything that is not one of the two marks or the separator. */
    static int[][] read(String text, String marks, String separator) {
        return text.lines()
                .map(line -> Stream.of(line.split(separator))
                        .mapToInt(cell -> {
                            if (cell.length() != 1 || !marks.contains(cell)) {
                                throw new IllegalArgumentException("not a cell: " + cell);
                            }
                            return marks.indexOf(cell);
                        })
                        .toArray())
                .toArray(int[][]::new);
    }

    static String print(int[][] board, String marks, String separator) {
        return Stream.of(board)
                .map(row -> IntStream.of(row)
                        .mapToObj(cell -> marks.substring(cell, cell + 1))
                        .collect(Collectors.joining(separator, "", "\n")))
                .collect(Collectors.joining());
    }

    static String nextText(String text, String marks, String separator) {
        return print(next(read(text, marks, separator)), marks, separator);
    }
}
