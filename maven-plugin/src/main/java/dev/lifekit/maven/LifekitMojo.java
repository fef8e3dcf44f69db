package dev.lifekit.maven;

import dev.lifekit.codec.FileNote;
import dev.lifekit.job.BadRequest;
import dev.lifekit.job.Options;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import dev.lifekit.job.Sources;
import dev.lifekit.text.Escapes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.SelectorUtils;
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

    /** The time that each input may be stepped for, such as 30s or 5m; 0 is no limit. */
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

    /** The folder to use if no input is given, below the module's. */
    abstract String defaultInput();

    /** Adds the goal's own parameters, under their command-line names. */
    abstract void addOptions(Map<String, @Nullable Object> options);

    abstract void run(Options options, Settings settings, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException;

    boolean isSkipped() {
        return skip;
    }

    /** Is called in place of {@link #run} if the default folder is not there. */
    void runWithoutInput() throws IOException {}

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        if (isSkipped()) {
            getLog().info("Skipped.");
            return;
        }
        Path source = source();
        try {
            if (input == null && !Files.exists(source)) {
                getLog().info("Skipped: there is no " + defaultInput() + ".");
                runWithoutInput();
            } else if (!Files.exists(source)) {
                throw new BadRequest("the input " + source + " does not exist");
            } else {
                Options options = options();
                run(
                        options,
                        Settings.of(options, Runtime.getRuntime().maxMemory() / 4, Duration.ZERO),
                        Sources.of(source, this::isSelected));
            }
        } catch (BadRequest e) {
            throw new MojoFailureException(Escapes.line(String.valueOf(e.getMessage())));
        } catch (IOException e) {
            throw new MojoExecutionException(
                    Escapes.line(Problem.of(source.toString(), e).message()), e);
        }
    }

    final Path source() {
        return input == null ? module().resolve(defaultInput()) : input.toPath();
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

    private boolean isSelected(Path relative) {
        Predicate<String> matches = pattern -> SelectorUtils.matchPath(
                pattern.strip().replace('\\', '/').replaceFirst("/$", "/**").replace('/', File.separatorChar),
                relative.toString());
        return (includes.isEmpty() || includes.stream().anyMatch(matches))
                && excludes.stream().noneMatch(matches);
    }

    private Options options() {
        Map<String, @Nullable Object> values = new HashMap<>();
        values.put("from", from);
        values.put("rule", rule);
        values.put("edges", edges);
        values.put("strict", strict);
        values.put("engine", engine);
        values.put("threads", threads);
        values.put("max-memory", maxMemory);
        values.put("timeout", timeout);
        values.put("max-input", maxInput);
        values.put("max-comments", maxComments);
        values.put("max-nesting", maxNesting);
        addOptions(values);
        return new Options() {
            @Override
            public @Nullable String text(String name) {
                Object value = values.get(name);
                return value == null ? null : value.toString();
            }

            @Override
            public String label(String name) {
                return "lifekit."
                        + Pattern.compile("-(.)")
                                .matcher(name)
                                .replaceAll(letter -> letter.group(1).toUpperCase(Locale.ROOT));
            }
        };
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
