package dev.lifekit.cli;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.TreeBuilder;
import dev.lifekit.testing.LifeAssertions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Races lifekit against bgolly, in turn, as whole processes that write their result. It runs on Linux, where a process's
 * peak memory can be read. Arguments: a regular expression for the workloads, the rounds, and whether to add the variants.
 */
final class Benchmark {
    private static final Path FOLDER = Path.of("target/benchmark").toAbsolutePath();
    private static final Path GOLLY_PATTERNS = Path.of("/usr/share/golly/Patterns/HashLife");
    private static final String GOLLY_RULES = "/usr/share/golly/Rules/";
    private static final String LAUNCHER =
            Path.of("../lifekit").toAbsolutePath().toString();

    /**
     * A job for both programs.
     *
     * @param side that of a soup, or 0 for a file that comes with Golly
     * @param algorithm the one that bgolly needs
     * @param seed 0 for a soup that is filled a word at a time, or else the seed of one that is filled by {@link Random#nextBoolean}
     */
    private record Workload(
            String name, int side, String rule, long generations, double bar, String algorithm, int seed) {
        Workload(String name, int side, String rule, long generations, double bar) {
            this(name, side, rule, generations, bar, side == 0 ? "HashLife" : "QuickLife", 0);
        }

        String extension() {
            return side == 0 ? ".mc" : ".rle";
        }
    }

    private record Run(double seconds, long megabytes, boolean finished) {}

    private static final List<Workload> WORKLOADS = List.of(
            new Workload("soup-4096", 4096, "B3/S23", 8192, 0.25),
            new Workload("torus-1024", 1024, "B3/S23:T1024,1024", 8192, 0.05),
            new Workload("highlife-4096", 4096, "B36/S23", 8192, 0.5),
            new Workload("just-friends-4096", 4096, "B2-a/S12", 8192, 0.8),
            new Workload("unlimited-novelty.mc", 0, "", 1L << 18, 0.25),
            new Workload("jagged.mc", 0, "", 1L << 24, 0.5),
            new Workload("metapixel-p216-gun.mc.gz", 0, "", 1L << 24, 0.5),
            new Workload("linear-propagator-p237228340.mc.gz", 0, "", 1L << 24, 0.5),
            new Workload("metacatacryst.mc", 0, "", 1L << 36, 0.5),
            new Workload("states-brain", 256, "/2/3", 1024, 0.15, "Generations", 1),
            new Workload("states-starwars", 256, "345/2/4:T256,256", 4096, 0.15, "Generations", 2),
            new Workload(
                    "states-bugs", 1024, "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", 4096, 0.5, "Larger than Life", 3),
            new Workload("../WireWorld/primes.mc", 0, "", 1L << 24, 0.6, "RuleLoader", 0),
            new Workload("../Loops/Evoloop.rle", 0, "", 16_384, 0.6, "RuleLoader", 0),
            new Workload("soup-12953", 12953, "B3/S23", 8192, Double.NaN),
            new Workload("convert-5mb", 2590, "B3/S23", 0, Double.NaN),
            new Workload("convert-50mb", 8192, "B3/S23", 0, 0.25),
            new Workload("tiny", 16, "B3/S23", 100, Double.NaN));

