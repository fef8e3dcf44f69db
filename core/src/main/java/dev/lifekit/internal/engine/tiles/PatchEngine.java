package dev.lifekit.internal.engine.tiles;

import static dev.lifekit.internal.engine.kernel.PatchKernel.LEFT_COLUMNS;
import static dev.lifekit.internal.engine.kernel.PatchKernel.TOP_ROWS;
import static dev.lifekit.internal.engine.tiles.PatchMap.NE;
import static dev.lifekit.internal.engine.tiles.PatchMap.NW;
import static dev.lifekit.internal.engine.tiles.PatchMap.PHASES;
import static dev.lifekit.internal.engine.tiles.PatchMap.SE;
import static dev.lifekit.internal.engine.tiles.PatchMap.SW;
import static dev.lifekit.internal.engine.tiles.PatchMap.member;

import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.OutOfRoom;
import dev.lifekit.internal.engine.kernel.Kernels;
import dev.lifekit.internal.engine.kernel.PatchKernel;
import dev.lifekit.internal.engine.kernel.Work;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;

/**
 * Steps a small pattern in two states on the plane, as <em>patches</em> of 8 x 8 cells. It is for rules whose rows are costly, where the
 * margins and the still cells of a {@link Tile} would be most of the work. It has one thread, and throws {@link OutOfRoom} once so much
 * happens that tiles would be quicker.
 *
 * <p>The grid of patches moves one cell right and down in each generation. So a patch depends on four patches, and not on nine:
 *
 * <pre>
 * +--------+--------+
 * | +------+-+      |   The next generation of patch A is the inner square.
 * | | A    | | B    |   It takes all of A, two columns of B, two rows of C,
 * +-+------+-+------+   and 2 x 2 cells of D.
 * | +------+-+      |
 * |   C    |   D    |
 * +--------+--------+
 * </pre>
 *
 * <p>After eight generations A has come to lie where D was, and its cells go into D. Each of the eight <em>phases</em> is kept until it
 * comes round again. If what a patch depends on is as it was then, the stored next phase is still right, and the patch sleeps. So the same
 * periods are skipped as on tiles. Before a pattern is loaded, all phases hold empty space.
 */
public final class PatchEngine implements Engine {
    /** With more patches awake or loaded than this, tiles are quicker, since they have threads. The map's indexes then fit 16 bits. */
    private static final int MOST_AWAKE = 4096;

    /** An estimate for a patch's phases, its quartets and its share of the map, with the spare room of the arrays. */
    private static final int BYTES_PER_PATCH = 200;

    /** The watch gets so many bytes for each patch that may be awake. */
    private static final int WATCH_BYTES_PER_PATCH = 32;

    /** The pattern is loaded afresh, without its empty patches, once the map has so many more than it can have needed. */
    private static final int SPARE_PATCHES = 1024;

    /** A comparison with tiles may have a circuit designed, so it waits for this much work, and then for twice as much each time. */
    private static final long FIRST_COMPARISON = 300_000_000;

    /** What a row costs tiles besides its circuit. */
    private static final int HANDLING_A_ROW = 3;

    private final Kernels kernels;
    private final PatchKernel[] byParity;
    private final int mostAwake;
    private final SquareWatch watch;

    private PatchMap map = new PatchMap();
    private Frame frame = Frame.of(Planes.EMPTY, Grid.PLANE);
    private int startParity;

    /** The patches that were loaded are the first so many. */
    private int loaded;

    /** The generations since then, less any whole periods that were skipped. */
    private long age;

    // These are sets of patches, with a bit for each. Those that one generation wakes are awake in the next.
    private long[] woken = {};
    private long[] awake = {};
    private long[] linked = {};

    /** How many patches were awake in the last generation. */
    private int stepped;

    private long work;
    private long nextComparison = FIRST_COMPARISON;
    private boolean isBehindTiles;

    public PatchEngine(Kernels kernels, long maxMemory) {
        this.kernels = kernels;
        byParity = kernels.forPatches();
        mostAwake = mostAwake(maxMemory);
        watch = new SquareWatch(WATCH_BYTES_PER_PATCH * mostAwake);
    }

    /** Patches take no more than half of the memory, since the tiles must fit beside them while a pattern is moved. */
    public static int mostAwake(long maxMemory) {
        return (int) Math.min(MOST_AWAKE, maxMemory / 2 / BYTES_PER_PATCH / PatchMap.GROWTH);
    }

    /** A rule that only counts all eight neighbours has a small circuit, with which tiles are quicker at any size. */
    public static boolean suits(Automaton rule, Grid grid) {
        return rule instanceof Transition transition && !transition.onlyCounts() && !grid.isBounded();
    }

    @Override
    public void load(Planes cells, int parity) {
        PatchMap fresh = new PatchMap();
        Frame square = Frame.of(cells, Grid.PLANE);
        square.forEachLeaf(cells.occupied().root(), (leaf, x, y) -> {
            fresh.place(leaf, x, y);
            if (fresh.size() > mostAwake) {
                throw new OutOfRoom();
            }
        });
        map = fresh;
        frame = square;
        startParity = parity;
        loaded = map.size();
        age = 0;
        stepped = 0;
        isBehindTiles = false;
        woken = new long[0];
        linked = new long[0];
    }

