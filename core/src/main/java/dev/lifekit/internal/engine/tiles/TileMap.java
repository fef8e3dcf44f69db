package dev.lifekit.internal.engine.tiles;

import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.LeafAssembler;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The tiles of a pattern, linked to their neighbours. On a bounded grid, tile (0,0) starts at the grid's top left. */
final class TileMap {
    private static final int LEAVES_ACROSS = Tile.WIDTH / Leaf.SIDE;
    private static final int LEAVES_DOWN = Tile.HEIGHT / Leaf.SIDE;

    /** In the order of their making, which keeps neighbours together in the list of awake tiles and so in one cache. */
    private final Map<Place, Tile> tiles = new LinkedHashMap<>();

    private final Grid grid;
    private final int planes;
    private final Frame frame;

    /** Lays out the cells, or throws {@link OutOfRoom} if that takes more than {@code maxTiles}. */
    TileMap(Planes cells, int planes, Grid grid, long maxTiles) {
        this.grid = grid;
        this.planes = planes;
        frame = Frame.forBits(cells, grid);
        for (int plane = 0; plane < cells.size(); plane++) {
            int top = plane * Tile.HEIGHT;
            frame.forEachLeaf(
                    cells.plane(plane).window(frame.left(), frame.top(), frame.level()),
                    (leaf, x, y) -> place(leaf, x, y, top, maxTiles));
        }
    }

    private void place(Node leaf, long leafX, long leafY, int topOfPlane, long maxTiles) {
        long[] rows = obtain(leafX / LEAVES_ACROSS, leafY / LEAVES_DOWN).rows;
        int firstRow = topOfPlane + (int) (leafY % LEAVES_DOWN) * Leaf.SIDE;
        int firstBit = (int) (leafX % LEAVES_ACROSS) * Leaf.SIDE + Tile.MARGIN;
        for (int y = 0; y < Leaf.SIDE; y++) {
            rows[firstRow + y] |= (long) leaf.row(y) << firstBit;
        }
        if (tiles.size() > maxTiles) {
            throw new OutOfRoom();
        }
    }

    Planes toPlanes() {
        return Planes.of(planes, this::toTree);
    }

    private Tree toTree(int plane) {
        NodePool pool = new NodePool();
        LeafAssembler assembler = new LeafAssembler(pool);
        for (Tile tile : tiles.values()) {
            for (int y = 0; y < LEAVES_DOWN; y++) {
                for (int x = 0; x < LEAVES_ACROSS; x++) {
                    Node leaf = pool.leaf(tile.rows, plane * Tile.HEIGHT + y * Leaf.SIDE, Tile.MARGIN + x * Leaf.SIDE);
                    assembler.add(leaf, tile.x * LEAVES_ACROSS + x, tile.y * LEAVES_DOWN + y);
                }
            }
        }
        return assembler.assemble().translate(frame.left(), frame.top());
    }

    int size() {
        return tiles.size();
    }

    List<Tile> all() {
        return new ArrayList<>(tiles.values());
    }

    /** The tile at a place, made if need be; {@link Tile#NONE} if the place is off the grid. */
    Tile obtain(long x, long y) {
        if (!grid.hasColumn(x * Tile.WIDTH) || !grid.hasRow(y * Tile.HEIGHT)) {
            return Tile.NONE;
        }
        Place place = new Place(x, y);
        Tile tile = tiles.get(place);
        if (tile == null) {
            tile = new Tile(x, y, planes);
            tile.atEdge = GridEdge.isNeeded(grid, tile);
            tiles.put(place, tile);
            link(tile);
        }
        return tile;
    }

    private void link(Tile tile) {
        for (int i = 0; i < 9; i++) {
            Tile neighbour = tiles.get(new Place(tile.x + i % 3 - 1, tile.y + i / 3 - 1));
            tile.around[i] = neighbour == null ? Tile.NONE : neighbour;
            if (neighbour != null) {
                // In reading order, the opposite of direction i is 8 - i.
                neighbour.around[8 - i] = tile;
            }
        }
    }

    /** Drops the empty tiles that are asleep. Tiles at an edge stay, since a {@link GridEdge} may point to them. */
    void sweep(Predicate<Tile> stillNeeded) {
        for (Iterator<Tile> each = tiles.values().iterator(); each.hasNext(); ) {
            Tile tile = each.next();
            if (!tile.isAwake() && !tile.atEdge && tile.isEmpty() && !stillNeeded.test(tile)) {
                each.remove();
                for (int i = 0; i < 9; i++) {
                    if (!tile.around[i].equals(Tile.NONE)) {
                        tile.around[i].around[8 - i] = Tile.NONE;
                    }
                }
            }
        }
    }
}
