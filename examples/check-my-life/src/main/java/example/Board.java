package example;

/** An ordinary solution to the exercise, which keeps its board to itself. */
final class Board {
    private boolean[][] cells;

    Board(int rows, int columns) {
        cells = new boolean[rows][columns];
    }

    void setAlive(int row, int column) {
        cells[row][column] = true;
    }

    boolean isAlive(int row, int column) {
        return row >= 0 && row < cells.length && column >= 0 && column < cells[row].length && cells[row][column];
    }

    void tick() {
        boolean[][] next = new boolean[cells.length][cells[0].length];
        for (int row = 0; row < cells.length; row++) {
            for (int column = 0; column < cells[row].length; column++) {
                int count = neighbours(row, column);
                next[row][column] = count == 3 || (count == 2 && cells[row][column]);
            }
        }
        cells = next;
    }

    private int neighbours(int row, int column) {
        int count = cells[row][column] ? -1 : 0;
        for (int r = row - 1; r <= row + 1; r++) {
            for (int c = column - 1; c <= column + 1; c++) {
                count += isAlive(r, c) ? 1 : 0;
            }
        }
        return count;
    }
}
