package dev.lifekit.cli;

import dev.lifekit.internal.task.update.UpdateTask;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Status;
import java.util.Set;

/** {@code update}. */
final class UpdateCommand implements Command {
    @Override
    public String name() {
        return "update";
    }

    @Override
    public String help() {
        return """
                Rewrites golden files that differ, and creates new ones.

                Usage: lifekit update DIR|FILE... [-g N[,N...]]

                FLAGS

                Examples:
                  lifekit update src/test/life
                  lifekit update src/test/life/gun.rle -g 4,30
                """;
    }

    @Override
    public Set<Flag> flags() {
        return Flag.reading(true, Flag.GENERATIONS, Flag.MATCH, Flag.MAX_OUTPUT);
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        UpdateTask task =
                new UpdateTask(arguments, arguments.settings(VerifyTask.DEFAULT_TIMEOUT), arguments.sources(terminal));
        UpdateTask.Report report = task.run(terminal, outcome -> {
            outcome.warnings().forEach(terminal::warn);
            if (outcome.problem() != null) {
                terminal.error(outcome.problem().message());
            }
            outcome.announcement().ifPresent(terminal::print);
        });
        terminal.print(report.summary());
        return report.status();
    }
}
