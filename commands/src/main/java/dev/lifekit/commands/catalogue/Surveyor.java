package dev.lifekit.commands.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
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
import dev.lifekit.internal.testing.golden.BrokenClaims;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes the entry of one input: reads it, draws it, checks its claims and analyses it, all within one time limit. */
final class Surveyor {
    private static final WriteOptions THUMBNAIL =
            WriteOptions.STANDARD.withPicture(new PictureOptions(0, 96, Optional.empty(), 1));

    /** The files of one pattern in several formats come one after another, so few answers need to be remembered. */
    private static final int REMEMBERED = 32;

    /** An entry, and the problems that count towards the exit code. */
    record Outcome(Entry entry, List<Problem> problems) {}

    private final Path site;
    private final long bound;
    private final boolean hasSeveralSources;
    private final Map<LifePattern, Analysis> recent = new LinkedHashMap<>();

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
        String whole = input.whole().name();
        boolean namesFile = message.startsWith(whole) && input.equals(input.whole());
        entry.concerns.add(
                new Concern(kind, entry.file + (namesFile ? message.substring(whole.length()) : ": " + message)));
    }

    private void fill(Entry entry, Input input, Settings settings, List<Problem> problems) throws IOException {
        ParsedPattern file = input.read(settings.reading());
        file.warnings().forEach(warning -> note(entry, input, Concern.Kind.WARNING, warning.toString()));
        entry.describe(file);
        LifePattern pattern = file.pattern();
        String picture = Site.pictureOf(entry);
        PatternOutput.write(pattern, FileFormats.PNG, THUMBNAIL, site.resolve(picture));
        entry.picture = picture;
        // If the analysis fails, the pattern can still be compared with others as it stands.
        entry.fingerprint = Fingerprint.of(pattern, null, settings.stepper());
        // The claims come first, since the search for a fate may use up the time.
        BrokenClaims.in(pattern, settings.stepper(), (fault, isFalse) -> {
            note(entry, input, isFalse ? Concern.Kind.FALSE_CLAIM : Concern.Kind.UNCONFIRMED_CLAIM, fault);
            problems.add(new Problem(Status.CHECK_FAILED, input.name() + ": " + fault, false));
        });
        entry.hasUncheckedClaims = false;
        entry.analysis = analyse(pattern, settings.stepper());
        if (entry.analysis.fate() == Analysis.Fate.PERIODIC) {
            entry.fingerprint = Fingerprint.of(pattern, entry.analysis, settings.stepper());
        }
    }

    private Analysis analyse(LifePattern pattern, Stepper stepper) {
        Rule rule = pattern.rule();
        if (rule.board().isPresent() || rule.isTriangular() || rule.ruleFile().isPresent()) {
            return stepper.analyse(pattern, bound);
        }
        LifePattern bare = LifePattern.of(Cells.empty())
                .withRule(pattern.rule())
                .withGeneration(pattern.generation())
                .withStates(pattern.states().movedTo(0, 0));
        Analysis analysis = recall(bare).orElseGet(() -> stepper.analyse(bare, bound));
        remember(bare, analysis);
        return analysis;
    }

    private synchronized Optional<Analysis> recall(LifePattern pattern) {
        return Optional.ofNullable(recent.get(pattern));
    }

    private synchronized void remember(LifePattern pattern, Analysis analysis) {
        recent.put(pattern, analysis);
        if (recent.size() > REMEMBERED) {
            recent.remove(recent.keySet().iterator().next());
        }
    }
}
