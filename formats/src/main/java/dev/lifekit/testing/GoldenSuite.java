package dev.lifekit.testing;

import dev.lifekit.Edges;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.input.Unpacking;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.RuleFinder;
import dev.lifekit.internal.testing.Verdict;
import dev.lifekit.internal.testing.golden.SuiteCheck;
import dev.lifekit.internal.testing.golden.UpdateOnRequest;
import dev.lifekit.internal.wording.BadRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The goldens and claims of a folder, as {@code lifekit verify} checks them.
 *
 * <pre>{@code
 * LifeTests.of(GoldenSuite.in(Path.of("src/test/life")))
 * }</pre>
 */
public final class GoldenSuite {
    private final Path folder;
    private ReadOptions reading = ReadOptions.STANDARD.forStepping().withRules(RuleFinder.under(Optional.empty()));
    private Match match = Match.AUTO;
    private Duration timeout = Settings.USUAL_TIMEOUT;
    private @Nullable Path actual;
    private @Nullable StepFunction step;
    private Predicate<Path> filter = any -> true;

    private GoldenSuite(Path folder) {
        this.folder = folder;
    }

    /**
     * {@return the suite in a folder and the folders below it}
     *
     * @param folder the folder
     */
    public static GoldenSuite in(Path folder) {
        return new GoldenSuite(folder);
    }

    /**
     * {@return a copy that compares in another way}
     *
     * @param match the way, at first {@link Match#AUTO}
     */
    public GoldenSuite withMatch(Match match) {
        return with(copy -> copy.match = Objects.requireNonNull(match));
    }

    /**
     * {@return a copy that takes each input's rectangle as a board, or lays it on the plane}
     *
     * @param edges what lies beyond the rectangle
     */
    public GoldenSuite withEdges(Edges edges) {
        return with(copy -> copy.reading = reading.withOverrides(null, reading.rule(), Objects.requireNonNull(edges)));
    }

    /**
     * {@return a copy that replaces each input's rule}
     *
     * @param rule the rule
     */
    public GoldenSuite withRule(Rule rule) {
        return with(copy -> copy.reading = reading.withOverrides(null, Objects.requireNonNull(rule), reading.edges()));
    }

    /**
     * {@return a copy that also looks for rule files in a folder} It first looks in each input, and beside it.
     *
     * @param rules the folder
     * @since 1.1
     */
    public GoldenSuite withRules(Path rules) {
        return with(copy -> copy.reading = reading.withRules(RuleFinder.under(Optional.of(rules))));
    }

    /**
     * {@return a copy that knows the characters of the suite's pictures}
     *
     * @param marks the dead and then the live character, such as {@code "OX"}
     * @throws IllegalArgumentException unless they are two different characters
     * @since 1.1
     */
    public GoldenSuite withCells(String marks) {
        return with(copy -> copy.reading = reading.withMarks(Marks.parse(marks)));
    }

    /**
     * {@return a copy that knows which number of a pair comes first, where a list of coordinates does not say}
     *
     * @param order {@code "x,y"} or {@code "row,col"}
     * @throws IllegalArgumentException if it is neither
     * @since 2.0
     */
    public GoldenSuite withOrder(String order) {
        return with(copy -> copy.reading = reading.withOrder(PairOrder.parse(order)));
    }

    /**
     * {@return a copy with another time limit for each input}
     *
     * @param timeout the limit, at first a minute; zero is none
     */
    public GoldenSuite withTimeout(Duration timeout) {
        return with(copy -> copy.timeout = Objects.requireNonNull(timeout));
    }

    /**
     * {@return a copy that checks another program's files against the goldens of the same name}
     *
     * @param actual the folder that holds them
     */
    public GoldenSuite withActual(Path actual) {
        return with(copy -> copy.actual = Objects.requireNonNull(actual));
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
        return with(copy -> copy.step = Objects.requireNonNull(step));
    }

    /**
     * {@return a copy that takes only some of the inputs, with their goldens} In a suite that has goldens, an input with
     * neither a golden nor a claim fails unless it is left out.
     *
     * @param filter whether to take an input, by its path below the folder
     * @since 2.0
     */
    public GoldenSuite withFilter(Predicate<Path> filter) {
        return with(copy -> copy.filter = Objects.requireNonNull(filter));
    }

    /** The fields are changed only here, before anyone else has seen the copy. */
    private GoldenSuite with(Consumer<GoldenSuite> change) {
        GoldenSuite copy = new GoldenSuite(folder);
        copy.reading = reading;
        copy.match = match;
        copy.timeout = timeout;
        copy.actual = actual;
        copy.step = step;
        copy.filter = filter;
        change.accept(copy);
        return copy;
    }

    /** {@return a check for each golden and claim, all run by this call} If there is none, one fails. With the system property
     * {@code lifekit.update} set to true, the goldens are first rewritten by lifekit's engine. */
    public Stream<Check> checks() {
        try {
            if (timeout.isNegative()) {
                throw new BadRequest("expected a time of zero or more, found " + timeout);
            }
            Settings settings = Settings.of(reading, timeout);
            Sources sources = Sources.of(folder, filter).with(new Unpacking(reading, settings::deadline, false));
            UpdateOnRequest.run(sources, match, settings);
            SuiteCheck check = new SuiteCheck(
                    sources, match, actual, null, golden -> "run the tests with " + UpdateOnRequest.FLAG);
            SuiteCheck.OwnCode code = step == null ? null : new SuiteCheck.OwnCode(step::open, step.dialect);
            return check.run(code, settings, Progress.NONE, any -> {}).verdicts().stream()
                    .map(Check::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (BadRequest e) {
            return Stream.of(new Check(Verdict.of("cases", Problem.badInput(String.valueOf(e.getMessage())))));
        }
    }
}
