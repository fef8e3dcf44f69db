package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Visits a tree's runs of live cells in reading order, as a file format needs them.
 *
 * <p>A walk of the tree would finish one square before starting the next, but a row passes through many squares. So the
 * scanner works on <em>bands</em>: the occupied squares of one level that lie side by side. A band is split into its
 * upper and its lower half, again and again, until it is a line of leaves whose rows can be read off.
 *
 * <pre>
 * band          [   A   ]         [   B   ]
 * upper half    [Anw][Ane]        [Bnw][Bne]    scanned first
 * lower half    [Asw][Ase]        [Bsw][Bse]
 * </pre>
 *
 * <p>Empty squares are dropped. Equal halves of a square are kept as one entry with a count, which makes a run of 10^12
 * cells as cheap as a short one. Coordinates wrap modulo 2^64 on the way down, and so come out right for every cell in
 * the 64-bit range.
 */
final class RunScanner {
    /** Reads one row of a band of leaves, which is row y of the pattern. */
    interface RowScanner {
        void scanRow(Band band, int row, long y);
    }

    private final RowScanner rows;
    private final Band[] bands;

    private RunScanner(int levels, RowScanner rows) {
        this.rows = rows;
        bands = new Band[levels + 1];
        for (int level = Leaf.LEVEL; level <= levels; level++) {
            bands[level] = new Band(level);
        }
    }

    static void scan(Tree tree, Tree.RunSink sink) {
        scanRows(tree.root(), tree.level(), tree.x(), tree.y(), (band, row, y) -> scanRow(band, row, y, sink));
    }

    static void scanLeafRows(Tree tree, Tree.LeafRowSink sink) {
        scanRows(tree.root(), tree.level(), tree.x(), tree.y(), (band, row, y) -> {
            for (int i = 0; i < band.size; i++) {
                int cells = band.nodes[i].row(row);
                if (cells != 0) {
                    sink.leafRow(y, band.xs[i], cells, band.counts[i]);
                }
            }
        });
    }

    static void scanRows(Node root, int level, BigInteger left, BigInteger top, RowScanner rows) {
        RunScanner scanner = new RunScanner(level, rows);
        scanner.bands[level].add(root, left.longValue(), 1);
        scanner.scanBand(level, top.longValue());
    }

    private void scanBand(int level, long y) {
        Band band = bands[level];
        if (band.size == 0) {
            return;
        }
        if (level == Leaf.LEVEL) {
            for (int row = 0; row < Leaf.SIDE; row++) {
                rows.scanRow(band, row, y + row);
            }
            return;
        }
        Band lower = bands[level - 1];
        for (int half = 0; half < 2; half++) {
            lower.fillWithHalf(band, half);
            scanBand(level - 1, y + half * lower.side);
        }
    }

    /** Reports the runs in one row of a band of leaves. A run is held back until it is clear that it does not go on. */
    private static void scanRow(Band band, int row, long y, Tree.RunSink sink) {
        boolean open = false;
        long first = 0;
        long last = 0;
        for (int i = 0; i < band.size; i++) {
            int cells = band.nodes[i].row(row);
            boolean solid = cells == Leaf.FULL_ROW;
            long pieces = cells == 0 || solid ? 1 : band.counts[i];
            for (long piece = 0, x = band.xs[i]; piece < pieces; piece++, x += Leaf.SIDE) {
                // Adding the lowest set bit carries through the lowest run, and so marks the cell after it.
                for (int bits = cells; bits != 0; ) {
                    int carried = bits + (bits & -bits);
                    long start = x + Integer.numberOfTrailingZeros(bits);
                    if (!open) {
                        open = true;
                        first = start;
                    } else if (start != last + 1) {
                        sink.run(y, first, last);
                        first = start;
                    }
                    last = x - 1 + (solid ? band.counts[i] * Leaf.SIDE : Integer.numberOfTrailingZeros(carried));
                    bits &= carried;
                }
            }
        }
        if (open) {
            sink.run(y, first, last);
        }
    }

    /**
     * Entry i is {@code counts[i]} copies of {@code nodes[i]} side by side, of which the first starts at {@code xs[i]}.
     */
    static final class Band {
        final long side;
        Node[] nodes = new Node[4];
        long[] xs = new long[4];
        long[] counts = new long[4];
        int size;

        Band(int level) {
            side = level < Long.SIZE ? 1L << level : 0;
        }

        void fillWithHalf(Band upper, int half) {
            size = 0;
            for (int i = 0; i < upper.size; i++) {
                Node left = upper.nodes[i].child(0, half);
                Node right = upper.nodes[i].child(1, half);
                if (left.equals(right)) {
                    add(left, upper.xs[i], 2 * upper.counts[i]);
                    continue;
                }
                for (long copy = 0; copy < upper.counts[i]; copy++) {
                    add(left, upper.xs[i] + copy * upper.side, 1);
                    add(right, upper.xs[i] + copy * upper.side + side, 1);
                }
            }
        }

        void add(Node node, long x, long count) {
            if (node.isEmpty()) {
                return;
            }
            if (size == nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * size);
                xs = Arrays.copyOf(xs, 2 * size);
                counts = Arrays.copyOf(counts, 2 * size);
            }
            nodes[size] = node;
            xs[size] = x;
            counts[size++] = count;
        }
    }
}
