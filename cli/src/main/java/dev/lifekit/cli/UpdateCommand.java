package dev.lifekit.cli;

import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.update.UpdateRequest;
import dev.lifekit.internal.task.update.UpdateTask;
import dev.lifekit.internal.work.Status;

/** {@code update}. */
final class UpdateCommand implements Command {
    @Override
    public CommandName name() {
        return CommandName.UPDATE;
    }

    @Override
    public String help() {
        return """
                Rewrites golden files that differ, and creates new ones.

                Usage: lifekit update DIR|FILE... [-g N[,N...]] [--prune]

                Each golden is created, updated, unchanged, removed or failed. An input is never changed.

                FLAGS

                Examples:
                  lifekit update src/test/life
                  lifekit update src/test/life/gun.rle -g 4,30
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) {
        UpdateTask task = new UpdateTask(
                UpdateRequest.of(arguments.options(), arguments.settings(), arguments.sources(terminal)));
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
