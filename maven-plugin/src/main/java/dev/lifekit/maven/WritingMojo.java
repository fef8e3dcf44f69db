package dev.lifekit.maven;

import dev.lifekit.job.BadRequest;
import dev.lifekit.job.Batch;
import dev.lifekit.job.Options;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import dev.lifekit.job.Sources;
import dev.lifekit.task.ConvertTask;
import dev.lifekit.text.Escapes;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** What convert and evolve share. */
abstract class WritingMojo extends LifekitMojo {
    /** The file or folder to write. By default it is the folder of the module's classes, which goes into its jar. */
    @Parameter(property = "lifekit.output")
    @Nullable
    String output;

    /**
     * The format to write: rle, plaintext, life106, life105, macrocell, json, grid, png, svg or gif. By default an output
     * file's extension decides, and in a folder each pattern keeps its own.
     */
    @Parameter(property = "lifekit.to")
    @Nullable
    String to;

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

    abstract boolean evolves();

    @Override
    final String defaultInput() {
        return "src/main/life";
    }

    @Override
    void addOptions(Map<String, @Nullable Object> options) {
        options.put("to", to);
        options.put("cell-size", cellSize);
        options.put("max-output", maxOutput);
    }

    @Override
    final void run(Options options, Settings settings, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException {
        if (output == null && !hasPom()) {
            throw new BadRequest("with no POM, lifekit.output must name a file or a folder");
        }
        if (input == null && sources.expand(null).isEmpty()) {
            getLog().info("Skipped: there are no patterns in " + defaultInput() + ".");
            runWithoutInput();
            return;
        }
        ConvertTask.Destination destination = destination();
        OutputLedger ledger = ledger();
        List<Problem> problems = new ArrayList<>();
        ConvertTask.Tally tally = new ConvertTask(options, settings, sources, destination, evolves())
                .run(Batch.Progress.NONE, outcome -> {
                    log(outcome.warnings(), outcome.problem(), problems);
                    ledger.record(outcome.input(), outcome.outputs(), outcome.written());
                });
        tally.warnings().forEach(this::warn);
        getLog().info(tally.summary() + " (" + destination.path() + ")");
        removeOrphans(ledger);
        failOn(problems);
    }

    @Override
    final void runWithoutInput() throws IOException {
        removeOrphans(ledger());
    }

    private ConvertTask.Destination destination() {
        return ConvertTask.Destination.toPath(module(), output == null ? classesFolder + "/" : output);
    }

    private OutputLedger ledger() {
        return new OutputLedger(
                target().resolve("lifekit").resolve((evolves() ? "evolve-" : "convert-") + execution() + ".outputs"),
                target(),
                source(),
                Objects.requireNonNull(destination().path()));
    }

    /** A single file that is converted by hand is no build's output, and may well outlive its input. */
    private void removeOrphans(OutputLedger ledger) throws IOException {
        if (hasPom() && !Files.isRegularFile(source())) {
            ledger.removeOrphans()
                    .forEach(file -> getLog().info(Escapes.line("Removed " + file + ", whose input is gone")));
        }
    }
}
