package dev.lifekit.internal.task.verify;

import dev.lifekit.Match;
import dev.lifekit.internal.check.JUnitReport;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.check.golden.Case;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.check.golden.Listings;
import dev.lifekit.internal.check.golden.Suite;
import dev.lifekit.internal.check.golden.Verifier;
import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.Batch;
import dev.lifekit.internal.work.Options;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import dev.lifekit.internal.work.Values;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Checks golden suites, or one input against one expected file. It never writes a golden. */
public final class VerifyTask {
    /** The time that each case has, unless the user says otherwise. */
    public static final Duration DEFAULT_TIMEOUT = Duration.ofSeconds(60);

    public record Report(
            List<Verdict> verdicts, List<FileNote> warnings, int idleInputs, String skippedNote, boolean foundNoCases) {
        public Status status() {
            return verdicts.stream().map(Verdict::status).reduce(Status.DONE, Status::worst);
        }

        public long count(Predicate<Status> which) {
            return verdicts.stream().map(Verdict::status).filter(which).count();
        }

        /** What follows the counts, if anything. */
        public String notes() {
            return (idleInputs == 0 ? "" : "; " + Words.count(idleInputs, "input") + " with nothing to check")
                    + skippedNote;
        }
    }

    private final Settings settings;
    private final Sources sources;
    private final Verifier.Rules rules;
    private final Suite suite;

    public VerifyTask(Options options, Settings settings, Sources sources, Function<Golden, String> updateCommand) {
        this.settings = settings;
        this.sources = sources;
        Path actual = options.get("actual", Sources::path).orElse(null);
        Path expected = options.get("expected", Sources::path).orElse(null);
        rules = new Verifier.Rules(match(options), actual, updateCommand, new Listings());
        if (actual != null && (expected != null || sources.names().size() > 1 || !Files.isDirectory(actual))) {
            throw new BadRequest(options.label("actual")
                    + " takes a folder that exists, to check against one suite; found " + actual);
        }
        if (expected == null && options.text("generations") != null) {
            throw new BadRequest(options.label("generations") + " goes with " + options.label("expected")
                    + "; in a suite, each golden's name gives its generation");
        }
        suite = expected == null
                ? Suite.find(sources, actual)
                : new Suite(List.of(single(options, sources, expected)), "");
    }

    /** To be called before the run, if a report is to be written after it. */
    public void checkReportFile(Path report) {
        Stream<Path> others = suite.cases().stream()
                .flatMap(each -> each.goldens().stream())
                .flatMap(golden -> rules.actualFiles(golden).stream());
        JUnitReport.refuseToOverwrite(report, Stream.concat(suite.files(), others));
    }

    public static Match match(Options options) {
        return options.get("match", text -> Values.choice(text, Match.class)).orElse(Match.AUTO);
    }

    private static Case single(Options options, Sources sources, Path expected) {
        if (sources.names().size() > 1 || sources.hasFolder()) {
            throw new BadRequest(options.label("expected") + " goes with one input file");
        }
        Golden golden = new Golden(
                expected, String.valueOf(expected.getFileName()), options.require("generations", Values::count), true);
        return new Case("", sources.expand(null), List.of(golden), false);
    }

    /** Verdicts are handed over in order as they come, and again in the report. Finding nothing to check is a failure. */
    public Report run(Progress progress, Consumer<Verdict> each) {
        List<Verdict> verdicts = new ArrayList<>();
        List<FileNote> warnings = new ArrayList<>();
        AtomicInteger idle = new AtomicInteger();
        Consumer<Verdict> sink = each.andThen(verdicts::add);
        Batch.run(suite.cases(), settings, progress, (one, shared) -> Verifier.verify(one, rules, shared), outcome -> {
            outcome.verdicts().forEach(sink);
            warnings.addAll(outcome.warnings());
            idle.addAndGet(outcome.idleInputs());
        });
        boolean foundNoCases = verdicts.isEmpty();
        if (foundNoCases) {
            sink.accept(
                    Verdict.failed(
                            "cases",
                            "no cases found in " + Words.list(sources.names(), "or"),
                            List.of(
                                    "A case is a file NAME.genN.EXT beside its input NAME.EXT, or a comment such as \"expect: period 3\".")));
        }
        return new Report(verdicts, warnings, idle.get(), suite.skippedNote(), foundNoCases);
    }
}
