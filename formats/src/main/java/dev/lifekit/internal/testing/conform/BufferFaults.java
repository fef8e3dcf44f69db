package dev.lifekit.internal.testing.conform;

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

    Optional<Finding> find(List<Observation> cases) throws IOException {
        if (cases.stream().anyMatch(Observation::hung)) {
            return Optional.empty();
        }
        if (isMendedByCopies(cases)) {
            return fault(
                    "buffers-aliased",
                    "the board that is returned is written to by the next call, so from generation 2 the old board"
                            + " and the new one are the same buffer");
        }
        return bringsCellsBack(cases)
                ? fault("buffer-not-cleared", "a buffer is used again uncleared, so cells of earlier boards come back")
                : Optional.empty();
    }

    private static Optional<Finding> fault(String id, String description) {
        return Optional.of(Finding.fault(id, description).blaming(Group.INTERIOR));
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
