package dev.lifekit.cli.benchmark;

import dev.lifekit.Life;
import dev.lifekit.Match;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.testing.LifeAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The rounds of one workload, from the best ratio to the worst. In each, lifekit, its rivals and bgolly run and write their result.
 *
 * @param rivals the median run of each, by its name
 */
record Race(Workload workload, List<Round> rounds, Map<String, Run> rivals) {
    static final String LAUNCHER = Path.of("../lifekit").toAbsolutePath().toString();
    private static final String GOLLY_RULES = "/usr/share/golly/Rules/";

    /** A run that takes this long evens out the noise itself. Such a one of lifekit ends the race, and one of bgolly is not repeated. */
    private static final double LONG_SECONDS = 10;

    record Round(Run lifekit, Run bgolly) {
        double ratio() {
            return lifekit.seconds() / bgolly.seconds();
        }
    }

    /** Another way to run lifekit, which is stopped once it has taken so many times as long as the usual way. */
    record Rival(String name, List<String> start, List<String> flags, double patience) {}

    /** Fails if the two programs end with different cells. Where bgolly lacks the rule, the tile engine is the witness. */
    static Race run(Workload workload, int count, List<Rival> rivals) throws IOException, InterruptedException {
        Path ours = output("lifekit", workload);
        Path theirs = output("witness", workload);
        List<String> bgolly = List.of(
                "bgolly",
                "-q",
                "-q",
                "-a",
                workload.algorithm(),
                "-s",
                GOLLY_RULES,
                "-m",
                Long.toString(workload.generations()),
                "-o",
                theirs.toString(),
                workload.input().toString());
        List<Round> rounds = new ArrayList<>();
        Map<String, List<Run>> others = new LinkedHashMap<>();
        Round last = null;
        while (last == null || (rounds.size() < count && last.lifekit().seconds() < LONG_SECONDS)) {
            // Whoever goes first tends to be slower, so the rivals do in every second round.
            boolean rivalsGoFirst = rounds.size() % 2 == 1;
            if (rivalsGoFirst) {
                runRivals(workload, rivals, last.lifekit(), others);
            }
            Run usual = lifekit(workload, List.of(LAUNCHER), List.of(), ours, Double.MAX_VALUE);
            if (!rivalsGoFirst) {
                runRivals(workload, rivals, usual, others);
            }
            if (last != null && last.bgolly().seconds() >= LONG_SECONDS) {
                last = new Round(usual, last.bgolly());
            } else {
                last = new Round(
                        usual,
                        workload.suitsBgolly() ? Run.of(bgolly, Double.MAX_VALUE) : new Run(Double.NaN, 0, false));
            }
            rounds.add(last);
        }
        if (!workload.suitsBgolly()) {
            lifekit(workload, List.of(LAUNCHER), List.of("--engine", "tiles"), theirs, Double.MAX_VALUE);
        }
        // bgolly keeps the position only from one macrocell file to another.
        LifeAssertions.assertSamePattern(
                PatternFiles.read(theirs),
                PatternFiles.read(ours),
                workload.name().matches(".*\\.mc(\\.gz)?") ? Match.EXACT : Match.TRANSLATION);
        rounds.sort(Comparator.comparingDouble(Round::ratio));
        Map<String, Run> medians = new LinkedHashMap<>();
        others.forEach((name, runs) -> medians.put(
                name,
                runs.stream()
                        .sorted(Comparator.comparingDouble(Run::seconds))
                        .toList()
                        .get(runs.size() / 2)));
        return new Race(workload, rounds, medians);
    }

    private static void runRivals(Workload workload, List<Rival> rivals, Run usual, Map<String, List<Run>> runs)
            throws IOException, InterruptedException {
        for (Rival rival : rivals) {
            double maxSeconds = rival.patience * usual.seconds();
            runs.computeIfAbsent(rival.name, name -> new ArrayList<>())
                    .add(lifekit(workload, rival.start, rival.flags, output("rival", workload), maxSeconds));
        }
    }

    Round median() {
        return rounds.get(rounds.size() / 2);
    }

    /** The same job through the library, as a batch or a program would do it. */
    double secondsInThisJvm() throws IOException {
        long start = System.nanoTime();
        PatternFiles.write(
                Life.evolve(PatternFiles.read(workload.input()), workload.generations()), output("lifekit", workload));
        return (System.nanoTime() - start) / 1e9;
    }

    private static Run lifekit(
            Workload workload, List<String> start, List<String> flags, Path output, double maxSeconds)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(start);
        command.addAll(
                workload.generations() == 0
                        ? List.of("convert")
                        : List.of("evolve", "-g", Long.toString(workload.generations()), "--rules", GOLLY_RULES));
        command.addAll(List.of(workload.input().toString(), "-o", output.toString()));
        command.addAll(flags);
        Files.deleteIfExists(output);
        return Run.of(command, maxSeconds);
    }

    private static Path output(String name, Workload workload) {
        return Run.FOLDER.resolve(name + workload.extension());
    }
}
