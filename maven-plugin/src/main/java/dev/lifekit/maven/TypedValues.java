package dev.lifekit.maven;

import dev.lifekit.formats.Format;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.Literals;
import dev.lifekit.internal.formats.input.Sources;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.codehaus.plexus.util.StringUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** The {@code -Dlifekit.NAME} values that were typed beside a goal called by name. They win over the POM. */
final class TypedValues {
    private static final Set<String> PATHS =
            Set.of("input", "output", "report", "actual", "expected", "rules", "stats", "plot");

    /** With a typed file or folder, these keep the POM's values, which tell whose files the input holds. */
    private static final Set<String> SELECTION = Set.of("input", "includes", "excludes");

    private final LifekitMojo called;
    private final Verbatim verbatim;

    /** The folder against which typed paths resolve, if an input was typed. Otherwise each module is their base. */
    private @Nullable Path base;

    @Nullable
    Path input;

    TypedValues(LifekitMojo called) {
        this.called = called;
        verbatim = new Verbatim(called.session, called.call);
        if (called.isTyped("input")) {
            // With -f or -pl, Maven starts in another folder than the user's. A path that is only there is meant from
            // there.
            Path typed = Sources.path(verbatim.expand(text("input")));
            boolean isInModule =
                    !Files.exists(typed) && Files.exists(called.module().resolve(typed));
            base = isInModule ? called.module() : Path.of("").toAbsolutePath();
            input = base.resolve(typed).normalize();
        }
    }

    /** Whether the command itself has a property that skips goals, as opposed to a POM. */
    boolean asksToSkip() {
        return Stream.of("lifekit.skip", "skipTests", "maven.test.skip")
                .map(called.session.getUserProperties()::getProperty)
                .anyMatch(Boolean::parseBoolean);
    }

    /** Whether a pattern was typed in place of a file's name. */
    boolean spellsInput() {
        return Literals.isLiteral(text("input"));
    }

    /** The typed includes or excludes, or if there are none some others. */
    List<String> patterns(String parameter, List<String> otherwise) {
        return called.isTyped(parameter) ? List.of(StringUtils.split(text(parameter), ",")) : otherwise;
    }

    /** A parameter's element. It has the typed value, or else the POM's, or else the expression of its property. */
    Xpp3Dom element(String name, @Nullable String property, Execution execution) {
        boolean selects = input != null && !spellsInput() && SELECTION.contains(name);
        Xpp3Dom element = new Xpp3Dom(name);
        if (!selects && (called.typed(name) != null || isContradicted(name, execution))) {
            element.setValue(called.isTyped(name) ? Verbatim.escape(resolved(name)) : null);
        } else if (execution.settings().containsKey(name)) {
            return new Xpp3Dom(execution.settings().get(name));
        } else if (!name.equals("generations") || execution.kind() != Execution.Kind.FOLLOWED) {
            element.setValue(selects ? execution.value(name) : property);
        }
        return element;
    }

    private String resolved(String parameter) {
        if (base == null || !PATHS.contains(parameter) || Literals.isLiteral(text(parameter))) {
            return text(parameter);
        }
        String path = verbatim.expand(text(parameter));
        return base.resolve(Sources.path(path)) + (path.endsWith("/") || path.endsWith(File.separator) ? "/" : "");
    }

    /** A typed value also wins over a configured one of another name that it cannot go with. */
    private boolean isContradicted(String parameter, Execution execution) {
        return switch (parameter) {
            case "actual" -> Stream.of("expected", "method", "command").anyMatch(called::isTyped);
            case "method", "command" -> Stream.of("actual", "method", "command").anyMatch(called::isTyped);
            case "expected" -> called.isTyped("actual");
            case "generations" -> called.isTyped("actual") && execution.sets("expected");
            case "to" -> {
                Optional<String> named = extensionOf(FileName.of(text("output")).extension());
                yield named.isPresent() && !named.equals(extensionOf(execution.value("to")));
            }
            default -> false;
        };
    }

    private static Optional<String> extensionOf(@Nullable String format) {
        return Optional.ofNullable(format).flatMap(Format::named).map(Format::extension);
    }

    private String text(String parameter) {
        return Objects.requireNonNullElse(called.typed(parameter), "");
    }
}
