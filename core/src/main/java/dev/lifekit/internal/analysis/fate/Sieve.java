package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Sorts cells into periodic objects and a rest, by trying what they do when they are alone. That proves nothing about what they do
 * among the others, which is for {@link Ash} and {@link Source} to show.
 *
 * <p>Each island is tried first. Those that fail, such as the quarters of a pulsar, are tried again in ever wider groups, without
 * and then with the objects near them. A shape is tried only once.
 */
final class Sieve {
    /** Short periods are tried before long ones, so that the common objects are found before the effort runs out. */
    private static final int COMMON_PERIOD = 4;

    private static final int LONGEST_ISLAND_PERIOD = 32;

    /** The distances over which islands are grouped, as multiples of the rule's reach. */
    private static final int[] SPREADS = {1, 2, 4, 8, 16};

    /** Groups lie apart if there is this multiple of the reach between them. */
    private static final int APART = 32;

    /** A larger object is left to the search for a source. */
    private static final int LARGEST_OBJECT = 2000;

    /** A shape that outgrows this many times its first size, and a little, is taken not to be periodic. */
    private static final int MOST_GROWTH = 4;

    private static final int LITTLE = 16;

    /** Splitting a shape that is known to be periodic may take this much effort. */
    private static final double MOST_EFFORT_TO_SPLIT = 3e7;

    record Result(List<PlacedObject> objects, List<Piece> rest) {}

    private final LocalRule rule;
    private final long longestPeriod;

    /** The objects of each shape that has been tried. There are none if it is not periodic. */
    private final Map<Shape, List<PlacedObject>> tried = new HashMap<>();

    private final Map<Shape, Orbit> orbits = new HashMap<>();

    /** What is left of the effort, in additions to a cell's sum. */
    private long effort;

    private long periodLimit;

    Sieve(LocalRule rule, long longestPeriod) {
        this.rule = rule;
        this.longestPeriod = longestPeriod;
    }

    Result sift(Tree cells, long mostEffort) {
        effort = mostEffort;
        limitPeriod(LONGEST_ISLAND_PERIOD);
        Set<PlacedObject> objects = new LinkedHashSet<>();
        List<Piece> rest = new ArrayList<>();
        for (Piece island : Islands.of(cells, rule)) {
            if (!objects.addAll(objectsOf(island))) {
                rest.add(island);
            }
        }
        ObjectMap simple = new ObjectMap(rest.isEmpty() ? List.of() : objects);
        for (long period : new long[] {COMMON_PERIOD, LONGEST_ISLAND_PERIOD, longestPeriod}) {
            limitPeriod(period);
            for (int i = 0; i < SPREADS.length && !rest.isEmpty() && effort > 0; i++) {
                rest = siftGroups(rest, objects, simple, SPREADS[i] * rule.reach());
            }
        }
        if (!rest.isEmpty() && objects.addAll(objectsOf(rest))) {
            rest = List.of();
        }
        return new Result(List.copyOf(objects), rest);
    }

    /** The objects of a few cells, if they are nothing else. They are first tried as a whole, since they may be one large spaceship. */
    Optional<List<PlacedObject>> objectsIn(Tree cells, long mostEffort) {
        effort = mostEffort;
        limitPeriod(longestPeriod);
        List<PlacedObject> whole = cells.isEmpty() ? List.of() : objectsOf(Islands.of(cells, rule));
        return whole.isEmpty()
                ? Optional.of(sift(cells, mostEffort))
                        .filter(result -> result.rest.isEmpty())
                        .map(Result::objects)
                : Optional.of(whole);
    }

    /** What failed under one limit may pass under another. */
    private void limitPeriod(long period) {
        periodLimit = period;
        tried.values().removeIf(List::isEmpty);
    }

    /** Adds to the objects, and returns what is still left. */
    private List<Piece> siftGroups(List<Piece> pieces, Set<PlacedObject> objects, ObjectMap simple, int distance) {
        List<Piece> rest = new ArrayList<>();
        List<List<Piece>> groups = Track.groups(pieces, Piece::box, distance);
        groups.sort(Comparator.comparingInt(Sieve::sizeOf));
        for (List<Piece> group : groups) {
            boolean isWorthTrying = effort > 0 && sizeOf(group) <= LARGEST_OBJECT;
            if (!isWorthTrying
                    || !(objects.addAll(objectsOf(group)) || addWithNeighbours(group, objects, simple, distance))) {
                rest.addAll(group);
            }
        }
        return rest;
    }

