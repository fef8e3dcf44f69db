package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.maven.plugin.MojoFailureException;

/** Reports a goal's checks as Surefire reports tests. */
final class TestResults {
    private final LifekitMojo mojo;

    /** Keeps the goals of one execution apart. It is empty for verify. */
    private final String prefix;

    private final Path file;
    private final long start = System.nanoTime();

    TestResults(LifekitMojo mojo, OptionValues options) {
        this.mojo = mojo;
        prefix = mojo.goal() == CommandName.VERIFY ? "" : mojo.goal() + "-";
        file = options.get(Options.REPORT)
                .orElse(mojo.target().resolve("surefire-reports/TEST-lifekit." + prefix + mojo.safeId() + ".xml"));
    }

    Path file() {
        return file;
    }

    /** Writes the report and logs the counts, with any notes after them. */
    void publish(List<Verdict> verdicts, String notes) throws IOException {
        SharedReport.write(mojo.session, file, className(), verdicts);
        long failures = verdicts.stream()
                .filter(verdict -> verdict.status() == Status.CHECK_FAILED)
                .count();
        long errors = verdicts.stream().filter(verdict -> !verdict.isPass()).count() - failures;
        String summary = "Tests run: " + verdicts.size() + ", Failures: " + failures + ", Errors: " + errors
                + ", Skipped: 0, Time elapsed: " + Words.seconds(Duration.ofNanos(System.nanoTime() - start)) + notes;
        if (failures + errors == 0) {
            mojo.getLog().info(summary);
        } else {
            mojo.getLog().error(summary);
        }
    }

    /** What fails the build, if any check has failed. */
    static MojoFailureException failure(List<Verdict> verdicts, String explanation) {
        long failed = verdicts.stream().filter(verdict -> !verdict.isPass()).count();
        return new MojoFailureException(
                failed + " of " + Words.count(verdicts.size(), "check") + " failed. " + explanation);
    }

    /**
     * CI servers merge the cases of equal class and name, so the class names the module and the execution. The last two
     * parts hold no dot, or else two pairs of them could give one name.
     */
    private String className() {
        String module = mojo.hasPom()
                ? mojo.project.getGroupId() + "." + mojo.project.getArtifactId().replace('.', '~') + "."
                : "";
        return "lifekit." + module + prefix + mojo.executionId.replace('.', '~');
    }
}
