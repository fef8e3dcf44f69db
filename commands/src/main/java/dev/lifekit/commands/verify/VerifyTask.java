package dev.lifekit.commands.verify;

import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.golden.Golden;
import dev.lifekit.internal.testing.golden.SuiteCheck;
import dev.lifekit.internal.testing.golden.UpdateHints;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the options of verify into a {@link SuiteCheck}. */
public final class VerifyTask {
    private final OptionValues options;
    private final Settings settings;
    private final SuiteCheck check;

    /** A failure ends with the command line that would update its golden. */
    public static VerifyTask withFlags(OptionValues options, Sources sources) {
        ReadOptions reading = options.settings().reading();
        return new VerifyTask(
                options,
                sources,
                golden -> options.get(Options.EXPECTED).isEmpty()
                        ? UpdateHints.update(golden, reading, options.require(Options.MATCH))
                        : UpdateHints.evolve(sources.names().get(0), golden, reading));
    }

    /** Refuses options that do not go together, and finds the cases. The function gives the command that would update a golden. */
    public VerifyTask(OptionValues options, Sources named, Function<Golden, String> updateCommand) {
        this.options = options;
        settings = options.settings();
        Sources sources = options.applyTo(named);
        Optional<String> expected = options.get(Options.EXPECTED);
        if (expected.isEmpty() && options.get(Options.GENERATIONS).isPresent()) {
            throw new BadRequest(options.label(Options.GENERATIONS) + " goes with " + options.label(Options.EXPECTED)
                    + "; in a suite, each golden's name gives its generation");
        }
        if (expected.isPresent() && named.areSeveral()) {
            throw new BadRequest(options.label(Options.EXPECTED) + " goes with one input file");
        }
        Golden golden =
                expected.isEmpty() ? null : golden(sources.only(expected.get()), options.require(Options.GENERATIONS));
        check = new SuiteCheck(
                sources,
                options.require(Options.MATCH),
                options.get(Options.ACTUAL).orElse(null),
                golden,
                updateCommand);
    }

    private static Golden golden(Sources expected, long generations) {
        String name = expected.names().get(0);
        return !expected.hasFolder()
                        && expected.expand(null).get(0) instanceof Input.Stored text
                        && text.path().isEmpty()
                ? new Golden(text, text.relativePath(), name, generations, true)
                : new Golden(Sources.path(name), FileName.whole(Sources.path(name)), generations, true);
    }

    /** To be called before the run, if a report is to be written after it. */
    public void checkReportFile(Path report, Stream<Path> filesOfProgram) {
        JUnitReport.refuseToOverwrite(report, Stream.concat(check.files(), filesOfProgram));
    }

    /** With {@code code}, that steps in place of lifekit's engine. */
    public SuiteCheck.Report run(ProgramUnderTest.@Nullable Opener code, Progress progress, Consumer<Verdict> each)
            throws IOException {
        return check.run(
                code == null ? null : new SuiteCheck.OwnCode(code, options.dialect()), settings, progress, each);
    }
}
