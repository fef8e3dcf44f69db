package dev.lifekit.internal.tree;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * A set of cells, held as a quadtree and the place of its top left corner.
 *
 * <p>A {@link Node} is a square that is made of four smaller ones, down to leaves of 16 x 16 cells. Nodes never change,
 * so equal squares can be one shared object, and every empty square is the same one. A row of a million evenly spaced
 * blocks can take a few dozen nodes. Operations keep that advantage by working on each distinct node once.
 *
 * <p>The corner may lie anywhere, and moving a tree changes nothing else. The price is that two trees with the same
 * cells may be cut into squares differently. So an operation on two trees first brings them into one <em>frame</em>,
 * which is a common corner and level, by way of a {@link Window}.
 *
 * <p>Coordinates are unlimited here, and y grows downwards. The root is always trimmed to within four times the extent
 * of its cells.
 */
public final class Tree {
    public static final Tree EMPTY = new Tree(Node.EMPTY, Leaf.LEVEL, BigInteger.ZERO, BigInteger.ZERO);

    private final Node root;
    private final int level;
    private final BigInteger x;
    private final BigInteger y;
    private @Nullable Box bounds;

    private Tree(Node root, int level, BigInteger x, BigInteger y) {
        this.root = root;
        this.level = level;
        this.x = x;
        this.y = y;
    }

    public static Tree of(Node root, int level, BigInteger x, BigInteger y) {
        if (root.isEmpty()) {
            return EMPTY;
        }
        Tree tree = new Tree(root, level, x, y);
        for (Tree smaller = tree.halved(); smaller != null; smaller = tree.halved()) {
            tree = smaller;
        }
        return tree;
    }

    /** The same cells under a root of half the side, if a 2 x 2 block of grandchildren holds them all. */
    private @Nullable Tree halved() {
        if (level < Leaf.LEVEL + 2) {
            return null;
        }
        // Each bit says whether that column or row of the 4 x 4 grandchildren has any live cell.
        int columns = 0;
        int rows = 0;
        for (int i = 0; i < 16; i++) {
            if (!root.grandchild(i & 3, i >> 2).isEmpty()) {
                columns |= 1 << (i & 3);
                rows |= 1 << (i >> 2);
            }
        }
        int left = Math.min(2, Integer.numberOfTrailingZeros(columns));
        int top = Math.min(2, Integer.numberOfTrailingZeros(rows));
        if (columns >> left > 3 || rows >> top > 3) {
            return null;
        }
        return new Tree(
                new NodePool().branch((i, j) -> root.grandchild(left + i, top + j)),
                level - 1,
                x.add(BigInteger.valueOf(left).shiftLeft(level - 2)),
                y.add(BigInteger.valueOf(top).shiftLeft(level - 2)));
    }

    public Node root() {
        return root;
    }

    public int level() {
        return level;
    }

    public BigInteger x() {
        return x;
    }

    public BigInteger y() {
        return y;
    }

    public boolean isEmpty() {
        return root.isEmpty();
    }

    public BigInteger population() {
        return TreeStats.population(root);
    }

    /** The smallest box round the live cells, of which there must be some. */
    public Box bounds() {
        Box known = bounds;
        if (known == null) {
            known = BoundsFinder.of(this);
            bounds = known;
        }
        return known;
    }

    public boolean fitsIn(Box box) {
        return isEmpty() || box.roomAround(bounds()) >= 0;
    }

    public boolean contains(long cellX, long cellY) {
        BigInteger dx = BigInteger.valueOf(cellX).subtract(x);
        BigInteger dy = BigInteger.valueOf(cellY).subtract(y);
        if (dx.signum() < 0 || dy.signum() < 0 || dx.bitLength() > level || dy.bitLength() > level) {
            return false;
        }
        Node node = root;
        for (int bit = level - 1; bit >= Leaf.LEVEL; bit--) {
            node = node.child(dx.testBit(bit) ? 1 : 0, dy.testBit(bit) ? 1 : 0);
        }
        return ((node.row(dy.intValue() & (Leaf.SIDE - 1)) >> (dx.intValue() & (Leaf.SIDE - 1))) & 1) != 0;
    }

    public Tree translate(BigInteger dx, BigInteger dy) {
        return isEmpty() ? this : new Tree(root, level, x.add(dx), y.add(dy));
    }

    public Tree crop(Box box) {
        return fitsIn(box) ? this : of(Cropper.crop(this, box), level, x, y);
    }

    public Tree union(Tree other) {
        return isEmpty() ? other : Overlay.of(this, other, Overlay.Operation.UNION);
    }

    public Tree minus(Tree other) {
        return isEmpty() ? this : Overlay.of(this, other, Overlay.Operation.MINUS);
    }

    public Tree intersect(Tree other) {
        return equals(other) ? this : minus(minus(other));
    }

    /** The square of the given level whose top left cell is ({@code left}, {@code top}). */
    public Node window(BigInteger left, BigInteger top, int windowLevel) {
        return Window.of(this, left, top, windowLevel);
    }

    /** Laying two unrelated trees over each other can take far longer than either took to make, so the hash goes first. */
    public boolean sameCells(Tree other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() == other.isEmpty();
        }
        return root.population == other.root.population
                && bounds().equals(other.bounds())
                && population().equals(other.population())
                && shapeHash() == other.shapeHash()
                && minus(other).isEmpty();
    }

    /** Equal for trees that hold the same cells up to translation. */
    public long shapeHash() {
        return ShapeHash.of(this);
    }

    /** Visits the maximal runs of live cells in reading order. The cells must lie in the 64-bit range. */
    public void forEachRun(RunSink sink) {
        RunScanner.scan(this, sink);
    }

    /** Receives a run of live cells, both ends included. */
    public interface RunSink {
        void run(long y, long firstX, long lastX);
    }

    /** Visits the rows of the leaves in reading order, skipping the empty ones. The cells must lie in the 64-bit range. */
    public void forEachLeafRow(LeafRowSink sink) {
        RunScanner.scanLeafRows(this, sink);
    }

    /** Receives 16 cells, the one at {@code x} in the lowest bit, which come {@code copies} times side by side. */
    public interface LeafRowSink {
        void leafRow(long y, long x, int cells, long copies);
    }
}
