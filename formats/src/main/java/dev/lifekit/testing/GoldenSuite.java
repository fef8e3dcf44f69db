package dev.lifekit.testing;

import dev.lifekit.Edges;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.io.Marks;
import dev.lifekit.internal.io.PairOrder;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.Option;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.task.update.UpdateHints;
import dev.lifekit.internal.task.verify.VerifyRequest;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The goldens and claims of a folder, as {@code lifekit verify} checks them.
 *
 * <pre>{@code
 * GoldenSuite.in(Path.of("src/test/life")).checks().map(check -> dynamicTest(check.name(), check::run))
 * }</pre>
 */
public final class GoldenSuite {
    private final Path folder;
    private final OptionValues options;
    private final @Nullable StepFunction step;
    private final Predicate<Path> filter;

    private GoldenSuite(Path folder, OptionValues options, @Nullable StepFunction step, Predicate<Path> filter) {
        this.step = step;
        this.folder = folder;
        this.options = options;
        this.filter = filter;
    }

    /**
     * {@return the suite in a folder and the folders below it}
     *
     * @param folder the folder
     */
    public static GoldenSuite in(Path folder) {
        return new GoldenSuite(folder, OptionValues.ofFlags(CommandName.VERIFY), null, any -> true);
    }

    /**
     * {@return a copy that compares in another way}
     *
     * @param match the way, at first {@link Match#AUTO}
     */
    public GoldenSuite withMatch(Match match) {
        return with(Options.MATCH, match);
    }

    /**
     * {@return a copy that takes each input's rectangle as a board, or lays it on the plane}
     *
     * @param edges what lies beyond the rectangle
     */
    public GoldenSuite withEdges(Edges edges) {
        return with(Options.EDGES, edges);
    }

    /**
     * {@return a copy that replaces each input's rule}
     *
     * @param rule the rule
     */
    public GoldenSuite withRule(Rule rule) {
        return with(Options.RULE, rule);
    }

    /**
     * {@return a copy that also looks for rule files in a folder} It first looks in each input, and beside it.
     *
     * @param rules the folder
     * @since 1.1
     */
    public GoldenSuite withRules(Path rules) {
        return with(Options.RULES, rules);
    }

    /**
     * {@return a copy that knows the characters of the suite's pictures}
     *
     * @param marks the dead and then the live character, such as {@code "OX"}
     * @throws IllegalArgumentException unless they are two different characters
     * @since 1.1
     */
    public GoldenSuite withCells(String marks) {
        return with(Options.CELLS, Marks.parse(marks));
    }

    /**
     * {@return a copy that knows which number of a pair comes first, where a list of coordinates does not say}
     *
     * @param order {@code "x,y"} or {@code "row,col"}
     * @throws IllegalArgumentException if it is neither
     * @since 2.0
     */
    public GoldenSuite withOrder(String order) {
        return with(Options.ORDER, PairOrder.parse(order));
    }

    /**
     * {@return a copy with another time limit for each input}
     *
     * @param timeout the limit, at first a minute; zero is none
     */
    public GoldenSuite withTimeout(Duration timeout) {
        return with(Options.TIMEOUT, timeout);
    }

    /**
     * {@return a copy that checks another program's files against the goldens of the same name}
     *
     * @param actual the folder that holds them
     */
    public GoldenSuite withActual(Path actual) {
        return with(Options.ACTUAL, actual);
    }

    /**
     * {@return a copy in which your own code steps the inputs, in place of lifekit's engine} It is called once for each
     * generation, and must be right in each. Code that takes a board is given a pattern of the plane with a wide dead
     * margin. Claims are left out.
     *
     * @param step the code
     * @since 1.1
     */
    public GoldenSuite withStep(StepFunction step) {
        return new GoldenSuite(folder, options, Objects.requireNonNull(step), filter);
    }

    /**
     * {@return a copy that takes only some of the inputs, with their goldens} In a suite that has goldens, an input with
     * neither a golden nor a claim fails unless it is left out.
     *
     * @param filter whether to take an input, by its path below the folder
     * @since 2.0
     */
    public GoldenSuite withFilter(Predicate<Path> filter) {
        return new GoldenSuite(folder, options, step, Objects.requireNonNull(filter));
    }

    private <T> GoldenSuite with(Option<T> option, T value) {
        return new GoldenSuite(folder, options.with(option, Objects.requireNonNull(value)), step, filter);
    }

    /** {@return a check for each golden and claim, all run by this call} If there is none, one fails. */
    public Stream<Check> checks() {
        try {
            Settings settings = options.settings(Runtime.getRuntime().maxMemory() / 2);
            VerifyRequest request = VerifyRequest.of(options, settings, Sources.of(folder, filter));
            VerifyTask task = new VerifyTask(
                    step == null ? request : request.steppingWith(step::open, step.dialect),
                    golden -> UpdateHints.update(golden, options));
            return task.run(Progress.NONE, any -> {}).verdicts().stream().map(Check::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (BadRequest e) {
            return Stream.of(new Check(Verdict.of("cases", Problem.badInput(String.valueOf(e.getMessage())))));
        }
    }
}
