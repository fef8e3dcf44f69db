package dev.lifekit.testing;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Life code in each of the shapes that people give it. All of it has one rule, which a test can make wrong. */
@SuppressWarnings({"unused", "UnnecessaryParentheses"}) // Its members are found by reflection.
final class Shapes {
    static volatile boolean countsItself;

    private Shapes() {}

    interface Lookup {
        boolean isAlive(int row, int column);
    }

    interface Setter {
        void set(int row, int column, boolean alive);
    }

    static boolean lives(boolean alive, int inBlock) {
        int count = inBlock - (alive && !countsItself ? 1 : 0);
        return count == 3 || (alive && count == 2);
    }

    /** Works out every cell before it sets any. */
    static void step(int rows, int columns, Lookup old, Setter next) {
        boolean[][] cells = new boolean[rows][columns];
        for (int i = 0; i < rows * columns; i++) {
            cells[i / columns][i % columns] = nextAt(rows, columns, old, i / columns, i % columns);
        }
        for (int i = 0; i < rows * columns; i++) {
            next.set(i / columns, i % columns, cells[i / columns][i % columns]);
        }
    }

    static boolean nextAt(int rows, int columns, Lookup old, int row, int column) {
        int count = 0;
        for (int r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
            for (int c = Math.max(column - 1, 0); c <= Math.min(column + 1, columns - 1); c++) {
                count += old.isAlive(r, c) ? 1 : 0;
            }
        }
        return lives(old.isAlive(row, column), count);
    }

    static boolean[][] next(boolean[][] board) {
        boolean[][] next = new boolean[board.length][board[0].length];
        step(board.length, board[0].length, (r, c) -> board[r][c], (r, c, alive) -> next[r][c] = alive);
        return next;
    }

    record Place(long x, long y) {}

    static Set<Place> next(Set<Place> alive) {
        Map<Place, Integer> counts = new HashMap<>();
        alive.forEach(cell -> IntStream.range(0, 9)
                .forEach(i -> counts.merge(new Place(cell.x + i % 3 - 1, cell.y + i / 3 - 1), 1, Integer::sum)));
        return counts.keySet().stream()
                .filter(cell -> lives(alive.contains(cell), counts.get(cell)))
                .collect(Collectors.toSet());
    }

    enum State {
        ALIVE,
        DEAD
    }

    enum Colour {
        BLACK,
        WHITE
    }

    record Square(int row, int col) {}

    static final class Plain {
        static void chars(char[][] board) {
            step(
                    board.length,
                    board[0].length,
                    (r, c) -> board[r][c] == '@',
                    (r, c, alive) -> board[r][c] = alive ? '@' : '-');
        }

        static void bytes(byte[][] board) {
            step(
                    board.length,
                    board[0].length,
                    (r, c) -> board[r][c] == 1,
                    (r, c, alive) -> board[r][c] = (byte) (alive ? 1 : 0));
        }

        static void boxed(Boolean[][] board) {
            step(board.length, board[0].length, (r, c) -> board[r][c], (r, c, alive) -> board[r][c] = alive);
        }

        static void states(State[][] board) {
            step(
                    board.length,
                    board[0].length,
                    (r, c) -> board[r][c] == State.ALIVE,
                    (r, c, alive) -> board[r][c] = alive ? State.ALIVE : State.DEAD);
        }

        static void colours(Colour[][] board) {
            step(
                    board.length,
                    board[0].length,
                    (r, c) -> board[r][c] == Colour.BLACK,
                    (r, c, alive) -> board[r][c] = alive ? Colour.BLACK : Colour.WHITE);
        }

        static String[] strings(String[] board) {
            return lines(List.of(board)).toArray(String[]::new);
        }

        static List<String> lines(List<String> board) {
            char[][] next = new char[board.size()][board.get(0).length()];
            step(
                    next.length,
                    next[0].length,
                    (r, c) -> board.get(r).charAt(c) == '*',
                    (r, c, alive) -> next[r][c] = alive ? '*' : '.');
            return Stream.of(next).map(String::new).toList();
        }

        static List<List<Boolean>> wildcards(List<? extends List<? extends Boolean>> board) {
            Boolean[][] next = new Boolean[board.size()][board.get(0).size()];
            step(next.length, next[0].length, (r, c) -> board.get(r).get(c), (r, c, alive) -> next[r][c] = alive);
            return Stream.of(next).map(List::of).toList();
        }

        static Set<Place> longPlaces(Set<Place> alive) {
            return next(alive);
        }

        static Set<Square> intPlaces(Set<Square> alive) {
            return next(alive.stream()
                            .map(cell -> new Place(cell.col, cell.row))
                            .collect(Collectors.toSet()))
                    .stream()
                    .map(cell -> new Square((int) cell.y, (int) cell.x))
                    .collect(Collectors.toSet());
        }

