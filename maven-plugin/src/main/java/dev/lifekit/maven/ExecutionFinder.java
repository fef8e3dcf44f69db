package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.maven.Execution.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Reads from the modules' POMs which executions a goal called by name stands for. Maven has already applied profiles,
 * inheritance and plugin management to each module, and has merged the plugin's configuration into that of each execution.
 */
final class ExecutionFinder {
    private final LifekitMojo called;
    private final String goal;
    private final String pluginKey;

    ExecutionFinder(LifekitMojo called) {
        this.called = called;
        goal = called.call.getGoal();
        pluginKey = called.call.getMojoDescriptor().getPluginDescriptor().getPluginLookupKey();
    }

    /** Whether the goal was called as {@code goal@id}. */
    boolean selectsById() {
        return !called.executionId.equals(Execution.BY_NAME);
    }

    /** The executions in the order of the modules. */
    List<Execution> in(Collection<MavenProject> modules) {
        if (selectsById()) {
            return withCalledId(modules);
        }
        List<Execution> executions = new ArrayList<>();
        for (MavenProject module : modules) {
            if (!executions.addAll(allIn(module))) {
                called.getLog().info("Skipped " + module.getArtifactId() + ": its executions are disabled.");
            }
        }
        return executions;
    }

    /** The plugin's configuration in a module, or that of {@code default-cli} if there is one, as Maven would give it. */
    Execution pluginLevel(MavenProject module) {
        Plugin plugin = declaredOrManaged(module);
        PluginExecution byName = plugin.getExecutionsAsMap().get(Execution.BY_NAME);
        return new Execution(module, Execution.BY_NAME, Kind.PLUGIN_LEVEL, settings(byName == null ? plugin : byName));
    }

    /** An execution that no selected module's build runs is there to be called by its id, so then it is taken as well. */
    private List<Execution> withCalledId(Collection<MavenProject> modules) {
        List<Execution> enabled = new ArrayList<>();
        List<Execution> dormant = new ArrayList<>();
        for (MavenProject module : modules) {
            PluginExecution one = declaredOrManaged(module).getExecutionsAsMap().get(called.executionId);
            if (one != null && (hasGoal(one) || one.getGoals().isEmpty())) {
                (module.getPlugin(pluginKey) != null && isEnabled(one) ? enabled : dormant).add(execution(module, one));
            }
        }
        if (enabled.isEmpty() && dormant.isEmpty()) {
            throw new BadRequest(
                    "no selected module has an execution of " + goal + " with the id " + called.executionId);
        }
        return enabled.isEmpty() ? dormant : enabled;
    }

    private List<Execution> allIn(MavenProject module) {
        Plugin plugin = Objects.requireNonNullElseGet(module.getPlugin(pluginKey), Plugin::new);
        PluginExecution byName = plugin.getExecutionsAsMap().get(Execution.BY_NAME);
        List<PluginExecution> declared = plugin.getExecutions().stream()
                .filter(one -> hasGoal(one) && !one.equals(byName))
                .toList();
        if (declared.isEmpty()) {
            return List.of(byName != null && hasGoal(byName) ? execution(module, byName) : pluginLevel(module));
        }
        // The executions of verify come last, so that after an update the goldens are as the build wants them.
        List<Execution> executions = declared.stream()
                .filter(this::isEnabled)
                .map(one -> execution(module, one))
                .sorted(Comparator.comparing(Execution::kind))
                .toList();
        return byName == null || !isEnabled(byName)
                ? executions
                : withDefaultCli(executions, execution(module, byName), settings(plugin));
    }

    /**
     * What {@code default-cli} adds to the plugin's configuration applies on top of each execution. If it names an input, it
     * applies only to the executions that read that input, and is a run of its own if there are none.
     */
    private List<Execution> withDefaultCli(List<Execution> executions, Execution byName, Xpp3Dom pluginLevel) {
        Xpp3Dom added = without(byName.configuration(), one -> one.equals(pluginLevel.getChild(one.getName())));
        boolean hasInput = added.getChild("input") != null;
        Predicate<Execution> isMeant = one -> !hasInput || input(one).equals(input(byName));
        return Stream.concat(
                        hasInput && executions.stream().noneMatch(isMeant) ? Stream.of(byName) : Stream.of(),
                        executions.stream()
                                .map(one -> isMeant.test(one)
                                        ? one.with(Xpp3Dom.mergeXpp3Dom(new Xpp3Dom(added), one.configuration()))
                                        : one))
                .toList();
    }

    private Path input(Execution execution) {
        String usual = called instanceof ReadingMojo reader ? reader.defaultInput() : "";
        Path module = execution.module().getBasedir().toPath();
        return module.resolve(Objects.requireNonNullElse(execution.value("input"), usual))
                .normalize();
    }

    /** Generations mean something else to each goal, so those that were set for another goal do not carry over. */
    private Execution execution(MavenProject module, PluginExecution declared) {
        if (declared.getGoals().isEmpty() || declared.getGoals().contains(goal)) {
            return new Execution(module, declared.getId(), Kind.OWN, settings(declared));
        }
        Xpp3Dom rest = without(settings(declared), element -> element.getName().equals("generations"));
        return new Execution(module, declared.getId(), hasGoal(declared) ? Kind.FOLLOWED : Kind.PLUGIN_LEVEL, rest);
    }

    private boolean hasGoal(PluginExecution execution) {
        return execution.getGoals().contains(goal)
                || (goal.equals("update") && execution.getGoals().contains("verify"));
    }

    /**
     * The usual way to disable an execution is the phase {@code none}, but any name that is no phase does the same. Maven 4
     * lets a phase say where in it to run, as in {@code after:test[100]}.
     */
    private boolean isEnabled(PluginExecution execution) {
        return execution.getPhase() == null
                || called.lifecycles.get(execution.getPhase().replaceAll("^(?:before|at|after):|\\[.*]$", "")) != null;
    }

    private Plugin declaredOrManaged(MavenProject module) {
        return Optional.ofNullable(module.getPlugin(pluginKey))
                .or(() -> Optional.ofNullable(module.getPluginManagement())
                        .map(managed -> managed.getPluginsAsMap().get(pluginKey)))
                .orElseGet(Plugin::new);
    }

    private static Xpp3Dom settings(ConfigurationContainer holder) {
        return Objects.requireNonNullElse((Xpp3Dom) holder.getConfiguration(), new Xpp3Dom("configuration"));
    }

    private static Xpp3Dom without(Xpp3Dom configuration, Predicate<Xpp3Dom> isLeftOut) {
        Xpp3Dom rest = new Xpp3Dom("configuration");
        Stream.of(configuration.getChildren())
                .filter(isLeftOut.negate())
                .map(Xpp3Dom::new)
                .forEach(rest::addChild);
        return rest;
    }
}
