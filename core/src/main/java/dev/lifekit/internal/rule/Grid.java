package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Box;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Where a rule runs: the plane, or one of Golly's bounded grids. A width or height of 0 is infinite.
 *
 * @param shiftX what crossing the top or bottom adds to x
 * @param shiftY what crossing a side adds to y
 */
public record Grid(Surface surface, long width, long height, long shiftX, long shiftY) {
    public static final long MAX_SIDE = 2_000_000_000;
    public static final Grid PLANE = new Grid(Surface.PLANE, 0, 0, 0, 0);

    /** How the edges are joined. */
    public enum Surface {
        PLANE('P'),
        TORUS('T'),
        /** Top and bottom are joined with a twist. */
        KLEIN_X('K'),
        /** The sides are joined with a twist. */
        KLEIN_Y('K'),
        CROSS('C'),
        SPHERE('S');

        final char letter;

        Surface(char letter) {
            this.letter = letter;
        }
    }

    /** A cell, counted from the grid's top left. */
    public record Cell(long x, long y) {}

    public boolean isBounded() {
        return width != 0 || height != 0;
    }

    /** The cells of the grid. An infinite dimension reaches further than any pattern can grow. */
    public Box box() {
        return new Box(start(width), start(height), end(width), end(height));
    }

    private static BigInteger start(long size) {
        return size == 0 ? end(0).negate() : BigInteger.valueOf(-(size / 2));
    }

    private static BigInteger end(long size) {
        return size == 0 ? BigInteger.ONE.shiftLeft(80) : BigInteger.valueOf((size + 1) / 2);
    }

    public boolean hasColumn(long x) {
        return width == 0 || (x >= 0 && x < width);
    }

    public boolean hasRow(long y) {
        return height == 0 || (y >= 0 && y < height);
    }

    /**
     * The cell that shows at a place, or null if that place is always dead. On a torus the place may be any distance
     * beyond the edge; on the twisted surfaces it must touch the grid.
     */
    public @Nullable Cell cellSeenAt(long x, long y) {
        if (hasColumn(x) && hasRow(y)) {
            return new Cell(x, y);
        }
        return switch (surface) {
            case PLANE -> null;
            case TORUS ->
                new Cell(wrap(x + laps(y, height) * shiftX, width), wrap(y + laps(x, width) * shiftY, height));
            case KLEIN_X -> new Cell(wrap(hasRow(y) ? x : width - 1 - shiftX - x, width), wrap(y, height));
            case KLEIN_Y -> new Cell(wrap(x, width), wrap(hasColumn(x) ? y : height - 1 - shiftY - y, height));
            case CROSS, SPHERE -> acrossTwistedEdge(x, y);
        };
    }

    /**
     * A sphere joins the top to the left side and the bottom to the right. A cross-surface joins opposite edges, both
     * with a twist. On either, a corner cell is its own diagonal neighbour.
     */
    private Cell acrossTwistedEdge(long x, long y) {
        long nearX = Math.max(0, Math.min(width - 1, x));
        long nearY = Math.max(0, Math.min(height - 1, y));
        if (!hasColumn(x) && !hasRow(y)) {
            return new Cell(nearX, nearY);
        }
        return surface == Surface.SPHERE ? new Cell(nearY, nearX) : new Cell(width - 1 - nearX, height - 1 - nearY);
    }

    private static long laps(long coordinate, long size) {
        return size == 0 ? 0 : Math.floorDiv(coordinate, size);
    }

    private static long wrap(long coordinate, long size) {
        return size == 0 ? coordinate : Math.floorMod(coordinate, size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid grid && toString().equals(grid.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    /** The suffix that this grid adds to a rule, colon included. */
    @Override
    public String toString() {
        if (!isBounded()) {
            return "";
        }
        String across = ":" + surface.letter + side(width, surface == Surface.KLEIN_X, shiftX);
        return surface == Surface.SPHERE ? across : across + "," + side(height, surface == Surface.KLEIN_Y, shiftY);
    }

    private static String side(long size, boolean twisted, long shift) {
        return size + (twisted ? "*" : "") + (shift > 0 ? "+" : "") + (shift == 0 ? "" : Long.toString(shift));
    }
}
