package dev.lifekit.cli;

import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.task.update.UpdateHints;
import dev.lifekit.internal.task.verify.VerifyRequest;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code verify}. */
final class VerifyCommand implements Command {
    @Override
    public CommandName name() {
        return CommandName.VERIFY;
    }

    @Override
    public String help() {
        return """
                Checks golden files and claims, and explains each mismatch.

                Usage: lifekit verify DIR|FILE... [--match MODE] [--actual DIR] [--report FILE.xml]
                       lifekit verify INPUT -g N --expected FILE

                A golden NAME.genN.EXT lies beside its input NAME.EXT. A claim is a comment such as
                "expect: period 3". Each input has 60 s unless --timeout says otherwise.

                FLAGS

                Examples:
                  lifekit verify src/test/life --report life.xml
                  lifekit verify gun.rle -g 30 --expected later.cells
                  lifekit verify suite --actual my-output
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        Optional<Path> reportFile = arguments.options().get(Options.REPORT);
        VerifyRequest request =
                VerifyRequest.of(arguments.options(), arguments.settings(), arguments.sources(terminal));
        VerifyTask task = new VerifyTask(
                request,
                golden -> request.expected() == null
                        ? UpdateHints.update(golden, arguments.options())
                        : UpdateHints.evolve(arguments.operands().get(0), golden, arguments.options()));
        reportFile.ifPresent(task::checkReportFile);
        VerifyTask.Report report = task.run(terminal, verdict -> show(verdict, terminal));
        report.warnings().forEach(terminal::warn);
        terminal.print(counts(report.verdicts()) + report.notes());
        if (reportFile.isPresent()) {
            JUnitReport.write(reportFile.get(), "lifekit.verify", report.verdicts());
        }
        return report.status();
    }

    /** What could not be checked at all is an error, not a result. */
    private static void show(Verdict verdict, Terminal terminal) {
        if (verdict.isPass() || verdict.status() == Status.CHECK_FAILED) {
            terminal.printMarked(verdict.isPass() ? "ok  " : "FAIL", verdict.isPass(), verdict.summary());
            terminal.print(
                    verdict.details().stream().map(line -> "     " + line).toList());
        } else {
            terminal.error(verdict.summary());
        }
    }

    static String counts(List<Verdict> verdicts) {
        long passed = verdicts.stream().filter(Verdict::isPass).count();
        return Words.count(verdicts.size(), "check") + ": " + passed + " passed, " + (verdicts.size() - passed)
                + " failed";
    }
}