    private Benchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Files.createDirectories(FOLDER);
        time(List.of(LAUNCHER, "--version"), Double.MAX_VALUE);
        boolean variants = Boolean.parseBoolean(args[2]);
        System.out.println("| Workload | lifekit s | bgolly s | Ratio | Range | Bar | lifekit MB | bgolly MB |"
                + (variants ? " Plain JVM | Tiles | HashLife |" : ""));
        for (Workload workload : WORKLOADS) {
            if (Pattern.compile(args[0]).matcher(workload.name).find()) {
                race(workload, Integer.parseInt(args[1]), variants);
            }
        }
    }

    private static void race(Workload workload, int rounds, boolean variants) throws IOException, InterruptedException {
        String input = (workload.side == 0 ? GOLLY_PATTERNS.resolve(workload.name) : soup(workload)).toString();
        Path ours = FOLDER.resolve("lifekit" + workload.extension());
        Path theirs = FOLDER.resolve("bgolly" + workload.extension());
        String generations = Long.toString(workload.generations);
        List<String> job = workload.generations == 0
                ? List.of("convert", input, "-o", ours.toString())
                : List.of("evolve", input, "-g", generations, "--rules", GOLLY_RULES, "-o", ours.toString());
        List<String> bgolly = List.of(
                "bgolly",
                "-q",
                "-q",
                "-a",
                workload.algorithm,
                "-s",
                GOLLY_RULES,
                "-m",
                generations,
                "-o",
                theirs.toString(),
                input);
        List<Run[]> pairs = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Files.deleteIfExists(ours);
            pairs.add(new Run[] {time(join(List.of(LAUNCHER), job), Double.MAX_VALUE), time(bgolly, Double.MAX_VALUE)});
        }
        LifeAssertions.assertSamePattern(
                PatternFiles.read(theirs),
                PatternFiles.read(ours),
                workload.side == 0 ? Match.EXACT : Match.TRANSLATION);
        pairs.sort(Comparator.comparingDouble(Benchmark::ratio));
        Run[] median = pairs.get(rounds / 2);
        System.out.printf(
                Locale.ROOT,
                "| %s | %.2f | %.2f | %.3f | %.2f-%.2f | %s | %d | %d |",
                workload.name,
                median[0].seconds,
                median[1].seconds,
                ratio(median),
                ratio(pairs.get(0)),
                ratio(pairs.get(rounds - 1)),
                Double.isNaN(workload.bar) ? "" : workload.bar,
                median[0].megabytes,
                median[1].megabytes);
        if (variants && workload.generations > 0) {
            printVariants(job);
        }
        System.out.println();
    }

    /** Times against the launcher's own: a JVM with no options and no Vector API, as Maven's is, and each engine alone. */
    private static void printVariants(List<String> job) throws IOException, InterruptedException {
        double auto = time(join(List.of(LAUNCHER), job), Double.MAX_VALUE).seconds;
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        for (List<String> command : List.of(
                join(List.of(java, "-cp", "target/lifekit.jar", Main.class.getName()), job),
                join(join(List.of(LAUNCHER), job), List.of("--engine", "tiles")),
                join(join(List.of(LAUNCHER), job), List.of("--engine", "hashlife")))) {
            Run run = time(command, 1 + 2.5 * auto);
            System.out.printf(Locale.ROOT, " %s%.2f |", run.finished ? "" : "over ", run.seconds / auto);
        }
    }

    private static double ratio(Run[] pair) {
        return pair[0].seconds / pair[1].seconds;
    }

    private static List<String> join(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static Path soup(Workload workload) throws IOException {
        Path file = FOLDER.resolve(workload.name + ".rle");
        if (!Files.exists(file)) {
            SplittableRandom random = new SplittableRandom(1);
            TreeBuilder cells = new TreeBuilder();
            Random coin = new Random(workload.seed);
            long corner = workload.rule.contains(":") || workload.seed != 0 ? -(workload.side / 2) : 0;
            for (int y = 0; y < workload.side; y++) {
                for (int x = 0; x < workload.side; x += Long.SIZE) {
                    cells.addBits(
                            corner + x,
                            corner + y,
                            (workload.seed == 0 ? random.nextLong() : tosses(coin))
                                    >>> Math.max(0, x + Long.SIZE - workload.side));
                }
            }
            PatternFiles.write(LifePattern.of(Trees.toCells(cells.build())).withRule(Rule.parse(workload.rule)), file);
        }
        return file;
    }

    private static long tosses(Random coin) {
        long word = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            word |= coin.nextBoolean() ? 1L << bit : 0;
        }
        return word;
    }

    private static Run time(List<String> command, double maxSeconds) throws IOException, InterruptedException {
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(FOLDER.resolve("log").toFile())
                .start();
        long peak = 0;
        while (!process.waitFor(25, TimeUnit.MILLISECONDS) && (System.nanoTime() - start) / 1e9 < maxSeconds) {
            peak = Math.max(peak, peakMegabytes(process));
        }
        Run run = new Run((System.nanoTime() - start) / 1e9, peak, !process.isAlive());
        if (process.destroyForcibly().waitFor() != 0 && run.finished) {
            throw new IOException(command + " failed: " + Files.readString(FOLDER.resolve("log")));
        }
        return run;
    }

    private static long peakMegabytes(Process process) {
        try {
            String status = Files.readString(Path.of("/proc/" + process.pid() + "/status"));
            int line = status.indexOf("VmHWM:");
            return line < 0
                    ? 0
                    : Long.parseLong(status.substring(line + "VmHWM:".length(), status.indexOf("kB", line))
                                    .strip())
                            >> 10;
        } catch (IOException ended) {
            return 0;
        }
    }
}
