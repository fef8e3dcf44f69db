package dev.lifekit;

import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import java.math.BigInteger;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of live cells, equal by content. Its memory follows the pattern's structure, not its area or its
 * population: two cells 10^18 apart are small, and so are 10^20 cells that repeat.
 */
public final class Cells {
    private static final Cells EMPTY = new Cells(Tree.EMPTY);

    static {
        Trees.install(new Trees.Access() {
            @Override
            public Tree treeOf(Cells cells) {
                return cells.tree;
            }

            @Override
            public Cells cellsOf(Tree tree) {
                return new Cells(tree);
            }

            @Override
            public Planes planesOf(States states) {
                return states.planes;
            }

            @Override
            public States statesOf(Planes planes) {
                return new States(planes);
            }
        });
    }

    final Tree tree;

    Cells(Tree tree) {
        if (!tree.fitsIn(Box.RANGE)) {
            throw new LimitException(LimitException.Kind.RANGE, "a cell would lie beyond the 64-bit coordinate range");
        }
        this.tree = tree;
    }

    /** {@return the set with no cells} */
    public static Cells empty() {
        return EMPTY;
    }

    /**
     * {@return the live cells of a board, in which <code>board[row][column]</code> is the cell (column, row)}
     *
     * @param board rows of 0 and 1
     * @throws IllegalArgumentException if it is ragged or holds another value
     * @since 1.1
     */
    public static Cells of(int[][] board) {
        return CellArrays.toCells(board);
    }

    /**
     * {@return the live cells of a board, in which <code>board[row][column]</code> is the cell (column, row)}
     *
     * @param board rows in which a live cell is true
     * @throws IllegalArgumentException if it is ragged
     * @since 1.1
     */
    public static Cells of(boolean[][] board) {
        return of(CellArrays.asInts(board));
    }

    /** {@return a builder with no cells yet} */
    public static Builder builder() {
        return new Builder();
    }

    /** {@return whether no cell is alive} */
    public boolean isEmpty() {
        return tree.isEmpty();
    }

    /** {@return the number of live cells} */
    public BigInteger population() {
        return tree.population();
    }

    /** {@return the smallest rectangle that holds the live cells, or nothing if there are none} */
    public Optional<Bounds> bounds() {
        return isEmpty() ? Optional.empty() : Optional.of(Bounds.of(tree.bounds()));
    }

    /**
     * {@return whether a cell is alive}
     *
     * @param x its column
     * @param y its row
     */
    public boolean contains(long x, long y) {
        return tree.contains(x, y);
    }

    /**
     * {@return these cells, moved}
     *
     * @param dx how far to the right
     * @param dy how far down
     * @throws LimitException if a cell would leave the 64-bit range
     */
    public Cells translate(long dx, long dy) {
        return new Cells(tree.translate(BigInteger.valueOf(dx), BigInteger.valueOf(dy)));
    }

    /**
     * {@return these cells, turned clockwise about (0,0)} A quarter turn takes (x,y) to (-y,x).
     *
     * @param degrees a multiple of 90, which is negative for a turn the other way
     * @throws IllegalArgumentException if it is no such multiple
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public Cells rotate(int degrees) {
        return turn(Symmetry.rotation(degrees));
    }

    /**
     * {@return these cells, mirrored left to right by negating x}
     *
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public Cells flipX() {
        return turn(Symmetry.MIRROR_X);
    }

    /**
     * {@return these cells, mirrored top to bottom by negating y}
     *
     * @throws LimitException if a cell would leave the 64-bit range
     * @since 1.1
     */
    public Cells flipY() {
        return turn(Symmetry.MIRROR_Y);
    }

    private Cells turn(Symmetry symmetry) {
        return new Cells(symmetry.apply(tree));
    }

    /**
     * {@return these cells and one more, which may be among them already}
     *
     * @param x its column
     * @param y its row
     * @since 1.1
     */
    public Cells with(long x, long y) {
        return union(builder().add(x, y).build());
    }

    /**
     * {@return these cells but for one, which need not be among them}
     *
     * @param x its column
     * @param y its row
     * @since 1.1
     */
    public Cells without(long x, long y) {
        return minus(builder().add(x, y).build());
    }

    /**
     * {@return the cells inside a rectangle}
     *
     * @param bounds the rectangle
     */
    public Cells crop(Bounds bounds) {
        return new Cells(tree.crop(bounds.box()));
    }

