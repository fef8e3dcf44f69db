package dev.lifekit.cli;

import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.options.UserCode;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.commands.verify.VerifyTask;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** {@code verify}. */
final class VerifyCommand implements Command {
    @Override
    public String help() {
        return """
                Checks golden files and claims, and explains each mismatch.

                Usage: lifekit verify DIR|FILE... [--match MODE] [--actual DIR] [--report FILE.xml]
                       lifekit verify INPUT -g N --expected FILE
                       lifekit verify DIR --run [PROGRAM FLAGS] -- PROGRAM [ARG...]

                       lifekit verify DIR --method CLASS#NAME --classpath PATH

                A golden NAME.genN.EXT lies beside its input NAME.EXT. A claim is a comment such as
                "expect: period 3". Among goldens, an input with neither fails. Each input has 60 s unless
                --timeout says otherwise.

                The claims are still, period N, period N moves DX,DY, dies at N, population N at N, apgcode CODE,
                lifespan N, gun N, puffer N, rake N, synthesis N,
                becomes CODE and census N CODE, N CODE...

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
        boolean hasProgram = arguments.options().isOn(Options.RUN);
        UserCode code = UserCode.of(arguments.options(), hasProgram ? arguments.program() : List.of());
        boolean runs = hasProgram || code.isMethod();
        OptionValues options = arguments.options().with(Options.RUN, runs);
        for (Option<?> flag : List.of(Options.FORMAT, Options.SEPARATOR, Options.HEADER, Options.ANIMATES)) {
            if (!runs && options.given(flag).isPresent()) {
                throw new BadRequest(options.label(flag) + " is for a program, and goes with --run");
            }
        }
        if (runs && !code.isGiven()) {
            throw new BadRequest("expected a program after --, as in: lifekit verify suite --run -- python3 life.py");
        }
        VerifyTask task =
                VerifyTask.withFlags(options, (hasProgram ? arguments.withoutProgram() : arguments).sources(terminal));
        Optional<Path> reportFile = options.get(Options.REPORT);
        reportFile.ifPresent(file -> task.checkReportFile(file, JUnitReport.filesIn(code.paths(), null)));
        var report = task.run(runs ? code.opener(Path.of(".")) : null, terminal, terminal::show);
        report.warnings().forEach(terminal::warn);
        terminal.print(Verdict.counts(report.verdicts()) + report.notes());
        if (reportFile.isPresent()) {
            JUnitReport.write(reportFile.get(), List.of(JUnitReport.element("lifekit.verify", report.verdicts())));
        }
        return Verdict.worstOf(report.verdicts());
    }
}
