package dev.lifekit.maven;

import dev.lifekit.formats.Format;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Literals;
import dev.lifekit.internal.formats.input.Sources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.codehaus.plexus.util.StringUtils;

/** The {@code -Dlifekit.NAME} values that were typed beside a goal called by name. They win over the POM. */
final class TypedValues {
    private static final String PREFIX = "lifekit.";
    private static final Set<String> PATHS =
            Set.of("input", "output", "report", "actual", "expected", "rules", "stats", "plot");

    /** For each parameter, the others that it cannot go with. */
    private static final Map<String, List<String>> RIVALS = Map.of(
            "actual", List.of("expected", "method", "command"),
            "method", List.of("command", "actual"),
            "command", List.of("method", "actual"),
            "expected", List.of("actual"));

    private final Properties properties;
    private final Map<String, String> values = new HashMap<>();

    TypedValues(LifekitMojo called) {
        properties = called.session.getUserProperties();
        properties.stringPropertyNames().stream()
                .filter(property -> property.startsWith(PREFIX))
                .forEach(property -> values.put(property.substring(PREFIX.length()), properties.getProperty(property)));
        if (isGiven("input")) {
            resolvePaths(new Verbatim(called.session, called.call), called.module());
        }
    }

    /** With -f or -pl, Maven starts in another folder than the user's. An input that is only there is meant from there. */
    private void resolvePaths(Verbatim verbatim, Path startingModule) {
        Path input = Sources.path(verbatim.expand(text("input")));
        Path here = Path.of("").toAbsolutePath();
        Path base = Files.exists(here.resolve(input)) || !Files.exists(startingModule.resolve(input))
                ? here
                : startingModule;
        for (String name : PATHS) {
            if (isGiven(name) && !spellsPattern(name)) {
                String text = verbatim.expand(text(name));
                boolean isFolder = text.endsWith("/") || text.endsWith(File.separator);
                values.put(name, base.resolve(Sources.path(text)) + (isFolder ? "/" : ""));
            }
        }
    }

    Optional<Path> input() {
        return isGiven("input")
                ? Optional.of(Sources.path(text("input")).toAbsolutePath().normalize())
                : Optional.empty();
    }

    /** Whether the command itself has a property that skips goals, as opposed to a POM. */
    boolean asksToSkip() {
        return Stream.of(PREFIX + "skip", "skipTests", "maven.test.skip")
                .map(properties::getProperty)
                .anyMatch(Boolean::parseBoolean);
    }

    /** Whether a value was typed and is not empty. */
    boolean isGiven(String parameter) {
        return !text(parameter).isEmpty();
    }

    Set<String> names() {
        return values.keySet().stream().filter(this::isGiven).collect(Collectors.toSet());
    }

    /** Whether a pattern was typed in place of a file's name. */
    boolean spellsPattern(String parameter) {
        return Literals.isLiteral(text(parameter));
    }

    private String text(String parameter) {
        return values.getOrDefault(parameter, "");
    }

    /** With a typed file or folder, some parameters keep the POM's values, which tell whose files the input holds. */
    boolean leavesToPom(String parameter) {
        return isGiven("input")
                && !spellsPattern("input")
                && List.of("input", "includes", "excludes").contains(parameter);
    }

    /** The text that replaces the POM's value, if any does. An empty text takes the POM's value away. */
    Optional<String> override(String parameter, Execution execution) {
        boolean replaces =
                !leavesToPom(parameter) && (values.containsKey(parameter) || isContradicted(parameter, execution));
        return replaces ? Optional.of(text(parameter)) : Optional.empty();
    }

    /** A typed value also wins over a configured one of another name that it cannot go with. */
    private boolean isContradicted(String parameter, Execution execution) {
        return switch (parameter) {
            case "generations" -> isGiven("actual") && execution.sets("expected");
            case "to" -> {
                Optional<String> named =
                        Format.named(FileName.of(text("output")).extension()).map(Format::extension);
                Optional<Format> configured =
                        Optional.ofNullable(execution.value("to")).flatMap(Format::named);
                yield named.isPresent() && !named.equals(configured.map(Format::extension));
            }
            default -> RIVALS.getOrDefault(parameter, List.of()).stream().anyMatch(this::isGiven);
        };
    }

    /** The typed includes and excludes. */
    InputFilter filter() {
        return new InputFilter(
                List.of(StringUtils.split(text("includes"), ",")), List.of(StringUtils.split(text("excludes"), ",")));
    }
}
