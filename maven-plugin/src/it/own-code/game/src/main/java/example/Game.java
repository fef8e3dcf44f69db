package example;

import java.util.Arrays;
import java.util.stream.Collectors;

class Game {
    int[][] next(int[][] board) {
        int[][] next = new int[board.length][board[0].length];
        fill(next, board);
        return next;
    }

    static void update(int[][] board) {
        fill(board, board);
    }

    private static void fill(int[][] next, int[][] board) {
        for (int row = 0; row < board.length; row++) {
            for (int column = 0; column < board[row].length; column++) {
                next[row][column] = Rules.next(board, row, column);
            }
        }
    }

    static void quit(boolean[][] board) {
        System.exit(7);
    }

    static void spin(boolean[][] board) {
        while (true) {
            Thread.onSpinWait();
        }
    }

    String stars(String text) {
        int[][] board = text.lines()
                .map(line -> line.chars().map(cell -> cell == '*' ? 1 : 0).toArray())
                .toArray(int[][]::new);
        return Arrays.stream(next(board))
                .map(row -> Arrays.stream(row)
                        .mapToObj(cell -> cell == 1 ? "*" : ".")
                        .collect(Collectors.joining()))
                .collect(Collectors.joining("\n"));
    }
}
