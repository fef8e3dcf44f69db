package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.commands.report.AnalysisValues;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.PictureOptions;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.testing.golden.BrokenClaims;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Makes the entry of one input: reads it, checks its claims, and unless another has the same cells draws and analyses it, all within one time limit. */
final class Surveyor {
    private static final WriteOptions THUMBNAIL =
            WriteOptions.STANDARD.withPicture(new PictureOptions(0, 192, Optional.empty(), 1));

    /** An entry, and the problems that count towards the exit code. */
    record Outcome(Entry entry, List<Problem> problems) {}

    private final Path site;
    private final long bound;
    private final boolean hasSeveralSources;
    private final Map<String, Study> studies = new ConcurrentHashMap<>();

    Surveyor(Path site, long bound, boolean hasSeveralSources) {
        this.site = site;
        this.bound = bound;
        this.hasSeveralSources = hasSeveralSources;
    }

    Outcome survey(Input input, Settings settings) {
        boolean hasOwnName = hasSeveralSources || input instanceof Input.Literal || input instanceof Input.Refused;
        Entry entry = new Entry(hasOwnName ? input.name() : FileName.withSlashes(input.relativePath()));
        List<Problem> problems = new ArrayList<>();
        Problem.in(input.name(), settings.deadline(), () -> fill(entry, input, settings, problems))
                .ifPresent(cause -> {
                    Concern.Kind kind = entry.rule == null
                            ? Concern.Kind.UNREADABLE
                            : entry.hasUncheckedClaims ? Concern.Kind.UNCONFIRMED_CLAIM : Concern.Kind.NOT_ANALYSED;
                    note(entry, input, kind, cause.message());
                    if (kind != Concern.Kind.NOT_ANALYSED || cause.ofSystem()) {
                        problems.add(cause);
                    }
                });
        return new Outcome(entry, problems);
    }

    /** The site names a file as it does everywhere else, and not by its place on this machine. */
    private static void note(Entry entry, Input input, Concern.Kind kind, String message) {
        entry.concerns.add(new Concern(kind, entry.file + afterName(input, message)));
    }

    private static String afterName(Input input, String message) {
        String whole = input.whole().name();
        return message.startsWith(whole) && input.equals(input.whole())
                ? message.substring(whole.length())
                : ": " + message;
    }

    private void fill(Entry entry, Input input, Settings settings, List<Problem> problems) throws IOException {
        ParsedPattern file = input.read(settings.reading());
        file.warnings().forEach(warning -> note(entry, input, Concern.Kind.WARNING, warning.toString()));
        entry.describe(file);
        LifePattern cells = bare(file.pattern());
        Fingerprint fingerprint = Fingerprint.of(cells, null, settings.stepper());
        Study own = new Study(
                Site.idOf(fingerprint.cells()
                        + fingerprint.rule()
                        + fingerprint.setting()
                        + cells.states().bounds()
                        + entry.population),
                fingerprint);
        entry.study = studies.computeIfAbsent(own.id, id -> own);
        boolean isFirst = own.equals(entry.study);
        if (isFirst) {
            PatternOutput.write(cells, FileFormats.PNG, THUMBNAIL, site.resolve(Site.pictureOf(own)));
            own.hasPicture = true;
            own.hasData = PatternData.write(cells, own.id, site.resolve(Site.dataOf(own)));
        }
        // The claims come first, since the search for a fate may use up the time.
        Optional<Problem> unchecked = Problem.in(
                input.name(),
                Deadline.NONE,
                () -> BrokenClaims.in(file.pattern(), settings.stepper(), (fault, isFalse) -> {
                    note(entry, input, isFalse ? Concern.Kind.FALSE_CLAIM : Concern.Kind.UNCONFIRMED_CLAIM, fault);
                    problems.add(new Problem(Status.CHECK_FAILED, input.name() + ": " + fault, false));
                }));
        entry.hasUncheckedClaims = false;
        unchecked.ifPresent(cause -> {
            note(entry, input, Concern.Kind.UNCONFIRMED_CLAIM, cause.message());
            problems.add(cause);
        });
        if (isFirst) {
            own.failure = Problem.in(input.name(), Deadline.NONE, () -> analyse(own, cells, settings.stepper()))
                    .map(cause -> afterName(input, cause.message()));
        }
    }

    /** Without its words, and on the plane without its place, a pattern is the same in every file that holds it. */
    private static LifePattern bare(LifePattern pattern) {
        Rule rule = pattern.rule();
        return LifePattern.of(Cells.empty())
                .withRule(rule)
                .withGeneration(rule.strobes() ? pattern.generation().and(BigInteger.ONE) : BigInteger.ZERO)
                .withStates(
                        rule.board().isPresent() || rule.isTriangular()
                                ? pattern.states()
                                : pattern.states().movedTo(0, 0));
    }

    private void analyse(Study study, LifePattern pattern, Stepper stepper) {
        Analysis analysis = stepper.analyse(pattern, bound);
        study.analysis = Optional.of(analysis);
        study.values = AnalysisValues.of(analysis);
        if (analysis.fate() == Analysis.Fate.PERIODIC) {
            study.fingerprint = Fingerprint.of(pattern, analysis, stepper);
        }
    }
}
