package dev.lifekit.internal.engine.tiles;

import static dev.lifekit.internal.engine.kernel.PatchKernel.SIDE;

import dev.lifekit.internal.engine.kernel.PatchKernel;
import dev.lifekit.internal.tree.Leaf;
import dev.lifekit.internal.tree.LeafAssembler;
import dev.lifekit.internal.tree.Node;
import dev.lifekit.internal.tree.NodePool;
import dev.lifekit.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The patches of a pattern, in each of the {@link PatchEngine}'s phases. A patch is an index into flat arrays. They are made four at a
 * time, as the quarters of a leaf in reading order.
 *
 * <p>A <em>quartet</em> is any 2 x 2 patches. It is one word, which has 16 bits for the index of each, again in reading order.
 */
final class PatchMap {
    /** The grid of patches moves one cell in each generation, so after so many it lies on itself again. */
    static final int PHASES = SIDE;

    // These are the members of a quartet.
    static final int NW = 0;
    static final int NE = 1;
    static final int SW = 2;
    static final int SE = 3;

    /** Linking a patch makes at most the eight leaves around its own, so a map that is linked all over grows at most so many times. */
    static final int GROWTH = 9;

    private static final int QUARTERS = 4;
    private static final int FIRST_CAPACITY = 64;

    /** The cells, by phase and patch. */
    final long[][] cells = new long[PHASES][FIRST_CAPACITY];

    /** For each patch that is {@link #link linked}, the quartet that starts with it, and the one that ends with it. */
    long[] ahead = new long[FIRST_CAPACITY];

    long[] behind = new long[FIRST_CAPACITY];

    private final Map<Place, Integer> firstOfLeaf = new HashMap<>();
    private final List<Place> leaves = new ArrayList<>();

    int size() {
        return QUARTERS * leaves.size();
    }

    /** Puts a leaf into phase 0. Its place is counted in leaves. */
    void place(Node leaf, long x, long y) {
        int first = obtain(2 * x, 2 * y);
        for (int row = 0; row < Leaf.SIDE; row++) {
            int west = first + 2 * (row / SIDE);
            cells[0][west] |= PatchKernel.withRow(leaf.row(row), row % SIDE);
            cells[0][west + 1] |= PatchKernel.withRow(leaf.row(row) >> SIDE, row % SIDE);
        }
    }

    /** Finds a patch's quartets, and makes the members that are missing. */
    void link(int patch) {
        Place leaf = leaves.get(patch / QUARTERS);
        long x = 2 * leaf.x() + (patch & 1);
        long y = 2 * leaf.y() + ((patch >> 1) & 1);
        // Making a patch may replace the arrays, so it comes first.
        long starting = quartet(x, y);
        long ending = quartet(x - 1, y - 1);
        ahead[patch] = starting;
        behind[patch] = ending;
    }

    private long quartet(long left, long top) {
        long quartet = 0;
        for (int i = 0; i < QUARTERS; i++) {
            quartet |= (long) obtain(left + (i & 1), top + (i >> 1)) << (Character.SIZE * i);
        }
        return quartet;
    }

    static int member(long quartet, int corner) {
        return (char) (quartet >>> (Character.SIZE * corner));
    }

    private int obtain(long x, long y) {
        Place leaf = new Place(x >> 1, y >> 1);
        Integer first = firstOfLeaf.get(leaf);
        if (first == null) {
            first = size();
            firstOfLeaf.put(leaf, first);
            leaves.add(leaf);
            if (size() > ahead.length) {
                grow();
            }
        }
        return first + (int) ((x & 1) + 2 * (y & 1));
    }

    private void grow() {
        ahead = Arrays.copyOf(ahead, 2 * ahead.length);
        behind = Arrays.copyOf(behind, 2 * behind.length);
        for (int phase = 0; phase < PHASES; phase++) {
            cells[phase] = Arrays.copyOf(cells[phase], 2 * cells[phase].length);
        }
    }

    /** About how many rows of tiles would be stepped for these patches. They are those of their leaves, and one leaf's more for the margins. */
    long rowsOnTiles(BitSet patches) {
        Set<Place> bands = new HashSet<>();
        for (int patch = patches.nextSetBit(0); patch >= 0; patch = patches.nextSetBit(patch + 1)) {
            Place leaf = leaves.get(patch / QUARTERS);
            long column = Math.floorDiv(leaf.x(), Tile.WIDTH / Leaf.SIDE);
            bands.add(new Place(column, leaf.y()));
            bands.add(new Place(column, leaf.y() + 1));
        }
        return (long) Leaf.SIDE * bands.size();
    }

    /** The cells of one phase, with the corner of patch (0,0) at the origin. */
    Tree toTree(int phase) {
        long[] patches = cells[phase];
        NodePool pool = new NodePool();
        LeafAssembler assembler = new LeafAssembler(pool);
        long[] rows = new long[Leaf.SIDE];
        for (int first = 0; first < size(); first += QUARTERS) {
            if ((patches[first] | patches[first + 1] | patches[first + 2] | patches[first + 3]) == 0) {
                continue;
            }
            for (int row = 0; row < Leaf.SIDE; row++) {
                int west = first + 2 * (row / SIDE);
                rows[row] = PatchKernel.row(patches[west], row % SIDE)
                        | (PatchKernel.row(patches[west + 1], row % SIDE) << SIDE);
            }
            Place leaf = leaves.get(first / QUARTERS);
            assembler.add(pool.leaf(rows, 0, 0), leaf.x(), leaf.y());
        }
        return assembler.assemble();
    }
}
