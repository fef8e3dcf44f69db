package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.configuration.PlexusConfiguration;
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

    Execution with(Xpp3Dom other) {
        return new Execution(module, id, kind, other);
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
        return module.getArtifactId() + " (" + id + ")";
    }

    /**
     * Has Maven configure a new Mojo, as it would in the module's own build. So expressions, properties, defaults and relative
     * paths all mean what they mean there.
     */
    LifekitMojo configure(LifekitMojo called, TypedValues typed) {
        // The current project belongs to the whole build, so it is set on a copy.
        MavenSession inModule = called.session.clone();
        inModule.setCurrentProject(module);
        MojoDescriptor goal = called.call.getMojoDescriptor();
        MojoExecution call = new MojoExecution(goal, id, MojoExecution.Source.CLI);
        call.setConfiguration(new Xpp3Dom("configuration"));
        for (PlexusConfiguration parameter : goal.getMojoConfiguration().getChildren()) {
            Xpp3Dom element = elementFor(parameter, typed);
            if (element.getAttributeNames().length > 0 || element.getValue() != null || element.getChildCount() > 0) {
                call.getConfiguration().addChild(element);
            }
        }
        try {
            LifekitMojo mojo = (LifekitMojo) called.plugins.getConfiguredMojo(Mojo.class, inModule, call);
            mojo.execution = this;
            mojo.typed = typed.names();
            return mojo;
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new BadRequest(label() + ": " + e.getMessage());
        }
    }

    /** A parameter's text is the typed value, or else the POM's, or else its property. */
    private Xpp3Dom elementFor(PlexusConfiguration parameter, TypedValues typed) {
        String name = parameter.getName();
        Optional<String> override = typed.override(name, this);
        Xpp3Dom configured = configuration.getChild(name);
        Xpp3Dom element = configured == null || override.isPresent() ? new Xpp3Dom(name) : new Xpp3Dom(configured);
        if (override.isPresent()) {
            element.setValue(override.get().isEmpty() ? null : Verbatim.escape(override.get()));
        } else if (typed.leavesToPom(name) && element.getChildCount() == 0) {
            element.setValue(value(name));
        } else if (element.getValue() == null || element.getValue().isEmpty()) {
            element.setValue(name.equals("generations") && kind == Kind.FOLLOWED ? null : parameter.getValue(null));
        }
        Optional.ofNullable(parameter.getAttribute("default-value", null))
                .ifPresent(value -> element.setAttribute("default-value", value));
        return element;
    }
}
