package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.tree.Box;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * A box that moves at a steady speed, and holds every phase of an object at every generation. Two objects can affect each other
 * only while their boxes are near, and when that is takes no more than a division.
 */
record Track(Span across, Span down) {
    /** Generations from one to another, either of which may be infinite. */
    record Interval(double from, double to) {
        static final Interval ALWAYS = new Interval(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
        static final Interval NEVER = new Interval(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

        /** When something that starts at 0 with some speed is between two marks. */
        static Interval between(double low, double high, double speed) {
            if (speed == 0) {
                return low <= 0 && high >= 0 ? ALWAYS : NEVER;
            }
            return speed > 0 ? new Interval(low / speed, high / speed) : new Interval(high / speed, low / speed);
        }

        Interval and(Interval other) {
            return new Interval(Math.max(from, other.from), Math.min(to, other.to));
        }

        boolean isEmpty() {
            return from > to;
        }
    }

    /** The box along one axis at generation 0. Its ends count from an origin, so that they are exact however far out it lies. */
    record Span(long origin, double low, double high, double speed) {
        /** Allows for the rounding of doubles, as a share of the distance. */
        private static final double ROUNDING = 1e-12;

        /** From the middle of this span to that of another. */
        double distanceTo(Span other) {
            return (double) (other.origin - origin) + (other.low + other.high - low - high) / 2;
        }

        /** How far apart the two middles may be while the spans are within reach. */
        double leeway(Span other, double reach) {
            return (high - low + other.high - other.low) / 2 + reach + ROUNDING * (1000 + Math.abs(distanceTo(other)));
        }

        Interval nearness(Span other, double reach) {
            return Interval.between(
                    distanceTo(other) - leeway(other, reach),
                    distanceTo(other) + leeway(other, reach),
                    speed - other.speed);
        }

        Span moved(long distance) {
            return new Span(origin + distance, low, high, speed);
        }

        /** This span, widened to hold one that is at rest at some generation. */
        Span holding(Span phase, long generation) {
            double offset = (double) (phase.origin - origin) - speed * (double) generation;
            return new Span(origin, Math.min(low, offset + phase.low), Math.max(high, offset + phase.high), speed);
        }

        Span atSpeed(double other) {
            return new Span(origin, low, high, other);
        }
    }

    /** A box at rest. */
    static Track of(Box box) {
        return new Track(
                new Span(box.left().longValue(), 0, box.width().doubleValue() - 1, 0),
                new Span(box.top().longValue(), 0, box.height().doubleValue() - 1, 0));
    }

    Track moved(long dx, long dy) {
        return new Track(across.moved(dx), down.moved(dy));
    }

    Track holding(Track phase, long generation) {
        return new Track(across.holding(phase.across, generation), down.holding(phase.down, generation));
    }

    Track atSpeed(double x, double y) {
        return new Track(across.atSpeed(x), down.atSpeed(y));
    }

    /** Equal for tracks that keep their distance for ever. */
    List<Double> velocity() {
        return List.of(across.speed, down.speed);
    }

    /** When this box is within some distance of another. */
    Interval nearness(Track other, double reach) {
        return across.nearness(other.across, reach).and(down.nearness(other.down, reach));
    }

    /** When this box is within some distance of the endless lane along which another moves. */
    Interval nearnessToLane(Track other, double reach) {
        // Everything is measured at right angles to the lane.
        double x = -other.down.speed;
        double y = other.across.speed;
        double distance = x * across.distanceTo(other.across) + y * down.distanceTo(other.down);
        double leeway = Math.abs(x) * across.leeway(other.across, reach) + Math.abs(y) * down.leeway(other.down, reach);
        double speed = x * across.speed + y * down.speed;
        return Interval.between(distance - leeway, distance + leeway, Math.abs(speed) < Span.ROUNDING ? 0 : speed);
    }

    /** Sorts items whose boxes have one velocity into groups, by sweeping along the axis on which they are most spread out. */
    static <T> List<List<T>> groups(List<T> items, Function<T, Track> trackOf, double reach) {
        List<Track> tracks = items.stream().map(trackOf).toList();
        boolean isWide = spread(tracks, Track::across) > spread(tracks, Track::down);
        Function<Track, Span> axis = isWide ? Track::across : Track::down;
        Function<Track, Span> otherAxis = isWide ? Track::down : Track::across;
        int[] order = IntStream.range(0, tracks.size())
                .boxed()
                .sorted(Comparator.comparingLong(i -> start(axis.apply(tracks.get(i)))))
                .mapToInt(i -> i)
                .toArray();
        // Whole numbers in arrays rule out most pairs, much sooner than their tracks would.
        long[] starts = IntStream.of(order)
                .mapToLong(i -> start(axis.apply(tracks.get(i))))
                .toArray();
        long[] lows = IntStream.of(order)
                .mapToLong(i -> start(otherAxis.apply(tracks.get(i))))
                .toArray();
        long[] highs = IntStream.of(order)
                .mapToLong(i -> end(otherAxis.apply(tracks.get(i)), reach + 1))
                .toArray();
        DisjointSets sets = new DisjointSets(tracks.size());
        for (int i = 0; i < order.length; i++) {
            Deadline.check();
            Track track = tracks.get(order[i]);
            long end = end(axis.apply(track), reach);
            for (int j = i + 1; j < order.length && starts[j] <= end; j++) {
                if (lows[j] <= highs[i]
                        && lows[i] <= highs[j]
                        && !track.nearness(tracks.get(order[j]), reach).isEmpty()) {
                    sets.merge(order[i], order[j]);
                }
            }
        }
        return sets.group(items);
    }

    private static long end(Span span, double reach) {
        return span.origin + (long) Math.ceil(span.high + reach);
    }

    private static long start(Span span) {
        return span.origin + (long) Math.floor(span.low);
    }

    /** How many different stretches of 16 cells the boxes start in. */
    private static long spread(List<Track> tracks, Function<Track, Span> axis) {
        return tracks.stream()
                .mapToLong(track -> axis.apply(track).origin >> 4)
                .distinct()
                .count();
    }
}
