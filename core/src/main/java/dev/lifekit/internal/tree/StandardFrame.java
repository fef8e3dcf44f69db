package dev.lifekit.internal.tree;

import java.math.BigInteger;

/** The squares that Golly's trees have as their roots. Their south-eastern quarters all start at (0,1). */
public final class StandardFrame {
    private StandardFrame() {}

    public static BigInteger left(int level) {
        return BigInteger.ONE.shiftLeft(level - 1).negate();
    }

    public static BigInteger top(int level) {
        return left(level).add(BigInteger.ONE);
    }

    /** The lowest level whose square holds some cells. */
    public static int levelFor(Planes cells) {
        int level = Leaf.LEVEL;
        while (!cells.fitsIn(new Box(
                left(level),
                top(level),
                left(level).negate(),
                top(level).negate().add(BigInteger.TWO)))) {
            level++;
        }
        return level;
    }
}
