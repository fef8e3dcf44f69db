package dev.lifekit.internal.testing.golden;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.NamedWorld;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.save.Replacement;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.compare.Comparison;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Brings the goldens of one case up to date, and creates those that are asked for. */
public final class Updater {
    /** What became of a golden. */
    public enum Change {
        CREATED,
        UPDATED,
        UNCHANGED,
        REMOVED,
        FAILED
    }

    public record Outcome(
            String file,
            Change change,
            List<Warning> warnings,
            @Nullable Problem problem) {
        /** The line that lists a change. */
        public Optional<String> announcement() {
            return change != Change.UNCHANGED && change != Change.FAILED
                    ? Optional.of(Words.lower(change) + " " + file)
                    : Optional.empty();
        }

        static Outcome failed(String file, Problem problem) {
            return new Outcome(file, Change.FAILED, List.of(), problem);
        }
    }

    /**
     * What all the cases of a run have in common.
     *
     * @param wanted the generations at which each input is to have a golden
     * @param prunes whether the goldens whose input is gone are removed
     */
    public record Terms(List<Long> wanted, boolean prunes, Match match, SharedFiles sharedFiles, Labels labels) {}

    /** What the user calls the options that set a rule and edges, such as {@code --rule}. */
    public record Labels(String rule, String edges) {}

    private static final String USE_USUAL = "replace it with an empty .rle file, and update again";

    private final Terms terms;
    private final Settings settings;
    private final Input source;
    private final ParsedPattern input;

    private Updater(Terms terms, Settings settings, Input source) throws IOException {
        this.terms = terms;
        this.settings = settings;
        this.source = source;
        input = source.read(settings.reading());
    }

    public static List<Outcome> update(Case testCase, Terms terms, Settings settings) {
        List<Golden> goldens = testCase.goldens();
        if (terms.prunes && testCase.inputs().isEmpty()) {
            return goldens.stream()
                    .map(golden -> Problem.attempt(
                            golden.label(),
                            () -> remove(golden, terms),
                            problem -> Outcome.failed(golden.label(), problem)))
                    .toList();
        }
        if (testCase.inputs().size() != 1) {
            String file = goldens.isEmpty() ? testCase.name() : goldens.get(0).label();
            Optional<String> fault = testCase.fault()
                    .or(() -> terms.wanted.stream()
                            .findAny()
                            .map(any -> "expected one input with this name, found "
                                    + testCase.inputs().size()));
            return fault.map(text -> Outcome.failed(file, Problem.badInput(file + ": " + text))).stream()
                    .toList();
        }
        Input input = testCase.inputs().get(0);
        return Problem.attempt(
                input.name(),
                settings.deadline(),
                () -> new Updater(terms, settings, input).updateAll(goldens),
                problem -> List.of(Outcome.failed(input.name(), problem)));
    }

    private static Outcome remove(Golden golden, Terms terms) throws IOException {
        requirePatternName(golden);
        terms.sharedFiles.requireOrphan(golden.file());
        Files.delete(golden.file());
        return new Outcome(golden.label(), Change.REMOVED, List.of(), null);
    }

    private List<Outcome> updateAll(List<Golden> existing) {
        List<Outcome> outcomes = new ArrayList<>();
        try (Timeline timeline = new Timeline(input.pattern(), settings.stepper())) {
            for (Golden golden : withWanted(existing)) {
                List<Warning> warnings = new ArrayList<>(outcomes.isEmpty() ? input.warnings() : List.of());
                outcomes.add(Problem.attempt(
                        golden.label(),
                        () -> new Outcome(
                                golden.label(),
                                updateOne(golden, timeline.at(golden.generations()), warnings),
                                warnings,
                                null),
                        problem -> Outcome.failed(golden.label(), problem)));
            }
        }
        return outcomes;
    }

