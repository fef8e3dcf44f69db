package dev.lifekit.cli.benchmark;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.TreeBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/**
 * A job for both programs.
 *
 * @param name that of a soup, or the path of a file, which may count from Golly's patterns
 * @param side that of a soup, or 0 for a file
 * @param aim the share of bgolly's time that lifekit should take at most, or NaN
 * @param algorithm the one that bgolly needs, or is quickest with; or "-" if it has none
 * @param seed 0 for a soup that is filled a word at a time, or else the seed of one that is filled by {@link Random#nextBoolean}
 */
record Workload(String name, int side, String rule, long generations, double aim, String algorithm, int seed) {
    private static final Path GOLLY_PATTERNS = Path.of("/usr/share/golly/Patterns");

    static final List<Workload> LONG_JOBS = List.of(
            new Workload("soup-4096", 4096, "B3/S23", 8192, 0.25),
            new Workload("torus-1024", 1024, "B3/S23:T1024,1024", 8192, 0.05),
            new Workload("highlife-4096", 4096, "B36/S23", 8192, 0.5),
            new Workload("just-friends-4096", 4096, "B2-a/S12", 8192, 0.8),
            file("HashLife/unlimited-novelty.mc", 1L << 18, 0.13, "HashLife"),
            file("HashLife/puzzle.mc", 1L << 25, 0.22, "HashLife"),
            file("HashLife/jagged.mc", 1L << 24, 0.5, "HashLife"),
            file("HashLife/metapixel-p216-gun.mc.gz", 1L << 24, 0.5, "HashLife"),
            file("HashLife/linear-propagator-p237228340.mc.gz", 1L << 24, 0.5, "HashLife"),
            file("HashLife/metacatacryst.mc", 1L << 36, 0.5, "HashLife"),
            new Workload("states-brain", 256, "/2/3", 1024, 0.15, "Generations", 1),
            new Workload("states-starwars", 256, "345/2/4:T256,256", 4096, 0.15, "Generations", 2),
            new Workload(
                    "states-bugs", 1024, "R5,C0,M1,S34..58,B34..45,NM:T1024,1024", 4096, 0.5, "Larger than Life", 3),
            file("WireWorld/primes.mc", 1L << 24, 0.6, "RuleLoader"),
            file("Loops/Evoloop.rle", 16_384, 0.6, "RuleLoader"),
            new Workload("soup-12953", 12953, "B3/S23", 8192, Double.NaN),
            new Workload("convert-5mb", 2590, "B3/S23", 0, Double.NaN),
            new Workload("convert-50mb", 8192, "B3/S23", 0, 0.25),
            new Workload("tiny", 16, "B3/S23", 100, Double.NaN));

    Workload(String name, int side, String rule, long generations, double aim) {
        this(name, side, rule, generations, aim, "QuickLife", 0);
    }

    private static Workload file(String name, long generations, double aim, String algorithm) {
        return new Workload(name, 0, "", generations, aim, algorithm, 0);
    }

    /** Jobs of about a second, from all over Golly's collection. */
    static List<Workload> collection() throws IOException {
        return listed(Path.of("src/test/resources/benchmark/collection.tsv"), GOLLY_PATTERNS);
    }

    /** A table has a heading, and then a file of the folder, the generations as 2^N, and an algorithm in each row. */
    static List<Workload> listed(Path table, Path folder) throws IOException {
        return Files.readAllLines(table).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> file(
                        folder.resolve(row[0]).toAbsolutePath().toString(),
                        1L << Integer.parseInt(row[1].substring("2^".length())),
                        Double.NaN,
                        row[2]))
                .toList();
    }

    boolean suitsBgolly() {
        return !algorithm.equals("-");
    }

    String label() {
        return name.substring(name.lastIndexOf('/') + 1);
    }

    /** That of the result. Only bgolly's hashing algorithms write macrocell. */
    String extension() {
        return side == 0 && !algorithm.equals("QuickLife") ? ".mc" : ".rle";
    }

    Path input() throws IOException {
        return side == 0 ? GOLLY_PATTERNS.resolve(name) : soup();
    }

    private Path soup() throws IOException {
        Path file = Run.FOLDER.resolve(name + ".rle");
        if (!Files.exists(file)) {
            SplittableRandom random = new SplittableRandom(1);
            TreeBuilder cells = new TreeBuilder();
            Random coin = new Random(seed);
            long corner = rule.contains(":") || seed != 0 ? -(side / 2) : 0;
            for (int y = 0; y < side; y++) {
                for (int x = 0; x < side; x += Long.SIZE) {
                    cells.addBits(
                            corner + x,
                            corner + y,
                            (seed == 0 ? random.nextLong() : tosses(coin)) >>> Math.max(0, x + Long.SIZE - side));
                }
            }
            PatternFiles.write(LifePattern.of(Trees.toCells(cells.build())).withRule(Rule.parse(rule)), file);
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
}
