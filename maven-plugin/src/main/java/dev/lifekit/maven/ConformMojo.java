package dev.lifekit.maven;

import dev.lifekit.commands.conform.ConformRequest;
import dev.lifekit.commands.conform.ConformTask;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Advice;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.wording.Escapes;
import java.io.File;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Judges a Life method or program, and names its fault.
 *
 * @since 1.1
 */
@Mojo(name = "conform", defaultPhase = LifecyclePhase.TEST, requiresProject = false, threadSafe = true)
public final class ConformMojo extends LifekitMojo {
    /** A method of the project to judge, such as com.acme.Life#step. It runs in a JVM of its own. */
    @Parameter(property = "lifekit.method")
    @Nullable
    String method;

    /** A program to judge, as one line or with an arg element for each word. */
    @Parameter(property = "lifekit.command")
    @Nullable
    Command command;

    /** The format of the text that the code reads and writes. The default is grid. */
    @Parameter(property = "lifekit.format")
    @Nullable
    String format;

    /** The dead and the live character of that text, such as ".#". */
    @Parameter(property = "lifekit.cells")
    @Nullable
    String cells;

    /** What stands between the cells of a row. A space is written as a backslash and an s. */
    @Parameter(property = "lifekit.separator")
    @Nullable
    String separator;

    /** What comes before the board, such as "{rows} {columns}". */
    @Parameter(property = "lifekit.header")
    @Nullable
    String header;

    /** The rule that the code runs, if it is not B3/S23. */
    @Parameter(property = "lifekit.rule")
    @Nullable
    String rule;

    /** What lies beyond the board: dead, wrap or none. The default is dead for boards. */
    @Parameter(property = "lifekit.edges")
    @Nullable
    String edges;

    /** How many generations one run of a command makes. */
    @Parameter(property = "lifekit.generations", defaultValue = "1")
    @Nullable
    String generations;

    /** The only size of board that the code takes, as rows and columns, such as 12x12. */
    @Parameter(property = "lifekit.size")
    @Nullable
    String size;

    /** The most rows and columns that the code takes. */
    @Parameter(property = "lifekit.maxSize")
    @Nullable
    String maxSize;

    /** Whether the code takes only square boards. */
    @Parameter(property = "lifekit.square", defaultValue = "false")
    boolean square;

    /** How many bits the code's coordinates have: 32 or 64. */
    @Parameter(property = "lifekit.coordinates", defaultValue = "64")
    @Nullable
    String coordinates;

    /** The seed of the cases. The default is 1970. */
    @Parameter(property = "lifekit.seed")
    @Nullable
    String seed;

    /** The time that each run may take, such as 30s; 0 is no limit. */
    @Parameter(property = "lifekit.timeout", defaultValue = "10s")
    @Nullable
    String timeout;

    /** The JUnit XML report. By default it is TEST-lifekit.conform-EXECUTION.xml in target/surefire-reports. */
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

    /** For Maven to call. */
    public ConformMojo() {}

    @Override
    boolean isSkipped() {
        return skip || skipTests || mavenTestSkip;
    }

    @Override
    CommandName goal() {
        return CommandName.CONFORM;
    }

    @Override
    Optional<String> lack() {
        OwnCode code = new OwnCode(this);
        return code.isElsewhere()
                ? Optional.of("the class of " + method + " is not in this module")
                : !code.isGiven() ? Optional.of("there is no method or command") : Optional.empty();
    }

    @Override
    boolean work() throws MojoExecutionException, MojoFailureException {
        OwnCode code = new OwnCode(this);
        if (new Inheritance(this).isForHeirs() && lack().isPresent()) {
            skipFor(lack().orElseThrow());
            return false;
        }
        OptionValues options = options();
        TestResults results = new TestResults(this, options);
        JUnitReport.refuseToOverwrite(results.file(), code.files());
        try (ConformTask task = new ConformTask(ConformRequest.of(options, ConformMojo::asElement), code.opener())) {
            task.description().forEach(getLog()::info);
            show(task.run(Progress.NONE), results);
            return true;
        } catch (IOException e) {
            throw new MojoExecutionException(
                    Escapes.line(Problem.of(results.file().toString(), e).message()), e);
        }
    }

    private void show(Ruling ruling, TestResults results) throws IOException, MojoFailureException {
        for (Verdict verdict : ruling.verdicts()) {
            Consumer<String> log = verdict.isPass() ? getLog()::debug : getLog()::error;
            log.accept(Escapes.line(verdict.summary()));
        }
        ruling.explanation().forEach(line -> getLog().error(Escapes.line(line)));
        ruling.caveat().ifPresent(getLog()::info);
        boolean passed = ruling.status() == Status.DONE;
        results.publish(ruling.verdicts(), passed ? "" : "; " + ruling.groupsLine());
        if (!passed && !testFailureIgnore) {
            throw TestResults.failure(
                    ruling.verdicts(), Escapes.line(ruling.finding().orElse("")));
        }
    }

    /** Advice as it is written in a POM, where Maven drops white space at either end of a value. */
    private static String asElement(Advice advice) {
        Option<?> option = Options.of(advice.setting());
        String value = option.isSwitch() ? "true" : advice.value().replaceAll("^ | $", "\\\\s");
        return "<" + option.camelCaseName() + ">" + Escapes.xml(value) + "</" + option.camelCaseName() + ">";
    }
}
