package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.analysis.Phase;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Winds the gliders of a pattern back along their tracks, to see whether they could have come from infinitely far away. Two objects
 * can affect each other only while they are near, so only those generations of the past are stepped.
 */
public final class SynthesisCheck {
    private static final int GLIDER_CELLS = 5;
    private static final int GLIDER_PERIOD = 4;
    private static final int MOST_GLIDERS = 3000;

    /** Gliders that touch other cells are looked for among at most so many. */
    private static final int MOST_TANGLED = 200;

    private static final int LONGEST_PERIOD = 1024;
    private static final long EFFORT = 2_000_000;

    /** The most cells that are stepped in all. */
    private static final double MOST_CELLS = 3e7;

    private final LocalRule rule;
    private final List<PlacedObject> gliders = new ArrayList<>();
    private final Map<Shape, Optional<Orbit>> orbits = new HashMap<>();
    private final List<Piece> rest = new ArrayList<>();

    private SynthesisCheck(Tree cells, LocalRule rule) {
        this.rule = rule;
        for (Piece island : Islands.of(cells, rule)) {
            if (!addIfGlider(island)) {
                rest.add(island);
            }
        }
    }

    private boolean addIfGlider(Piece piece) {
        Optional<Orbit> orbit = piece.shape().size() == GLIDER_CELLS
                ? orbits.computeIfAbsent(piece.shape(), this::asGlider)
                : Optional.empty();
        orbit.ifPresent(glider -> gliders.add(new PlacedObject(glider, piece.x(), piece.y())));
        return orbit.isPresent();
    }

    /** A glider may just have come to touch something. Taking a wrong one out does no harm, since winding back then fails. */
    private Tree withoutGlidersIn(List<Piece> islands, Tree cells) {
        Tree left = cells;
        for (Piece island : islands) {
            for (long cell : island.shape().cells) {
                long y = island.y() + Shape.y(cell);
                for (long x = island.x() + Shape.x(cell) - 2; x <= island.x() + Shape.x(cell); x++) {
                    Tree block = left.crop(Box.of(x, y, x + 2, y + 2));
                    List<Piece> pieces = Islands.of(block, rule);
                    left = pieces.size() == 1 && addIfGlider(pieces.get(0)) ? left.minus(block) : left;
                }
            }
        }
        return left;
    }

    /** The pattern must be one that {@link FateFinder} can take apart. */
    public static Synthesis of(Phase first, Automaton rule) {
        return new SynthesisCheck(first.cells().plane(0), new LocalRule(rule, first.parity())).check();
    }

    private Optional<Orbit> asGlider(Shape shape) {
        Piece phase = new Piece(shape, 0, 0);
        for (int generation = 0; generation < GLIDER_PERIOD; generation++) {
            phase = rule.step(phase, generation);
        }
        boolean glides = phase.shape().equals(shape) && Math.abs(phase.x()) == 1 && Math.abs(phase.y()) == 1;
        return glides ? Optional.of(new Orbit(shape, GLIDER_PERIOD, rule)) : Optional.empty();
    }

    private Synthesis check() {
        Sieve sieve = new Sieve(rule, LONGEST_PERIOD);
        Tree others = Piece.toTree(rest.stream());
        boolean isWorthSifting = gliders.isEmpty() ? cellsIn(rest) <= MOST_TANGLED : gliders.size() <= MOST_GLIDERS;
        Sieve.Result targets = sieve.sift(isWorthSifting ? others : Tree.EMPTY, EFFORT);
        if (!targets.rest().isEmpty() && cellsIn(targets.rest()) <= MOST_TANGLED) {
            targets = sieve.sift(withoutGlidersIn(targets.rest(), others), EFFORT);
        }
        if (gliders.isEmpty() || gliders.size() > MOST_GLIDERS) {
            return new Synthesis.Invalid(gliders.isEmpty() ? "it has no glider" : "it has too many gliders to check");
        }
        Optional<Ash> still = targets.rest().isEmpty()
                        && targets.objects().stream()
                                .noneMatch(object -> object.orbit().moves())
                ? Ash.of(targets.objects(), 0, sieve, rule)
                : Optional.empty();
        if (still.isEmpty()) {
            return new Synthesis.Invalid("what is not a glider is not seen to be periodic and to stay in place");
        }
        List<PlacedObject> objects =
                Stream.concat(gliders.stream(), still.get().objects.stream()).toList();
        // Gliders that fly together keep their distance, so one period shows whether they harm each other.
        NavigableSet<Long> past =
                LongStream.range(-GLIDER_PERIOD, 0).boxed().collect(Collectors.toCollection(TreeSet::new));
        double most = MOST_CELLS
                / objects.stream()
                        .mapToInt(object -> object.at(0).shape().size())
                        .sum();
        Ash.forEachEncounter(objects.stream().map(PlacedObject::track).toList(), rule.reach(), near -> {
            for (long when = (long) Math.floor(near.from());
                    when <= Math.min(-1, near.to() + 1) && past.size() <= most;
                    when++) {
                past.add(when);
            }
        });
        if (past.size() > most) {
            return new Synthesis.Invalid("it is too large to check");
        }
        return past.stream()
                .flatMap(when -> clashAt(objects, when).stream())
                .<Synthesis>map(Synthesis.Invalid::new)
                .findFirst()
                .orElse(new Synthesis.Valid(gliders.size()));
    }

    private static int cellsIn(List<Piece> pieces) {
        return pieces.stream().mapToInt(piece -> piece.shape().size()).sum();
    }

    /** Says which objects spoil each other in one generation, if any do. */
    private Optional<String> clashAt(List<PlacedObject> objects, long when) {
        List<Piece> islands = Islands.of(PlacedObject.cellsAt(objects, when), rule);
        Stream<Piece> stepped = Track.groups(islands, Piece::box, rule.reach()).stream()
                .map(group -> rule.step(rule.join(group).orElseThrow(), when));
        Tree wrong = Planes.of(Piece.toTree(stepped)).differing(Planes.of(PlacedObject.cellsAt(objects, when + 1)));
        if (wrong.isEmpty()) {
            return Optional.empty();
        }
        long[] place = new long[2];
        wrong.forEachRun((y, first, last) -> System.arraycopy(new long[] {first, y}, 0, place, 0, 2));
        List<String> nearest = objects.stream()
                .sorted(Comparator.comparingLong(object -> distance(object.at(when), place[0], place[1])))
                .limit(2)
                .map(object ->
                        (gliders.contains(object) ? "the glider at " : "the object at ") + cornerOf(object.at(0)))
                .sorted()
                .toList();
        return Optional.of(String.join(" and ", nearest) + " would have met " + -when
                + (when == -1 ? " generation" : " generations") + " earlier");
    }

    private static long distance(Piece piece, long x, long y) {
        return LongStream.of(piece.shape().cells)
                .map(cell -> Math.max(Math.abs(piece.x() + Shape.x(cell) - x), Math.abs(piece.y() + Shape.y(cell) - y)))
                .min()
                .orElse(Long.MAX_VALUE);
    }

    private static String cornerOf(Piece piece) {
        Box box = Piece.toTree(Stream.of(piece)).bounds();
        return box.left() + "," + box.top();
    }
}
