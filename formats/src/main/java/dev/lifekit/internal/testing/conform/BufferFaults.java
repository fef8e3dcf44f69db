package dev.lifekit.internal.testing.conform;

import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Answer;
import dev.lifekit.internal.testing.program.Handover;
import dev.lifekit.internal.testing.program.StatefulProgram;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The faults of code that keeps a buffer from one call to the next. What such code gives depends on every board that it
 * has seen, so they are not simulated, but found by experiment.
 */
record BufferFaults(ProgramSpec spec, StatefulProgram program) {
    /** Code that takes turns with two buffers has used both after so many generations. */
    private static final int TO_USE_EVERY_BUFFER = 2;

    private static final Finding ALIASED = Finding.fault(
                    "buffers-aliased",
                    "the board that is returned is written to by the next call, so from generation 2 the old board and the new one are the same buffer")
            .blaming(Group.INTERIOR);
    private static final Finding NOT_CLEARED = Finding.fault(
                    "buffer-not-cleared", "a buffer is used again uncleared, so cells of earlier boards come back")
            .blaming(Group.INTERIOR);

    Optional<Finding> find(List<Observation> cases) throws IOException {
        if (cases.stream().anyMatch(Observation::hung)) {
            return Optional.empty();
        }
        if (!isMendedByCopies(cases)) {
            return bringsCellsBack(cases) ? Optional.of(NOT_CLEARED) : Optional.empty();
        }
        return program.traits().holdsBoard() ? inOwnBuffers(cases) : Optional.of(ALIASED);
    }

    /** A new object for each generation mends any slip with its buffers, so the first wrong generation must tell which it is. */
    private Optional<Finding> inOwnBuffers(List<Observation> cases) throws IOException {
        Trial failed = cases.stream()
                .filter(each -> !each.isRight())
                .findFirst()
                .orElseThrow()
                .trial();
        SimulatedProgram right = SimulatedProgram.of(spec);
        Sample before = failed.input();
        Set<Sample.Point> earlier = new HashSet<>(before.alive());
        for (Answer answer :
                program.steps(spec.pattern(before), failed.generations(), spec.dialect(), Handover.NOTHING)) {
            Sample wanted = right.step(before, 1);
            Sample found = answer instanceof Answer.Given given ? Sample.of(given.pattern()) : before;
            for (SimulatedProgram.Order order : SimulatedProgram.Order.values()) {
                if (!found.equals(wanted) && found.equals(right.withOrder(order).step(before, 1))) {
                    return Optional.of(ALIASED);
                }
            }
            if (!found.equals(wanted)) {
                return wanted.without(found).isEmpty() && earlier.containsAll(found.without(wanted))
                        ? Optional.of(NOT_CLEARED)
                        : Optional.empty();
            }
            earlier.addAll(found.alive());
            before = found;
        }
        return Optional.empty();
    }

    /** Whether every failure goes away if the code is handed a copy of what it returned. */
    private boolean isMendedByCopies(List<Observation> cases) throws IOException {
        for (Observation each : cases) {
            if (!each.isRight() && !(each.trial().generations() > 1 && isRightOnCopies(each))) {
                return false;
            }
        }
        return true;
    }

    private boolean isRightOnCopies(Observation failure) throws IOException {
        Sample world = failure.input();
        for (long done = 0; done < failure.trial().generations(); done++) {
            Optional<Sample> next = step(world, done == 0 ? Handover.NOTHING : Handover.OBJECT);
            if (next.isEmpty()) {
                return false;
            }
            world = next.get();
        }
        return world.equals(failure.expected());
    }

    /** Whether the empty board, which was right when it came first, has live cells when it follows a busy one. */
    private boolean bringsCellsBack(List<Observation> cases) throws IOException {
        Sample empty = cases.get(0).input();
        if (!empty.alive().isEmpty() || !cases.get(0).isRight()) {
            return false;
        }
        for (int generations = 1; generations <= TO_USE_EVERY_BUFFER; generations++) {
            program.run(spec.pattern(withLine(empty)), generations, spec.dialect());
            if (step(empty, Handover.OBJECT)
                    .filter(next -> !next.alive().isEmpty())
                    .isPresent()) {
                return true;
            }
        }
        return false;
    }

    /** Three cells in a row, in the middle. Under Life they are a blinker, and so leave cells in every buffer. */
    private static Sample withLine(Sample empty) {
        Set<Sample.Point> line = new HashSet<>();
        for (int dx = -1; dx <= 1; dx++) {
            line.add(new Sample.Point(empty.width() / 2 + dx, empty.height() / 2));
        }
        return empty.with(line).keep(cell -> empty.has(cell.x(), cell.y()));
    }

    /** Nothing, unless the answer is a board of the same size. */
    private Optional<Sample> step(Sample world, Handover handover) throws IOException {
        Answer answer =
                program.steps(spec.pattern(world), 1, spec.dialect(), handover).get(0);
        return answer instanceof Answer.Given given
                        && given.wrongSize(spec.pattern(world)).isEmpty()
                ? Optional.of(Sample.of(given.pattern()))
                : Optional.empty();
    }
}
