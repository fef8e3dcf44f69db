package dev.lifekit.internal.task.verify;

import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.check.golden.Case;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.check.golden.Listings;
import dev.lifekit.internal.check.golden.Suite;
import dev.lifekit.internal.check.golden.Verifier;
import dev.lifekit.internal.check.program.ProgramUnderTest;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks golden suites, or one input against one expected file. It never writes a golden. */
public final class VerifyTask {

    public record Report(
            List<Verdict> verdicts,
            List<FileNote> warnings,
            int idleInputs,
            int claimsLeftOut,
            String skippedNote,
            boolean foundNoCases) {
        public Status status() {
            return verdicts.stream().map(Verdict::status).reduce(Status.DONE, Status::worst);
        }

        /** What follows the counts, if anything. */
        public String notes() {
            return (idleInputs == 0 ? "" : "; " + Words.count(idleInputs, "input") + " with nothing to check")
                    + (claimsLeftOut == 0 ? "" : "; " + Words.count(claimsLeftOut, "claim") + " left out")
                    + skippedNote;
        }
    }

    private final VerifyRequest request;
    private final Function<Golden, String> updateCommand;
    private final Listings listings = new Listings();
    private final Suite suite;

    /** Finds the cases. The function gives the command that would update a golden, for a failure to end with. */
    public VerifyTask(VerifyRequest request, Function<Golden, String> updateCommand) {
        this.request = request;
        this.updateCommand = updateCommand;
        Golden expected = request.expected();
        suite = expected == null
                ? Suite.find(request.sources(), request.actualFolder())
                : new Suite(List.of(Case.loneComparison(request.sources().expand(null), expected)), "");
    }

    private Verifier.Terms terms(Verifier.@Nullable StandIn standIn) {
        boolean hasGoldens =
                suite.cases().stream().anyMatch(each -> !each.goldens().isEmpty());
        return new Verifier.Terms(
                request.match(), request.actualFolder(), standIn, updateCommand, listings, hasGoldens);
    }

    /** To be called before the run, if a report is to be written after it. */
    public void checkReportFile(Path report) {
        Verifier.Terms terms = terms(null);
        Stream<Path> others = suite.cases().stream()
                .flatMap(each -> each.goldens().stream())
                .flatMap(golden -> terms.actualFiles(golden).stream());
        JUnitReport.refuseToOverwrite(report, Stream.concat(suite.files(), others));
    }

    /** Verdicts are handed over in order as they come, and again in the report. Finding nothing to check is a failure. */
    public Report run(Progress progress, Consumer<Verdict> each) throws IOException {
        VerifyRequest.OwnCode ownCode = request.ownCode();
        if (ownCode == null) {
            return run(terms(null), request.settings(), progress, each);
        }
        // A case's deadline is the only limit on a run. The user's code may not be thread-safe, so cases take turns.
        try (ProgramUnderTest program = ownCode.opener().open(Duration.ZERO)) {
            return run(
                    terms(new Verifier.StandIn(program, ownCode.dialect())),
                    request.settings().oneAtATime(),
                    progress,
                    each);
        }
    }

    private Report run(Verifier.Terms terms, Settings settings, Progress progress, Consumer<Verdict> each) {
        List<Verdict> verdicts = new ArrayList<>();
        List<FileNote> warnings = new ArrayList<>();
        AtomicInteger idle = new AtomicInteger();
        AtomicInteger leftOut = new AtomicInteger();
        Consumer<Verdict> sink = each.andThen(verdicts::add);
        Batch.run(suite.cases(), settings, progress, (one, shared) -> Verifier.verify(one, terms, shared), outcome -> {
            outcome.verdicts().forEach(sink);
            warnings.addAll(outcome.warnings());
            idle.addAndGet(outcome.idleInputs());
            leftOut.addAndGet(outcome.claimsLeftOut());
        });
        boolean foundNoCases = verdicts.isEmpty();
        if (foundNoCases) {
            sink.accept(
                    Verdict.failed(
                            "cases",
                            "no cases found in " + Words.list(request.sources().names(), "or"),
                            List.of(
                                    "A case is a file NAME.genN.EXT beside its input NAME.EXT, or a comment such as \"expect: period 3\".")));
        }
        return new Report(verdicts, warnings, idle.get(), leftOut.get(), suite.skippedNote(), foundNoCases);
    }
}
