package dev.lifekit.maven;

import dev.lifekit.internal.io.FileNote;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Settings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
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
import org.jspecify.annotations.Nullable;

/** What every goal has: an input, and the options for reading and stepping. */
abstract class LifekitMojo extends AbstractMojo {
    /** Skips the goal. */
    @Parameter(property = "lifekit.skip", defaultValue = "false")
    boolean skip;

    /**
     * A pattern file, or a folder to search. By default it is src/main/life for convert and evolve, and src/test/life for
     * verify and update; a module without that folder is skipped.
     */
    @Parameter(property = "lifekit.input")
    @Nullable
    File input;

    /** Ant-style patterns for the inputs to take from a folder. By default all pattern files are taken. */
    @Parameter(property = "lifekit.includes")
    List<String> includes = List.of();

    /** Ant-style patterns for the inputs to leave out. */
    @Parameter(property = "lifekit.excludes")
    List<String> excludes = List.of();

    /** The format of the inputs, which is otherwise told by their content. */
    @Parameter(property = "lifekit.from")
    @Nullable
    String from;

    /** A rule to use in place of each input's own, such as B36/S23. */
    @Parameter(property = "lifekit.rule")
    @Nullable
    String rule;

    /** What lies beyond each input's own rectangle: dead, wrap or none. */
    @Parameter(property = "lifekit.edges")
    @Nullable
    String edges;

    /** Refuses an input that would give a warning. */
    @Parameter(property = "lifekit.strict", defaultValue = "false")
    boolean strict;

    /** How to step: auto, tiles or hashlife. */
    @Parameter(property = "lifekit.engine", defaultValue = "auto")
    @Nullable
    String engine;

    /** How many threads to use. By default there is one for each core. */
    @Parameter(property = "lifekit.threads")
    @Nullable
    String threads;

    /** The memory that stepping may use, such as 500m. By default it is a quarter of Maven's heap. */
    @Parameter(property = "lifekit.maxMemory")
    @Nullable
    String maxMemory;

    /** The time that all the work on each input may take, such as 30s or 5m; 0 is no limit. */
    @Parameter(property = "lifekit.timeout", defaultValue = "60s")
    @Nullable
    String timeout;

    /** The limit on an input's size after gzip. */
    @Parameter(property = "lifekit.maxInput", defaultValue = "512m")
    @Nullable
    String maxInput;

    /** The limit on all the comments of an input together. */
    @Parameter(property = "lifekit.maxComments", defaultValue = "4m")
    @Nullable
    String maxComments;

    /** The limit on the nesting of JSON. */
    @Parameter(property = "lifekit.maxNesting", defaultValue = "64")
    @Nullable
    String maxNesting;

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

    /** Whether this run has what is left of a typed folder once the executions inside it have taken their files. */
    boolean isRest;

    /** The part of a typed input that this run has, in place of its own input. */
    private @Nullable Share share;

    /** A file or folder, and which of the inputs there to take, by their absolute paths. */
    private record Share(Path source, Predicate<Path> selection) {}

    /** The folder to use if no input is given, below the module's. */
    abstract String defaultInput();

    /** The command that the goal stands for. */
    abstract CommandName command();

    /** Adds the goal's own parameters. */
    abstract OptionValues addOptions(OptionValues options);

    /** Whether a file or folder stands for any input that a test of absolute paths accepts. */
    abstract boolean findsInputs(Path source, Predicate<Path> selection);

