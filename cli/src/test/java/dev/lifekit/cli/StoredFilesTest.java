package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFile;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.formats.PatternReader;
import dev.lifekit.testing.Check;
import dev.lifekit.testing.GoldenSuite;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The files that each release wrote still read and verify. If a test here fails, mend the code and leave the files alone. */
class StoredFilesTest {
    private static final Path FIRST = Path.of("src/test/resources/release-1.0.0");
    private static final Path FILES = FIRST.resolve("files");
    private static final Path SECOND = Path.of("src/test/resources/release-1.1.0");
    private static final int CHECKS_IN_SUITE = 22;

    /** Each file holds the same phase of a glider, with the top left of its bounds at x and y. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            # file            | format    | rule           | x  | y  | generation
            glider.rle        | RLE       | B3/S23         | -7 | 12 | 100
            glider.rle.gz     | RLE       | B3/S23         | -7 | 12 | 100
            glider.mc         | MACROCELL | B3/S23         | -7 | 12 | 100
            glider.mc.gz      | MACROCELL | B3/S23         | -7 | 12 | 100
            glider-105.lif    | LIFE105   | B3/S23         | -7 | 12 | 0
            glider.lif        | LIFE106   | B3/S23         | -7 | 12 | 0
            glider.cells      | PLAINTEXT | B3/S23         | 0  | 0  | 0
            glider.json       | JSON      | B3/S23:P3,3    | -1 | -1 | 0
            glider.txt        | GRID      | B3/S23:P3,3    | -1 | -1 | 0
            glider.l          | DBLIFE    | B3/S23         | -1 | -2 | 4
            torus.rle         | RLE       | B36/S23:T30,40 | -7 | 12 | 0
            torus.mc          | MACROCELL | B36/S23:T30,40 | -7 | 12 | 0
            torus-105.lif     | LIFE105   | B36/S23:T30,40 | -7 | 12 | 0
            torus.lif         | LIFE106   | B36/S23:T30,40 | -7 | 12 | 0
            torus.cells       | PLAINTEXT | B36/S23:T30,40 | -7 | 12 | 0
            board.json        | JSON      | B3/S23:P5,4    | -2 | -2 | 0
            board.txt         | GRID      | B3/S23:P5,4    | -2 | -2 | 0
            board.cells       | PLAINTEXT | B3/S23:P5,4    | -2 | -2 | 0
            isotropic.rle     | RLE       | B2-a/S12       | -1 | -1 | 0
            hexagonal.rle     | RLE       | B2/S34H        | -1 | -1 | 0
            von-neumann.rle   | RLE       | B13/S012V      | -1 | -1 | 0
            b0.rle            | RLE       | B03/S23        | -1 | -1 | 0
            map.rle           | RLE       | MAPAAD//w      | -1 | -1 | 0
            named-rule.rle    | RLE       | WireWorld      | -1 | -1 | 0
            dead-edges.rle    | RLE       | B3/S23:P8,6    | -1 | -1 | 0
            shifted-torus.rle | RLE       | B3/S23:T8+1,6  | -1 | -1 | 0
            klein-bottle.rle  | RLE       | B3/S23:K8*,6   | -1 | -1 | 0
            cross-surface.rle | RLE       | B3/S23:C8,6    | -1 | -1 | 0
            sphere.rle        | RLE       | B3/S23:S8      | -1 | -1 | 0
            tube.rle          | RLE       | B3/S23:T0,6    | -1 | -1 | 0
            far.rle           | RLE       | B3/S23         | 5000000000 | -6000000000 | 100000000000000000000
            far.mc            | MACROCELL | B3/S23         | 5000000000 | -6000000000 | 100000000000000000000
            """)
    void filesReadWithoutWarnings(String name, Format format, String rule, long x, long y, BigInteger generation)
            throws IOException {
        PatternFile file = PatternReader.standard().read(FILES.resolve(name));
        Cells glider = Cells.builder().add(1, 0).add(2, 1).addRun(2, 0, 2).build();

        assertThat(file.format()).isEqualTo(format);
        assertThat(file.warnings()).isEmpty();
        assertThat(file.pattern().cells()).isEqualTo(glider.translate(x, y));
        assertThat(file.pattern().rule()).hasToString(rule);
        assertThat(file.pattern().generation()).isEqualTo(generation);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"glider.rle", "glider.rle.gz", "glider.mc", "glider.mc.gz", "glider-105.lif", "glider.cells"})
    void filesKeepTheirNameAuthorAndComments(String name) throws IOException {
        LifePattern pattern = PatternFiles.read(FILES.resolve(name));

        assertThat(pattern.name()).isEqualTo("Glider");
        assertThat(pattern.author()).isEqualTo("Richard K. Guy");
        assertThat(pattern.comments()).containsExactly("The smallest spaceship.", "Its speed is c/4 → diagonal.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"board.json", "board.txt", "board.cells"})
    void boardsKeepTheirMargins(String name) throws IOException {
        assertThat(PatternReader.standard().read(FILES.resolve(name)).rectangle())
                .contains(new Bounds(-2, -2, 2, 1));
    }

    /** Lifekit does not read pictures. What a page that shows one relies on is its size. */
    @Test
    void picturesAreDrawnAtTheSameSize(@TempDir Path folder) throws IOException {
        LifePattern glider = PatternFiles.read(FILES.resolve("glider.rle"));
        for (String name : List.of("glider.png", "glider.gif", "glider.svg")) {
            PatternFiles.write(glider, folder.resolve(name));
        }

        for (Path pictures : List.of(FILES, folder)) {
            for (String name : List.of("glider.png", "glider.gif")) {
                BufferedImage image = ImageIO.read(pictures.resolve(name).toFile());
                assertThat(List.of(image.getWidth(), image.getHeight()))
                        .as(name)
                        .containsExactly(121, 121);
            }
            assertThat(Files.readString(pictures.resolve("glider.svg"))).contains("width=\"121\"", "height=\"121\"");
        }
    }

