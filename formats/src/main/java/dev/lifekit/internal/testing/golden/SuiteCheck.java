package dev.lifekit.internal.testing.golden;

import dev.lifekit.Match;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Batch;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks a golden suite, on all cores. It never writes a golden. */
public final class SuiteCheck {
    /** The user's program or method, and how to speak to it. */
    public record OwnCode(ProgramUnderTest.Opener opener, Dialect dialect) {}

    /** How the check went. The {@code notes} follow the counts in a summary. */
    public record Report(List<Verdict> verdicts, List<Warning> warnings, String notes, boolean foundNoCases) {}

    private final Sources sources;
    private final Suite suite;
    private final Verifier.Terms terms;

    /**
     * Finds the cases.
     *
     * @param actualFolder where another program has written its results, if it is those that are checked
     * @param expected the one file that the one input must match, if there is no suite
     * @param updateCommand gives the command that would update a golden, for a failure to end with
     */
    public SuiteCheck(
            Sources sources,
            Match match,
            @Nullable Path actualFolder,
            @Nullable Golden expected,
            Function<Golden, String> updateCommand) {
        if (actualFolder != null
                && (expected != null || sources.names().size() > 1 || !Files.isDirectory(actualFolder))) {
            throw new BadRequest(
                    "actual takes a folder that exists, to check against one suite; found " + actualFolder);
        }
        this.sources = sources;
        suite = expected == null
                ? Suite.find(sources, actualFolder)
                : new Suite(List.of(Case.loneComparison(sources.expand(null), expected)), "");
        boolean hasGoldens =
                suite.cases().stream().anyMatch(each -> !each.goldens().isEmpty());
        terms = new Verifier.Terms(match, actualFolder, updateCommand, new Listings(), hasGoldens);
    }

    /** Every file that the check reads. */
    public Stream<Path> files() {
        return Stream.concat(
                suite.files(),
                suite.cases().stream()
                        .flatMap(each -> each.goldens().stream())
                        .flatMap(golden -> terms.actualFiles(golden).stream()));
    }

    /**
     * Verdicts are handed over in order as they come, and again in the report. Finding nothing to check is a failure.
     *
     * @param code what steps in place of lifekit's engine, if anything does
     */
    public Report run(@Nullable OwnCode code, Settings settings, Progress progress, Consumer<Verdict> each)
            throws IOException {
        if (code != null && terms.actualFolder() != null) {
            throw new BadRequest("expected either a program to run or a folder of its actual files, found both");
        }
        List<Verifier.Outcome> outcomes = new ArrayList<>();
        String wiring;
        // A case's deadline is the only limit on a run. The user's code may not be thread-safe, so cases take turns.
        try (ProgramUnderTest program = code == null ? null : code.opener.open(Duration.ZERO)) {
            Verifier.StandIn standIn =
                    code == null || program == null ? null : new Verifier.StandIn(program, code.dialect);
            wiring = program == null ? "" : program.traits().wiring();
            Batch.run(
                    suite.cases(),
                    code == null ? settings : settings.oneAtATime(),
                    progress,
                    (one, shared) -> Verifier.verify(one, terms, standIn, shared),
                    outcome -> {
                        outcome.verdicts().forEach(each);
                        outcomes.add(outcome);
                    });
        }
        List<Verdict> verdicts = outcomes.stream()
                .flatMap(outcome -> outcome.verdicts().stream())
                .toList();
        boolean foundNoCases = verdicts.isEmpty();
        if (foundNoCases) {
            verdicts = List.of(
                    Verdict.failed(
                            "cases",
                            "no cases found in " + Words.list(sources.names(), "or"),
                            List.of(
                                    "A case is a file NAME.genN.EXT beside its input NAME.EXT, or a comment such as \"expect: period 3\".")));
            verdicts.forEach(each);
        }
        return new Report(
                verdicts,
                outcomes.stream()
                        .flatMap(outcome -> outcome.warnings().stream())
                        .toList(),
                notesOn(outcomes) + (wiring.isEmpty() ? "" : "; tested " + wiring),
                foundNoCases);
    }

    private String notesOn(List<Verifier.Outcome> outcomes) {
        int idle = outcomes.stream().mapToInt(Verifier.Outcome::idleInputs).sum();
        int leftOut =
                outcomes.stream().mapToInt(Verifier.Outcome::claimsLeftOut).sum();
        return (idle == 0 ? "" : "; " + Words.count(idle, "input") + " with nothing to check")
                + (leftOut == 0 ? "" : "; " + Words.count(leftOut, "claim") + " left out")
                + suite.skippedNote();
    }
}
