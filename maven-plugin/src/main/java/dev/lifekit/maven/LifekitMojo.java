package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.DefaultLifecycles;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.codehaus.plexus.util.ReflectionUtils;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** What every goal has: its place in the build, and a way to be called by name. */
abstract class LifekitMojo extends AbstractMojo {
    /** Skips the goal. */
    @Parameter(property = "lifekit.skip", defaultValue = "false")
    boolean skip;

    /** The module's folder, or with no POM the current one. */
    @Parameter(defaultValue = ".", readonly = true)
    File moduleFolder = new File("");

    /** The module's build folder. With no POM, Maven leaves an expression in it. */
    @Parameter(defaultValue = "${project.build.directory}", readonly = true)
    String buildFolder = "";

    /** The id of this execution, which keeps its files apart from another's. */
    @Parameter(defaultValue = "${mojoExecution.executionId}", readonly = true)
    String executionId = "";

    /** The module. With no POM, Maven makes one up. */
    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    /** The whole build. */
    @Parameter(defaultValue = "${session}", readonly = true)
    MavenSession session;

    /** This execution, which also tells whether the goal was called by name. */
    @Parameter(defaultValue = "${mojoExecution}", readonly = true)
    MojoExecution call;

    @Inject
    MavenPluginManager plugins;

    @Inject
    ProjectBuilder projectBuilder;

    @Inject
    DefaultLifecycles lifecycles;

    @Inject
    ProjectDependenciesResolver dependencies;

    /** The execution that the run stands for. One that is bound to a phase needs no more than its kind. */
    Execution execution = new Execution(new MavenProject(), "", Execution.Kind.OWN, new Xpp3Dom("configuration"));

    /** The parameters that were typed beside a goal called by name. */
    Set<String> typed = Set.of();

    /** The command that the goal stands for. */
    abstract CommandName goal();

    /** The parameters, parsed. */
    OptionValues options() {
        OptionValues values = OptionValues.of(goal(), option -> "lifekit." + option.camelCaseName());
        for (Option<?> option : Options.of(goal())) {
            if (option.isParameterOf(goal())) {
                values = values.withText(option, Objects.toString(parameter(option.camelCaseName()), null));
            }
        }
        return values;
    }

    /** Maven puts each parameter in the field of its name. */
    final @Nullable Object parameter(String name) {
        try {
            return ReflectionUtils.getValueIncludingSuperclasses(name, this);
        } catch (IllegalAccessException e) {
            throw new LinkageError(name, e);
        }
    }

    /** What the run lacks to have any work, if that can be told beforehand. */
    abstract Optional<String> lack();

    /** Does the work, and returns false if there was none. */
    abstract boolean work() throws MojoExecutionException, MojoFailureException;

    boolean isSkipped() {
        return skip;
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (call.getSource() != MojoExecution.Source.CLI) {
            executeHere();
            return;
        }
        try {
            new CallByName(this).execute();
        } catch (BadRequest e) {
            throw new MojoFailureException(Escapes.line(String.valueOf(e.getMessage())));
        }
    }

    /** Runs the goal in its own module with its own parameters, and returns false if it was skipped. */
    final boolean executeHere() throws MojoExecutionException, MojoFailureException {
        if (isSkipped()) {
            getLog().info("Skipped.");
            return false;
        }
        try {
            return work();
        } catch (BadRequest e) {
            throw new MojoFailureException(Escapes.line(String.valueOf(e.getMessage())));
        }
    }

    /** Says why there is no work, which is a mistake if the module itself asked for some. */
    void skipFor(String reason) throws MojoExecutionException {
        if (new Inheritance(this).isModulesOwn()) {
            throw new BadRequest("this module binds " + goal() + ", but " + reason);
        }
        getLog().info(Escapes.line("Skipped: " + reason + "."));
    }

    /** What the log calls the run, such as {@code ships (default)}. */
    final String label() {
        return project.getArtifactId() + " (" + call.getExecutionId() + ")";
    }

    final Path module() {
        return moduleFolder.toPath().toAbsolutePath().normalize();
    }

    final boolean hasPom() {
        return !buildFolder.contains("${");
    }

    final Path target() {
        return module().resolve(hasPom() ? buildFolder : "target");
    }

    /** The execution's id, fit for a file's name. */
    final String safeId() {
        return executionId.replaceAll("[^\\w.-]", "_");
    }

    final void warn(Object warning) {
        getLog().warn(Escapes.line(warning.toString()));
    }
}
