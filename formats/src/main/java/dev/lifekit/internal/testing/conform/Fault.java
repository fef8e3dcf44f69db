package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.Sample;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A known mistake, as a change to a program that is right.
 *
 * @param id a stable name, which the variants of one mistake share
 * @param part the part of the program that it changes. Two faults can go together only if their parts differ
 * @param mayCrashOn the boards on which the mistake can give anything at all, such as an index out of bounds
 */
record Fault(
        String id,
        String description,
        Part part,
        UnaryOperator<SimulatedProgram> change,
        Predicate<Sample> mayCrashOn) {
    /** In the order in which changes are made. */
    enum Part {
        RULE,
        OWN_CELL,
        DIRECTIONS,
        EDGES,
        LOOPS,
        ORDER,
        HARNESS,
        /** The fault is the whole program, and goes with no other. */
        ALL
    }

    static Fault of(String id, String description, Part part, UnaryOperator<SimulatedProgram> change) {
        return new Fault(id, description, part, change, any -> false);
    }

    Fault crashingOn(Predicate<Sample> boards) {
        return new Fault(id, description, part, change, boards);
    }

    boolean goesBefore(Fault other) {
        return part.compareTo(other.part) < 0 && other.part != Part.ALL;
    }

    Fault and(Fault other) {
        return new Fault(
                id + "+" + other.id,
                "there are two. First, " + description + ". Second, " + other.description,
                Part.ALL,
                program -> other.change.apply(change.apply(program)),
                mayCrashOn.or(other.mayCrashOn));
    }
}
