package dev.lifekit.cli.benchmark;

import dev.lifekit.Match;
import dev.lifekit.cli.Main;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.testing.LifeAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The rounds of one workload, from the best ratio to the worst. In each, lifekit and then bgolly run and write their result. */
record Race(Workload workload, List<Round> rounds) {
    static final String LAUNCHER = Path.of("../lifekit").toAbsolutePath().toString();
    private static final String GOLLY_RULES = "/usr/share/golly/Rules/";

    /** A workload gets no further round once it has taken this long, since a long run evens out the noise itself. */
    private static final double MOST_SECONDS = 25;

    record Round(Run lifekit, Run bgolly) {
        double seconds() {
            return lifekit.seconds() + bgolly.seconds();
        }

        double ratio() {
            return lifekit.seconds() / bgolly.seconds();
        }
    }

    /** Fails if the two programs end with different cells. */
    static Race run(Workload workload, int count) throws IOException, InterruptedException {
        Path theirs = Run.FOLDER.resolve("bgolly" + workload.extension());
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
        while (rounds.size() < count
                && rounds.stream().mapToDouble(Round::seconds).sum() < MOST_SECONDS) {
            rounds.add(new Round(
                    lifekit(workload, List.of(LAUNCHER), Double.MAX_VALUE), Run.of(bgolly, Double.MAX_VALUE)));
        }
        // bgolly keeps the position only from one macrocell file to another.
        LifeAssertions.assertSamePattern(
                PatternFiles.read(theirs),
                PatternFiles.read(output(workload)),
                workload.name().contains(".mc") ? Match.EXACT : Match.TRANSLATION);
        rounds.sort(Comparator.comparingDouble(Round::ratio));
        return new Race(workload, rounds);
    }

    Round median() {
        return rounds.get(rounds.size() / 2);
    }

    /** Times a JVM with no options and no Vector API, as Maven's is. */
    Run onPlainJvm() throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return lifekit(workload, List.of(java, "-cp", "target/lifekit.jar", Main.class.getName()), 2 * patience());
    }

    Run onEngine(String engine) throws IOException, InterruptedException {
        return lifekit(workload, List.of(LAUNCHER), patience(), "--engine", engine);
    }

    /** An engine that takes longer than this is not the better one. */
    private double patience() {
        return 0.3 + 1.2 * median().lifekit().seconds();
    }

    private static Run lifekit(Workload workload, List<String> start, double maxSeconds, String... flags)
            throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(start);
        command.addAll(
                workload.generations() == 0
                        ? List.of("convert")
                        : List.of("evolve", "-g", Long.toString(workload.generations()), "--rules", GOLLY_RULES));
        command.addAll(
                List.of(workload.input().toString(), "-o", output(workload).toString()));
        command.addAll(List.of(flags));
        Files.deleteIfExists(output(workload));
        return Run.of(command, maxSeconds);
    }

    private static Path output(Workload workload) {
        return Run.FOLDER.resolve("lifekit" + workload.extension());
    }
}
