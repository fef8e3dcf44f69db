package example;

import java.util.Arrays;

/** An ordinary solution to the exercise. */
final class MyLife {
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
}
