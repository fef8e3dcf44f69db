package dev.lifekit.maven;

import dev.lifekit.commands.conform.ConformRequest;
import dev.lifekit.commands.conform.ConformTask;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.report.JUnitReport;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.formats.input.InputFilter;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.conform.Advice;
import dev.lifekit.internal.testing.conform.Ruling;
import dev.lifekit.internal.wording.Escapes;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Judges a Life method or program, and names its fault. */
@Mojo(name = "conform", defaultPhase = LifecyclePhase.TEST, requiresProject = false, threadSafe = true)
public final class ConformMojo extends LifekitMojo {
    /** How many generations one run of a command makes. */
    @Parameter(property = "lifekit.generations", defaultValue = "1")
    @Nullable
    String generations;

    /** Tests a reader of this format, in place of a step: rle, plaintext or life106. */
    @Parameter(property = "lifekit.reads")
    @Nullable
    String reads;

    /** Tests a writer of one of those formats. */
    @Parameter(property = "lifekit.writes")
    @Nullable
    String writes;

    /** How much a reader must take: core or common. */
    @Parameter(property = "lifekit.level", defaultValue = "common")
    @Nullable
    String level;

    /** Patterns for the names of the cases to run, such as one-*. By default all are run. */
    @Parameter(property = "lifekit.includes")
    List<String> includes = List.of();

    /** Patterns for the names of the cases to leave out. */
    @Parameter(property = "lifekit.excludes")
    List<String> excludes = List.of();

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

    /** The seed of the cases. */
    @Parameter(property = "lifekit.seed", defaultValue = "1970")
    @Nullable
    String seed;

    /** The time that each run may take, such as 30s; 0 is no limit. */
    @Parameter(property = "lifekit.timeout", defaultValue = "10s")
    @Nullable
    String timeout;

    /** For Maven to call. */
    public ConformMojo() {
        super(CommandName.CONFORM);
    }

    @Override
    Optional<String> lack() {
        OwnCode code = new OwnCode(this);
        return code.isElsewhere()
                ? Optional.of("the class of " + method + " is not in this module")
                : !code.isGiven() ? Optional.of("there is no method or command") : Optional.empty();
    }

    @Override
    boolean work() throws IOException, MojoFailureException {
        OwnCode code = new OwnCode(this);
        if (new Inheritance(this).isForHeirs() && lack().isPresent()) {
            skipFor(lack().orElseThrow());
            return false;
        }
        OptionValues options = options();
        TestResults results = new TestResults(this, options);
        JUnitReport.refuseToOverwrite(results.file(), code.files());
        try (ConformTask task = new ConformTask(
                ConformRequest.of(options, new InputFilter(includes, excludes), ConformMojo::asElement),
                code.opener(options))) {
            task.description().forEach(line -> getLog().info(Escapes.line(line)));
            show(task.run(Progress.NONE), results);
            return true;
        }
    }

    private void show(Ruling ruling, TestResults results) throws IOException, MojoFailureException {
        ruling.verdicts().stream()
                .filter(Verdict::isPass)
                .forEach(verdict -> getLog().debug(Escapes.line(verdict.summary())));
        Stream.concat(ruling.explanation().stream(), ruling.failures().stream())
                .forEach(line -> getLog().error(Escapes.line(line)));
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
