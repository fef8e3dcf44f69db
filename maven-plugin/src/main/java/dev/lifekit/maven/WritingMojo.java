package dev.lifekit.maven;

import dev.lifekit.commands.convert.ConvertRequest;
import dev.lifekit.commands.convert.ConvertTask;
import dev.lifekit.commands.convert.Tally;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;
import org.sonatype.plexus.build.incremental.BuildContext;

/** What convert and evolve share. */
abstract class WritingMojo extends ReadingMojo {
    /** The file or folder to write. By default it is the folder of the module's classes, which goes into its jar. */
    @Parameter(property = "lifekit.output")
    @Nullable
    String output;

    /**
     * The format to write, such as rle, plaintext, macrocell or png. By default an output
     * file's extension decides, and in a folder each pattern keeps its own.
     */
    @Parameter(property = "lifekit.to")
    @Nullable
    String to;

    /** Reads every pattern of an input that holds several, each as an input of its own. */
    @Parameter(property = "lifekit.all", defaultValue = "false")
    boolean all;

    /** Keeps only the cells in the rectangle X,Y,W,H, after any stepping. */
    @Parameter(property = "lifekit.crop")
    @Nullable
    String crop;

    /** Then mirrors the cells, by negating x or y. */
    @Parameter(property = "lifekit.flip")
    @Nullable
    String flip;

    /** Then turns them clockwise about (0,0), by 90, 180 or 270 degrees. A board turns in place. */
    @Parameter(property = "lifekit.rotate")
    @Nullable
    String rotate;

    /** Then moves them by DX,DY. */
    @Parameter(property = "lifekit.move")
    @Nullable
    String move;

    /** The rectangle X,Y,W,H of cells that a picture shows. By default it shows them all. */
    @Parameter(property = "lifekit.view")
    @Nullable
    String view;

    /** The longer side of a picture, in pixels. */
    @Parameter(property = "lifekit.fit")
    @Nullable
    String fit;

    /** The side of a cell in a picture, in pixels. By default it suits the pattern. */
    @Parameter(property = "lifekit.cellSize")
    @Nullable
    String cellSize;

    /** The limit on the size of an output that spells out cells. */
    @Parameter(property = "lifekit.maxOutput", defaultValue = "512m")
    @Nullable
    String maxOutput;

    /** The folder of the module's classes. */
    @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
    String classesFolder = "";

    /** An editor such as Eclipse builds after every save, and sees a file that was written or removed only once it is told. */
    @Inject
    BuildContext buildContext;

    WritingMojo(CommandName goal) {
        super(goal);
    }

    @Override
    final void descend(Path subfolder) {
        if (kind == Execution.Kind.OWN && !isTyped("output")) {
            output = module().resolve(output == null ? classesFolder : output).resolve(subfolder) + "/";
        }
    }

    @Override
    final boolean run(OptionValues options, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException {
        boolean hasOutput = output != null
                || (options.get(Options.STATS).isEmpty()
                        && options.get(Options.PLOT).isEmpty());
        if (hasOutput && output == null && !hasPom()) {
            throw new BadRequest("with no POM, lifekit.output must name a file or a folder");
        }
        if (editorSawNoChange() && (!hasOutput || Files.exists(outputPath()))) {
            return false;
        }
        if (skipsForLackOfPatterns(options.applyTo(sources))) {
            return false;
        }
        OutputLedger ledger = ledger();
        List<Problem> problems = new ArrayList<>();
        Tally tally = new ConvertTask(ConvertRequest.of(
                        options,
                        sources,
                        hasOutput ? Optional.of(outputName()) : Optional.empty(),
                        new OutputNames(module(), null)))
                .run(Progress.NONE, outcome -> {
                    log(outcome.warnings(), outcome.problem(), problems);
                    ledger.record(outcome.input(), outcome.outputs(), outcome.written());
                    outcome.written().forEach(file -> buildContext.refresh(file.toFile()));
                    outcome.outputs().forEach(file -> noteOutput(file, outcome, problems));
                });
        tally.warnings().forEach(this::warn);
        getLog().info(tally.summary() + (hasOutput ? " (" + outputPath() + ")" : ""));
        removeOrphans(ledger);
        failOn(problems);
        return true;
    }

    /** A rule file may lie beside an input that is a single file. Under Maven itself no build is incremental. */
    private boolean editorSawNoChange() {
        File inputs = Locations.folderOf(source()).toFile();
        return buildContext.isIncremental()
                && Stream.of(inputs, module().resolve("pom.xml").toFile(), rules)
                        .noneMatch(file -> file != null && buildContext.hasDelta(file));
    }

    /** Fails when an output replaces one that another run of this command made, unless this run rewrites its own input. */
    private void noteOutput(Path file, OutputFiles.Outcome outcome, List<Problem> problems) {
        String run = goal() + " in " + label();
        String earlier = BuildMemory.<String>about(session, "outputs").put(Locations.real(file), run);
        if (earlier != null
                && !earlier.equals(run)
                && outcome.written().contains(file)
                && !Locations.contains(source(), file)) {
            log(
                    List.of(),
                    Problem.badInput(file + ": " + run + " has overwritten the output of " + earlier
                            + "; give each an output of its own, or select one with -pl or @id"),
                    problems);
        }
    }

    /** If the default folder is gone, what was made from it goes too. */
    @Override
    final void skipFor(String reason) throws IOException {
        super.skipFor(reason);
        if (hasDefaultInput()) {
            removeOrphans(ledger());
        }
    }

    private String outputName() {
        return output == null ? classesFolder + "/" : output;
    }

    private Path outputPath() {
        return module().resolve(Sources.path(outputName()));
    }

    private OutputLedger ledger() {
        return new OutputLedger(
                target().resolve("lifekit").resolve(goal() + "-" + execution() + ".outputs"),
                target(),
                source(),
                outputPath());
    }

    /** A single file that is converted by hand is no build's output, and may well outlive its input. */
    private void removeOrphans(OutputLedger ledger) throws IOException {
        if (hasPom() && (!Files.isRegularFile(source()) || Sources.isZip(source()))) {
            for (Path file : ledger.removeOrphans()) {
                getLog().info(Escapes.line("Removed " + file + ", whose input is gone"));
                buildContext.refresh(file.toFile());
            }
        }
    }
}
