package dev.lifekit.internal.testing.golden;

import dev.lifekit.Match;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Counts;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Stream;

/** Lets a test run rewrite its goldens first, with lifekit's engine and never from the code under test. */
public final class UpdateOnRequest {
    public static final String FLAG = "-Dlifekit.update=true";

    private UpdateOnRequest() {}

    /** Does nothing unless the system property asks for it. Another names the generations at which to create goldens. */
    public static void run(Sources sources, Match match, Settings settings) {
        run(System.getProperties(), System.getenv(), sources, match, settings);
    }

    static void run(
            Properties properties, Map<String, String> environment, Sources sources, Match match, Settings settings) {
        if (!Boolean.parseBoolean(properties.getProperty("lifekit.update"))) {
            return;
        }
        if (!environment.getOrDefault("CI", "").isEmpty()) {
            throw new BadRequest(
                    FLAG + " is refused where CI is set, since goldens that are rewritten there check nothing");
        }
        List<Long> wanted = Stream.of(
                        properties.getProperty("lifekit.generations", "").split(",", -1))
                .filter(count -> !count.isBlank())
                .map(count -> Counts.count(count.strip()))
                .toList();
        List<String> problems = new ArrayList<>();
        new SuiteUpdate(sources, match, wanted, false, new Updater.Labels("withRule", "withEdges"))
                .run(
                        settings,
                        Progress.NONE,
                        outcome -> Optional.ofNullable(outcome.problem())
                                .ifPresent(problem -> problems.add(problem.message())));
        if (!problems.isEmpty()) {
            throw new BadRequest(String.join("; ", problems));
        }
    }
}
