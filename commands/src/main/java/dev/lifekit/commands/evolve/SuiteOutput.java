package dev.lifekit.commands.evolve;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.NamedWorld;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Folders;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.RuleFinder;
import dev.lifekit.internal.formats.save.OwnFiles;
import dev.lifekit.internal.formats.save.Replacement;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.compare.Comparison;
import dev.lifekit.internal.testing.golden.Golden;
import dev.lifekit.internal.testing.golden.SharedFiles;
import dev.lifekit.internal.testing.golden.Suite;
import dev.lifekit.internal.testing.golden.SuiteFiles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** Writes the stops of an evolution as a golden suite that verifies with no options, or as pictures named likewise. */
public final class SuiteOutput implements Schedule.Stop {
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

    public SuiteOutput(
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
            writeGolden(FileName.beside(planned, Golden.fileName(stem, generation, format)), pattern);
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
            throw new Refusal(rivals.get(0) + " is in the way, as a second input; write the suite into another folder");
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
        } catch (PatternFormatException e) {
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
        Path file = FileName.beside(planned, stem + "." + faithful.extension());
        refuseRivalsOf(file);
        write(file, input, faithful);
    }

    /** An input that lies in the folder is never changed, so it must already say what the options said. */
    private void requireNoOptions(Path input) throws IOException {
        boolean needsOptions = parsed.isOverridden() || isTransformed;
        if (settings.reading().format() != null
                || parsed.pattern().rule().ruleFile().isPresent()) {
            try {
                ParsedPattern alone = PatternInput.read(
                        input, settings.reading().withoutOverrides().withRules(RuleFinder.NONE));
                needsOptions |= !alone.format().equals(parsed.format())
                        || !alone.pattern().rule().canStep()
                        || !alone.pattern()
                                .rule()
                                .ruleFile()
                                .equals(parsed.pattern().rule().ruleFile());
            } catch (PatternFormatException withoutItsFormat) {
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
