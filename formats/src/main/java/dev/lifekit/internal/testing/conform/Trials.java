package dev.lifekit.internal.testing.conform;

import dev.lifekit.Edges;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * Makes the cases. Each does several jobs at once, so that some thirty runs cover everything. For a program with limits,
 * the cases that it cannot take are replaced by as many smaller ones as it takes to cover the same ground.
 */
public final class Trials {
    /** Sixteen boards as columns and rows, one for each state of a corner's 2 x 2 cells. */
    private static final int[][] SHAPES = {
        {4, 4}, {5, 5}, {7, 4}, {4, 7}, {9, 9}, {19, 5}, {5, 19}, {31, 6}, {32, 5}, {33, 7}, {63, 5}, {64, 6}, {65, 4},
        {6, 33}, {4, 65}, {66, 66}
    };

    private static final long[] SEVERAL_GENERATIONS = {2, 3, 10, 50};

    /** Sides at which programs that pack cells into words go wrong, and the smallest that has an interior. */
    private static final int[] TELLING_SIDES = {3, 31, 32, 33, 63, 64, 65};

    /** The side of the boards that replace larger ones, and the most of those boards that are made. */
    private static final int ROOMY_SIDE = 20;

    private static final int MAX_SMALL_BOARDS = 64;

    /** A program's very largest board is tried if it has no more rows than this. */
    private static final int LARGEST_SIDE = 200;

    private final List<String> untested = new ArrayList<>();
    private final ProgramSpec spec;
    private final Random random;
    private final List<Trial> trials = new ArrayList<>();

    private Trials(ProgramSpec spec, long seed) {
        this.spec = spec;
        random = new Random(seed);
    }

    /** The cases, in words what the program's limits leave out, and by their names which of the cases are to be run. */
    public record Plan(List<Trial> trials, List<String> untested, Predicate<String> picks) {
        public Plan(List<Trial> trials, List<String> untested) {
            this(trials, untested, any -> true);
        }

        public List<Trial> picked() {
            return trials.stream().filter(trial -> picks.test(trial.name())).toList();
        }
    }

    public static Plan generate(ProgramSpec spec, long seed) {
        Trials maker = new Trials(spec, seed);
        if (spec.edges() == Edges.NONE) {
            maker.addPlanes();
        } else {
            maker.addBoards();
        }
        if (!spec.limits().equals(Limits.NONE)) {
            maker.keepToLimits();
        }
        return new Plan(List.copyOf(maker.trials), List.copyOf(maker.untested));
    }

    private void keepToLimits() {
        Limits limits = spec.limits();
        boolean onPlane = spec.edges() == Edges.NONE;
        int width = limits.isFixed() ? limits.columns() : Math.min(limits.maxSide(), ROOMY_SIDE);
        int height = limits.isFixed() ? limits.rows() : width;
        Set<String> before = names();
        trials.removeIf(trial -> !limits.allows(trial.input()));
        before.removeAll(names());
        if (before.contains("all-neighbourhoods") || before.contains("top-and-bottom-edges")) {
            addNeighbourhoods(width, height);
        }
        if (!onPlane) {
            addSmallerBoards(before, width, height);
        } else if (limits.has32BitCoordinates() && spec.readsPositions()) {
            long reach = spec.generations() + ROOMY_SIDE;
            addIfAllowed(
                    "near-31-bits",
                    soupAt(Integer.MAX_VALUE - reach, Integer.MIN_VALUE + reach),
                    spec.generations(),
                    Group.SIZES);
            untested.add("coordinates beyond 32 bits");
        }
        if (limits.isFixed()) {
            untested.add("boards of any size but " + height + "x" + width);
        } else if (limits.maxSide() < LARGEST_SIDE) {
            untested.add("more than " + limits.maxSide() + " rows or columns");
        }
        if (limits.minSide() > 1) {
            untested.add("fewer than " + limits.minSide() + " rows or columns, which the object does not hold");
        }
        if (limits.isSquare() && !limits.isFixed()) {
            untested.add("boards that are not square");
        }
    }

    private long[] severalGenerations() {
        return LongStream.of(SEVERAL_GENERATIONS)
                .filter(count -> count <= spec.longestRun())
                .toArray();
    }

    private Set<String> names() {
        return trials.stream().map(Trial::name).collect(Collectors.toCollection(HashSet::new));
    }

    private void addNeighbourhoods(int width, int height) {
        boolean onPlane = spec.edges() == Edges.NONE;
        Coverage coverage = new Coverage(width, height, !onPlane);
        trials.stream()
                .filter(trial -> !onPlane && trial.generations() == spec.generations())
                .forEach(trial -> coverage.noteShown(trial.input()));
        for (int made = 1; made <= MAX_SMALL_BOARDS && coverage.unseen() > 0; made++) {
            Sample board = coverage.nextBoard(random);
            add("neighbourhoods-" + made, onPlane ? Sample.plane(board.alive()) : board);
        }
        if (coverage.unseen() > 0) {
            untested.add(
                    coverage.unseen() + " of the " + coverage.total() + " neighbourhoods that such a board can show");
        }
        if (Math.min(width, height) < 3) {
            untested.add("cells with all eight neighbours");
        }
    }

