package dev.lifekit.maven;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.BuildBase;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.model.Profile;
import org.apache.maven.project.MavenProject;

/**
 * Tells for whom an execution is meant. One that a parent hands to all its modules finds no work in some of them. One that a
 * module binds for itself must find some, or else a misnamed folder would pass for a green build.
 */
final class Inheritance {
    private final LifekitMojo mojo;
    private final MavenProject module;

    Inheritance(LifekitMojo mojo) {
        this.mojo = mojo;
        module = mojo.project;
    }

    /** Naming the plugin is enough to bind an execution that is only managed, but not to adopt one that the parent has bound. */
    boolean isModulesOwn() {
        if (!hasExecution(module.getBuild()) || isForHeirs()) {
            return false;
        }
        boolean isInherited =
                module.getParent() != null && hasExecution(module.getParent().getBuild());
        return writtenBuilds()
                .anyMatch(build ->
                        isInherited ? hasExecution(build) : pluginIn(build).isPresent());
    }

    /** Whether the module is a parent that hands the execution on. A parent need not list its heirs, and may be built without them. */
    boolean isForHeirs() {
        boolean isHandedOn = executionIn(module.getBuild())
                .map(execution -> execution.getInherited() == null
                        ? pluginIn(module.getBuild()).orElseThrow().isInherited()
                        : execution.isInherited())
                .orElse(false);
        return isHandedOn && module.getPackaging().equals("pom") && (hasKnownHeirs() || !hasSources());
    }

    private boolean hasKnownHeirs() {
        return !module.getModules().isEmpty()
                || mojo.session.getAllProjects().stream().anyMatch(other -> module.equals(other.getParent()));
    }

    private boolean hasSources() {
        File[] sources = mojo.module().resolve("src").toFile().listFiles(File::isDirectory);
        return sources != null
                && Stream.of(sources).anyMatch(folder -> !folder.getName().equals("site"));
    }

    /** The builds as the module's own POM has them, before anything is inherited. */
    private Stream<BuildBase> writtenBuilds() {
        Model written = module.getOriginalModel();
        List<String> active =
                module.getActiveProfiles().stream().map(Profile::getId).toList();
        return Stream.concat(
                        Stream.of(written.getBuild()),
                        written.getProfiles().stream()
                                .filter(profile -> active.contains(profile.getId()))
                                .map(Profile::getBuild))
                .filter(Objects::nonNull);
    }

    private boolean hasExecution(BuildBase build) {
        return executionIn(build).isPresent();
    }

    private Optional<PluginExecution> executionIn(BuildBase build) {
        return pluginIn(build).stream()
                .flatMap(plugin -> plugin.getExecutions().stream())
                .filter(execution -> execution.getId().equals(mojo.call.getExecutionId())
                        && execution.getGoals().contains(mojo.goal().toString()))
                .findFirst();
    }

    private Optional<Plugin> pluginIn(BuildBase build) {
        return build.getPlugins().stream()
                .filter(plugin -> plugin.getArtifactId().equals(mojo.call.getArtifactId()))
                .findFirst();
    }
}
