package dev.lifekit.testing;

import dev.lifekit.Edges;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.internal.check.Verdict;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.update.UpdateTask;
import dev.lifekit.internal.task.verify.VerifyTask;
import dev.lifekit.internal.work.Options;
import dev.lifekit.internal.work.Problem;
import dev.lifekit.internal.work.Progress;
import dev.lifekit.internal.work.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The goldens and claims of a folder, as {@code lifekit verify} checks them.
 *
 * <pre>{@code
 * GoldenSuite.in(Path.of("src/test/life")).checks().map(check -> dynamicTest(check.name(), check::run))
 * }</pre>
 */
public final class GoldenSuite {
    private final Path folder;
    private final Map<String, String> options;

    private GoldenSuite(Path folder, Map<String, String> options) {
        this.folder = folder;
        this.options = options;
    }

    /**
     * {@return the suite in a folder and the folders below it}
     *
     * @param folder the folder
     */
    public static GoldenSuite in(Path folder) {
        return new GoldenSuite(folder, Map.of());
    }

    /**
     * {@return a copy that compares in another way}
     *
     * @param match the way, at first {@link Match#AUTO}
     */
    public GoldenSuite withMatch(Match match) {
        return with("match", match.name().toLowerCase(Locale.ROOT));
    }

    /**
     * {@return a copy that takes each input's rectangle as a board, or lays it on the plane}
     *
     * @param edges what lies beyond the rectangle
     */
    public GoldenSuite withEdges(Edges edges) {
        return with("edges", edges.name().toLowerCase(Locale.ROOT));
    }

    /**
     * {@return a copy that replaces each input's rule}
     *
     * @param rule the rule
     */
    public GoldenSuite withRule(Rule rule) {
        return with("rule", rule.toString());
    }

    /**
     * {@return a copy with another time limit for each input}
     *
     * @param timeout the limit, at first a minute; zero is none
     */
    public GoldenSuite withTimeout(Duration timeout) {
        return with("timeout", timeout.toMillis() + "ms");
    }

    /**
     * {@return a copy that checks another program's files against the goldens of the same name}
     *
     * @param actual the folder that holds them
     */
    public GoldenSuite withActual(Path actual) {
        return with("actual", actual.toString());
    }

    private GoldenSuite with(String option, String value) {
        Map<String, String> changed = new TreeMap<>(options);
        changed.put(option, value);
        return new GoldenSuite(folder, changed);
    }

    /** {@return a check for each golden and claim, all run in parallel by this call} If there is none, one fails. */
    public Stream<Check> checks() {
        Options asked = Options.of(options);
        try {
            Settings settings = Settings.of(asked, Runtime.getRuntime().maxMemory() / 2, VerifyTask.DEFAULT_TIMEOUT);
            VerifyTask task = new VerifyTask(
                    asked, settings, Sources.of(folder, any -> true), golden -> UpdateTask.command(golden, asked));
            return task.run(Progress.NONE, any -> {}).verdicts().stream().map(Check::new);
        } catch (BadRequest e) {
            return Stream.of(new Check(Verdict.of("cases", Problem.badInput(String.valueOf(e.getMessage())))));
        }
    }
}