        static void sized(boolean[][] board, int rows, int columns) {
            step(rows, columns, (r, c) -> board[r][c], (r, c, alive) -> board[r][c] = alive);
        }

        static void widthFirst(int width, int height, boolean[][] board) {
            sized(board, height, width);
        }

        static void intoNext(boolean[][] board, boolean[][] next) {
            step(board.length, board[0].length, (r, c) -> board[r][c], (r, c, alive) -> next[r][c] |= alive);
        }

        static ByConstructor ofObject(ByConstructor board) {
            return new ByConstructor(next(board.cells));
        }
    }

    static final class ByConstructor {
        private boolean[][] cells;

        ByConstructor(boolean[][] cells) {
            this.cells = cells;
        }

        void tick() {
            cells = next(cells);
        }

        boolean[][] getCells() {
            return cells;
        }
    }

    static final class Immutable {
        private final boolean[][] cells;

        private Immutable(boolean[][] cells) {
            this.cells = cells;
        }

        static Immutable of(boolean[][] cells) {
            return new Immutable(cells);
        }

        Immutable tick() {
            return new Immutable(next(cells));
        }
    }

    static final class Pure {
        private final boolean[][] cells;

        Pure(boolean[][] cells) {
            this.cells = cells;
        }

        boolean[][] tick() {
            return next(cells);
        }
    }

    /** Its sizes and its coordinates both have the column first, and it starts with every cell alive. */
    static final class BySetter {
        private final int width;
        private final int height;
        private final BitSet dead = new BitSet();

        BySetter(int width, int height) {
            this.width = width;
            this.height = height;
        }

        void set(int x, int y, boolean alive) {
            dead.set(y * width + Objects.checkIndex(x, width), !alive);
        }

        boolean isAlive(int x, int y) {
            return !dead.get(y * width + Objects.checkIndex(x, width));
        }

        void tick() {
            step(height, width, (r, c) -> isAlive(c, r), (r, c, alive) -> set(c, r, alive));
        }
    }

    static final class FromOne {
        private final boolean[][] cells;

        FromOne(int rows, int columns) {
            cells = new boolean[rows + 2][columns + 2];
        }

        void revive(int row, int column) {
            cells[row][column] = true;
        }

        boolean isAlive(int row, int column) {
            return cells[row][column];
        }

        void tick() {
            step(
                    cells.length - 2,
                    cells[0].length - 2,
                    (r, c) -> cells[r + 1][c + 1],
                    (r, c, alive) -> cells[r + 1][c + 1] = alive);
        }
    }

    static final class ByField {
        private final int[][] grid = new int[9][14];

        void tick() {
            step(9, 14, (r, c) -> grid[r][c] == 1, (r, c, alive) -> grid[r][c] = alive ? 1 : 0);
        }
    }

    static final class Statics {
        private static boolean[][] board;

        static void tick() {
            board = next(board);
        }
    }

    static final class Cell {
        private boolean alive;

        void setAlive(boolean alive) {
            this.alive = alive;
        }

        boolean isAlive() {
            return alive;
        }
    }

    static final class OfCells {
        private final Cell[][] cells;

        OfCells(int side) {
            cells = Stream.generate(() -> Stream.generate(Cell::new).limit(side).toArray(Cell[]::new))
                    .limit(side)
                    .toArray(Cell[][]::new);
        }

        void tick() {
            step(
                    cells.length,
                    cells.length,
                    (r, c) -> cells[r][c].isAlive(),
                    (r, c, alive) -> cells[r][c].setAlive(alive));
        }
    }

    static final class ByText {
        private final StringBuilder text = new StringBuilder();

        ByText(String rows) {
            text.append(rows);
        }

        void tick() {
            text.replace(
                    0,
                    text.length(),
                    String.join("\n", Plain.lines(text.toString().lines().toList())));
        }

        @Override
        public String toString() {
            return "Board:\n" + text.toString().replace("*", "[#]").replace(".", "[ ]");
        }
    }

    static final class OnPlane {
        private Set<Place> alive = new HashSet<>();

        void add(long x, long y) {
            alive.add(new Place(x, y));
        }

        boolean isAlive(long x, long y) {
            return alive.contains(new Place(x, y));
        }

        void tick() {
            alive = next(alive);
        }
    }

    static final class Growing {
        private Set<Place> alive = new HashSet<>();

        Growing(int[][] seed) {
            for (int y = 0; y < seed.length; y++) {
                for (int x = 0; x < seed[y].length; x++) {
                    alive.addAll(seed[y][x] == 1 ? Set.of(new Place(x, y)) : Set.of());
                }
            }
        }

        void tick() {
            alive = next(alive);
        }
    }

    static final class Nested {
        private final ByConstructor board;

        Nested(ByConstructor board) {
            this.board = board;
        }

        void tick() {
            board.tick();
        }
    }
}