    /** The goldens that there are and those that are to be created, in order of generation. */
    private List<Golden> withWanted(List<Golden> existing) {
        Path file = source.path().orElseThrow(() -> new Refusal("expected a file to keep goldens beside"));
        if (existing.isEmpty() && !terms.wanted.isEmpty() && Golden.isMisnamedAmong(file, terms.sharedFiles.listings)) {
            throw new Refusal(Golden.NAMING_RULE);
        }

        Set<Long> present = existing.stream().map(Golden::generations).collect(Collectors.toSet());
        List<Golden> goldens = new ArrayList<>(existing);
        for (long generations : terms.wanted) {
            if (!present.contains(generations)) {
                String name = Golden.fileName(FileName.of(file).stem(), generations, formatOfNew(generations));
                goldens.add(new Golden(FileName.beside(file, name), name, generations, false));
            }
        }
        goldens.sort(Comparator.comparingLong(Golden::generations));
        return goldens;
    }

    /** A board's golden is in the board's own format, if that can state the world. A later update then sees what it was made under. */
    private FileFormat formatOfNew(long generations) {
        LifePattern start = input.pattern();
        return start.rule().board().isPresent()
                        && !start.hasStates()
                        && input.format().spellsOutRows()
                        && input.format() instanceof WritableFormat own
                ? SuiteFiles.formatOfInput(
                        start.withGeneration(start.generation().add(BigInteger.valueOf(generations))), own)
                : FileFormats.RLE;
    }

    /** An empty file is a golden waiting to be filled. One that is damaged is left for its owner to look at. */
    private Change updateOne(Golden golden, LifePattern result, List<Warning> warnings) throws IOException {
        Path file = golden.file();
        // A golden's format is its owner's choice, and whatever it has no room for is known from the input.
        WriteOptions writing = settings.writing().withPositionStated(true).withNamed(NamedWorld.WHOLE);
        if (!Files.exists(file) || Files.size(file) == 0) {
            requireOurs(golden);
            LifePattern bare = SuiteFiles.withoutClaims(result).withComments(List.of());
            WritableFormat format = FileFormats.writableFor(file).orElse(FileFormats.RLE);
            if (terms.match == Match.EXACT && format.loses(bare).contains(Trait.POSITION)) {
                throw cannotMatch(format);
            }
            // Nothing else would tell a later update under which rule the golden was made.
            if (format.loses(bare).contains(Trait.RULE)
                    && !result.rule().onPlane().equals(input.ownRule().onPlane())) {
                throw new Refusal("left as it is, since " + format.name() + " cannot state the rule that "
                        + terms.labels.rule() + " gives; " + USE_USUAL);
            }
            PatternOutput.write(bare, format, writing, file);
            return Change.CREATED;
        }
        ParsedPattern old =
                PatternInput.read(file, settings.reading().withoutOverrides().forResultUnder(result.rule()));
        warnings.addAll(old.warnings());
        if (Comparison.isRight(old, result, terms.match)) {
            return Change.UNCHANGED;
        }
        requireOurs(golden);
        new MissingOption(source, input, settings, terms.match, terms.labels).check(old, golden.generations());
        if (!(old.format() instanceof WritableFormat format)) {
            throw new Refusal(
                    "left as it is, since lifekit cannot write " + old.format().name() + "; " + USE_USUAL);
        }
        new Replacement(new OldFile(file, old), settings.reading(), writing)
                .write(SuiteFiles.inPlaceOf(old.pattern(), result), format, back -> {
                    if (!Comparison.isRight(back, result, terms.match)) {
                        throw cannotMatch(format);
                    }
                });
        return Change.UPDATED;
    }

    private static Refusal cannotMatch(FileFormat format) {
        return new Refusal("left as it is, since as " + format.name()
                + " it cannot hold the position or the rule that a match needs; " + USE_USUAL);
    }

    private void requireOurs(Golden golden) {
        requirePatternName(golden);
        terms.sharedFiles.requireOwn(golden.file());
    }

    /** A file with an unknown extension is checked as a golden, but only its owner can say that it is one. */
    private static void requirePatternName(Golden golden) {
        if (!golden.wasNamed()
                && FileFormats.named(FileName.of(golden.file()).extension()).isEmpty()) {
            throw new Refusal(
                    "left as it is, since its extension is not a pattern's; to update it, name this very file");
        }
    }
}
