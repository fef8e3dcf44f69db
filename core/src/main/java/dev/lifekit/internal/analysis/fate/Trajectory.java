package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.engine.select.Driver;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Tree;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;

/** The generations of one pattern, in any order. It goes on from the latest that it has given, or from one that was kept. */
final class Trajectory {
    private static final long SHORTEST_LEAP = 16;

    private final Driver driver;
    private final int startParity;
    private final TreeMap<Long, Planes> kept = new TreeMap<>();
    private Map.Entry<Long, Planes> latest;
    private Driver leaper;

    Trajectory(Driver driver, Tree start, long generation, int startParity) {
        this.driver = driver;
        leaper = driver;
        this.startParity = startParity;
        latest = Map.entry(generation, Planes.of(start));
        kept.put(generation, latest.getValue());
    }

    Tree at(long generation) {
        Map.Entry<Long, Planes> from = Objects.requireNonNull(kept.floorEntry(generation));
        from = latest.getKey() <= generation && latest.getKey() >= from.getKey() ? latest : from;
        int parity = (int) (startParity + from.getKey()) & 1;
        latest = Map.entry(
                generation,
                (generation - from.getKey() < SHORTEST_LEAP ? driver : leaper)
                        .evolve(from.getValue(), parity, generation - from.getKey()));
        return latest.getValue().plane(0);
    }

    /** From now on, another engine takes all but the shortest steps. */
    void leapWith(Driver other) {
        leaper = other;
    }

    Tree keep(long generation) {
        if (!leaper.equals(driver)) {
            // One round leap is quicker than a shorter, odd one.
            latest = Objects.requireNonNull(kept.floorEntry(generation));
        }
        Tree cells = at(generation);
        kept.put(generation, latest.getValue());
        return cells;
    }

    /** The latest generation that was kept, strictly between two. It costs nothing to look at. */
    OptionalLong keptBetween(long after, long before) {
        Long generation = kept.lowerKey(before);
        return generation != null && generation > after ? OptionalLong.of(generation) : OptionalLong.empty();
    }

    /** The future of the cells in a box, which is the pattern's own until light from outside arrives. */
    Trajectory cropped(long generation, Box box) {
        return new Trajectory(driver, at(generation).crop(box), generation, startParity);
    }

    /** The future of one generation, as another engine has it. */
    Trajectory branch(Driver other, long generation) {
        return new Trajectory(other, at(generation), generation, startParity);
    }
}
