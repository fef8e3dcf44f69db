package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.limits.Deadline;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Periodic objects that make up a whole pattern at some generation, and what follows if they never meet.
 *
 * <p>Objects with one velocity keep their distance, so those that are near each other are tried together, once and for all. Two
 * with different velocities are near for a short while at most. Their {@link Track tracks} say when, and at each of those
 * generations the real cells are compared with the objects. At all other times no cell can see both.
 */
final class Ash {
    /** More generations of nearness than this are not gone through. */
    private static final double MOST_TO_CHECK = 1 << 15;

    /** Objects that meet later than this are not followed. */
    static final double LATEST = 1L << 58;

    /** A generation at which objects were seen to meet, or else the first at which it was not checked that they do not. */
    record Meeting(long generation, boolean wasSeen) {}

    final List<PlacedObject> objects;
    private final long generation;

    /** When some two objects are near, in order and with no overlaps, counting from the pattern's start. */
    private final List<long[]> encounters = new ArrayList<>();

    private Ash(List<PlacedObject> objects, long generation, int reach) {
        this.objects = objects;
        this.generation = generation;
        List<Track.Interval> all = new ArrayList<>();
        forEachEncounter(objects.stream().map(PlacedObject::track).toList(), reach, near -> {
            if (near.to() + (double) generation >= 0) {
                all.add(near);
            }
        });
        all.sort(Comparator.comparingDouble(Track.Interval::from));
        for (Track.Interval near : all) {
            // The generation after the last one of nearness shows what that one did.
            long from = generation + (long) Math.max(-LATEST, Math.min(LATEST, Math.floor(near.from())));
            long to = generation + (long) Math.min(2 * LATEST, Math.ceil(near.to()) + 1);
            long[] last = encounters.isEmpty() ? null : encounters.get(encounters.size() - 1);
            if (last != null && from <= last[1]) {
                last[1] = Math.max(last[1], to);
            } else {
                encounters.add(new long[] {from, to});
            }
        }
    }

    /** Nothing, if some objects of one velocity spoil each other. Any that only make sparks together become one. */
    static Optional<Ash> of(List<PlacedObject> found, long generation, Sieve sieve, LocalRule rule) {
        List<PlacedObject> objects = new ArrayList<>();
        for (List<PlacedObject> alike : byVelocity(found, PlacedObject::track)) {
            for (List<PlacedObject> group : Track.groups(alike, PlacedObject::track, rule.reach())) {
                List<Piece> pieces = group.stream().map(object -> object.at(0)).toList();
                if (!objects.addAll(
                        group.size() == 1
                                ? group
                                : sieve.objectsWithPeriod(pieces, PlacedObject.commonPeriod(group)))) {
                    return Optional.empty();
                }
            }
        }
        return objects.size() == found.size()
                ? Optional.of(new Ash(objects, generation, rule.reach()))
                : of(objects, generation, sieve, rule);
    }

    private static <T> List<List<T>> byVelocity(List<T> items, Function<T, Track> trackOf) {
        return List.copyOf(items.stream()
                .collect(Collectors.groupingBy(
                        item -> trackOf.apply(item).velocity(), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** Hands over when each two tracks of different velocities are near, if they ever are. */
    static void forEachEncounter(List<Track> tracks, double reach, Consumer<Track.Interval> visitor) {
        List<List<Track>> alike = byVelocity(tracks, track -> track);
        for (int i = 0; i < alike.size(); i++) {
            List<Track> others =
                    alike.subList(0, i).stream().flatMap(List::stream).toList();
            for (Track track : alike.get(i)) {
                Deadline.check();
                for (Track other : others) {
                    Track.Interval near = track.nearness(other, reach);
                    if (!near.isEmpty()) {
                        visitor.accept(near);
                    }
                }
            }
        }
    }

    /** The last generation at which any two objects are near, or the one at which they were found if that is later. */
    long lastEncounter() {
        return encounters.isEmpty()
                ? generation
                : Math.max(generation, encounters.get(encounters.size() - 1)[1]);
    }

    boolean hasOneVelocity() {
        return byVelocity(objects, PlacedObject::track).size() <= 1;
    }

    boolean isAllOf(Trajectory trajectory, long when) {
        return PlacedObject.cellsAt(objects, when - generation).sameCells(trajectory.at(when));
    }

    /**
     * The first generation from some one on at which objects are near, and the real cells are not known to be just they.
     */
    Optional<Meeting> firstMeeting(Trajectory trajectory, long from) {
        long checked = 0;
        for (long[] encounter : encounters) {
            for (long when = Math.max(from, encounter[0]); when <= encounter[1]; when++) {
                boolean givesUp = ++checked > MOST_TO_CHECK || when >= LATEST;
                if (givesUp || !isAllOf(trajectory, when)) {
                    return Optional.of(new Meeting(when, !givesUp));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * The first generation from which the pattern is only these objects. Bisection finds one at which it becomes them, but they
     * may still meet after that and come out unharmed, in which case the search goes on from there.
     */
    OptionalLong lifespan(Trajectory trajectory) {
        long tooEarly = -1;
        while (tooEarly < generation) {
            long settled = generation;
            while (settled - tooEarly > 1) {
                long middle = tooEarly < 0
                        ? 0
                        : trajectory.keptBetween(tooEarly, settled).orElse((tooEarly + settled) / 2);
                if (isAllOf(trajectory, middle)) {
                    settled = middle;
                } else {
                    trajectory.keep(middle);
                    tooEarly = middle;
                }
            }
            Optional<Meeting> meeting = firstMeeting(trajectory, settled);
            if (meeting.isEmpty()) {
                return OptionalLong.of(settled);
            }
            tooEarly = meeting.get().wasSeen ? meeting.get().generation : generation;
        }
        return OptionalLong.empty();
    }
}
