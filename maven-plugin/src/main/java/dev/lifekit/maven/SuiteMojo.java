package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.internal.testing.golden.Suite;
import java.nio.file.Path;
import java.util.function.Predicate;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What verify and update share. */
abstract class SuiteMojo extends ReadingMojo {
    /** How alike the cells must be: auto, exact, translation or symmetry. */
    @Parameter(property = "lifekit.match", defaultValue = "auto")
    @Nullable
    String match;

    SuiteMojo(CommandName goal) {
        super(goal);
    }

    @Override
    final String defaultInput() {
        return "src/test/life";
    }

    @Override
    final boolean findsInputs(Path source, Predicate<Path> selection) {
        return !Suite.find(sources(source, selection), null).cases().isEmpty();
    }
}
