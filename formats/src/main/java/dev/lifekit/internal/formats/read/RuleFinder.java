package dev.lifekit.internal.formats.read;

import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.formats.text.Decoder;
import dev.lifekit.internal.formats.text.Unpacker;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.OtherNotation;
import dev.lifekit.internal.rule.RuleFamilies;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.rule.RuleNames;
import dev.lifekit.internal.rule.UnknownRule;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the file that defines a rule. It looks only where it is told to: near the pattern, and then in the user's folder of rules. So a
 * result never depends on what else is installed.
 */
public final class RuleFinder {
    /** The finder that looks nowhere. */
    public static final RuleFinder NONE = new RuleFinder(List.of(), null);

    public static final String EXTENSION = "rule";

    private static final int MAX_BYTES = 64 << 20;

    /** A file's text, and what messages call it. */
    public record Source(String name, String text) {
        public static Source read(String name, InputStream in) throws IOException {
            try (in) {
                return new Source(
                        name, Decoder.decode(Unpacker.open(in, MAX_BYTES).readAllBytes()));
            }
        }
    }

    /** Somewhere to look. Its {@code toString} says where, as in "in rules". */
    public interface Place {
        Optional<Source> find(String fileName) throws IOException;
    }

    private record Folder(Path path) implements Place {
        /** The name must match in case, also on a disk that ignores it. */
        @Override
        public Optional<Source> find(String fileName) throws IOException {
            Path file = path.resolve(fileName);
            return Files.isRegularFile(file)
                            && file.toRealPath(LinkOption.NOFOLLOW_LINKS).endsWith(fileName)
                    ? Optional.of(Source.read(file.toString(), Files.newInputStream(file)))
                    : Optional.empty();
        }

        @Override
        public String toString() {
            return "in " + (path.toString().isEmpty() ? "the current folder" : path.toString());
        }
    }

    private final List<Place> places;

    /** The files that a run has parsed, so that a batch expands a table once. */
    private final @Nullable Map<Source, RuleFile> parsed;

    private RuleFinder(List<Place> places, @Nullable Map<Source, RuleFile> parsed) {
        this.places = places;
        this.parsed = parsed;
    }

    /** A finder for one run, which also looks in a folder if there is one. */
    public static RuleFinder under(Optional<Path> folder) {
        return new RuleFinder(folder.<Place>map(Folder::new).stream().toList(), new ConcurrentHashMap<>());
    }

    /** The user's folder of rules, if this finder has not yet been placed near a pattern. */
    public Optional<Path> folder() {
        return places.stream().findFirst().map(place -> ((Folder) place).path);
    }

    /** A copy that first looks in the folder of a file. */
    public RuleFinder beside(Path file) {
        return near(new Folder(file.resolveSibling("")));
    }

    public RuleFinder near(Place first) {
        List<Place> all = new ArrayList<>(List.of(first));
        all.addAll(places);
        return new RuleFinder(all, parsed);
    }

    /** The rule as its file defines it, if there is one. Otherwise it is as it was, but says where the file was sought. */
    public Rule resolve(String written, Rule rule) {
        if (!RuleFamilies.mayBeDefinedByFile(written, Rules.of(rule))) {
            return rule;
        }
        String name = RuleNames.isNickname(written) ? written : Rules.of(rule).toString();
        try {
            RuleFile file = find(name).orElse(null);
            if (file == null) {
                return rule.canStep() || OtherNotation.of(name).isPresent() ? rule : unknown(rule, notFound(name));
            }
            if (rule.canStep() && file.onlyColours()) {
                return file.obstacle().isEmpty() ? Rules.toRule(file, rule) : rule;
            }
            // Without its file, an output would step under the built-in rule of that name.
            RuleFile coloured = withSharedColours(file, name);
            return Rules.toRule(rule.canStep() ? coloured.embedded() : coloured, rule);
        } catch (IOException | LimitException e) {
            return unknown(
                    rule,
                    "cannot read " + fileName(name) + ": "
                            + (e instanceof IOException io ? IoErrors.reason(io) : e.getMessage()));
        }
    }

    /** Whether this finds the very file that defines a rule. */
    public boolean finds(Rule rule) {
        Rule found = resolve(rule.toString(), Rule.parse(rule.toString()));
        return found.ruleFile().isPresent() && !found.isRedefinedBy(rule);
    }

    private static Rule unknown(Rule rule, String reason) {
        Automaton automaton = Rules.of(rule);
        return Rules.toRule(new UnknownRule(automaton.toString(), automaton.states(), reason, false), rule);
    }

    private String notFound(String name) {
        List<String> sought = Stream.concat(
                        Stream.of("in the pattern"), places.stream().map(Place::toString))
                .distinct()
                .toList();
        return "found no " + fileName(name) + " " + Words.list(sought, "or") + "; name its folder with --rules"
                + RuleFamilies.suggestion(name);
    }

    /** No character is left that could make it a path. */
    private static String fileName(String name) {
        return name.replaceAll("[/\\\\:|]", "_") + "." + EXTENSION;
    }

    /** As in Golly, a file that has only colours gives those, and the search goes on. It is the answer if nothing better comes. */
    private Optional<RuleFile> find(String name) throws IOException {
        RuleFile colours = null;
        for (Place place : places) {
            Optional<RuleFile> file = place.find(fileName(name)).map(source -> parse(name, source));
            if (file.isPresent() && !file.get().onlyColours()) {
                return colours == null ? file : Optional.of(file.get().withColoursOf(colours));
            }
            if (file.isPresent() && colours == null) {
                colours = file.get();
            }
        }
        return Optional.ofNullable(colours);
    }

    private RuleFile parse(String name, Source source) {
        Function<Source, RuleFile> parse = each -> RuleFile.parse(name, each.text, each.name, 1);
        return parsed == null ? parse.apply(source) : parsed.computeIfAbsent(source, parse);
    }

    /** Rules such as {@code Worm-1040512} may leave their colours to {@code Worm-shared}. */
    private RuleFile withSharedColours(RuleFile file, String name) throws IOException {
        return !name.contains("-") || !file.colours().isEmpty()
                ? file
                : find(name.substring(0, name.lastIndexOf('-')) + "-shared")
                        .map(file::withColoursOf)
                        .orElse(file);
    }
}
