package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.maven.Execution.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.PluginManagement;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/**
 * Reads from the modules' POMs which executions a goal called by name stands for.
 *
 * <p>Maven has already applied profiles, inheritance and plugin management to each module, and has merged the plugin's
 * configuration into that of each execution.
 */
final class ExecutionFinder {
    private final String pluginKey;
    private final String goal;
    private final String calledId;
    private final String defaultInput;
    private final Predicate<String> isPhase;

    ExecutionFinder(MojoExecution call, String defaultInput, Predicate<String> isPhase) {
        pluginKey = call.getMojoDescriptor().getPluginDescriptor().getPluginLookupKey();
        goal = call.getGoal();
        calledId = call.getExecutionId();
        this.defaultInput = defaultInput;
        this.isPhase = isPhase;
    }

    /** Whether the goal was called as {@code goal@id}. */
    boolean selectsById() {
        return !calledId.equals(Execution.BY_NAME);
    }

    /** The executions in the order of the modules. A module whose executions are all disabled has none. */
    List<Execution> in(List<MavenProject> modules) {
        return selectsById()
                ? withCalledId(modules)
                : modules.stream().flatMap(module -> allIn(module).stream()).toList();
    }

    /** The plugin's configuration in a module, or that of {@code default-cli} if there is one, as Maven would give it. */
    Execution pluginLevel(MavenProject module) {
        Plugin plugin = declaredOrManaged(module);
        PluginExecution byName = withId(plugin, Execution.BY_NAME).orElse(null);
        return new Execution(
                module,
                Execution.BY_NAME,
                Kind.PLUGIN_LEVEL,
                copy(byName == null ? plugin.getConfiguration() : byName.getConfiguration()));
    }

    /** An execution that no selected module's build runs is there to be called by its id, so then it is taken as well. */
    private List<Execution> withCalledId(List<MavenProject> modules) {
        List<Execution> enabled = new ArrayList<>();
        List<Execution> dormant = new ArrayList<>();
        for (MavenProject module : modules) {
            withId(declaredOrManaged(module), calledId)
                    .filter(one -> hasGoal(one) || one.getGoals().isEmpty())
                    .ifPresent(one -> (module.getPlugin(pluginKey) != null && isEnabled(one) ? enabled : dormant)
                            .add(execution(module, one)));
        }
        if (enabled.isEmpty() && dormant.isEmpty()) {
            throw new BadRequest("no selected module has an execution of " + goal + " with the id " + calledId);
        }
        return enabled.isEmpty() ? dormant : enabled;
    }

    private List<Execution> allIn(MavenProject module) {
        Plugin plugin = Objects.requireNonNullElseGet(module.getPlugin(pluginKey), Plugin::new);
        PluginExecution byName = withId(plugin, Execution.BY_NAME).orElse(null);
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
        if (byName == null || !isEnabled(byName)) {
            return executions;
        }
        // Generations mean something else to each goal, so those that were set for another goal do not carry over.
        boolean isForThisGoal = byName.getGoals().isEmpty() || byName.getGoals().contains(goal);
        Xpp3Dom configuration = copy(byName.getConfiguration());
        return withDefaultCli(
                executions,
                new Execution(
                        module,
                        Execution.BY_NAME,
                        byName.getGoals().contains(goal) ? Kind.OWN : Kind.PLUGIN_LEVEL,
                        isForThisGoal ? configuration : withoutGenerations(configuration)),
                copy(plugin.getConfiguration()));
    }

    /**
     * What {@code default-cli} adds to the plugin's configuration applies on top of each execution. If it names an input,
     * it applies only to the executions that read that input, and is a run of its own if there are none.
     */
    private List<Execution> withDefaultCli(List<Execution> executions, Execution byName, Xpp3Dom pluginLevel) {
        Xpp3Dom added = copy(null);
        for (Xpp3Dom element : byName.configuration().getChildren()) {
            if (!element.equals(pluginLevel.getChild(element.getName()))) {
                added.addChild(new Xpp3Dom(element));
            }
        }
        Predicate<Execution> isMeant =
                one -> added.getChild("input") == null || input(one).equals(input(byName));
        List<Execution> result = new ArrayList<>();
        if (added.getChild("input") != null && executions.stream().noneMatch(isMeant)) {
            result.add(byName);
        }
        for (Execution one : executions) {
            result.add(
                    isMeant.test(one)
                            ? new Execution(
                                    one.module(),
                                    one.id(),
                                    one.kind(),
                                    Xpp3Dom.mergeXpp3Dom(new Xpp3Dom(added), one.configuration()))
                            : one);
        }
        return result;
    }

    private Path input(Execution execution) {
        return execution
                .module()
                .getBasedir()
                .toPath()
                .resolve(Objects.requireNonNullElse(execution.value("input"), defaultInput))
                .normalize();
    }

    private Execution execution(MavenProject module, PluginExecution declared) {
        Xpp3Dom configuration = copy(declared.getConfiguration());
        if (!isFollowed(declared) || declared.getGoals().contains(goal)) {
            return new Execution(module, declared.getId(), Kind.OWN, configuration);
        }
        // To verify, generations dates the expected file. To update, it would be an order to create goldens.
        return new Execution(module, declared.getId(), Kind.FOLLOWED, withoutGenerations(configuration));
    }

    private static Xpp3Dom withoutGenerations(Xpp3Dom configuration) {
        Xpp3Dom rest = copy(null);
        for (Xpp3Dom element : configuration.getChildren()) {
            if (!element.getName().equals("generations")) {
                rest.addChild(element);
            }
        }
        return rest;
    }

    private boolean hasGoal(PluginExecution execution) {
        return execution.getGoals().contains(goal) || isFollowed(execution);
    }

    private boolean isFollowed(PluginExecution execution) {
        return goal.equals("update") && execution.getGoals().contains("verify");
    }

    /**
     * The usual way to disable an execution is the phase {@code none}, but any name that is no phase does the same. Maven 4 lets a
     * phase say where in it to run, as in {@code after:test[100]}.
     */
    private boolean isEnabled(PluginExecution execution) {
        return execution.getPhase() == null
                || isPhase.test(execution.getPhase().replaceAll("^(?:before|at|after):|\\[.*]$", ""));
    }

    private Plugin declaredOrManaged(MavenProject module) {
        Plugin declared = module.getPlugin(pluginKey);
        PluginManagement management = module.getPluginManagement();
        return declared != null
                ? declared
                : management == null
                        ? new Plugin()
                        : management.getPluginsAsMap().getOrDefault(pluginKey, new Plugin());
    }

    private static Optional<PluginExecution> withId(Plugin plugin, String id) {
        return plugin.getExecutions().stream()
                .filter(execution -> id.equals(execution.getId()))
                .findFirst();
    }

    private static Xpp3Dom copy(@Nullable Object configuration) {
        return configuration == null ? new Xpp3Dom("configuration") : new Xpp3Dom((Xpp3Dom) configuration);
    }
}
