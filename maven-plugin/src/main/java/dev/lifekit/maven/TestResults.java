package dev.lifekit.maven;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.wording.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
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
                .orElse(mojo.target().resolve("surefire-reports/TEST-lifekit." + prefix + mojo.execution() + ".xml"));
    }

    Path file() {
        return file;
    }

    /** Writes the report and logs the counts, with any notes after them. */
    void publish(List<Verdict> verdicts, String notes) throws IOException {
        // Where several runs of one command name the same file, it gets a test suite for each.
        Map<String, String> suites = BuildMemory.<Map<String, String>>about(mojo.session, "reports")
                .computeIfAbsent(file.toAbsolutePath().normalize(), unused -> new TreeMap<>());
        synchronized (suites) {
            suites.put(className(), JUnitReport.element(className(), verdicts));
            JUnitReport.write(file, suites.values());
        }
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