    private static int sizeOf(List<Piece> pieces) {
        return pieces.stream().mapToInt(piece -> piece.shape().size()).sum();
    }

    /** A group may need some of the objects that were found already, as a table needs its block. */
    private boolean addWithNeighbours(List<Piece> group, Set<PlacedObject> objects, ObjectMap simple, int distance) {
        Track box = group.stream()
                .map(Piece::box)
                .reduce((all, next) -> all.holding(next, 0))
                .orElseThrow();
        List<PlacedObject> near =
                simple.near(box, distance).filter(objects::contains).toList();
        List<PlacedObject> found = near.isEmpty()
                ? List.of()
                : objectsOf(Stream.concat(group.stream(), near.stream().map(object -> object.at(0)))
                        .toList());
        if (!found.isEmpty()) {
            near.forEach(objects::remove);
        }
        return objects.addAll(found);
    }

    private List<PlacedObject> objectsOf(List<Piece> pieces) {
        return rule.join(pieces).map(this::objectsOf).orElse(List.of());
    }

    private List<PlacedObject> objectsOf(Piece piece) {
        List<PlacedObject> found =
                tried.computeIfAbsent(piece.shape(), shape -> split(shape, periodOf(shape, periodLimit, true)));
        return found.stream().map(object -> object.moved(piece.x(), piece.y())).toList();
    }

    /** The objects of some pieces that should together be back after so many generations. There are none if they are not. */
    List<PlacedObject> objectsWithPeriod(List<Piece> pieces, BigInteger period) {
        Piece whole = rule.join(pieces).orElse(null);
        if (whole == null || period.doubleValue() * whole.shape().size() * rule.cost() > MOST_EFFORT_TO_SPLIT) {
            return List.of();
        }
        tried.remove(whole.shape(), List.of());
        tried.computeIfAbsent(whole.shape(), shape -> split(shape, periodOf(shape, period.longValue(), false)));
        return objectsOf(whole);
    }

    /** Finds more objects, in groups that lie apart from the others and are back after some period. One group is always left. */
    Result withOscillatorsApart(Result sifted, long period) {
        Map<Piece, PlacedObject> objects = new LinkedHashMap<>();
        sifted.objects.forEach(object -> objects.put(object.at(0), object));
        List<Piece> all =
                Stream.concat(sifted.rest.stream(), objects.keySet().stream()).toList();
        List<List<Piece>> groups = Track.groups(all, Piece::box, APART * rule.reach()).stream()
                .filter(group -> !group.stream().allMatch(objects::containsKey))
                .toList();
        Set<Piece> rest = new LinkedHashSet<>(sifted.rest);
        int left = groups.size();
        for (List<Piece> group : groups) {
            List<PlacedObject> found = left == 1 ? List.of() : objectsWithPeriod(group, BigInteger.valueOf(period));
            if (!found.isEmpty()) {
                left--;
                group.forEach(rest::remove);
                group.forEach(objects::remove);
                found.forEach(object -> objects.put(object.at(0), object));
            }
        }
        return new Result(List.copyOf(objects.values()), List.copyOf(rest));
    }

    private List<PlacedObject> split(Shape shape, long period) {
        List<Piece> parts = period == 0 ? List.of() : Separator.split(new Piece(shape, 0, 0), period, rule);
        return parts.stream()
                .map(part -> new PlacedObject(
                        orbits.computeIfAbsent(
                                part.shape(),
                                own -> new Orbit(own, parts.size() == 1 ? period : periodOf(own, period, false), rule)),
                        part.x(),
                        part.y()))
                .toList();
    }

    /** The least period of a shape, or 0 if none is found. Every 2^k generations a phase is kept, to notice another cycle. */
    private long periodOf(Shape shape, long longest, boolean mayGiveUp) {
        Piece phase = new Piece(shape, 0, 0);
        Shape earlier = shape;
        for (long generation = 1; generation <= longest; generation++) {
            if (mayGiveUp
                    && (effort < 0
                            || phase.shape().size()
                                    > Math.min(LARGEST_OBJECT, MOST_GROWTH * shape.size() + LITTLE * rule.reach()))) {
                return 0;
            }
            effort -= (long) phase.shape().size() * rule.cost();
            phase = rule.step(phase, generation - 1);
            if (generation % rule.beat() == 0) {
                if (phase.shape().equals(earlier) || phase.shape().equals(shape)) {
                    return phase.shape().equals(shape) ? generation : 0;
                }
                earlier = Long.bitCount(generation) == 1 ? phase.shape() : earlier;
            }
        }
        return 0;
    }
}
