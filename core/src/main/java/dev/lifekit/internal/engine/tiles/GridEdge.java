package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.rule.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * What a tile at the edge of a bounded grid needs to know: which of its cells are on the grid, and what shows beyond
 * the edge. The kernels know nothing of grids, so the edge is imitated in the strip.
 *
 * <pre>
 * a row of the grid          a b c d e f
 * on a torus           e f | a b c d e f | a b     fill copies cells in before a pass
 * with dead edges      . . | a b c d e f | . .     clip kills births after each generation
 * </pre>
 *
 * <p>Asking {@link Grid#cellSeenAt} about every cell in every pass would be slow. It is asked once, when the tile first
 * wakes, and the answers are merged into patches that each copy many cells with one mask and one rotation.
 */
final class GridEdge {
    /** Cells that show beyond the edge in one row: the bits {@code mask} of a source row, rotated into place. */
    private static final class Patch {
        final int row;
        final Tile source;
        final int sourceRow;
        final int rotation;
        long mask;

        Patch(int row, Tile source, int sourceRow, int rotation) {
            this.row = row;
            this.source = source;
            this.sourceRow = sourceRow;
            this.rotation = rotation;
        }

        boolean isLike(Patch other) {
            return row == other.row
                    && source.equals(other.source)
                    && sourceRow == other.sourceRow
                    && rotation == other.rotation;
        }
    }

    private final Grid grid;
    private final List<Patch> patches = new ArrayList<>();

    /** The tile's top left cell. Along an infinite dimension it is 0, so that the 64-bit range cannot be passed. */
    private final long left;

    private final long top;

    /** The tiles that this one sees across the edge. They see it in turn. */
    final List<Tile> across = new ArrayList<>();

    /** The bits of a row, margins included, that are on the grid. */
    final long columns;

    /** How many of the tile's rows are on the grid. */
    final int height;

    GridEdge(Grid grid, Tile tile, TileMap map) {
        this.grid = grid;
        left = grid.width() == 0 ? 0 : tile.x * Tile.WIDTH;
        top = grid.height() == 0 ? 0 : tile.y * Tile.HEIGHT;
        long onGrid = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            onGrid |= grid.hasColumn(left + bit - Tile.MARGIN) ? 1L << bit : 0;
        }
        columns = onGrid;
        height = grid.height() == 0 ? Tile.HEIGHT : (int) Math.min(Tile.HEIGHT, grid.height() - top);
        if (grid.surface() != Grid.Surface.PLANE) {
            int depth = longestPass(grid);
            int width = Long.bitCount(columns & Tile.OWN);
            for (int row = -depth; row < height + depth; row++) {
                for (int column = -depth; column < width + depth; column++) {
                    patch(tile, map, column, row);
                }
            }
        }
    }

    /** Whether any of the tile or its margin lies off the grid. */
    static boolean isNeeded(Grid grid, Tile tile) {
        return !grid.hasColumn(tile.x * Tile.WIDTH - Tile.MARGIN)
                || !grid.hasColumn((tile.x + 1) * Tile.WIDTH + Tile.MARGIN - 1)
                || !grid.hasRow(tile.y * Tile.HEIGHT - Tile.MARGIN)
                || !grid.hasRow((tile.y + 1) * Tile.HEIGHT + Tile.MARGIN - 1);
    }

    /**
     * How many generations one pass may take. What shows across a twisted edge is a mirror image, which need not evolve
     * as the original does, so it must be fetched anew for each generation.
     */
    static int longestPass(Grid grid) {
        return grid.surface() == Grid.Surface.PLANE || grid.surface() == Grid.Surface.TORUS ? Tile.MARGIN : 1;
    }

    /** Records where the cell at this place comes from, if the place is off the grid. */
    private void patch(Tile tile, TileMap map, int column, int row) {
        if (grid.hasColumn(left + column) && grid.hasRow(top + row)) {
            return;
        }
        Grid.Cell cell = Objects.requireNonNull(grid.cellSeenAt(left + column, top + row));
        Tile source = map.obtain(
                Math.floorDiv(cell.x(), Tile.WIDTH) + (grid.width() == 0 ? tile.x : 0),
                Math.floorDiv(cell.y(), Tile.HEIGHT) + (grid.height() == 0 ? tile.y : 0));
        int sourceColumn = Math.floorMod(cell.x(), Tile.WIDTH);
        Patch patch = new Patch(row, source, Math.floorMod(cell.y(), Tile.HEIGHT), column - sourceColumn);
        if (patches.isEmpty() || !patches.get(patches.size() - 1).isLike(patch)) {
            patches.add(patch);
        }
        patches.get(patches.size() - 1).mask |= 1L << (Tile.MARGIN + sourceColumn);
        if (!across.contains(source)) {
            across.add(source);
        }
    }

    /** Adds what shows beyond the edge to rows {@code from} up to {@code to}, which start a strip. */
    void fill(long[][] strips, int from, int to) {
        for (int plane = 0; plane < strips.length; plane++) {
            long[] strip = strips[plane];
            for (Patch patch : patches) {
                if (patch.row >= from && patch.row < to) {
                    strip[patch.row - from] |= Long.rotateLeft(
                            patch.source.rows[plane * Tile.HEIGHT + patch.sourceRow] & patch.mask, patch.rotation);
                }
            }
        }
    }

    /** Kills what was born beyond a dead edge in {@code length} rows of a strip, of which the first is row {@code from}. */
    void clip(long[][] strips, int from, int length) {
        if (grid.surface() == Grid.Surface.PLANE) {
            for (long[] strip : strips) {
                for (int i = 0; i < length; i++) {
                    strip[i] &= grid.hasRow(top + from + i) ? columns : 0;
                }
            }
        }
    }
}
