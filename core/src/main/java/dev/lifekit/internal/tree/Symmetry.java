package dev.lifekit.internal.tree;

import dev.lifekit.internal.limits.Refusal;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * The eight symmetries of the square. Each swaps x and y or not, and then negates either or not. For example,
 * {@link #ROTATE_RIGHT} swaps them and negates the new x, which takes (x, y) to (-y, x). That is clockwise, since y
 * grows downwards.
 */
public enum Symmetry {
    IDENTITY(false, false, false, "unchanged"),
    TRANSPOSE(true, false, false, "with rows and columns swapped"),
    MIRROR_X(false, true, false, "mirrored left to right"),
    MIRROR_Y(false, false, true, "mirrored top to bottom"),
    ROTATE_RIGHT(true, true, false, "rotated a quarter turn clockwise"),
    ROTATE_HALF(false, true, true, "rotated a half turn"),
    ROTATE_LEFT(true, false, true, "rotated a quarter turn anticlockwise"),
    ANTI_TRANSPOSE(true, true, true, "mirrored in the rising diagonal");

    private static final int QUARTER_TURN = 90;

    private final boolean swap;
    private final boolean mirrorX;
    private final boolean mirrorY;
    private final String description;

    Symmetry(boolean swap, boolean mirrorX, boolean mirrorY, String description) {
        this.swap = swap;
        this.mirrorX = mirrorX;
        this.mirrorY = mirrorY;
        this.description = description;
    }

    public String description() {
        return description;
    }

    /** The image of a tree. Cell (0,0) stays where it is. */
    public Tree apply(Tree tree) {
        if (this == IDENTITY) {
            return tree;
        }
        BigInteger last = BigInteger.ONE.shiftLeft(tree.level()).subtract(BigInteger.ONE);
        BigInteger x = swap ? tree.y() : tree.x();
        BigInteger y = swap ? tree.x() : tree.y();
        return Tree.of(
                apply(tree.root(), tree.level(), new NodePool(), new Memo<>()),
                tree.level(),
                mirrorX ? x.add(last).negate() : x,
                mirrorY ? y.add(last).negate() : y);
    }

    private Node apply(Node node, int level, NodePool pool, Memo<Node> done) {
        if (node.isEmpty()) {
            return node;
        }
        Node image = done.get(node);
        if (image == null) {
            image = level == Leaf.LEVEL
                    ? pool.leaf(y -> imageRow(node, y))
                    : pool.branch((x, y) -> apply(sourceQuarter(node, x, y), level - 1, pool, done));
            done.put(node, image);
        }
        return image;
    }

    private Node sourceQuarter(Node node, int x, int y) {
        int column = mirrorX ? 1 - x : x;
        int row = mirrorY ? 1 - y : y;
        return swap ? node.child(row, column) : node.child(column, row);
    }

    private int imageRow(Node leaf, int y) {
        int line = mirrorY ? Leaf.SIDE - 1 - y : y;
        int bits = swap ? column(leaf, line) : leaf.row(line);
        return mirrorX ? Integer.reverse(bits) >>> Leaf.SIDE : bits;
    }

    private static int column(Node leaf, int x) {
        int bits = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            bits |= ((leaf.row(y) >> x) & 1) << y;
        }
        return bits;
    }

    /** The clockwise turn by a multiple of 90 degrees, which may be negative. */
    public static Symmetry rotation(int degrees) {
        if (degrees % QUARTER_TURN != 0) {
            throw new Refusal("expected a multiple of 90 degrees, found " + degrees);
        }
        return List.of(IDENTITY, ROTATE_RIGHT, ROTATE_HALF, ROTATE_LEFT).get(Math.floorMod(degrees / QUARTER_TURN, 4));
    }

    /** Whether rows become columns. */
    public boolean swapsAxes() {
        return swap;
    }

    /** Whether x is negated, after any swap. */
    public boolean negatesX() {
        return mirrorX;
    }

    public boolean negatesY() {
        return mirrorY;
    }

    /** The column in which a cell lands. */
    public int imageX(int x, int y) {
        return (mirrorX ? -1 : 1) * (swap ? y : x);
    }

    public int imageY(int x, int y) {
        return (mirrorY ? -1 : 1) * (swap ? x : y);
    }

    /** The symmetry that does this one and then another. It is known by where it takes the cell (1,2). */
    public Symmetry then(Symmetry next) {
        int x = next.imageX(imageX(1, 2), imageY(1, 2));
        int y = next.imageY(imageX(1, 2), imageY(1, 2));
        return Stream.of(values())
                .filter(both -> both.imageX(1, 2) == x && both.imageY(1, 2) == y)
                .findFirst()
                .orElseThrow();
    }
}
