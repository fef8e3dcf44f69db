package dev.lifekit;

import dev.lifekit.internal.tree.Box;
import java.math.BigInteger;

/**
 * A rectangle of at least one cell. All four limits are inside it.
 *
 * @param minX the leftmost column
 * @param minY the top row
 * @param maxX the rightmost column
 * @param maxY the bottom row
 */
public record Bounds(long minX, long minY, long maxX, long maxY) {
    /**
     * Checks the limits.
     *
     * @param minX the leftmost column
     * @param minY the top row
     * @param maxX the rightmost column
     * @param maxY the bottom row
     * @throws IllegalArgumentException if a minimum is above its maximum
     */
    public Bounds {
        if (minX > maxX || minY > maxY) {
            throw new IllegalArgumentException("expected each minimum to be at most its maximum, found x " + minX
                    + " to " + maxX + ", y " + minY + " to " + maxY);
        }
    }

    /** {@return the number of columns, which can be up to 2^64} */
    public BigInteger width() {
        return box().width();
    }

    /** {@return the number of rows, which can be up to 2^64} */
    public BigInteger height() {
        return box().height();
    }

    /**
     * {@return whether another rectangle lies inside this one}
     *
     * @param other the second rectangle
     */
    public boolean contains(Bounds other) {
        return minX <= other.minX && minY <= other.minY && other.maxX <= maxX && other.maxY <= maxY;
    }

    Box box() {
        return Box.of(minX, minY, maxX, maxY);
    }

    /** The part of a box that lies in the 64-bit range. */
    static Bounds of(Box box) {
        return new Bounds(
                box.left().max(Box.RANGE.left()).longValue(),
                box.top().max(Box.RANGE.top()).longValue(),
                box.right().min(Box.RANGE.right()).longValue() - 1,
                box.bottom().min(Box.RANGE.bottom()).longValue() - 1);
    }
}