    private void addSmallerBoards(Set<String> dropped, int width, int height) {
        int largest = spec.limits().maxSide();
        IntStream sides = IntStream.concat(
                spec.limits().isSquare() ? IntStream.of(TELLING_SIDES) : IntStream.empty(),
                IntStream.of(largest).filter(side -> side <= LARGEST_SIDE));
        sides.distinct()
                .forEach(side -> addIfAllowed(
                        side + "-rows-" + side + "-columns", soup(side, side), spec.generations(), Group.SIZES));
        for (int thickness : new int[] {1, Math.min(width / 2, 4)}) {
            if (thickness > 0 && dropped.contains(thickness == 1 ? "one-row" : "5-rows-19-columns")) {
                addIfAllowed(
                        thickness + "-rows-" + width + "-columns",
                        soup(width, thickness),
                        spec.generations(),
                        Group.SHAPES);
                addIfAllowed(
                        width + "-rows-" + thickness + "-columns",
                        soup(thickness, width),
                        spec.generations(),
                        Group.SHAPES);
            }
        }
        addIfAllowed("empty", new Sample(width, height, Set.of()), spec.generations(), Group.INTERIOR);
        addIfAllowed(
                "full", new Sample(width, height, cells(width, height, i -> true)), spec.generations(), Group.INTERIOR);
        for (long generations : severalGenerations()) {
            addIfAllowed(generations + "-generations", soup(width, height), generations, Group.INTERIOR);
        }
    }

    /** Adds a case unless there is one of that name. */
    private void addIfAllowed(String name, Sample world, long generations, Group group) {
        if (spec.limits().allows(world) && !names().contains(name)) {
            trials.add(new Trial(name, world, generations, group));
        }
    }

    private void addBoards() {
        add("all-neighbourhoods", new Sample(96, 48, blocks(9, 32, 0)));
        add("top-and-bottom-edges", alongEdges());
        add("left-and-right-edges", alongEdges().transposed());
        for (int corner = 0; corner < SHAPES.length; corner++) {
            Sample board = withCorners(soup(SHAPES[corner][0], SHAPES[corner][1]), corner);
            add(board.height() + "-rows-" + board.width() + "-columns", board);
        }
        // Every three cells in a line occur in it.
        Sample row = new Sample(11, 1, cells(11, 1, i -> "11101000111".charAt(i) == '1'));
        add("one-row", row);
        add("one-column", row.transposed());
        add("one-cell", new Sample(1, 1, Set.of(new Point(0, 0))));
        add("two-by-two", new Sample(2, 2, cells(2, 2, i -> i != 3)));
        add("empty", new Sample(5, 3, Set.of()));
        add("full", new Sample(6, 4, cells(6, 4, i -> true)));
        for (long generations : severalGenerations()) {
            trials.add(new Trial(generations + "-generations", soup(17, 11), generations, Group.INTERIOR));
        }
    }

    private void addPlanes() {
        add("all-neighbourhoods", Sample.plane(blocks(9, 32, 0)));
        add("empty", Sample.plane(Set.of()));
        add("one-cell", Sample.plane(Set.of(new Point(0, 0))));
        add(
                "growth-up-and-down",
                Sample.plane(cells(5, 1, i -> true)).map(cell -> new Point(cell.x() + 5, 5)),
                Group.EDGES);
        add(
                "growth-left-and-right",
                Sample.plane(cells(1, 5, i -> true)).map(cell -> new Point(5, cell.y() + 5)),
                Group.EDGES);
        add("growth-past-zero", Sample.plane(cells(6, 6, i -> true)), Group.EDGES);
        for (int width : new int[] {31, 32, 33, 63, 64, 65}) {
            add(width + "-columns", Sample.plane(withCorners(soup(width, 6), 15).alive()), Group.SHAPES);
        }
        add("65-rows", Sample.plane(soup(6, 65).alive()), Group.SHAPES);
        if (spec.readsPositions()) {
            add("round-the-origin", soupAt(-7, -6), Group.EDGES);
            add("negative-coordinates", soupAt(-1000, -70_000), Group.EDGES);
            add("x-across-31-bits", soupAt(Integer.MAX_VALUE - 6L, 3), Group.SIZES);
            add("y-across-31-bits", soupAt(-5, Integer.MIN_VALUE - 6L), Group.SIZES);
            add("across-32-bits", soupAt((1L << 32) - 6, (1L << 32) - 7), Group.SIZES);
            add("beyond-32-bits", soupAt(-(1L << 40) - 123, 2_000_000_000_000L), Group.SIZES);
        }
        for (long generations : severalGenerations()) {
            trials.add(new Trial(generations + "-generations", soupAt(0, 0), generations, Group.INTERIOR));
        }
    }

    private void add(String name, Sample world) {
        add(name, world, Group.INTERIOR);
    }

    private void add(String name, Sample world, Group group) {
        trials.add(new Trial(name, world, spec.generations(), group));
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
    private Sample alongEdges() {
        Set<Point> alive = blocks(6, 64, 0);
        alive.addAll(blocks(6, 64, 2));
        return new Sample(3 * 64, 4, alive);
    }

    /** Gives each corner's 2 x 2 cells a state of its own, so that sixteen boards show every state in every corner. */
    private static Sample withCorners(Sample board, int state) {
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

    private Sample soup(int width, int height) {
        return new Sample(width, height, cells(width, height, i -> random.nextInt(5) < 2));
    }

    private Sample soupAt(long x, long y) {
        return Sample.plane(soup(14, 13).alive()).map(cell -> new Point(cell.x() + x, cell.y() + y));
    }

    private static Set<Point> cells(int width, int height, IntPredicate isAlive) {
        return IntStream.range(0, width * height)
                .filter(isAlive)
                .mapToObj(i -> new Point(i % width, i / width))
                .collect(Collectors.toSet());
    }
}
