package dev.lifekit.maven;

import java.util.Map;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** One run that a module's POM asks of a goal called by name, with the elements of its configuration by their names. */
record Execution(MavenProject module, String id, Kind kind, Map<String, Xpp3Dom> settings) {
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
        Xpp3Dom element = settings.get(parameter);
        String text = element == null ? module.getProperties().getProperty("lifekit." + parameter) : element.getValue();
        return text == null || text.isBlank() ? null : text;
    }

    boolean sets(String parameter) {
        return settings.containsKey(parameter) || value(parameter) != null;
    }
}
