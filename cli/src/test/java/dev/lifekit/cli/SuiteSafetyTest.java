package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.formats.PatternFile;
import dev.lifekit.formats.PatternReader;
import dev.lifekit.formats.PatternWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.condition.OS;

/**
 * Runs random sequences of update, verify and convert over random suites, and holds three things: a suite that was just
 * updated verifies; one changed cell in any golden fails it; and no file but a stale golden or a named output changes.
 */
class SuiteSafetyTest {
    private static final Pattern GOLDEN = Pattern.compile(".*\\.gen\\d+\\.(?!md|bak)\\w+(\\.gz)?");

    private Path folder;
    private Shell shell;
    private Random random;
    private RandomSuite suite;

    @Property(seed = "12", tries = 60, shrinking = ShrinkingMode.OFF)
    @Tag("slow")
    void neverAFalsePassAndNeverALostFile(@ForAll long seed) throws IOException {
        assumeTrue(!OS.WINDOWS.isCurrentOs());
        folder = Files.createTempDirectory("lifekit");
        try {
            shell = new Shell(folder);
            random = new Random(seed);
            suite = new RandomSuite(folder.resolve("s"), random);
            for (int step = 0; step < 6; step++) {
                switch (random.nextInt(5)) {
                    case 0 -> verify();
                    case 1 -> convertOne();
                    case 2 ->
                        run(
                                "convert @s -o @out/ --to " + suite.anyFormat(),
                                file -> file.startsWith(folder.resolve("out")));
                    default -> update();
                }
            }
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    /** What each file holds, or where each link leads. */
    private Map<Path, String> snapshot() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(path -> !Files.isDirectory(path)).toList()) {
                files.put(
                        file,
                        Files.isSymbolicLink(file)
                                ? "-> " + Files.readSymbolicLink(file)
                                : Files.readString(file, ISO_8859_1));
            }
        }
        return files;
    }

    private Shell.Result run(String command, Predicate<Path> mayChange) throws IOException {
        Map<Path, String> before = snapshot();
        Shell.Result result = shell.run(command);
        Map<Path, String> after = snapshot();

        assertThat(result.err()).as(command).doesNotContain("a fault in lifekit");
        assertThat(after.keySet()).as(command).containsAll(before.keySet());
        assertThat(after.keySet().stream().filter(file -> !after.get(file).equals(before.get(file))))
                .as("the files that %s changed", command)
                .allMatch(mayChange);
        return result;
    }

    private void verify() throws IOException {
        Path report = random.nextBoolean() ? folder.resolve("report.xml") : suite.oneOf(suite.inputs);
        Shell.Result result = run("verify @s --report " + report, folder.resolve("report.xml")::equals);

        assertThat(result.code() == 0 && !suite.stale.isEmpty())
                .as("a false pass: %s", result)
                .isFalse();
    }

    /** A file that is converted onto itself must go on meaning what it did, which later steps will show. */
    private void convertOne() throws IOException {
        Path input = suite.oneOf(snapshot().keySet().stream()
                .filter(file -> !Files.isSymbolicLink(file))
                .toList());
        boolean inPlace = random.nextBoolean() && !input.toString().endsWith(".xml");
        Path output =
                inPlace ? input : folder.resolve("one." + suite.anyFormat().extension());
        run("convert " + input + " -o " + output, output::equals);
    }

    private void update() throws IOException {
        boolean whole = random.nextInt(3) > 0;
        String target = whole ? "@s" : suite.oneOf(suite.inputs).toString();
        String wanted = random.nextBoolean() ? " -g " + random.nextInt(7) : "";
        Set<Path> existing = snapshot().keySet();
        Shell.Result result = run(
                "update " + target + wanted,
                file -> suite.stale.contains(file)
                        || (!existing.contains(file)
                                && GOLDEN.matcher(file.toString()).matches()));
        suite.stale.removeIf(file -> result.out().contains("ted @" + folder.relativize(file) + "~"));

        if (result.code() == 0) {
            assertThat(run("verify " + target, any -> false).code())
                    .as("after %s", result)
                    .isZero();
        }
        if (result.code() == 0 && whole) {
            assertThat(suite.stale).isEmpty();
            for (Path file : snapshot().keySet()) {
                if (file.startsWith(folder.resolve("s"))
                        && !Files.isSymbolicLink(file)
                        && GOLDEN.matcher(file.toString()).matches()) {
                    assertOneCellFails(file);
                }
            }
        }
    }

    private void assertOneCellFails(Path golden) throws IOException {
        byte[] right = Files.readAllBytes(golden);
        PatternFile file = PatternReader.standard().read(golden);
        Bounds area = file.rectangle().orElse(new Bounds(0, 0, 0, 0));
        LifePattern changed = RandomSuite.withCellFlipped(
                file.pattern(),
                area.minX() + random.nextInt(area.width().intValue()),
                area.minY() + random.nextInt(area.height().intValue()));
        PatternWriter.standard().withPositionStated(true).write(changed, file.format(), golden);

        Shell.Result result = shell.run("verify @s");

        assertThat(result.code()).as("%s with one cell changed", golden).isEqualTo(1);
        assertThat(result.out()).contains("FAIL @" + folder.relativize(golden), " 1 failed");
        Files.write(golden, right);
    }
}
