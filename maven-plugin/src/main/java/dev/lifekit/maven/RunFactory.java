package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.plugin.descriptor.MojoDescriptor;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Has Maven configure a new Mojo for an execution, as it would in that module's own build. So expressions, properties,
 * defaults and relative paths all mean what they mean there.
 */
final class RunFactory implements AutoCloseable {
    /** With a typed file or folder, these keep the POM's values, which tell whose files the input holds. */
    private static final Set<String> SELECTION = Set.of("input", "includes", "excludes");

    private final MavenPluginManager plugins;
    private final MavenSession session;
    private final MojoDescriptor goal;
    private final TypedValues typed;
    private final List<Runnable> releases = new ArrayList<>();

    RunFactory(MavenPluginManager plugins, MavenSession session, MojoDescriptor goal, TypedValues typed) {
        this.plugins = plugins;
        this.session = session;
        this.goal = goal;
        this.typed = typed;
    }

    Run create(Execution execution) {
        // The current project belongs to the whole build, so it is set on a copy.
        MavenSession inModule = session.clone();
        inModule.setCurrentProject(execution.module());
        MojoExecution call = new MojoExecution(goal, execution.id(), MojoExecution.Source.CLI);
        call.setConfiguration(configuration(execution));
        try {
            LifekitMojo mojo = (LifekitMojo) plugins.getConfiguredMojo(Mojo.class, inModule, call);
            releases.add(() -> plugins.releaseMojo(mojo, call));
            mojo.adapt(execution, typed);
            return new Run(execution, mojo);
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new BadRequest(execution.label() + ": " + e.getMessage());
        }
    }

    /** Gives each parameter of the goal an element, whose text is the typed value, the POM's, or the parameter's property. */
    private Xpp3Dom configuration(Execution execution) {
        Xpp3Dom configuration = new Xpp3Dom("configuration");
        for (PlexusConfiguration parameter : goal.getMojoConfiguration().getChildren()) {
            String name = parameter.getName();
            Xpp3Dom configured = execution.configuration().getChild(name);
            Xpp3Dom element = configured == null ? new Xpp3Dom(name) : new Xpp3Dom(configured);
            boolean selects = typed.input().isPresent() && !typed.spellsPattern("input") && SELECTION.contains(name);
            Optional<String> override = selects ? Optional.empty() : typed.override(name, execution);
            if (override.isPresent()) {
                element = new Xpp3Dom(name);
                element.setValue(override.get().isEmpty() ? null : Verbatim.escape(override.get()));
            } else if (selects && element.getChildCount() == 0) {
                element.setValue(execution.value(name));
            } else if (element.getValue() == null || element.getValue().isEmpty()) {
                boolean isWithheld = name.equals("generations") && execution.kind() == Execution.Kind.FOLLOWED;
                element.setValue(isWithheld ? null : parameter.getValue(null));
            }
            String defaultValue = parameter.getAttribute("default-value", null);
            if (defaultValue != null) {
                element.setAttribute("default-value", defaultValue);
            }
            if (defaultValue != null || element.getValue() != null || element.getChildCount() > 0) {
                configuration.addChild(element);
            }
        }
        return configuration;
    }

    @Override
    public void close() {
        releases.forEach(Runnable::run);
    }
}
