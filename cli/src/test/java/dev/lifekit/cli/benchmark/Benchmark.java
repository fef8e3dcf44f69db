package dev.lifekit.cli.benchmark;

import dev.lifekit.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Races lifekit against bgolly, and prints Markdown tables. Its settings are system properties, which the page on performance lists.
 */
final class Benchmark {
    /** A job that bgolly finishes sooner is mostly the JVM's start, and is left out of the mean. */
    private static final double SHORTEST_IN_MEAN = 0.4;

    private static final int ROUNDS = Integer.getInteger("rounds");
    private static final boolean WITH_VARIANTS = Boolean.getBoolean("variants");
    private static final boolean IS_BUSY = Boolean.getBoolean("busy");
    private static final String BASELINE = System.getProperty("baseline");

    private Benchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(Run.FOLDER);
        Run.of(List.of(Race.LAUNCHER, "--version"), Double.MAX_VALUE);
        if (IS_BUSY) {
            keepEveryCoreBusy();
        }
        Predicate<String> isWanted =
                Pattern.compile(System.getProperty("workloads")).asPredicate();
        Path cliffs = Path.of(System.getProperty("cliffs"));
        if (isWanted.test("cliffs") && !cliffs.toString().isEmpty()) {
            printFurthestBehind(table(Workload.listed(cliffs.resolve("cliffs.tsv"), cliffs)));
        }
        if (isWanted.test("collection")) {
            List<Race> races = table(Workload.collection());
            printFurthestBehind(races);
            printMeans(races);
        }
        table(Workload.LONG_JOBS.stream()
                .filter(job -> isWanted.test(job.name()))
                .toList());
    }

    private static void keepEveryCoreBusy() {
        for (int core = 0; core < Runtime.getRuntime().availableProcessors(); core++) {
            Thread spinner = new Thread(() -> {
                while (!Thread.interrupted()) {
                    Thread.onSpinWait();
                }
            });
            spinner.setDaemon(true);
            spinner.start();
        }
    }

    private static List<Race> table(List<Workload> workloads) throws IOException, InterruptedException {
        List<Race> races = new ArrayList<>();
        for (Workload workload : workloads) {
            Race race = Race.run(workload, ROUNDS, rivals(workload));
            Map<String, String> row = rowOf(race);
            if (races.isEmpty()) {
                System.out.println(
                        "\n| " + String.join(" | ", row.keySet()) + " |\n" + "|---".repeat(row.size()) + "|");
            }
            System.out.println("| " + String.join(" | ", row.values()) + " |");
            races.add(race);
        }
        return races;
    }

    private static List<Race.Rival> rivals(Workload workload) {
        List<Race.Rival> rivals = new ArrayList<>();
        if (!BASELINE.isEmpty()) {
            rivals.add(new Race.Rival("Baseline", List.of(BASELINE), List.of(), 10));
        }
        if (WITH_VARIANTS && !IS_BUSY) {
            String java =
                    Path.of(System.getProperty("java.home"), "bin", "java").toString();
            rivals.add(new Race.Rival(
                    "Plain JVM", List.of(java, "-cp", "target/lifekit.jar", Main.class.getName()), List.of(), 4));
        }
        if (WITH_VARIANTS) {
            for (String engine : List.of("tiles", "hashlife")) {
                // An engine that takes longer than auto is not the better one.
                rivals.add(new Race.Rival(
                        engine,
                        List.of(Race.LAUNCHER),
                        workload.generations() == 0 ? List.of() : List.of("--engine", engine),
                        1));
            }
        }
        return rivals;
    }

    private static Map<String, String> rowOf(Race race) {
        Race.Round median = race.median();
        Map<String, String> row =
                new LinkedHashMap<>(Map.of("Workload", race.workload().label()));
        row.put("lifekit s", figure(median.lifekit().seconds()));
        row.put("bgolly s", figure(median.bgolly().seconds()));
        row.put("Ratio", figure(median.ratio()));
        row.put(
                "Range",
                figure(race.rounds().get(0).ratio()) + "-"
                        + figure(race.rounds().get(race.rounds().size() - 1).ratio()));
        row.put("Aim", figure(race.workload().aim()));
        row.put("lifekit MB", Long.toString(median.lifekit().megabytes()));
        row.put("bgolly MB", Long.toString(median.bgolly().megabytes()));
        race.rivals()
                .forEach((name, run) -> row.put(name + " s", (run.finished() ? "" : "over ") + figure(run.seconds())));
        return row;
    }

    private static String figure(double value) {
        return Double.isNaN(value) ? "" : String.format(Locale.ROOT, "%.2f", value);
    }

    private static void printMeans(List<Race> races) throws IOException {
        List<Race> counted = races.stream()
                .filter(race -> race.median().bgolly().seconds() >= SHORTEST_IN_MEAN)
                .toList();
        System.out.printf(
                "Over the %d of %d jobs that take bgolly %s s or more, the geometric mean is %s, and lifekit is quicker on %d.%n",
                counted.size(),
                races.size(),
                SHORTEST_IN_MEAN,
                figure(mean(counted.stream().map(race -> race.median().ratio()).toList())),
                counted.stream().filter(race -> race.median().ratio() < 1).count());
        // The first pass only warms this JVM up.
        warmRatios(counted);
        System.out.printf("In a warm JVM, the mean is %s.%n", figure(mean(warmRatios(counted))));
    }

    private static List<Double> warmRatios(List<Race> races) throws IOException {
        List<Double> ratios = new ArrayList<>();
        for (Race race : races) {
            ratios.add(race.secondsInThisJvm() / race.median().bgolly().seconds());
        }
        return ratios;
    }

    private static double mean(List<Double> ratios) {
        return Math.exp(ratios.stream().mapToDouble(Math::log).average().orElse(Double.NaN));
    }

    private static void printFurthestBehind(List<Race> races) {
        Race last = Collections.max(
                races.stream().filter(race -> race.workload().suitsBgolly()).toList(),
                Comparator.comparingDouble(Benchmark::secondsBehind));
        System.out.printf("%n%s is furthest behind, by %s s.%n", last.workload().label(), figure(secondsBehind(last)));
    }

    private static double secondsBehind(Race race) {
        return race.median().lifekit().seconds() - race.median().bgolly().seconds();
    }
}
