package dev.lifekit.internal.analysis.fate;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Finds the small objects near a box without going through them all, by sorting them into squares. */
final class ObjectMap {
    private static final int LEVEL = 6;

    private record Square(long x, long y) {}

    private final Map<Square, List<PlacedObject>> squares = new HashMap<>();

    ObjectMap(Collection<PlacedObject> objects) {
        objects.forEach(object -> squares.computeIfAbsent(
                        new Square(object.x() >> LEVEL, object.y() >> LEVEL), any -> new ArrayList<>())
                .add(object));
    }

    Stream<PlacedObject> near(Track box, int distance) {
        return squaresAlong(box.down(), distance)
                .boxed()
                .flatMap(y -> squaresAlong(box.across(), distance)
                        .mapToObj(x -> squares.getOrDefault(new Square(x, y), List.of())))
                .flatMap(List::stream)
                .filter(object ->
                        !object.track().atSpeed(0, 0).nearness(box, distance).isEmpty());
    }

    /** With one to spare on each side, since an object is filed under its first cell. */
    private static LongStream squaresAlong(Track.Span span, int distance) {
        return LongStream.rangeClosed(
                ((span.origin() + (long) span.low() - distance) >> LEVEL) - 1,
                ((span.origin() + (long) span.high() + distance) >> LEVEL) + 1);
    }
}
