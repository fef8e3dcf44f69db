package dev.lifekit.commands.play;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.save.Replacement;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.golden.BrokenClaims;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Reads and writes the console's files. */
public final class GameFiles {
    private final Settings settings;
    private final Consumer<Object> warnings;
    private final Set<Path> loaded = new HashSet<>();
    private final Set<LifePattern> asRead = new HashSet<>();

    public GameFiles(Settings settings, Consumer<Object> warnings) {
        this.settings = settings;
        this.warnings = warnings;
    }

    public LifePattern read(String name) throws IOException {
        Input input = find(name);
        ParsedPattern file = parse(input);
        LifePattern pattern = file.pattern();
        if (!file.isOverridden()) {
            asRead.add(pattern);
        }
        input.whole().path().map(Links::target).ifPresent(loaded::add);
        return pattern;
    }

    /** The cells of a pattern that is to be added to a game under some rule. */
    public States readPart(String name, Rule rule) throws IOException {
        ParsedPattern file = parse(find(name));
        if (file.states(Trait.RULE) && !file.pattern().rule().onPlane().equals(rule.onPlane())) {
            warnings.accept(
                    name + " was made for the rule " + file.pattern().rule().onPlane());
        }
        return file.pattern().withRule(rule.onPlane()).states();
    }

    private static Input find(String name) {
        Sources sources = new Sources(List.of(name), InputStream.nullInputStream(), any -> true);
        if (sources.hasFolder()) {
            throw new Refusal("expected a file, found the folder " + name);
        }
        return sources.expand(null).get(0);
    }

    private ParsedPattern parse(Input input) throws IOException {
        ParsedPattern file = input.read(settings.reading());
        file.warnings().forEach(warnings);
        return file;
    }

    /** Saving over a file that was loaded is editing it, so all else that it holds must stay. Returns what to tell the user. */
    public String save(LifePattern played, Path file) throws IOException {
        LifePattern pattern =
                asRead.contains(played) ? played : BrokenClaims.leftOutOf(played, settings.stepper(), warnings::accept);
        WritableFormat format = FileFormats.writableFor(file)
                .orElseThrow(
                        () -> new Refusal("expected an extension that names a format, such as .rle, found " + file));
        Set<Trait> lost;
        if (Files.isRegularFile(file) && loaded.contains(Links.target(file))) {
            OldFile old = new OldFile(file, PatternInput.read(file, settings.reading()));
            Replacement replacement = new Replacement(old, settings.reading(), settings.writing());
            lost = replacement
                    .write(pattern, replacement.formatByName(format), any -> {})
                    .lost();
        } else {
            PatternOutput.write(pattern, format, settings.writing(), file);
            lost = format.loses(pattern);
        }
        return "saved " + file
                + (lost.isEmpty()
                        ? ""
                        : ", without its "
                                + Words.list(lost.stream().map(Trait::toString).toList(), "and"));
    }
}
