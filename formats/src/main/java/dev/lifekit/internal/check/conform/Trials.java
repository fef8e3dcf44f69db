package dev.lifekit.internal.check.conform;

import dev.lifekit.Edges;
import dev.lifekit.internal.check.conform.World.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes the cases. Each does several jobs at once, so that some thirty runs cover everything. */
public final class Trials {
    /** Sixteen boards as columns and rows, one for each state of a corner's 2 x 2 cells. */
    private static final int[][] SHAPES = {
        {4, 4}, {5, 5}, {7, 4}, {4, 7}, {9, 9}, {19, 5}, {5, 19}, {31, 6}, {32, 5}, {33, 7}, {63, 5}, {64, 6}, {65, 4},
        {6, 33}, {4, 65}, {66, 66}
    };

    private final ProgramSpec spec;
    private final Random random;
    private final List<Trial> trials = new ArrayList<>();

    private Trials(ProgramSpec spec, long seed) {
        this.spec = spec;
        random = new Random(seed);
    }

    public static List<Trial> generate(ProgramSpec spec, long seed) {
        Trials maker = new Trials(spec, seed);
        if (spec.edges() == Edges.NONE) {
            maker.addPlanes();
        } else {
            maker.addBoards();
        }
        return List.copyOf(maker.trials);
    }

    private void addBoards() {
        add("all-neighbourhoods", new World(96, 48, blocks(9, 32, 0)));
        add("top-and-bottom-edges", alongEdges());
        add("left-and-right-edges", alongEdges().transposed());
        for (int corner = 0; corner < SHAPES.length; corner++) {
            World board = withCorners(soup(SHAPES[corner][0], SHAPES[corner][1]), corner);
            add(board.height() + "-rows-" + board.width() + "-columns", board);
        }
        // Every three cells in a line occur in it.
        World row = new World(11, 1, cells(11, 1, i -> "11101000111".charAt(i) == '1'));
        add("one-row", row);
        add("one-column", row.transposed());
        add("one-cell", new World(1, 1, Set.of(new Point(0, 0))));
        add("two-by-two", new World(2, 2, cells(2, 2, i -> i != 3)));
        add("empty", new World(5, 3, Set.of()));
        add("full", new World(6, 4, cells(6, 4, i -> true)));
        for (long generations : spec.anyGenerations() ? new long[] {2, 3, 10, 50} : new long[0]) {
            trials.add(new Trial(generations + "-generations", soup(17, 11), generations));
        }
    }

    private void addPlanes() {
        add("all-neighbourhoods", World.plane(blocks(9, 32, 0)));
        add("empty", World.plane(Set.of()));
        add("one-cell", World.plane(Set.of(new Point(0, 0))));
        add("growth-up-and-down", World.plane(cells(5, 1, i -> true)).map(cell -> new Point(cell.x() + 5, 5)));
        add("growth-left-and-right", World.plane(cells(1, 5, i -> true)).map(cell -> new Point(5, cell.y() + 5)));
        add("growth-past-zero", World.plane(cells(6, 6, i -> true)));
        for (int width : new int[] {31, 32, 33, 63, 64, 65}) {
            add(width + "-columns", World.plane(withCorners(soup(width, 6), 15).alive()));
        }
        add("65-rows", World.plane(soup(6, 65).alive()));
        if (spec.readsPositions()) {
            add("round-the-origin", soupAt(-7, -6));
            add("negative-coordinates", soupAt(-1000, -70_000));
            add("x-across-31-bits", soupAt(Integer.MAX_VALUE - 6L, 3));
            add("y-across-31-bits", soupAt(-5, Integer.MIN_VALUE - 6L));
            add("across-32-bits", soupAt((1L << 32) - 6, (1L << 32) - 7));
            add("beyond-32-bits", soupAt(-(1L << 40) - 123, 2_000_000_000_000L));
        }
        for (long generations : spec.anyGenerations() ? new long[] {2, 3, 10, 50} : new long[0]) {
            trials.add(new Trial(generations + "-generations", soupAt(0, 0), generations));
        }
    }

    private void add(String name, World world) {
        trials.add(new Trial(name, world, spec.generations()));
    }

    /** Every state of a block 3 cells wide, in shuffled order, packed with no gaps from row {@code top}. */
    private Set<Point> blocks(int bits, int across, int top) {
        List<Integer> states =
                new ArrayList<>(IntStream.range(0, 1 << bits).boxed().toList());
        Collections.shuffle(states, random);
        Set<Point> alive = new HashSet<>();
        for (int place = 0; place < states.size(); place++) {
            for (int bit = 0; bit < bits; bit++) {
                if (((states.get(place) >> bit) & 1) != 0) {
                    alive.add(new Point(3L * (place % across) + bit % 3, top + 3L * (place / across) + bit / 3));
                }
            }
        }
        return alive;
    }

    /** Every neighbourhood that a cell in the top or the bottom row can have. */
    private World alongEdges() {
        Set<Point> alive = blocks(6, 64, 0);
        alive.addAll(blocks(6, 64, 2));
        return new World(3 * 64, 4, alive);
    }

    /** Gives each corner's 2 x 2 cells a state of its own, so that sixteen boards show every state in every corner. */
    private static World withCorners(World board, int state) {
        Set<Point> alive = new HashSet<>(board.alive());
        for (int i = 0; i < 16; i++) {
            int corner = i / 4;
            int bit = i % 4;
            Point cell = new Point(
                    corner % 2 == 0 ? bit % 2 : board.width() - 1 - bit % 2,
                    corner / 2 == 0 ? bit / 2 : board.height() - 1 - bit / 2);
            alive.remove(cell);
            if ((((state + 5 * corner) >> bit) & 1) != 0) {
                alive.add(cell);
            }
        }
        return board.with(alive);
    }

    private World soup(int width, int height) {
        return new World(width, height, cells(width, height, i -> random.nextInt(5) < 2));
    }

    private World soupAt(long x, long y) {
        return World.plane(soup(14, 13).alive()).map(cell -> new Point(cell.x() + x, cell.y() + y));
    }

    private static Set<Point> cells(int width, int height, IntPredicate isAlive) {
        return IntStream.range(0, width * height)
                .filter(isAlive)
                .mapToObj(i -> new Point(i % width, i / width))
                .collect(Collectors.toSet());
    }
}
