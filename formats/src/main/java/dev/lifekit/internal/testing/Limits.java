package dev.lifekit.internal.testing;

import dev.lifekit.Bounds;
import dev.lifekit.internal.limits.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The boards that a program can take.
 *
 * @param rows with {@code columns}, the one size that it takes; 0 if it has no fixed size
 * @param minSide with {@code maxSide}, the fewest and the most rows and columns
 * @param has32BitCoordinates whether its coordinates on the plane must fit an {@code int}
 */
public record Limits(int rows, int columns, int minSide, int maxSide, boolean isSquare, boolean has32BitCoordinates) {
    public static final Limits NONE = new Limits(0, 0, 1, Integer.MAX_VALUE, false, false);

    /** Cases are judged cell by cell, so a larger fixed board would take too long. */
    private static final int MAX_FIXED_SIDE = 1000;

    public Limits withSize(long newRows, long newColumns) {
        if (Math.min(newRows, newColumns) < 1 || Math.max(newRows, newColumns) > MAX_FIXED_SIDE) {
            throw new Refusal("expected a size of 1 to " + MAX_FIXED_SIDE + " rows and columns, found " + newRows + "x"
                    + newColumns);
        }
        return new Limits((int) newRows, (int) newColumns, minSide, maxSide, isSquare, has32BitCoordinates);
    }

    public Limits withMinSide(int side) {
        return new Limits(rows, columns, side, maxSide, isSquare, has32BitCoordinates);
    }

    public Limits withMaxSide(long side) {
        if (side < 1) {
            throw new Refusal("expected a largest size of 1 or more, found " + side);
        }
        return new Limits(
                rows, columns, minSide, (int) Math.min(side, Integer.MAX_VALUE), isSquare, has32BitCoordinates);
    }

    public Limits withSquareOnly() {
        return new Limits(rows, columns, minSide, maxSide, true, has32BitCoordinates);
    }

    public Limits with32BitCoordinates() {
        return new Limits(rows, columns, minSide, maxSide, isSquare, true);
    }

    /** Both limits at once. Of two fixed sizes, the other's stands. */
    public Limits and(Limits other) {
        Limits sized = other.isFixed() ? other : this;
        return new Limits(
                sized.rows,
                sized.columns,
                Math.max(minSide, other.minSide),
                Math.min(maxSide, other.maxSide),
                isSquare || other.isSquare,
                has32BitCoordinates || other.has32BitCoordinates);
    }

    public List<String> inWords() {
        List<String> words = new ArrayList<>();
        Map.of(
                        "boards of " + rows + "x" + columns,
                        isFixed(),
                        "square boards",
                        isSquare,
                        minSide + " or more rows and columns",
                        minSide > 1,
                        maxSide + " or fewer rows and columns",
                        maxSide < Integer.MAX_VALUE,
                        "coordinates of 32 bits",
                        has32BitCoordinates)
                .forEach((limit, holds) -> words.addAll(holds ? List.of(limit) : List.of()));
        return words.stream().sorted().toList();
    }

    public boolean isFixed() {
        return rows > 0;
    }

    public boolean allows(int width, int height) {
        return (!isFixed() || (width == columns && height == rows))
                && Math.min(width, height) >= minSide
                && Math.max(width, height) <= maxSide
                && (!isSquare || width == height);
    }

    public boolean allows(Sample world) {
        Bounds box = world.bounds();
        return allows(box.width().intValue(), box.height().intValue()) && !(has32BitCoordinates && world.nears32Bits());
    }
}
