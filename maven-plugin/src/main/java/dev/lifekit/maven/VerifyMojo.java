package dev.lifekit.maven;

import dev.lifekit.internal.check.EvidenceFolder;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.Escapes;
import dev.lifekit.internal.message.Words;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.task.verify.VerifyRequest;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import dev.lifekit.internal.work.Status;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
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

    /** The JUnit XML report. By default it is TEST-lifekit.EXECUTION.xml in target/surefire-reports. */
    @Parameter(property = "lifekit.report")
    @Nullable
    File report;

    /** Skips the goal, as it does Surefire's tests. */
    @Parameter(property = "skipTests", defaultValue = "false")
    boolean skipTests;

    /** Skips the goal, as it does Surefire's tests and their compilation. */
    @Parameter(property = "maven.test.skip", defaultValue = "false")
    boolean mavenTestSkip;

    /** Reports failures, but lets the build go on. */
    @Parameter(property = "maven.test.failure.ignore", defaultValue = "false")
    boolean testFailureIgnore;

    /** The plugin's coordinates, which work whether or not it is in the POM. */
    @Parameter(defaultValue = "${plugin.groupId}:${plugin.artifactId}:${plugin.version}", readonly = true)
    String coordinates = "";

    private boolean hasTypedActual;

    /** For Maven to call. */
    public VerifyMojo() {}

    @Override
    boolean isSkipped() {
        return skip || skipTests || mavenTestSkip;
    }

    @Override
    CommandName goal() {
        return CommandName.VERIFY;
    }

    @Override
    OptionValues addOptions(OptionValues options) {
        return super.addOptions(options)
                .withText(Options.ACTUAL, Objects.toString(actual, null))
                .withText(Options.EXPECTED, Objects.toString(expected, null))
                .withText(Options.GENERATIONS, generations)
                .withText(Options.REPORT, Objects.toString(report, null));
    }

    @Override
    void adapt(Execution execution, TypedValues typed) {
        hasTypedActual = typed.isGiven("actual");
    }

    @Override
    void descend(Path subfolder) {
        if (actual != null && !hasTypedActual) {
            actual = actual.toPath().resolve(subfolder).toFile();
        }
    }

    @Override
    boolean run(OptionValues options, Settings settings, Sources sources) throws IOException, MojoFailureException {
        long start = System.nanoTime();
        List<Path> stale = Collections.synchronizedList(new ArrayList<>());
        UpdateCommand update = new UpdateCommand(this, options);
        VerifyTask task = new VerifyTask(VerifyRequest.of(options, settings, sources), golden -> {
            stale.add(golden.file());
            return update.of(golden.file());
        });
        Path reportFile = options.get(Options.REPORT)
                .orElse(target().resolve("surefire-reports/TEST-lifekit." + execution() + ".xml"));
        task.checkReportFile(reportFile);
        VerifyTask.Report outcome = task.run(Progress.NONE, verdict -> {});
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
        SharedReport.write(session, reportFile, className(), outcome.verdicts());
        String summary = summary(outcome, Duration.ofNanos(System.nanoTime() - start));
        if (outcome.status() == Status.DONE) {
            getLog().info(summary);
            return true;
        }
        getLog().error(summary);
        if (!testFailureIgnore) {
            Verdict first = outcome.verdicts().stream()
                    .filter(verdict -> !verdict.isPass())
                    .findFirst()
                    .orElseThrow();
            throw new MojoFailureException(outcome.count(status -> status != Status.DONE) + " of "
                    + Words.count(outcome.verdicts().size(), "check") + " failed. "
                    + first.lines().get(0) + remedy(stale, update));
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

    /**
     * CI servers merge the cases of equal class and name, so the class names the module and the execution. The last two
     * parts hold no dot, or else two pairs of them could give one name.
     */
    private String className() {
        String module =
                hasPom() ? project.getGroupId() + "." + project.getArtifactId().replace('.', '~') + "." : "";
        return "lifekit." + module + executionId.replace('.', '~');
    }

    private static String summary(VerifyTask.Report outcome, Duration time) {
        return "Tests run: " + outcome.verdicts().size()
                + ", Failures: " + outcome.count(status -> status == Status.CHECK_FAILED)
                + ", Errors: " + outcome.count(status -> status == Status.BAD_INPUT || status == Status.LIMIT)
                + ", Skipped: 0, Time elapsed: " + Words.seconds(time) + outcome.notes();
    }
}
