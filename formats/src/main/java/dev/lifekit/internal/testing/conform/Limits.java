package dev.lifekit.internal.testing.conform;

import dev.lifekit.Bounds;
import dev.lifekit.internal.limits.Refusal;

/**
 * The boards that a program can take.
 *
 * @param rows with {@code columns}, the one size that it takes; 0 if it has no fixed size
 * @param maxSide the most rows and the most columns
 * @param has32BitCoordinates whether its coordinates on the plane must fit an {@code int}
 */
public record Limits(int rows, int columns, int maxSide, boolean isSquare, boolean has32BitCoordinates) {
    public static final Limits NONE = new Limits(0, 0, Integer.MAX_VALUE, false, false);

    /** Cases are judged cell by cell, so a larger fixed board would take too long. */
    private static final int MAX_FIXED_SIDE = 1000;

    public Limits withSize(long newRows, long newColumns) {
        if (Math.min(newRows, newColumns) < 1 || Math.max(newRows, newColumns) > MAX_FIXED_SIDE) {
            throw new Refusal("expected a size of 1 to " + MAX_FIXED_SIDE + " rows and columns, found " + newRows + "x"
                    + newColumns);
        }
        return new Limits((int) newRows, (int) newColumns, maxSide, isSquare, has32BitCoordinates);
    }

    public Limits withMaxSide(long side) {
        if (side < 1) {
            throw new Refusal("expected a largest size of 1 or more, found " + side);
        }
        return new Limits(rows, columns, (int) Math.min(side, Integer.MAX_VALUE), isSquare, has32BitCoordinates);
    }

    public Limits withSquareOnly() {
        return new Limits(rows, columns, maxSide, true, has32BitCoordinates);
    }

    public Limits with32BitCoordinates() {
        return new Limits(rows, columns, maxSide, isSquare, true);
    }

    boolean isFixed() {
        return rows > 0;
    }

    boolean allows(int width, int height) {
        return (!isFixed() || (width == columns && height == rows))
                && Math.max(width, height) <= maxSide
                && (!isSquare || width == height);
    }

    boolean allows(Sample world) {
        Bounds box = world.bounds();
        return allows(box.width().intValue(), box.height().intValue()) && !(has32BitCoordinates && world.nears32Bits());
    }
}
