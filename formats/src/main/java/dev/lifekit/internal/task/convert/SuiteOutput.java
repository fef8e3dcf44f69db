package dev.lifekit.internal.task.convert;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.check.Comparison;
import dev.lifekit.internal.check.golden.Golden;
import dev.lifekit.internal.check.golden.SharedFiles;
import dev.lifekit.internal.check.golden.Suite;
import dev.lifekit.internal.check.golden.SuiteFiles;
import dev.lifekit.internal.io.NamedWorld;
import dev.lifekit.internal.io.OldFile;
import dev.lifekit.internal.io.OwnFiles;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.PatternInput;
import dev.lifekit.internal.io.Replacement;
import dev.lifekit.internal.io.RuleFinder;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.UnreadableFile;
import dev.lifekit.internal.io.World;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.io.input.Folders;
import dev.lifekit.internal.io.input.Input;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.support.Refusal;
import dev.lifekit.internal.work.Settings;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Writes the stops of an evolution as a golden suite that verifies with no options, or as pictures named likewise. */
final class SuiteOutput implements Schedule.Stop {
    private final Input source;
    private final ParsedPattern parsed;
    private final WritableFormat format;
    private final Settings settings;
    /** The world is checked once, at the start and without its parity, which the input and a golden's name tell. */
    private final WriteOptions writing;

    private final OutputFiles files;
    private final boolean isTransformed;

    /** A path in the suite's folder, and the stem of the suite's files. */
    private final Path planned;

    private final String stem;
    private final SharedFiles sharedFiles = new SharedFiles(new Suite(List.of(), ""));

    /** Whether the goldens go beside the input, where those that are there already may hold the words of their owner. */
    private boolean isUsersOwnSuite;

    SuiteOutput(
            Input source,
            ParsedPattern parsed,
            Path planned,
            WritableFormat format,
            Settings settings,
            OutputFiles files,
            boolean isTransformed) {
        this.isTransformed = isTransformed;
        this.source = source;
        this.parsed = parsed;
        this.planned = planned;
        this.format = format;
        this.settings = settings;
        writing = settings.writing().withPositionStated(true).withNamed(NamedWorld.WHOLE);
        this.files = files;
        stem = format.isPicture()
                ? FileName.of(planned).stem()
                : SuiteFiles.stemOfInput(FileName.of(planned).stem());
    }

    /** Generation 0 becomes the suite's input. A golden's name carries its generation, so that is never lost. */
    @Override
    public void at(long generation, LifePattern pattern) throws IOException {
        if (generation > 0 || format.isPicture()) {
            writeGolden(ExactNames.sibling(planned, Golden.fileName(stem, generation, format)), pattern);
            return;
        }
        World.refuseToLose(
                pattern,
                format.loses(pattern.withGeneration(BigInteger.ZERO)),
                format,
                settings.writing().named());
        Path input = source.path().filter(this::isInputOfSuite).orElse(null);
        if (input == null) {
            writeInput(pattern);
        } else {
            requireNoOptions(input);
            refuseRivalsOf(input);
            isUsersOwnSuite = true;
        }
    }

    private static void refuseRivalsOf(Path input) {
        List<Path> rivals = SuiteFiles.rivalsOf(input);
        if (!rivals.isEmpty()) {
            throw new Refusal(ExactNames.of(rivals.get(0))
                    + " is in the way, as a second input; write the suite into another folder");
        }
    }

    private void writeGolden(Path file, LifePattern pattern) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) == 0 || !(isUsersOwnSuite || hasOtherWords(file, pattern))) {
            write(file, pattern, format);
            return;
        }
        ParsedPattern old = readGolden(file, pattern);
        boolean isStale = !Comparison.isRight(old, pattern, Match.AUTO);
        if (isStale) {
            sharedFiles.requireOwn(file);
            new Replacement(new OldFile(file, old), settings.reading(), writing)
                    .write(SuiteFiles.inPlaceOf(old.pattern(), pattern), format, any -> {});
        }
        files.note(file, isStale);
    }

    /** Whether a golden of an earlier run has been given words since. */
    private boolean hasOtherWords(Path golden, LifePattern pattern) throws IOException {
        try {
            return !format.isPicture()
                    && !pattern.comments()
                            .containsAll(readGolden(golden, pattern).pattern().comments());
        } catch (UnreadableFile e) {
            return false;
        }
    }

    private ParsedPattern readGolden(Path file, LifePattern result) throws IOException {
        return PatternInput.read(file, settings.reading().withoutOverrides().forResultUnder(result.rule()));
    }

    private boolean isInputOfSuite(Path file) {
        return Links.areSameFile(
                        file.toAbsolutePath().resolveSibling(""),
                        planned.toAbsolutePath().resolveSibling(""))
                && FileName.of(file).stem().equals(stem)
                && Folders.isPatternFile(file);
    }

    private void writeInput(LifePattern pattern) throws IOException {
        LifePattern input = SuiteFiles.selfContained(pattern);
        WritableFormat faithful = SuiteFiles.formatOfInput(input, format);
        Path file = ExactNames.sibling(planned, stem + "." + faithful.extension());
        refuseRivalsOf(file);
        write(file, input, faithful);
    }

    /** An input that lies in the folder is never changed, so it must already say what the options said. */
    private void requireNoOptions(Path input) throws IOException {
        boolean needsOptions = parsed.isOverridden() || isTransformed;
        if (settings.reading().format() != null || Rules.of(parsed.pattern().rule()) instanceof RuleFile) {
            try {
                ParsedPattern alone = PatternInput.read(
                        input, settings.reading().withoutOverrides().withRules(RuleFinder.NONE));
                needsOptions |= !alone.format().equals(parsed.format())
                        || !alone.pattern().rule().canStep()
                        || !Rules.of(alone.pattern().rule())
                                .getClass()
                                .equals(Rules.of(parsed.pattern().rule()).getClass());
            } catch (UnreadableFile withoutItsFormat) {
                needsOptions = true;
            }
        }
        if (needsOptions) {
            throw new Refusal(
                    "goldens beside it would not verify, since it does not itself give the format, rule, edges or place"
                            + " that were asked for; write the suite into another folder");
        }
    }

    private void write(Path file, LifePattern pattern, WritableFormat as) throws IOException {
        sharedFiles.requireOwn(file);
        OwnFiles.requireReplaceable(file, settings.reading());
        files.write(file, pattern, as, writing, Set.of(Trait.GENERATION));
    }
}
