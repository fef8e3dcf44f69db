package dev.lifekit.maven;

import dev.lifekit.job.Batch;
import dev.lifekit.job.Options;
import dev.lifekit.job.Problem;
import dev.lifekit.job.Settings;
import dev.lifekit.job.Sources;
import dev.lifekit.task.UpdateTask;
import dev.lifekit.text.Escapes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Rewrites the golden files that differ, and creates new ones. It is the only goal that writes into the source tree. */
@Mojo(name = "update", requiresProject = false, threadSafe = true)
public final class UpdateMojo extends SuiteMojo {
    /** The generations at which each input is to have a golden, such as 4,30. */
    @Parameter(property = "lifekit.generations")
    @Nullable
    String generations;

    /** The limit on the size of a golden that spells out cells. */
    @Parameter(property = "lifekit.maxOutput", defaultValue = "512m")
    @Nullable
    String maxOutput;

    /** For Maven to call. */
    public UpdateMojo() {}

    @Override
    void addOptions(Map<String, @Nullable Object> options) {
        super.addOptions(options);
        options.put("generations", generations);
        options.put("max-output", maxOutput);
    }

    @Override
    void run(Options options, Settings settings, Sources sources) throws MojoExecutionException, MojoFailureException {
        List<Problem> problems = new ArrayList<>();
        UpdateTask.Report report = new UpdateTask(options, settings, sources).run(Batch.Progress.NONE, outcome -> {
            log(outcome.warnings(), outcome.problem(), problems);
            outcome.announcement().map(Escapes::line).ifPresent(getLog()::info);
        });
        getLog().info(report.summary());
        failOn(problems);
    }
}
