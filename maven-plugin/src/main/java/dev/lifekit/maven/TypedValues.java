package dev.lifekit.maven;

import dev.lifekit.formats.Format;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Literals;
import dev.lifekit.internal.formats.input.Sources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoExecution;
import org.jspecify.annotations.Nullable;

/** The {@code -Dlifekit.NAME} values that were typed beside a goal called by name. They win over the POM. */
final class TypedValues {
    private static final String PREFIX = "lifekit.";
    private static final Set<String> PATHS =
            Set.of("input", "output", "report", "actual", "expected", "rules", "stats", "plot");

    private final Map<String, String> values = new HashMap<>();
    private final @Nullable Path input;
    private final boolean asksToSkip;

    TypedValues(MavenSession session, MojoExecution call, Path startingModule) {
        for (String property : session.getUserProperties().stringPropertyNames()) {
            if (property.startsWith(PREFIX)) {
                values.put(
                        property.substring(PREFIX.length()),
                        session.getUserProperties().getProperty(property));
            }
        }
        asksToSkip = Stream.of(PREFIX + "skip", "skipTests", "maven.test.skip")
                .map(session.getUserProperties()::getProperty)
                .anyMatch(Boolean::parseBoolean);
        if (!isGiven("input")) {
            input = null;
            return;
        }
        // With -f or -pl, Maven starts in another folder than the user's. A
        // path that is only there is meant from there.
        Verbatim verbatim = new Verbatim(session, call);
        Path typed = Sources.path(verbatim.expand(text("input")));
        Path here = Path.of("").toAbsolutePath();
        Path base = Files.exists(here.resolve(typed)) || !Files.exists(startingModule.resolve(typed))
                ? here
                : startingModule;
        input = base.resolve(typed).normalize();
        for (String name : PATHS) {
            if (isGiven(name) && !spellsPattern(name)) {
                String text = verbatim.expand(text(name));
                boolean isFolder = text.endsWith("/") || text.endsWith(File.separator);
                values.put(name, base.resolve(Sources.path(text)) + (isFolder ? "/" : ""));
            }
        }
    }

    Optional<Path> input() {
        return Optional.ofNullable(input);
    }

    /** Whether the command itself has a property that skips goals, as opposed to a POM. */
    boolean asksToSkip() {
        return asksToSkip;
    }

    /** Whether a value was typed and is not empty. */
    boolean isGiven(String parameter) {
        return !text(parameter).isEmpty();
    }

    /** Whether a pattern was typed in place of a file's name. */
    boolean spellsPattern(String parameter) {
        return Literals.isLiteral(text(parameter));
    }

    private String text(String parameter) {
        return values.getOrDefault(parameter, "");
    }

    /** The text that replaces the POM's value, if any does. An empty text takes the POM's value away. */
    Optional<String> override(String parameter, Execution execution) {
        return Optional.ofNullable(values.get(parameter))
                .or(() -> isContradicted(parameter, execution) ? Optional.of("") : Optional.empty());
    }

    /** A typed value also wins over a configured one of another name that it cannot go with. */
    private boolean isContradicted(String parameter, Execution execution) {
        return switch (parameter) {
            case "actual" -> isGiven("expected") || isGiven("method") || isGiven("command");
            case "method" -> isGiven("command") || isGiven("actual");
            case "command" -> isGiven("method") || isGiven("actual");
            case "expected" -> isGiven("actual");
            case "generations" -> isGiven("actual") && execution.value("expected") != null;
            case "to" -> {
                String output = text("output");
                Optional<String> named =
                        Format.named(FileName.of(output).extension()).map(Format::extension);
                yield named.isPresent()
                        && !named.equals(Optional.ofNullable(execution.value("to"))
                                .flatMap(Format::named)
                                .map(Format::extension));
            }
            default -> false;
        };
    }

    /** The typed includes and excludes. */
    InputFilter filter() {
        return new InputFilter(list("includes"), list("excludes"));
    }

    private List<String> list(String parameter) {
        return Arrays.stream(text(parameter).split(",", -1))
                .filter(pattern -> !pattern.isBlank())
                .toList();
    }
}
