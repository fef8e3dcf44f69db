package dev.lifekit.maven;

import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.maven.Execution.Kind;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.PluginManagement;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.StringUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/**
 * Reads from the POMs which executions a goal called by name stands for. Maven has already applied profiles, inheritance and
 * plugin management, and has merged the plugin's configuration into that of each execution.
 */
record Executions(LifekitMojo called) {
    /** The id that Maven gives to a goal called with no {@code @id}. */
    private static final String BY_NAME = "default-cli";

    boolean selectsById() {
        return !called.executionId.equals(BY_NAME);
    }

    List<Execution> in(List<MavenProject> modules) {
        return selectsById()
                ? withCalledId(modules)
                : modules.stream().flatMap(module -> allIn(module).stream()).toList();
    }

    /** What Maven itself would run: {@code default-cli}, or else the plugin's own configuration. */
    Execution pluginLevel(MavenProject module) {
        PluginExecution byName = plugin(module).getExecutionsAsMap().get(BY_NAME);
        return byName != null && hasGoal(byName)
                ? execution(module, byName)
                : new Execution(module, BY_NAME, Kind.PLUGIN_LEVEL, settings(byName == null ? plugin(module) : byName));
    }

    /** An execution that no selected module's build runs is there to be called by its id, so then it is taken as well. */
    private List<Execution> withCalledId(List<MavenProject> modules) {
        List<Execution> enabled = new ArrayList<>();
        List<Execution> dormant = new ArrayList<>();
        for (MavenProject module : modules) {
            PluginExecution one = plugin(module).getExecutionsAsMap().get(called.executionId);
            if (one != null && (hasGoal(one) || one.getGoals().isEmpty())) {
                (module.getPlugin(key()) != null && isEnabled(one) ? enabled : dormant).add(execution(module, one));
            }
        }
        if (enabled.isEmpty() && dormant.isEmpty()) {
            throw new BadRequest(
                    "no selected module has an execution of " + goal() + " with the id " + called.executionId);
        }
        return enabled.isEmpty() ? dormant : enabled;
    }

    private List<Execution> allIn(MavenProject module) {
        List<PluginExecution> declared = plugin(module).getExecutions().stream()
                .filter(one -> hasGoal(one) && !one.getId().equals(BY_NAME))
                .toList();
        if (declared.isEmpty() || module.getPlugin(key()) == null) {
            return List.of(pluginLevel(module));
        }
        // The executions of verify come last, so that after an update the goldens are as the build wants them.
        List<Execution> executions = declared.stream()
                .filter(this::isEnabled)
                .map(one -> execution(module, one))
                .sorted(Comparator.comparing(Execution::kind))
                .toList();
        PluginExecution byName = plugin(module).getExecutionsAsMap().get(BY_NAME);
        if (byName == null || !isEnabled(byName)) {
            return executions;
        }
        // What default-cli adds goes on top of each execution. With an input, it is only for those that read that
        // input.
        Execution top = execution(module, byName);
        Map<String, Xpp3Dom> added = new HashMap<>(top.settings());
        settings(plugin(module)).forEach(added::remove);
        List<Execution> meant = executions.stream()
                .filter(one -> !added.containsKey("input") || input(one).equals(input(top)))
                .toList();
        meant.forEach(one -> one.settings().putAll(added));
        return meant.isEmpty() && added.containsKey("input")
                ? Stream.concat(Stream.of(top), executions.stream()).toList()
                : executions;
    }

    private Path input(Execution execution) {
        String usual = called instanceof ReadingMojo reader ? reader.defaultInput() : "";
        Path module = execution.module().getBasedir().toPath();
        return module.resolve(Objects.requireNonNullElse(execution.value("input"), usual))
                .normalize();
    }

    private Execution execution(MavenProject module, PluginExecution declared) {
        Map<String, Xpp3Dom> settings = settings(declared);
        List<String> goals = declared.getGoals();
        if (!goals.isEmpty() && !goals.contains(goal())) {
            // Generations mean something else to each goal: verify dates its expected file by them, and update creates
            // goldens.
            settings.remove("generations");
        }
        boolean isOwn = goals.contains(goal()) || (goals.isEmpty() && selectsById());
        Kind kind = isOwn ? Kind.OWN : hasGoal(declared) ? Kind.FOLLOWED : Kind.PLUGIN_LEVEL;
        return new Execution(module, declared.getId(), kind, settings);
    }

    private boolean hasGoal(PluginExecution execution) {
        return execution.getGoals().contains(goal())
                || (called instanceof UpdateMojo && execution.getGoals().contains("verify"));
    }

    /** Any name that is no phase disables an execution. Maven 4 lets a phase say where in it to run, as in {@code after:test[100]}. */
    private boolean isEnabled(PluginExecution execution) {
        return execution.getPhase() == null
                || called.lifecycles.get(execution.getPhase().replaceAll("^(?:before|at|after):|\\[.*]$", "")) != null;
    }

    /** The plugin as the module declares it, or else as it manages it. */
    private Plugin plugin(MavenProject module) {
        PluginManagement managed = Objects.requireNonNullElse(module.getPluginManagement(), new PluginManagement());
        return Objects.requireNonNullElse(
                module.getPlugin(key()), managed.getPluginsAsMap().getOrDefault(key(), new Plugin()));
    }

    private String key() {
        return called.call.getMojoDescriptor().getPluginDescriptor().getPluginLookupKey();
    }

    private String goal() {
        return called.call.getGoal();
    }

    private static Map<String, Xpp3Dom> settings(ConfigurationContainer holder) {
        Map<String, Xpp3Dom> settings = new HashMap<>();
        if (holder.getConfiguration() instanceof Xpp3Dom configuration) {
            Stream.of(configuration.getChildren())
                    .filter(element -> element.getChildCount() > 0 || StringUtils.isNotBlank(element.getValue()))
                    .forEach(element -> settings.put(element.getName(), element));
        }
        return settings;
    }
}
