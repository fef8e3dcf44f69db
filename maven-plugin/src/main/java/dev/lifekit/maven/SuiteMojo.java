package dev.lifekit.maven;

import java.util.Map;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What verify and update share. */
abstract class SuiteMojo extends LifekitMojo {
    /** How alike the cells must be: auto, exact, translation or symmetry. The default is auto. */
    @Parameter(property = "lifekit.match")
    @Nullable
    String match;

    @Override
    final String defaultInput() {
        return "src/test/life";
    }

    @Override
    void addOptions(Map<String, @Nullable Object> options) {
        options.put("match", match);
    }
}
