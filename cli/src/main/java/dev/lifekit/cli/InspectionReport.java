package dev.lifekit.cli;

import dev.lifekit.commands.inspect.Inspection;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Prints what {@code info} and {@code analyse} have in common: warnings, errors, the hint about edges, and a batch's counts. */
final class InspectionReport {
    private InspectionReport() {}

    /** The verb says what the command does to the cells, as in "identifies". */
    static <T> Status run(Inspection<T> task, Terminal terminal, String verb, Consumer<Inspection.Outcome<T>> results) {
        List<Problem> problems = new ArrayList<>();
        task.run(terminal, outcome -> {
            ParsedPattern file = outcome.file();
            if (file != null) {
                file.warnings().forEach(terminal::warn);
            }
            results.accept(outcome);
            if (task.touchesAssumedEdges(outcome)) {
                terminal.note(outcome.input().name()
                        + ": live cells touch the board's edge, which was taken to be dead; --edges none " + verb
                        + " them on the plane");
            }
            if (outcome.problem() != null) {
                problems.add(outcome.problem());
                terminal.error(outcome.problem().message());
            }
        });
        if (task.size() > 1 || !task.skippedNote().isEmpty()) {
            terminal.note(Words.count(task.size(), "input") + ": " + (task.size() - problems.size()) + " read, "
                    + problems.size() + " failed" + task.skippedNote());
        }
        return Status.worstOf(problems.stream().map(Problem::status));
    }
}