    @Override
    public long advance(long generations, BooleanSupplier isOver) {
        if (isCluttered()) {
            load(cells(), parity());
        }
        long left = generations;
        do {
            if (stepped == 0 && age > PHASES) {
                // Every patch is asleep, so the stored phases come round for ever.
                age += left % PHASES;
                return generations;
            }
            if (isTimeForTiles() || !linkWoken()) {
                if (left == generations) {
                    throw new OutOfRoom();
                }
                break;
            }
            step();
            left--;
        } while (left > 0 && (phase() != 0 || !(isCluttered() || isOver.getAsBoolean())));
        return generations - left;
    }

    /** Where whole rows are awake, a small circuit beats the look-ups at any size. */
    private boolean isTimeForTiles() {
        if (work >= nextComparison && stepped > 0) {
            nextComparison = 2 * work;
            // Tiles share their rows among threads, so a patch counts double.
            long perRow = 2L * Work.PATCH * stepped / map.rowsOnTiles(BitSet.valueOf(awake));
            // The first test spares a sparse pattern the circuit's design.
            isBehindTiles = perRow > HANDLING_A_ROW && perRow > HANDLING_A_ROW + kernels.circuitRowCost();
        }
        return isBehindTiles || stepped > mostAwake;
    }

    private boolean isCluttered() {
        return map.size() > PatchMap.GROWTH * loaded + SPARE_PATCHES;
    }

    /** Gets ready for a generation, unless the map would grow too large. */
    private boolean linkWoken() {
        // The loaded cells came from nowhere. So the stored phase after them does not follow from them, nor do they
        // from the one before.
        if (age == 0 || age == PHASES - 1) {
            wakeAroundLoaded();
        }
        for (int word = 0; word < woken.length; word++) {
            for (long bits = woken[word] & ~linked[word]; bits != 0; bits &= bits - 1) {
                if (map.size() > PatchMap.GROWTH * mostAwake) {
                    return false;
                }
                link(Long.SIZE * word + Long.numberOfTrailingZeros(bits));
            }
        }
        return true;
    }

    private void wakeAroundLoaded() {
        for (int patch = 0; patch < loaded; patch++) {
            if (map.cells[0][patch] != 0) {
                link(patch);
                wakeReaders(map.behind[patch], -1, woken);
            }
        }
    }

    private void link(int patch) {
        map.link(patch);
        int words = map.size() / Long.SIZE + 1;
        if (words > linked.length) {
            linked = Arrays.copyOf(linked, words);
            woken = Arrays.copyOf(woken, words);
        }
        linked[patch / Long.SIZE] |= 1L << patch;
    }

    private void step() {
        long[] spare = awake.length == woken.length ? awake : new long[woken.length];
        Arrays.fill(spare, 0);
        awake = woken;
        woken = spare;
        if (phase() == 0) {
            watch.see(map, awake);
        }
        stepped = stepAwake();
        age++;
        work += (long) Work.PATCH * stepped;
    }

    /** Returns how many there were. */
    private int stepAwake() {
        int next = (phase() + 1) % PHASES;
        long[] now = map.cells[phase()];
        long[] future = map.cells[next];
        long[] read = map.ahead;
        // A patch's next phase goes into the last of these four, and is read by them all.
        long[] readers = next == 0 ? map.ahead : map.behind;
        long[] set = woken;
        PatchKernel kernel = byParity[parity()];
        int count = 0;
        for (int word = 0; word < awake.length; word++) {
            count += Long.bitCount(awake[word]);
            for (long bits = awake[word]; bits != 0; bits &= bits - 1) {
                int patch = Long.SIZE * word + Long.numberOfTrailingZeros(bits);
                long four = read[patch];
                long cells =
                        kernel.step(now[patch], now[member(four, NE)], now[member(four, SW)], now[member(four, SE)]);
                int target = member(readers[patch], SE);
                wakeReaders(readers[patch], cells ^ future[target], set);
                future[target] = cells;
            }
        }
        return count;
    }

    /** Wakes those of a quartet that depend on these changes in its last member. A number is negative here if it has any. */
    private static void wakeReaders(long quartet, long changes, long[] set) {
        addIfNegative(member(quartet, NW), -(changes & LEFT_COLUMNS & TOP_ROWS), set);
        addIfNegative(member(quartet, NE), -(changes & TOP_ROWS), set);
        addIfNegative(member(quartet, SW), -(changes & LEFT_COLUMNS), set);
        addIfNegative(member(quartet, SE), changes | -changes, set);
    }

    /** In chaos the processor could not foretell a branch here. */
    private static void addIfNegative(int patch, long number, long[] set) {
        set[patch / Long.SIZE] |= (number >>> (Long.SIZE - 1)) << patch;
    }

    private int phase() {
        return (int) age & (PHASES - 1);
    }

    private int parity() {
        return (startParity + phase()) & 1;
    }

    @Override
    public Planes cells() {
        BigInteger moved = BigInteger.valueOf(phase());
        return Planes.of(map.toTree(phase())
                .translate(frame.left().add(moved), frame.top().add(moved)));
    }

    @Override
    public long work() {
        return work;
    }

    @Override
    public OptionalLong squaresMet() {
        return watch.differentSquares();
    }

    @Override
    public long memory() {
        return (long) BYTES_PER_PATCH * map.size() + watch.memory();
    }
}
