package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.report.EvidenceFolder;
import dev.lifekit.commands.verify.VerifyTask;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Checks golden files and claims, and explains each mismatch. */
@Mojo(name = "verify", defaultPhase = LifecyclePhase.TEST, requiresProject = false, threadSafe = true)
public final class VerifyMojo extends SuiteMojo {
    /** A folder of files that another program wrote, to check against the goldens of the same name. */
    @Parameter(property = "lifekit.actual")
    @Nullable
    File actual;

    /** For an input that is one file: the file that it must match after the given generations. */
    @Parameter(property = "lifekit.expected")
    @Nullable
    File expected;

    /** How many generations, with expected. */
    @Parameter(property = "lifekit.generations")
    @Nullable
    String generations;

    /** The plugin's coordinates, which work whether or not it is in the POM. */
    @Parameter(defaultValue = "${plugin.groupId}:${plugin.artifactId}:${plugin.version}", readonly = true)
    String coordinates = "";

    /** Checks the claims of every pattern of an input that holds several. */
    @Parameter(property = "lifekit.all", defaultValue = "false")
    boolean all;

    /** For Maven to call. */
    public VerifyMojo() {
        super(CommandName.VERIFY);
    }

    @Override
    OptionValues options() {
        return super.options().with(Options.RUN, new OwnCode(this).isGiven());
    }

    @Override
    void descend(Path subfolder) {
        if (actual != null && !isTyped("actual")) {
            actual = actual.toPath().resolve(subfolder).toFile();
        }
    }

    @Override
    boolean run(OptionValues options, Sources sources) throws IOException, MojoFailureException {
        TestResults results = new TestResults(this, options);
        OwnCode code = new OwnCode(this);

        List<Path> stale = Collections.synchronizedList(new ArrayList<>());
        UpdateCommand update = new UpdateCommand(this, options);
        VerifyTask task = new VerifyTask(options, sources, golden -> {
            stale.add(golden.file());
            return update.of(golden.file());
        });
        task.checkReportFile(results.file(), code.files());
        var outcome = task.run(code.isGiven() ? code.opener(options) : null, Progress.NONE, verdict -> {});
        outcome.warnings().forEach(this::warn);
        if (isRest && outcome.foundNoCases()) {
            getLog().info("Skipped: the other files have nothing to check.");
            return false;
        }
        EvidenceFolder evidence = new EvidenceFolder(target().resolve("lifekit").resolve("verify-" + execution()));
        for (Verdict verdict : outcome.verdicts()) {
            verdict.lines().forEach(verdict.isPass() ? getLog()::debug : getLog()::error);
            evidence.save(verdict).forEach(file -> getLog().error(Escapes.line("  Saved " + file)));
        }
        results.publish(outcome.verdicts(), outcome.notes());
        Optional<Verdict> first =
                outcome.verdicts().stream().filter(verdict -> !verdict.isPass()).findFirst();
        if (first.isPresent() && !testFailureIgnore) {
            throw TestResults.failure(outcome.verdicts(), first.get().lines().get(0) + remedy(stale, update));
        }
        return true;
    }

    private String remedy(List<Path> stale, UpdateCommand update) {
        if (stale.isEmpty()) {
            return "";
        }
        return stale.size() > 1 && !update.suitsWholeInput()
                ? "\nIf the changes are right, run the command that is printed above for each golden."
                : "\nIf the change is right, run: " + update.of(stale.size() == 1 ? stale.get(0) : source());
    }
}