    @Test
    void theSuiteVerifiesWithNoFlags() {
        assertAllPass(new Shell(FIRST).run("verify @suite"), CHECKS_IN_SUITE);
    }

    @Test
    void theSuiteVerifiesThroughTheLibrary() {
        assertThat(GoldenSuite.in(FIRST.resolve("suite")).checks())
                .hasSize(CHECKS_IN_SUITE)
                .allSatisfy(Check::run);
    }

    @Test
    void boardsSavedWithJoinedEdgesVerifyWithThatFlag() {
        assertAllPass(new Shell(FIRST).run("verify @wrapped-suite --edges wrap"), 1);
    }

    @Test
    void updateLeavesTheSuiteAsItIs(@TempDir Path folder) throws IOException {
        Path suite = FIRST.resolve("suite");
        List<String> names = new Shell(FIRST).files("suite");
        for (String name : names) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.copy(suite.resolve(name), folder.resolve(name));
        }
        Shell shell = new Shell(folder);

        Shell.Result result = shell.run("update @");

        assertThat(result.code()).as("%s", result).isZero();
        assertThat(shell.files("")).isEqualTo(names);
        for (String name : names) {
            assertThat(folder.resolve(name)).hasSameBinaryContentAs(suite.resolve(name));
        }
    }

    /** The cells are those that were typed for the release to write. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board.csv     | B3/S23:P5,4                 | bo$2bo$3o!
            board.tsv     | B3/S23:P5,4                 | bo$2bo$3o!
            board.pbm     | B3/S23:P5,4                 | bo$2bo$3o!
            board.png     | B3/S23:P5,4                 | bo$2bo$3o!
            small.png     | B3/S23:P5,4                 | bo$2bo$3o!
            ages.rle      | 345/2/256                   | ABC$pAyO!
            ages.mc       | 345/2/256                   | ABC$pAyO!
            history.rle   | LifeHistory                 | .A$2BC$AEA$3.D$4.F!
            history.mc    | LifeHistory                 | .A$2BC$AEA$3.D$4.F!
            range.rle     | R2,C3,S5-9,B7-8,NN:T20,20   | 3A$ABA$3A!
            rule-file.rle | Spark                       | AB!
            """)
    void theSecondFormatVersionReadsWithoutWarnings(String name, String rule, String cells) {
        Shell.Result result = new Shell(SECOND).run("convert @files/" + name + " --strict --to rle");

        assertThat(result.out()).contains("rule = " + rule + "~" + cells + "~");
    }

    @Test
    void theSecondSuiteVerifiesWithNoFlags() {
        assertThat(new Shell(SECOND).run("verify @suite").out()).endsWith("13 checks: 13 passed, 0 failed~");
    }

    private static void assertAllPass(Shell.Result result, int checks) {
        assertThat(result.code()).as("%s", result).isZero();
        assertThat(result.out()).contains(": " + checks + " passed, 0 failed");
    }
}
