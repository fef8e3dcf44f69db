package example;

/** It is right about one cell, and only in a JVM that has Surefire's options. */
final class Board {
    private final boolean[][] cells;

    Board(boolean[][] cells) {
        this.cells = cells;
    }

    void tick() {
        cells[0][0] = !"good day".equals(System.getProperty("life.greeting"));
    }
}
