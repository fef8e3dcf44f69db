package dev.lifekit.cli.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Races lifekit against bgolly, and prints Markdown tables. Its arguments are a regular expression for the workloads, the number
 * of rounds, and whether to time the plain JVM and each engine too.
 */
final class Benchmark {
    /** The jobs from Golly's collection go by this one name. */
    private static final String COLLECTION = "collection";

    /** A job that bgolly finishes sooner is mostly the JVM's start, and is left out of the mean. */
    private static final double SHORTEST_IN_MEAN = 0.4;

    private final int rounds;
    private final boolean withVariants;

    private Benchmark(int rounds, boolean withVariants) {
        this.rounds = rounds;
        this.withVariants = withVariants;
    }

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(Run.FOLDER);
        Run.of(List.of(Race.LAUNCHER, "--version"), Double.MAX_VALUE);
        Predicate<String> isWanted = Pattern.compile(args[0]).asPredicate();
        Benchmark benchmark = new Benchmark(Integer.parseInt(args[1]), Boolean.parseBoolean(args[2]));
        if (isWanted.test(COLLECTION)) {
            summarise(benchmark.table(Workload.collection()));
        }
        benchmark.table(Workload.LONG_JOBS.stream()
                .filter(job -> isWanted.test(job.name()))
                .toList());
    }

    private List<Race> table(List<Workload> workloads) throws IOException, InterruptedException {
        List<Race> races = new ArrayList<>();
        for (Workload workload : workloads) {
            if (races.isEmpty()) {
                System.out.println("| Workload | lifekit s | bgolly s | Ratio | Range | Aim | lifekit MB | bgolly MB |"
                        + (withVariants ? " Plain JVM s | Tiles s | HashLife s |" : ""));
                System.out.println("|---".repeat(withVariants ? 11 : 8) + "|");
            }
            Race race = Race.run(workload, rounds);
            races.add(race);
            printRow(race);
        }
        return races;
    }

    private void printRow(Race race) throws IOException, InterruptedException {
        Workload workload = race.workload();
        Race.Round median = race.median();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.2f | %.3f | %.2f-%.2f | %s | %d | %d |",
                workload.label(),
                median.lifekit().seconds(),
                median.bgolly().seconds(),
                median.ratio(),
                race.rounds().get(0).ratio(),
                race.rounds().get(race.rounds().size() - 1).ratio(),
                Double.isNaN(workload.aim()) ? "" : workload.aim(),
                median.lifekit().megabytes(),
                median.bgolly().megabytes());
        if (withVariants && workload.generations() > 0) {
            for (Run run : List.of(race.onPlainJvm(), race.onEngine("tiles"), race.onEngine("hashlife"))) {
                System.out.printf(Locale.ROOT, " %s%.2f |", run.finished() ? "" : "over ", run.seconds());
            }
        }
        System.out.println();
    }

    private static void summarise(List<Race> races) {
        List<Race.Round> counted = races.stream()
                .map(Race::median)
                .filter(round -> round.bgolly().seconds() >= SHORTEST_IN_MEAN)
                .toList();
        double mean = Math.exp(counted.stream()
                .mapToDouble(round -> Math.log(round.ratio()))
                .average()
                .orElse(Double.NaN));
        Race last = Collections.max(races, Comparator.comparingDouble(Benchmark::secondsBehind));
        System.out.printf(
                Locale.ROOT,
                "%nOver the %d of %d jobs that take bgolly %.1f s or more, the geometric mean is %.2f, and lifekit is quicker on %d.%n",
                counted.size(),
                races.size(),
                SHORTEST_IN_MEAN,
                mean,
                counted.stream().filter(round -> round.ratio() < 1).count());
        System.out.printf(
                Locale.ROOT,
                "Of all the jobs, %s is furthest behind, by %.2f s.%n%n",
                last.workload().label(),
                secondsBehind(last));
    }

    private static double secondsBehind(Race race) {
        return race.median().lifekit().seconds() - race.median().bgolly().seconds();
    }
}
