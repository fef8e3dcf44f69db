package example;

public final class Rules {
    public static int next(int[][] board, int row, int column) {
        int inBlock = 0;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, board.length - 1); r++) {
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, board[r].length - 1); c++) {
                inBlock += board[r][c];
            }
        }
        return inBlock == 3 || (inBlock == 4 && board[row][column] == 1) ? 1 : 0;
    }
}
