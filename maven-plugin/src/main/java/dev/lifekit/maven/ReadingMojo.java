package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.formats.input.Literals;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** A goal that reads patterns: its input, and the options for reading and stepping. */
abstract class ReadingMojo extends LifekitMojo {
    /**
     * A pattern file, or a folder or a zip to search. By default it is src/main/life for convert, evolve and catalogue, and src/test/life for
     * verify and update; a module that only inherits the execution is skipped if it lacks that folder.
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

    /** Which number of a pair comes first, if a file does not say: x,y or row,col. */
    @Parameter(property = "lifekit.order")
    @Nullable
    String order;

    /** A folder of rule files, for the rules that are neither in an input nor beside it. */
    @Parameter(property = "lifekit.rules")
    @Nullable
    File rules;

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
    String maxMemory = Long.toString(Runtime.getRuntime().maxMemory() / 4);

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

    /** Whether this run has what is left of a typed folder once the executions inside it have taken their files. */
    boolean isRest;

    /** Which files of a typed input this run has, by their absolute paths. It takes the place of includes and excludes. */
    private @Nullable Predicate<Path> share;

    ReadingMojo(CommandName goal) {
        super(goal);
    }

    /** The folder to use if no input is given, below the module's. */
    String defaultInput() {
        return "src/main/life";
    }

    /** Whether a file or folder stands for any input that a test of absolute paths accepts. */
    boolean findsInputs(Path source, Predicate<Path> selection) {
        return Sources.isFolder(source)
                ? !sources(source, selection).expand(null).isEmpty()
                : selection.test(source);
    }

    /** Does the work, and returns false if there was none. */
    abstract boolean run(OptionValues options, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException;

    /** Learns that the run reads only this subfolder of its input, so that folders which mirror the input can follow. */
    void descend(Path subfolder) {}

    @Override
    Optional<String> lack() {
        return exists(source())
                ? Optional.empty()
                : Optional.of("there is no " + (hasDefaultInput() ? defaultInput() : source()));
    }

    @Override
    final boolean work() throws IOException, MojoExecutionException, MojoFailureException {
        if (exists(source())) {
            return run(options(), sources());
        }
        if (!hasDefaultInput()) {
            throw new BadRequest("the input " + source() + " does not exist"
                    + Literals.hintFor(FileName.whole(source())).orElse(""));
        }
        skipFor("there is no " + defaultInput());
        return false;
    }

    private static boolean exists(Path source) {
        return Files.exists(source)
                || Literals.atEndOf(source).isPresent()
                || Sources.fileOfPart(source.toString()).isPresent();
    }

    /** A default folder with no patterns is as good as none. */
    final boolean skipsForLackOfPatterns(Sources sources) throws IOException {
        boolean skips = hasDefaultInput() && sources.expand(null).isEmpty();
        if (skips) {
            skipFor("there are no patterns in " + defaultInput());
        }
        return skips;
    }

    final boolean hasDefaultInput() {
        return input == null;
    }

    /** The file or folder that the run reads. */
    final Path source() {
        return input == null ? module().resolve(defaultInput()) : input.toPath();
    }

    final Sources sources() {
        return share == null
                ? new Sources(List.of(sourceName()), InputStream.nullInputStream(), new InputFilter(includes, excludes))
                : sources(source(), share);
    }

    /** The path of the {@link #source}, or the pattern that stands in its place. */
    final String sourceName() {
        return input == null || share != null ? source().toString() : Verbatim.nameIn(this, "input", input);
    }

    static Sources sources(Path source, Predicate<Path> selection) {
        Path folder = Locations.folderOf(source);
        return Sources.of(source, relative -> selection.test(folder.resolve(relative)));
    }

    /** Gives the run a part of a typed input to read in place of its own. */
    final ReadingMojo narrow(Path source, Predicate<Path> selection) {
        if (Sources.isFolder(source())) {
            Locations.below(source(), Locations.folderOf(source)).ifPresent(this::descend);
        }
        input = source.toFile();
        share = selection;
        return this;
    }

    /** The command convert has no flags for stepping, but in a build its work too has limits. */
    @Override
    OptionValues options() {
        return filled(super.options(), List.of(Options.ENGINE, Options.MAX_MEMORY, Options.TIMEOUT));
    }

    /** Logs an outcome's warnings and its problem, and adds the problem to a list. */
    final void log(List<Warning> warnings, @Nullable Problem problem, List<Problem> problems) {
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