    /** Does the work, and returns false if there was none. */
    abstract boolean run(OptionValues options, Settings settings, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException;

    boolean isSkipped() {
        return skip;
    }

    /** Is called in place of {@link #run} if the default folder gives no work. */
    void runWithoutInput() throws IOException {}

    /** Learns, in a call by name, which execution the run stands for and what was typed. */
    void adapt(Execution execution, TypedValues typed) {}

    /** Learns that the run reads only this subfolder of its input, so that folders which mirror the input can follow. */
    void descend(Path subfolder) {}

    /** What the run lacks to have any work, if that can be told beforehand. */
    Optional<String> lack() {
        return Files.exists(source())
                ? Optional.empty()
                : Optional.of("there is no " + (hasDefaultInput() ? defaultInput() : source()));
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
        Path source = source();
        if (hasDefaultInput() && !Files.exists(source)) {
            skipFor("there is no " + defaultInput());
            return false;
        }
        try {
            if (!Files.exists(source)) {
                throw new BadRequest("the input " + source + " does not exist");
            }
            OptionValues options = options();
            return run(options, options.settings(Runtime.getRuntime().maxMemory() / 4), sources());
        } catch (BadRequest e) {
            throw new MojoFailureException(Escapes.line(String.valueOf(e.getMessage())));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Says why there is no work. If the default folder is gone, what was made from it goes too. */
    final void skipFor(String reason) throws MojoExecutionException {
        getLog().info(Escapes.line("Skipped: " + reason + "."));
        try {
            if (hasDefaultInput()) {
                runWithoutInput();
            }
        } catch (IOException e) {
            throw failure(e);
        }
    }

    private MojoExecutionException failure(IOException e) {
        return new MojoExecutionException(
                Escapes.line(Problem.of(source().toString(), e).message()), e);
    }

    final boolean hasDefaultInput() {
        return input == null && share == null;
    }

    /** The file or folder that the run reads. */
    final Path source() {
        return share == null ? configuredSource() : share.source;
    }

    final Sources sources() {
        return share == null
                ? Sources.of(source(), new InputFilter(includes, excludes))
                : sources(share.source, share.selection);
    }

    static Sources sources(Path source, Predicate<Path> selection) {
        Path folder = Locations.folderOf(source);
        return Sources.of(source, relative -> selection.test(folder.resolve(relative)));
    }

    private Path configuredSource() {
        return input == null ? module().resolve(defaultInput()) : input.toPath();
    }

    /** Whether a path is the configured input, or lies below it. */
    final boolean covers(Path path) {
        return Locations.contains(configuredSource(), path);
    }

    /** Which inputs the configuration takes, by their absolute paths. */
    final Predicate<Path> selection() {
        InputFilter filter = new InputFilter(includes, excludes);
        return Files.isDirectory(configuredSource())
                ? file ->
                        Locations.below(configuredSource(), file).filter(filter).isPresent()
                : this::covers;
    }

    /** Gives the run a part of a typed input to read in place of its own. */
    final void narrow(Path source, Predicate<Path> selection) {
        share = new Share(source, selection);
        if (Files.isDirectory(configuredSource())) {
            Locations.below(configuredSource(), Locations.folderOf(source)).ifPresent(this::descend);
        }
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

    /** The parameters, parsed. */
    final OptionValues options() {
        return addOptions(OptionValues.of(command(), option -> "lifekit." + option.camelCaseName())
                .withText(Options.FROM, from)
                .withText(Options.RULE, rule)
                .withText(Options.EDGES, edges)
                .with(Options.STRICT, strict)
                .withText(Options.ENGINE, engine)
                .withText(Options.THREADS, threads)
                .withText(Options.MAX_MEMORY, maxMemory)
                .withText(Options.TIMEOUT, timeout)
                .withText(Options.MAX_INPUT, maxInput)
                .withText(Options.MAX_COMMENTS, maxComments)
                .withText(Options.MAX_NESTING, maxNesting));
    }

    final void warn(Object warning) {
        getLog().warn(Escapes.line(warning.toString()));
    }

    /** Logs an outcome's warnings and its problem, and adds the problem to a list. */
    final void log(List<FileNote> warnings, @Nullable Problem problem, List<Problem> problems) {
        warnings.forEach(this::warn);
        if (problem != null) {
            getLog().error(Escapes.line(problem.message()));
            problems.add(problem);
        }
    }

    /** Fails the build if there are problems: as an error if the machine is at fault, else as a failure. */
    static void failOn(List<Problem> problems) throws MojoExecutionException, MojoFailureException {
        if (problems.isEmpty()) {
            return;
        }
        String message = Escapes.line(problems.get(0).message())
                + (problems.size() > 1 ? " (and " + (problems.size() - 1) + " more above)" : "");
        if (problems.stream().anyMatch(Problem::ofSystem)) {
            throw new MojoExecutionException(message);
        }
        throw new MojoFailureException(message);
    }
}
