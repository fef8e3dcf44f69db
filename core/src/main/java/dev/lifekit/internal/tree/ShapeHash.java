package dev.lifekit.internal.tree;

import java.math.BigInteger;

/**
 * A hash of a tree's cells that does not change when they are moved, and that visits each distinct node once.
 *
 * <p>It is the sum of A^x * B^y over the live cells, modulo a prime. Moving cells by (dx, dy) multiplies that sum by
 * A^dx * B^dy. So the sum of a square follows from those of its quarters, however the tree happens to be cut, and one
 * last multiplication moves the cells to a standard place.
 */
final class ShapeHash {
    private static final int BITS = 61;
    private static final long PRIME = (1L << BITS) - 1;
    private static final long A = 0x0B5A_D4EC_EDA1_CE2AL;
    private static final long B = 0x1656_67B1_9E37_79F9L;

    /** For each half of each row of a leaf, and each value of its byte, the sum of those cells. */
    private static final long[][] EIGHT_CELLS = new long[2 * Leaf.SIDE][1 << Byte.SIZE];

    static {
        long eightAcross = squares(A, Leaf.LEVEL)[Leaf.LEVEL - 1];
        long row = 1;
        for (int half = 0; half < EIGHT_CELLS.length; half++) {
            long first = half % 2 == 0 ? row : times(row, eightAcross);
            for (int cells = 1; cells < 1 << Byte.SIZE; cells++) {
                EIGHT_CELLS[half][cells] = plus(first * (cells & 1), times(A, EIGHT_CELLS[half][cells >> 1]));
            }
            row = half % 2 == 0 ? row : times(row, B);
        }
    }

    /** For each level, the factors that move cells by the side of a square of that level. */
    private final long[] across;

    private final long[] down;
    private final Memo<Long> sums = new Memo<>();

    private ShapeHash(int levels) {
        across = squares(A, levels);
        down = squares(B, levels);
    }

    /** The standard place has the top left corner of the bounds at (0,0). */
    static long of(Tree tree) {
        if (tree.isEmpty()) {
            return 0;
        }
        ShapeHash hash = new ShapeHash(tree.level());
        long sum = hash.sum(tree.root(), tree.level());
        Box bounds = tree.bounds();
        return times(
                sum,
                times(
                        inversePower(A, bounds.left().subtract(tree.x())),
                        inversePower(B, bounds.top().subtract(tree.y()))));
    }

    private long sum(Node node, int level) {
        if (node.isEmpty()) {
            return 0;
        }
        if (level == Leaf.LEVEL) {
            return sumOfLeaf(node);
        }
        Long known = sums.get(node);
        if (known == null) {
            known = plus(sumOfHalf(node, level, 0), times(down[level - 1], sumOfHalf(node, level, 1)));
            sums.put(node, known);
        }
        return known;
    }

    private long sumOfHalf(Node node, int level, int y) {
        return plus(sum(node.child(0, y), level - 1), times(across[level - 1], sum(node.child(1, y), level - 1)));
    }

    private static long sumOfLeaf(Node leaf) {
        long sum = 0;
        for (int y = 0; y < Leaf.SIDE; y++) {
            int row = leaf.row(y);
            if (row != 0) {
                sum = plus(sum, plus(EIGHT_CELLS[2 * y][row & 0xFF], EIGHT_CELLS[2 * y + 1][row >> Byte.SIZE]));
            }
        }
        return sum;
    }

    /** The base to the powers 1, 2, 4 and so on. */
    private static long[] squares(long base, int count) {
        long[] squares = new long[count];
        squares[0] = base;
        for (int i = 1; i < count; i++) {
            squares[i] = times(squares[i - 1], squares[i - 1]);
        }
        return squares;
    }

    /** By Fermat's little theorem, exponents count modulo one less than the prime. */
    private static long inversePower(long base, BigInteger exponent) {
        long power = 1;
        long square = base;
        for (long rest = exponent.negate().mod(BigInteger.valueOf(PRIME - 1)).longValue(); rest != 0; rest >>= 1) {
            power = (rest & 1) == 0 ? power : times(power, square);
            square = times(square, square);
        }
        return power;
    }

    private static long plus(long a, long b) {
        return a + b >= PRIME ? a + b - PRIME : a + b;
    }

    /** Since 2^61 is 1 modulo the prime, the bits of a product from the 61st up are added to those below. */
    private static long times(long a, long b) {
        long low = a * b;
        return plus(low & PRIME, (Math.multiplyHigh(a, b) << (Long.SIZE - BITS)) | (low >>> BITS));
    }
}