    /**
     * {@return the cells that are in either set}
     *
     * @param other the second set
     */
    public Cells union(Cells other) {
        return new Cells(tree.union(other.tree));
    }

    /**
     * {@return the cells that are in this set and not in another}
     *
     * @param other the cells to take away
     */
    public Cells minus(Cells other) {
        return new Cells(tree.minus(other.tree));
    }

    /**
     * {@return the cells that are in both sets}
     *
     * @param other the second set
     * @since 1.1
     */
    public Cells intersect(Cells other) {
        return new Cells(tree.intersect(other.tree));
    }

    /**
     * {@return the cells that are in one of two sets, and not in both}
     *
     * @param other the second set
     * @since 1.1
     */
    public Cells xor(Cells other) {
        return minus(other).union(other.minus(this));
    }

    /**
     * Visits each live cell, row by row from the top and from left to right.
     *
     * @param visitor receives the cells
     * @since 1.1
     */
    public void forEachCell(CellVisitor visitor) {
        forEachRun((y, firstX, lastX) -> {
            // The last cell is visited apart, since it may be the last of the 64-bit range.
            for (long x = firstX; x < lastX; x++) {
                visitor.cell(x, y);
            }
            visitor.cell(lastX, y);
        });
    }

    /**
     * Visits each horizontal run of live cells, row by row from the top and from left to right.
     *
     * @param visitor receives the runs, of which no two touch
     */
    public void forEachRun(RunVisitor visitor) {
        tree.forEachRun(visitor::run);
    }

    /**
     * {@return a new board of 0 and 1, with the cell (0,0) at its top left}
     *
     * @param rows its height
     * @param columns its width
     * @throws IllegalArgumentException if a live cell lies outside it
     * @throws LimitException if it would have more than 2^28 cells
     * @since 1.1
     */
    public int[][] toIntArray(int rows, int columns) {
        return CellArrays.toInts(this, rows, columns);
    }

    /**
     * {@return a new board as <code>toIntArray</code> gives it, in which a live cell is true}
     *
     * @param rows its height
     * @param columns its width
     * @since 1.1
     */
    public boolean[][] toBooleanArray(int rows, int columns) {
        return CellArrays.asBooleans(toIntArray(rows, columns));
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Cells cells && tree.sameCells(cells.tree);
    }

    @Override
    public int hashCode() {
        return 31 * Long.hashCode(tree.shapeHash()) + bounds().hashCode();
    }

    /** {@return a summary for people to read, whose wording may change} */
    @Override
    public String toString() {
        return population() + " cells" + bounds().map(bounds -> " in " + bounds).orElse("");
    }

    /** Receives the runs of a set of cells. */
    @FunctionalInterface
    public interface RunVisitor {
        /**
         * Receives one run.
         *
         * @param y its row
         * @param firstX its leftmost cell
         * @param lastX its rightmost cell
         */
        void run(long y, long firstX, long lastX);
    }

    /**
     * Receives cells one by one.
     *
     * @since 1.1
     */
    @FunctionalInterface
    public interface CellVisitor {
        /**
         * Receives one cell.
         *
         * @param x its column
         * @param y its row
         */
        void cell(long x, long y);
    }

    /** Collects live cells in any order. Adding a cell twice is harmless. */
    public static final class Builder {
        private final TreeBuilder cells = new TreeBuilder();

        private Builder() {}

        /**
         * Adds one cell.
         *
         * @param x its column
         * @param y its row
         * @return this builder
         */
        public Builder add(long x, long y) {
            cells.addBits(x, y, 1);
            return this;
        }

        /**
         * Adds a horizontal run of any length.
         *
         * @param y its row
         * @param firstX its leftmost cell
         * @param lastX its rightmost cell
         * @return this builder
         * @throws IllegalArgumentException if it ends before it starts
         */
        public Builder addRun(long y, long firstX, long lastX) {
            if (firstX > lastX) {
                throw new IllegalArgumentException(
                        "expected a run from left to right, found " + firstX + " to " + lastX);
            }
            cells.addRun(y, firstX, lastX);
            return this;
        }

        /** {@return the cells added so far} */
        public Cells build() {
            return new Cells(cells.build());
        }
    }
}
