package dev.lifekit.internal.task.catalogue;

import dev.lifekit.Analysis;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.formats.Format;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.check.golden.BrokenClaims;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.PatternOutput;
import dev.lifekit.internal.io.PictureOptions;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import java.io.IOException;
import java.math.BigInteger;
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

    private final CatalogueRequest request;
    private final Map<LifePattern, Analysis> recent = new LinkedHashMap<>();

    Surveyor(CatalogueRequest request) {
        this.request = request;
    }

    Outcome survey(Input input, Settings settings) {
        boolean hasOwnName = request.sources().names().size() > 1
                || input instanceof Input.Literal
                || input instanceof Input.Refused;
        Entry entry = new Entry(hasOwnName ? input.name() : ExactNames.withSlashes(input.relativePath()));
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
        PatternOutput.write(
                pattern,
                (WritableFormat) FileFormats.of(Format.PNG),
                THUMBNAIL,
                request.site().resolve(picture));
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
        Automaton automaton = Rules.of(pattern.rule());
        if (pattern.rule().board().isPresent() || automaton.isTriangular() || automaton instanceof RuleFile) {
            return stepper.analyse(pattern, request.bound());
        }
        LifePattern bare = LifePattern.of(Cells.empty())
                .withRule(pattern.rule())
                .withGeneration(pattern.generation())
                .withStates(Trees.toStates(Trees.of(pattern.states()).movedTo(BigInteger.ZERO, BigInteger.ZERO)));
        Analysis analysis = recall(bare).orElseGet(() -> stepper.analyse(bare, request.bound()));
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
