package dev.lifekit;

/** A caller's {@code int[][]} of 0 and 1, checked. */
final class ArrayBoard {
    private final int[][] rows;
    private final int width;
    private final boolean wraps;

    ArrayBoard(int[][] rows, Edges edges) {
        Stepper.require(edges != Edges.NONE, "dead or joined edges for an array", edges);
        this.rows = rows;
        width = rows.length == 0 || rows[0] == null ? 0 : rows[0].length;
        wraps = edges == Edges.WRAP;
        for (int y = 0; y < rows.length; y++) {
            if (rows[y] == null || rows[y].length != width) {
                throw new IllegalArgumentException("expected " + width + " cells in row " + y + ", found "
                        + (rows[y] == null ? "null" : rows[y].length));
            }
            for (int x = 0; x < width; x++) {
                if (rows[y][x] != 0 && rows[y][x] != 1) {
                    throw new IllegalArgumentException(
                            "expected 0 or 1 in row " + y + ", column " + x + ", found " + rows[y][x]);
                }
            }
        }
    }

    void step() {
        if (width == 0) {
            return;
        }
        refuseSharedRows();
        int[] afterLast = wraps ? rows[0].clone() : new int[width];
        int[] above = wraps ? rows[rows.length - 1].clone() : new int[width];
        int[] middle = new int[width];
        for (int y = 0; y < rows.length; y++) {
            System.arraycopy(rows[y], 0, middle, 0, width);
            int[] below = y + 1 < rows.length ? rows[y + 1] : afterLast;
            for (int x = 0; x < width; x++) {
                int count = count(above, middle, below, x);
                rows[y][x] = count == 3 || (count == 2 && middle[x] == 1) ? 1 : 0;
            }
            int[] spare = above;
            above = middle;
            middle = spare;
        }
    }

    /** One array cannot hold the futures of two rows. A passing mark on each row finds that with no extra memory. */
    private void refuseSharedRows() {
        int marked = 0;
        while (marked < rows.length && rows[marked][0] < 2) {
            rows[marked++][0] += 2;
        }
        for (int y = 0; y < marked; y++) {
            rows[y][0] -= 2;
        }
        Stepper.require(
                marked == rows.length, "an array of its own for each row", "an earlier one again as row " + marked);
    }

    int[][] neighbours() {
        int[][] counts = new int[rows.length][width];
        int[] dead = new int[width];
        for (int y = 0; y < rows.length; y++) {
            int[] above = y > 0 ? rows[y - 1] : wraps ? rows[rows.length - 1] : dead;
            int[] below = y + 1 < rows.length ? rows[y + 1] : wraps ? rows[0] : dead;
            for (int x = 0; x < width; x++) {
                counts[y][x] = count(above, rows[y], below, x);
            }
        }
        return counts;
    }

    private int count(int[] above, int[] middle, int[] below, int x) {
        int count = above[x] + below[x];
        for (int side = x - 1; side <= x + 1; side += 2) {
            int column = side < 0 ? width - 1 : side == width ? 0 : side;
            count += wraps || column == side ? above[column] + middle[column] + below[column] : 0;
        }
        return count;
    }
}
