package dev.lifekit.maven;

import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.testing.golden.UpdateHints;
import dev.lifekit.internal.wording.Escapes;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/**
 * The command that verify prints for bringing goldens up to date. It must do the same in whichever folder it is pasted,
 * so it names the module's POM, its profiles, and the settings that decide what a golden must be.
 */
final class UpdateCommand {
    private final VerifyMojo verify;
    private final OptionValues options;

    UpdateCommand(VerifyMojo verify, OptionValues options) {
        this.verify = verify;
        this.options = options;
    }

    /** The command for one golden, or for all those of the input. */
    String of(Path goldens) {
        StringBuilder command = new StringBuilder("mvn -N ")
                .append(Escapes.shell(verify.coordinates + ":" + (verify.expected == null ? goal() : "evolve")));
        if (verify.expected == null) {
            command.append(property("input", goldens));
        } else {
            command.append(property("input", verify.sourceName()))
                    .append(property("generations", verify.generations))
                    .append(property("output", goldens));
        }
        // An execution of evolve may read the same input, and empty values keep its settings out.
        boolean unsets = verify.expected != null && !executionsOf("evolve").isEmpty();
        UpdateHints.settings(options.settings().reading(), options.require(Options.MATCH))
                .forEach((name, value) -> command.append(property(name, value.isEmpty() && !unsets ? null : value)));
        command.append(property("every", unsets ? "" : null));
        command.append(property("skip", verify.typed("skip")));
        if (verify.hasPom()) {
            command.append(" -f ").append(Escapes.shell(verify.project.getFile().getPath()));
            Set<String> profiles = profiles();
            command.append(profiles.isEmpty() ? "" : " " + Escapes.shell("-P" + String.join(",", profiles)));
        }
        return command.toString();
    }

    /**
     * Whether the command for the whole input would touch only the goldens that were checked. If it would touch others, it
     * would force this run's settings on them.
     */
    boolean suitsWholeInput() {
        return !verify.isRest && verify.typed("includes") == null && verify.typed("excludes") == null;
    }

    /** The id is needed only where another execution could take the golden. */
    private String goal() {
        String id = verify.call.getExecutionId();
        List<String> ids = executionsOf("verify");
        boolean isAmbiguous =
                ids.contains(id) && (ids.size() > 1 || !executionsOf("update").isEmpty());
        return isAmbiguous ? "update@" + id : "update";
    }

    private List<String> executionsOf(String goal) {
        Plugin plugin = verify.project.getPlugin(
                verify.call.getMojoDescriptor().getPluginDescriptor().getPluginLookupKey());
        return plugin == null
                ? List.of()
                : plugin.getExecutions().stream()
                        .filter(execution -> execution.getGoals().contains(goal))
                        .map(PluginExecution::getId)
                        .toList();
    }

    /** The active profiles of the POMs in the user's project. Those of the settings will be active again by themselves. */
    private Set<String> profiles() {
        Set<String> ids = new TreeSet<>();
        for (MavenProject pom = verify.project; pom != null && pom.getFile() != null; pom = pom.getParent()) {
            pom.getActiveProfiles().stream()
                    .filter(profile -> "pom".equals(profile.getSource()))
                    .forEach(profile -> ids.add(profile.getId()));
        }
        return ids;
    }

    private static String property(String name, @Nullable Object value) {
        return value == null ? "" : " " + Escapes.shell("-Dlifekit." + name + "=" + value);
    }
}
