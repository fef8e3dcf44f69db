package dev.lifekit.cli;

import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.check.program.ProcessUnderTest;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Option;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.task.update.UpdateHints;
import dev.lifekit.internal.task.verify.VerifyRequest;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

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
                       lifekit verify DIR --run [PROGRAM FLAGS] -- PROGRAM [ARG...]

                A golden NAME.genN.EXT lies beside its input NAME.EXT. A claim is a comment such as
                "expect: period 3". Among goldens, an input with neither fails. Each input has 60 s unless
                --timeout says otherwise.

                The claims are still, period N, period N moves DX,DY, dies at N, population N at N, apgcode CODE,
                lifespan N, gun N, puffer N, rake N, becomes CODE and census N CODE, N CODE...

                Each check is ok or FAIL. A cell is missing, extra or in the wrong state. The likely cause is a shift,
                a rotation, a mirroring, swapped rows and columns, a nearby generation, or other edges.

                FLAGS

                Examples:
                  lifekit verify src/test/life --report life.xml
                  lifekit verify gun.rle -g 30 --expected later.cells
                  lifekit verify suite --actual my-output
                  lifekit verify suite --run -- python3 life.py
                """;
    }

    @Override
    public Status run(Arguments arguments, Terminal terminal) throws IOException {
        Optional<Path> reportFile = arguments.options().get(Options.REPORT);
        VerifyRequest request = request(arguments, terminal);
        VerifyTask task = new VerifyTask(
                request,
                golden -> request.expected() == null
                        ? UpdateHints.update(golden, arguments.options())
                        : UpdateHints.evolve(arguments.operands().get(0), golden, arguments.options()));
        reportFile.ifPresent(task::checkReportFile);
        reportFile.ifPresent(
                file -> JUnitReport.refuseToOverwrite(file, JUnitReport.filesIn(arguments.program(), null)));
        VerifyTask.Report report = task.run(terminal, verdict -> show(verdict, terminal));
        report.warnings().forEach(terminal::warn);
        terminal.print(counts(report.verdicts()) + report.notes());
        if (reportFile.isPresent()) {
            JUnitReport.write(reportFile.get(), "lifekit.verify", report.verdicts());
        }
        return report.status();
    }

    private static VerifyRequest request(Arguments arguments, Terminal terminal) {
        OptionValues options = arguments.options();
        if (!options.isOn(Options.RUN)) {
            for (Option<?> flag : List.of(Options.FORMAT, Options.SEPARATOR, Options.HEADER)) {
                if (options.given(flag).isPresent()) {
                    throw new BadRequest(options.label(flag) + " is for a program, and goes with --run");
                }
            }
            return VerifyRequest.of(options, arguments.settings(), arguments.sources(terminal));
        }
        if (arguments.program().isEmpty()) {
            throw new BadRequest("expected a program after --, as in: lifekit verify suite --run -- python3 life.py");
        }
        return VerifyRequest.of(
                        options,
                        arguments.settings(),
                        arguments.withoutProgram().sources(terminal))
                .steppingWith(ProcessUnderTest.opener(arguments.program(), null), options.dialect());
    }

    /** What could not be checked at all is an error, not a result. */
    static void show(Verdict verdict, Terminal terminal) {
        if (verdict.isPass() || verdict.status() == Status.CHECK_FAILED) {
            terminal.printMarked(verdict.isPass() ? "ok  " : "FAIL", verdict.isPass(), verdict.summary());
            terminal.print(
                    verdict.details().stream().map(line -> "     " + line).toList());
        } else {
            terminal.error(verdict.summary());
        }
    }

    static String counts(List<Verdict> verdicts) {
        return counts(verdicts.stream().map(Verdict::status));
    }

    static String counts(Stream<Status> statuses) {
        List<Status> all = statuses.toList();
        long passed = Collections.frequency(all, Status.DONE);
        return Words.count(all.size(), "check") + ": " + passed + " passed, " + (all.size() - passed) + " failed";
    }
}
