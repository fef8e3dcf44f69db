package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.JointTree;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.LeafAssembler;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.StateLeaf;
import dev.lifekit.internal.tree.Tree;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link ByteTile}s of a pattern, and which of their cells show round each, across the edges of a grid too. */
final class ByteTileMap {
    /**
     * Takes a piece of a rectangle that lies in one tile.
     *
     * <p>It starts at (x, y) in the tile at that place, and at (dx, dy) in the rectangle.
     */
    interface PieceSink {
        void add(Place place, int x, int y, int dx, int dy, int width, int height);
    }

    private final Map<Place, ByteTile> tiles = new LinkedHashMap<>();
    private final Grid grid;
    private final int side;
    private final Frame frame;

    /** Lays out the cells as those of a generation of this parity, or throws {@link OutOfRoom} if that takes more than {@code maxTiles}. */
    ByteTileMap(Planes cells, int parity, Grid grid, int side, long maxTiles) {
        this.grid = grid;
        this.side = side;
        frame = Frame.of(cells, grid);
        int leaves = side / Leaf.SIDE;
        frame.forEachLeaf(
                JointTree.of(cells, frame.left(), frame.top(), frame.level()).root(), (leaf, leafX, leafY) -> {
                    ByteTile tile = obtain(new Place(leafX / leaves, leafY / leaves));
                    int x = (int) (leafX % leaves) * Leaf.SIDE;
                    int y = (int) (leafY % leaves) * Leaf.SIDE;
                    ((StateLeaf) leaf).copyTo(tile.cells[parity], y * side + x, side);
                    tile.changed.add(x, y, Leaf.SIDE, Leaf.SIDE);
                    if (tiles.size() > maxTiles) {
                        throw new OutOfRoom();
                    }
                });
    }

    Planes toPlanes(int parity, int planes) {
        return Planes.of(planes, plane -> toTree(parity, plane));
    }

    private Tree toTree(int parity, int plane) {
        NodePool pool = new NodePool();
        LeafAssembler assembler = new LeafAssembler(pool);
        int leaves = side / Leaf.SIDE;
        for (ByteTile tile : tiles.values()) {
            Deadline.check();
            for (int y = 0; y < leaves; y++) {
                for (int x = 0; x < leaves; x++) {
                    assembler.add(
                            pool.leaf(tile.cells[parity], Leaf.SIDE * (y * side + x), side, plane),
                            tile.place.x() * leaves + x,
                            tile.place.y() * leaves + y);
                }
            }
        }
        return assembler.assemble().translate(frame.left(), frame.top());
    }

    /** Whether the column plus the row of each tile's top left cell is odd. A bounded grid counts them from its own top left. */
    int parityOfCorners() {
        return !grid.isBounded() && frame.left().add(frame.top()).testBit(0) ? 1 : 0;
    }

    Collection<ByteTile> all() {
        return tiles.values();
    }

    @Nullable
    ByteTile find(Place place) {
        return tiles.get(place);
    }

    ByteTile obtain(Place place) {
        return tiles.computeIfAbsent(place, any -> new ByteTile(place, side));
    }

    /** Visits what shows in an area of a tile and in a margin round it. Whatever lies beyond a dead edge is left out. */
    void forEachPiece(ByteTile tile, Area area, int margin, PieceSink sink) {
        // Along an infinite side, cells are counted from the tile itself, so that the 64-bit range cannot be passed.
        Place origin = new Place(grid.width() == 0 ? tile.place.x() : 0, grid.height() == 0 ? tile.place.y() : 0);
        long left = (tile.place.x() - origin.x()) * side + area.left - margin;
        long top = (tile.place.y() - origin.y()) * side + area.top - margin;
        new Cutter(origin, left, top, sink).cut(0, 0, area.width() + 2 * margin, area.height() + 2 * margin);
    }

    /** Cuts up the rectangle that starts at (left, top), counted from the tile at {@code origin}. */
    private final class Cutter {
        private final Place origin;
        private final long left;
        private final long top;
        private final PieceSink sink;

        Cutter(Place origin, long left, long top, PieceSink sink) {
            this.origin = origin;
            this.left = left;
            this.top = top;
            this.sink = sink;
        }

        /** Takes the largest piece at the top left, then what lies to its right, and then goes on below. */
        void cut(int dx, int firstRow, int endColumn, int endRow) {
            for (int dy = firstRow; dy < endRow && dx < endColumn; ) {
                long x = left + dx;
                long y = top + dy;
                Grid.Cell seen = grid.cellSeenAt(x, y);
                long width = Math.min(endColumn - dx, toEdge(x, grid.width()));
                long height = Math.min(endRow - dy, toEdge(y, grid.height()));
                if (seen != null) {
                    // What shows across a twisted edge is mirrored, and so comes a cell at a time.
                    boolean isMirrored = grid.surface() != Grid.Surface.TORUS && !(grid.hasColumn(x) && grid.hasRow(y));
                    width = isMirrored
                            ? 1
                            : Math.min(width, Math.min(toEdge(seen.x(), side), toEdge(seen.x(), grid.width())));
                    height = isMirrored
                            ? 1
                            : Math.min(height, Math.min(toEdge(seen.y(), side), toEdge(seen.y(), grid.height())));
                    Place place = new Place(
                            origin.x() + Math.floorDiv(seen.x(), side), origin.y() + Math.floorDiv(seen.y(), side));
                    sink.add(
                            place,
                            Math.floorMod(seen.x(), side),
                            Math.floorMod(seen.y(), side),
                            dx,
                            dy,
                            (int) width,
                            (int) height);
                }
                cut(dx + (int) width, dy, endColumn, dy + (int) height);
                dy += (int) height;
            }
        }
    }

    /** How far it is to the next multiple of a size, of which 0 has none. */
    private static long toEdge(long coordinate, long size) {
        return size == 0 ? Long.MAX_VALUE : size - Math.floorMod(coordinate, size);
    }
}
