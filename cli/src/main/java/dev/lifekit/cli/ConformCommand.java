package dev.lifekit.cli;

import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.conform.Judge;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.conform.ConformRequest;
import dev.lifekit.internal.task.conform.ConformTask;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;

/** {@code conform}. */
final class ConformCommand implements Command {
    @Override
    public CommandName name() {
        return CommandName.CONFORM;
    }

    @Override
    public String help() {
        return """
                Checks somebody else's Life program, and names its bug.

                Usage: lifekit conform [--format FORMAT] [--edges dead|wrap|none] [-g N] [--seed S] -- PROGRAM [ARG...]

                The program gets a board on its standard input, and prints it -g generations (1) later, within 10 s.
                An argument {input} is replaced by a file's path instead, and {generations} by a count.

                FLAGS

                Examples:
                  lifekit conform -- python3 life.py
                  lifekit conform --format life106 -- ./life {input} {generations}
                  lifekit conform --edges wrap --save cases
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        Optional<Path> folder = arguments.options().get(Options.SAVE);
        Optional<Path> report = arguments.options().get(Options.REPORT);
        if (arguments.operands().isEmpty() && folder.isEmpty()) {
            throw new BadRequest("expected a program to check, as in: lifekit conform -- python3 life.py");
        }
        ConformTask task = new ConformTask(ConformRequest.of(arguments.options(), arguments.operands()));
        report.ifPresent(task::checkReportFile);
        terminal.print(task.description());
        if (folder.isPresent()) {
            task.save(folder.get());
            terminal.print("Saved in " + folder.get());
        }
        if (arguments.operands().isEmpty()) {
            return Status.DONE;
        }
        Judge.Ruling ruling = task.run(terminal);
        ruling.verdicts().stream()
                .filter(verdict -> !verdict.isPass())
                .forEach(verdict -> terminal.printMarked("FAIL", false, verdict.summary()));
        terminal.print(ruling.explanation());
        terminal.print(VerifyCommand.counts(ruling.verdicts()));
        if (report.isPresent()) {
            JUnitReport.write(report.get(), "lifekit.conform", ruling.verdicts());
        }
        return ruling.explanation().isEmpty() ? Status.DONE : Status.CHECK_FAILED;
    }
}
