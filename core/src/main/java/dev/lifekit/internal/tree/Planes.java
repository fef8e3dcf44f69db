package dev.lifekit.internal.tree;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Cells in up to 256 states, held as one {@link Tree} for each bit of the state. A cell in state 5 is in planes 0 and 2.
 * Moving, cropping or turning the cells does the same to each plane. Cells in two states are just one plane.
 *
 * <p>Work that depends on a cell's whole state, such as stepping or writing, goes through a {@link JointTree}.
 */
public final class Planes {
    public static final int MAX_STATES = 256;
    public static final Planes EMPTY = new Planes(List.of());

    /** The lowest bit first. The last is never empty. */
    private final List<Tree> trees;

    private @Nullable Tree occupied;

    private Planes(List<Tree> trees) {
        this.trees = trees;
    }

    /** These cells in state 1. */
    public static Planes of(Tree cells) {
        return cells.isEmpty() ? EMPTY : new Planes(List.of(cells));
    }

    public static Planes of(int count, IntFunction<Tree> plane) {
        List<Tree> trees = new ArrayList<>();
        for (int bit = 0; bit < count; bit++) {
            trees.add(plane.apply(bit));
        }
        while (!trees.isEmpty() && trees.get(trees.size() - 1).isEmpty()) {
            trees.remove(trees.size() - 1);
        }
        return new Planes(trees);
    }

    /** How many planes it takes to hold so many states. */
    public static int neededFor(int states) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(states - 1);
    }

    /** How many planes there are up to the last that has a cell. */
    public int size() {
        return trees.size();
    }

    public Tree plane(int bit) {
        return bit < trees.size() ? trees.get(bit) : Tree.EMPTY;
    }

    public boolean isEmpty() {
        return trees.isEmpty();
    }

    /** The cells that are not in state 0. */
    public Tree occupied() {
        Tree known = occupied;
        if (known == null) {
            known = Tree.EMPTY;
            for (Tree tree : trees) {
                known = known.union(tree);
            }
            occupied = known;
        }
        return known;
    }

    /** The cells in one state above 0. */
    public Tree in(int state) {
        Tree cells = neededFor(state + 1) > size() ? Tree.EMPTY : plane(Integer.numberOfTrailingZeros(state));
        for (int bit = 0; bit < size(); bit++) {
            cells = hasBit(state, bit) ? cells.intersect(plane(bit)) : cells.minus(plane(bit));
        }
        return cells;
    }

    /** A copy with some cells in another state, which may be 0. */
    public Planes with(int state, Tree cells) {
        return of(
                Math.max(size(), neededFor(state + 1)),
                bit -> hasBit(state, bit) ? plane(bit).union(cells) : plane(bit).minus(cells));
    }

    public int stateAt(long x, long y) {
        int state = 0;
        for (int bit = 0; bit < size(); bit++) {
            state |= plane(bit).contains(x, y) ? 1 << bit : 0;
        }
        return state;
    }

    public int highestState() {
        int state = 0;
        Tree candidates = plane(Math.max(0, size() - 1));
        for (int bit = size() - 1; bit >= 0; bit--) {
            Tree higher = candidates.intersect(plane(bit));
            if (!higher.isEmpty()) {
                candidates = higher;
                state |= 1 << bit;
            }
        }
        return state;
    }

    /** How many cells are in each state above 0 that occurs. */
    public SortedMap<Integer, BigInteger> populations() {
        SortedMap<Integer, BigInteger> populations = new TreeMap<>();
        count(occupied(), size() - 1, 0, populations);
        return populations;
    }

    /** Splits cells that agree in their higher bits by the next one. */
    private void count(Tree cells, int bit, int higherBits, SortedMap<Integer, BigInteger> populations) {
        if (cells.isEmpty()) {
            return;
        }
        if (bit < 0) {
            populations.put(higherBits, cells.population());
            return;
        }
        Tree clear = cells.minus(plane(bit));
        count(clear, bit - 1, higherBits, populations);
        count(cells.minus(clear), bit - 1, higherBits | (1 << bit), populations);
    }

    /** The smallest box round the occupied cells, of which there must be some. */
    public Box bounds() {
        Box box = trees.get(size() - 1).bounds();
        for (Tree tree : trees) {
            box = tree.isEmpty() ? box : box.around(tree.bounds());
        }
        return box;
    }

    public boolean fitsIn(Box box) {
        return isEmpty() || box.roomAround(bounds()) >= 0;
    }

    /** The result of doing the same to every plane. */
    public Planes map(UnaryOperator<Tree> change) {
        return of(size(), bit -> change.apply(plane(bit)));
    }

    public Planes translate(BigInteger dx, BigInteger dy) {
        return map(tree -> tree.translate(dx, dy));
    }

    public Planes crop(Box box) {
        return fitsIn(box) ? this : map(tree -> tree.crop(box));
    }

    /** These cells moved so that their bounds start where those of {@code other} do. */
    public Planes movedOnto(Planes other) {
        return other.isEmpty()
                ? this
                : movedTo(other.bounds().left(), other.bounds().top());
    }

    /** These cells moved so that their bounds start at a place. */
    public Planes movedTo(BigInteger left, BigInteger top) {
        return isEmpty() ? this : translate(left.subtract(bounds().left()), top.subtract(bounds().top()));
    }

    /** These cells, except where others cover them, and those others. */
    public Planes coveredBy(Planes other) {
        return with(0, other.occupied()).union(other);
    }

    /** These cells and others that lie elsewhere. */
    public Planes union(Planes other) {
        return of(Math.max(size(), other.size()), bit -> plane(bit).union(other.plane(bit)));
    }

    /** The cells whose state is another in {@code other}. */
    public Tree differing(Planes other) {
        Tree cells = Tree.EMPTY;
        for (int bit = 0; bit < Math.max(size(), other.size()); bit++) {
            cells = cells.union(plane(bit).minus(other.plane(bit)))
                    .union(other.plane(bit).minus(plane(bit)));
        }
        return cells;
    }

    public boolean sameCells(Planes other) {
        boolean same = size() == other.size();
        for (int bit = 0; same && bit < size(); bit++) {
            same = plane(bit).sameCells(other.plane(bit));
        }
        return same;
    }

    /** Equal for cells that are the same up to translation. */
    public long shapeHash() {
        long hash = 0;
        for (Tree tree : trees) {
            hash = 31 * hash + tree.shapeHash();
        }
        return hash;
    }

    /** Visits the maximal runs of one state above 0 in reading order. The cells must lie in the 64-bit range. */
    public void forEachRun(RunSink sink) {
        if (size() <= 1) {
            plane(0).forEachRun((y, firstX, lastX) -> sink.run(y, firstX, lastX, 1));
        } else {
            StateRuns.scan(JointTree.of(this), sink);
        }
    }

    /** Receives a run of cells in one state, both ends included. */
    public interface RunSink {
        void run(long y, long firstX, long lastX, int state);
    }

    private static boolean hasBit(int state, int bit) {
        return ((state >> bit) & 1) != 0;
    }
}
