package dev.lifekit.maven;

import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** One run that a module's POM asks of a goal called by name. */
record Execution(MavenProject module, String id, Kind kind, Xpp3Dom configuration) {
    /** The id that Maven gives to a goal called by name with no {@code @id}. */
    static final String BY_NAME = "default-cli";

    enum Kind {
        /** An execution of the very goal that was called. */
        OWN,
        /** An execution of verify, which update follows. */
        FOLLOWED,
        /** The plugin's own configuration, in a module that has no execution of the goal. */
        PLUGIN_LEVEL
    }

    /** The text that the POM gives a parameter, in the configuration or else as a property. */
    @Nullable
    String value(String parameter) {
        Xpp3Dom element = configuration.getChild(parameter);
        String text = element == null || element.getValue() == null
                ? module.getProperties().getProperty("lifekit." + parameter)
                : element.getValue();
        return text == null || text.isBlank() ? null : text;
    }

    boolean sets(String parameter) {
        Xpp3Dom element = configuration.getChild(parameter);
        return value(parameter) != null || (element != null && element.getChildCount() > 0);
    }

    /** What the log calls it, such as {@code ships (default)}. */
    String label() {
        return label(module, id);
    }

    static String label(MavenProject module, String id) {
        return module.getArtifactId() + " (" + id + ")";
    }
}
