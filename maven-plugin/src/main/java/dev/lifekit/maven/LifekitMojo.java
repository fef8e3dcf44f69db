package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.lifecycle.DefaultLifecycles;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.apache.maven.toolchain.ToolchainManager;
import org.codehaus.plexus.util.ReflectionUtils;
import org.codehaus.plexus.util.StringUtils;
import org.jspecify.annotations.Nullable;

/** What every goal has: its place in the build, and a way to be called by name. */
abstract class LifekitMojo extends CheckParameters {
    /** The dead and the live character, such as ".#": of the text for your own code if there is any, or else of pictures. */
    @Parameter(property = "lifekit.cells")
    @Nullable
    String cells;

    /** A rule such as B36/S23: the one to use in place of each input's own, or for conform the one that the code runs. */
    @Parameter(property = "lifekit.rule")
    @Nullable
    String rule;

    /** What lies beyond each board's own rectangle: dead, wrap or none. */
    @Parameter(property = "lifekit.edges")
    @Nullable
    String edges;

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
    ToolchainManager toolchains;

    @Inject
    ProjectDependenciesResolver dependencies;

    /** In a call by name, what the run stands for. */
    Execution.Kind kind = Execution.Kind.OWN;

    /** In a call by name, whether that execution sets a parameter, even one of another goal. */
    Predicate<String> pomSets = parameter -> false;

    private final CommandName goal;

    LifekitMojo(CommandName goal) {
        this.goal = goal;
    }

    /** What the run lacks to have any work, if that can be told beforehand. */
    abstract Optional<String> lack();

    /** Does the work, and returns false if there was none. */
    abstract boolean work() throws IOException, MojoExecutionException, MojoFailureException;

    final boolean isSkipped() {
        return skip || skipTests || mavenTestSkip || areOtherTestsChosen();
    }

    private boolean areOtherTestsChosen() {
        List<String> chosen = Stream.of(StringUtils.split(Objects.toString(test, ""), ", "))
                .filter(name -> !name.startsWith("!"))
                .toList();
        return !chosen.isEmpty()
                && call.getSource() != MojoExecution.Source.CLI
                && chosen.stream().noneMatch(name -> name.startsWith("lifekit") || name.equals("*"));
    }

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        try {
            if (call.getSource() == MojoExecution.Source.CLI) {
                new CallByName(this, new TypedValues(this)).execute();
            } else {
                executeHere(false);
            }
        } catch (BadRequest e) {
            throw failure(e);
        }
    }

    static MojoFailureException failure(BadRequest e) {
        return new MojoFailureException(Stream.concat(Stream.of(String.valueOf(e.getMessage())), e.details().stream())
                .map(Escapes::line)
                .collect(Collectors.joining("\n")));
    }

    /** Runs the goal in its own module with its own parameters, and returns false if it was skipped. */
    final boolean executeHere(boolean mayBeIdle) throws MojoExecutionException, MojoFailureException {
        if (isSkipped()) {
            getLog().info("Skipped.");
            return false;
        }
        try {
            Optional<String> lack = mayBeIdle ? lack() : Optional.empty();
            if (lack.isPresent()) {
                skipFor(lack.get());
            }
            return lack.isEmpty() && work();
        } catch (IOException e) {
            throw new MojoExecutionException(
                    Escapes.line(Problem.of(goal.toString(), e).message()), e);
        }
    }

    /** Says why there is no work, which is a mistake if the module itself asked for some. */
    void skipFor(String reason) throws IOException {
        if (new Inheritance(this).isModulesOwn()) {
            throw new BadRequest("this module binds " + goal() + ", but " + reason);
        }
        getLog().info(Escapes.line("Skipped: " + reason + "."));
    }

    /** The parameters, parsed. */
    OptionValues options() {
        return filled(
                OptionValues.of(goal, option -> "lifekit." + option.camelCaseName()),
                Options.of(goal).stream()
                        .filter(option -> option.isParameterOf(goal))
                        .toList());
    }

    /** Gives each option the value of the field that has its name in camel case. */
    final OptionValues filled(OptionValues values, List<Option<?>> options) {
        for (Option<?> option : options) {
            values = values.withText(option, textOf(option.camelCaseName()));
        }
        return values;
    }

    private @Nullable String textOf(String field) {
        try {
            Object value = ReflectionUtils.getValueIncludingSuperclasses(field, this);
            return value instanceof File file ? Verbatim.nameIn(this, field, file) : Objects.toString(value, null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field, e);
        }
    }

    /** The command that the goal stands for. */
    final CommandName goal() {
        return goal;
    }

    /** What the log calls this run, such as {@code ships (default)}. */
    final String label() {
        return project.getArtifactId() + " (" + call.getExecutionId() + ")";
    }

    /** The value of {@code -Dlifekit.NAME}, where an empty one asks for the default. */
    final @Nullable String typed(String parameter) {
        return session.getUserProperties().getProperty("lifekit." + parameter);
    }

    final boolean isTyped(String parameter) {
        return StringUtils.isNotEmpty(typed(parameter));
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
    final String execution() {
        return executionId.replaceAll("[^\\w.-]", "_");
    }

    final void warn(Object warning) {
        getLog().warn(Escapes.line(warning.toString()));
    }
}
