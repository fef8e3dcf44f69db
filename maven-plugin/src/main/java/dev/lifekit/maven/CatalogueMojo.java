package dev.lifekit.maven;

import dev.lifekit.commands.catalogue.CatalogueTask;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Audits a collection of patterns, and writes a web page and a CSV of it. */
@Mojo(name = "catalogue", defaultPhase = LifecyclePhase.PREPARE_PACKAGE, requiresProject = false, threadSafe = true)
public final class CatalogueMojo extends ReadingMojo {
    /** The folder for the site. By default it is target/lifekit/catalogue. */
    @Parameter(property = "lifekit.output")
    @Nullable
    File output;

    /** How many generations to search for each pattern's fate. */
    @Parameter(property = "lifekit.bound", defaultValue = "100000")
    @Nullable
    String bound;

    /** Reads every pattern of an input that holds several, each as an input of its own. */
    @Parameter(property = "lifekit.all", defaultValue = "false")
    boolean all;

    /** For Maven to call. */
    public CatalogueMojo() {
        super(CommandName.CATALOGUE);
    }

    @Override
    boolean run(OptionValues options, Sources sources)
            throws IOException, MojoExecutionException, MojoFailureException {
        if (skipsForLackOfPatterns(options.applyTo(sources))) {
            return false;
        }
        Path site = options.get(Options.SITE).orElse(target().resolve("lifekit").resolve("catalogue"));
        String run = label();
        String earlier = BuildMemory.<String>about(session, "sites").putIfAbsent(site.normalize(), run);
        if (earlier != null && !earlier.equals(run)) {
            throw new BadRequest(run + " would overwrite the catalogue of " + earlier + " in " + site
                    + "; give each an output of its own");
        }
        List<Problem> problems = new ArrayList<>();
        CatalogueTask.Report report = new CatalogueTask(options, sources, site)
                .run(Progress.NONE, problem -> log(List.of(), problem, problems));
        getLog().info(Escapes.line(report.summary() + " (" + report.page() + ")"));
        failOn(problems);
        return true;
    }
}
