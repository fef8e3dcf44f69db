package dev.lifekit.cli;

import dev.lifekit.formats.Format;
import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.update.UpdateTask;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** {@code verify}. */
final class VerifyCommand implements Command {
    @Override
    public String name() {
        return "verify";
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
    public Set<Flag> flags() {
        return Flag.reading(true, Flag.GENERATIONS, Flag.EXPECTED, Flag.MATCH, Flag.ACTUAL, Flag.REPORT);
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        Optional<Path> reportFile = arguments.get(Flag.REPORT, Sources::path);
        VerifyTask task = new VerifyTask(
                arguments,
                arguments.settings(VerifyTask.DEFAULT_TIMEOUT),
                arguments.sources(terminal),
                golden -> updateCommand(golden, arguments));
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

    /** An expected file that was named may have any name, which {@code update} would not know for a golden. */
    private static String updateCommand(Golden golden, Arguments arguments) {
        if (!arguments.has(Flag.EXPECTED)) {
            return UpdateTask.command(golden, arguments);
        }
        boolean namesFormat = Format.named(FileName.of(golden.file()).extension())
                .filter(Format::canWrite)
                .isPresent();
        return "lifekit evolve " + UpdateTask.commandWord(arguments.operands().get(0)) + " -g " + golden.generations()
                + " -o " + UpdateTask.commandWord(golden.file().toString()) + (namesFormat ? "" : " --to rle")
                + UpdateTask.flags(arguments).replaceFirst(" --match \\S+", "");
    }
}
