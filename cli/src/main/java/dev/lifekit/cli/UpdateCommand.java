package dev.lifekit.cli;

import dev.lifekit.commands.update.UpdateTask;
import dev.lifekit.internal.batch.Status;

/** {@code update}. */
final class UpdateCommand implements Command {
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
        var report = UpdateTask.run(arguments.options(), arguments.sources(terminal), terminal, outcome -> {
            terminal.report(outcome.warnings(), outcome.problem());
            outcome.announcement().ifPresent(terminal::print);
        });
        terminal.print(report.summary());
        return report.status();
    }
}
