package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.List;

/** A periodic object at a place. Its generations count from the one at which it was found. */
record PlacedObject(Orbit orbit, long x, long y) {

    Piece at(long generation) {
        return orbit.at(generation).moved(x, y);
    }

    Track track() {
        return orbit.track.moved(x, y);
    }

    PlacedObject moved(long dx, long dy) {
        return new PlacedObject(orbit, x + dx, y + dy);
    }

    static Tree cellsAt(List<PlacedObject> objects, long generation) {
        return Piece.toTree(objects.stream().map(object -> object.at(generation)));
    }

    /** The least number of generations after which all are in their first phase again. */
    static BigInteger commonPeriod(List<PlacedObject> objects) {
        return objects.stream()
                .map(object -> object.orbit.period)
                .distinct()
                .map(BigInteger::valueOf)
                .reduce(BigInteger.ONE, (a, b) -> a.multiply(b).divide(a.gcd(b)));
    }
}
