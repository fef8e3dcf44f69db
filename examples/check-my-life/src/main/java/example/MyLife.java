package example;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Two ordinary solutions to the exercise. */
final class MyLife {
    record Cell(long x, long y) {}

    private MyLife() {}

    static void gameOfLife(int[][] board) {
        int[][] old = Arrays.stream(board).map(int[]::clone).toArray(int[][]::new);
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                int neighbours = -old[row][column];
                for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, board.length - 1); r++) {
                    for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, board[row].length - 1); c++) {
                        neighbours += old[r][c];
                    }
                }
                board[row][column] = neighbours == 3 || (neighbours == 2 && old[row][column] == 1) ? 1 : 0;
            }
        }
    }

    static Set<Cell> next(Set<Cell> alive) {
        Map<Cell, Integer> inBlock = new HashMap<>();
        for (Cell cell : alive) {
            for (int i = 0; i < 9; i++) {
                inBlock.merge(new Cell(cell.x() + i % 3 - 1, cell.y() + i / 3 - 1), 1, Integer::sum);
            }
        }
        Set<Cell> next = new HashSet<>(inBlock.keySet());
        next.removeIf(cell -> inBlock.get(cell) != 3 && !(inBlock.get(cell) == 4 && alive.contains(cell)));
        return next;
    }
}
