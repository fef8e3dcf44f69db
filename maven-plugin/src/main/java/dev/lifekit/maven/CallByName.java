package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import dev.lifekit.maven.Execution.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.Mojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugin.PluginConfigurationException;
import org.apache.maven.plugin.PluginContainerException;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.configuration.PlexusConfiguration;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Carries out a goal that was called by name, as in {@code mvn lifekit:verify}: it runs what the build would run, with the
 * typed values on top.
 *
 * <p>Maven runs a goal that needs no POM only once, on the first module, and gives it no execution's configuration. So
 * the Mojo that was {@code called} does none of the work, and has Maven make another for each execution.
 */
record CallByName(LifekitMojo called, TypedValues typed) {
    void execute() throws MojoExecutionException, MojoFailureException {
        List<? extends LifekitMojo> runs = typed.input != null && called instanceof ReadingMojo
                ? new TypedInput(this, typed.input).runs()
                : executions().stream().map(this::configure).toList();
        Map<String, Exception> failures = new LinkedHashMap<>();
        boolean worked = false;
        for (LifekitMojo run : runs) {
            if (called.hasPom()) {
                called.getLog().info(Escapes.line("--- " + called.goal() + " in " + run.label() + " ---"));
            }
            try {
                // One of several runs may be idle, unless a POM asked for it in so many words.
                worked |= run.executeHere(runs.size() > 1 && run.kind != Kind.OWN);
            } catch (MojoExecutionException | MojoFailureException e) {
                failures.put(run.label(), e);
            } catch (BadRequest e) {
                failures.put(run.label(), LifekitMojo.failure(e));
            } catch (RuntimeException e) {
                failures.put(run.label(), new MojoExecutionException(e.toString(), e));
            }
        }
        if (!failures.isEmpty()) {
            fail(failures);
        }
        if (!worked && !(typed.asksToSkip() && runs.stream().allMatch(LifekitMojo::isSkipped))) {
            throw new BadRequest(
                    called.goal() + " did nothing: every selected module was skipped, for the reasons above.");
        }
    }

    private List<Execution> executions() {
        Executions finder = new Executions(called);
        List<Execution> all = finder.in(called.session.getProjects());
        for (MavenProject module : called.session.getProjects()) {
            if (!finder.selectsById()
                    && all.stream().noneMatch(one -> one.module().equals(module))) {
                called.getLog().info("Skipped " + module.getArtifactId() + ": its executions are disabled.");
            }
        }
        if (called instanceof ConformMojo && called.isTyped("command")) {
            // A typed program is judged once, unless executions say how to judge it.
            List<Execution> own =
                    all.stream().filter(one -> one.kind() == Kind.OWN).toList();
            return own.isEmpty() ? List.of(finder.pluginLevel(called.project)) : own;
        }
        return all;
    }

    /** Maven fills the Mojo as in that module's own build, so expressions, defaults and relative paths mean the same. */
    LifekitMojo configure(Execution execution) {
        MojoExecution call =
                new MojoExecution(called.call.getMojoDescriptor(), execution.id(), MojoExecution.Source.CLI);
        call.setConfiguration(new Xpp3Dom("configuration"));
        for (PlexusConfiguration parameter :
                call.getMojoDescriptor().getMojoConfiguration().getChildren()) {
            Xpp3Dom element = typed.element(parameter.getName(), parameter.getValue(null), execution);
            String defaultValue = parameter.getAttribute("default-value", null);
            if (defaultValue != null) {
                element.setAttribute("default-value", defaultValue);
            }
            if (defaultValue != null || element.getValue() != null || element.getChildCount() > 0) {
                call.getConfiguration().addChild(element);
            }
        }
        // The current project belongs to the whole build, so it is set on a copy.
        MavenSession inModule = called.session.clone();
        inModule.setCurrentProject(execution.module());
        try {
            LifekitMojo run = (LifekitMojo) called.plugins.getConfiguredMojo(Mojo.class, inModule, call);
            // Maven asks for every Mojo back, and ours hold nothing that it would dispose of.
            called.plugins.releaseMojo(run, call);
            run.kind = execution.kind();
            run.pomSets = execution::sets;
            return run;
        } catch (PluginConfigurationException | PluginContainerException e) {
            throw new BadRequest(execution.module().getArtifactId() + " (" + execution.id() + "): " + e.getMessage());
        }
    }

    private void fail(Map<String, Exception> failures) throws MojoExecutionException, MojoFailureException {
        StringBuilder all = new StringBuilder(
                called.goal() + " failed in " + Words.list(List.copyOf(failures.keySet()), "and") + ".");
        failures.forEach((label, cause) -> all.append("\n" + label + ": " + cause.getMessage()));
        String message = called.hasPom()
                ? all.toString()
                : failures.values().iterator().next().getMessage();
        for (Exception cause : failures.values()) {
            if (cause instanceof MojoExecutionException) {
                throw new MojoExecutionException(message, cause);
            }
        }
        throw new MojoFailureException(message);
    }
}
