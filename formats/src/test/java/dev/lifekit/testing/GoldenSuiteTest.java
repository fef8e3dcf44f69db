package dev.lifekit.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.formats.Texts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GoldenSuiteTest {
    private static final String R_PENTOMINO = "b2o$2o$bo!";
    private static final String TOP_BLINKER = "01110~00000~00000~00000";

    @TempDir
    Path folder;

    /** Writes pairs of names and texts, and returns the failures' messages. */
    private List<String> failures(UnaryOperator<GoldenSuite> settings, String... files) throws IOException {
        for (int i = 0; i < files.length; i += 2) {
            Files.createDirectories(folder.resolve(files[i]).getParent());
            Files.writeString(folder.resolve(files[i]), files[i + 1].replace('~', '\n'));
        }
        return settings.apply(GoldenSuite.in(folder))
                .checks()
                .flatMap(check -> Stream.ofNullable(catchThrowableOfType(AssertionError.class, check::run)))
                .map(Throwable::getMessage)
                .toList();
    }

    private List<String> failures(String... files) throws IOException {
        return failures(suite -> suite, files);
    }

    @TestFactory
    Stream<DynamicTest> theExampleSuitePasses() {
        return GoldenSuite.in(Path.of("../examples/golden-suite/src/test/life"))
                .checks()
                .map(check -> dynamicTest(check.name(), check::run));
    }

    @Test
    void comparesCellsInAnyMixOfFormats() throws IOException {
        assertThat(failures(
                        "g.rle", Texts.GLIDER,
                        "g.gen4.cells", ".O\r\n..O\r\nOOO",
                        "g.gen8.lif", "#Life 1.06~3 2~4 3~2 4~3 4~4 4",
                        "g.gen12.json", "[[0,1,0,0],[0,0,1,0],[1,1,1,0]]",
                        "b.txt", TOP_BLINKER,
                        "b.gen1.cells", "..O~..O",
                        "b.gen2.rle", "x = 5, y = 4~!"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            '#CXRLE Pos=1,1~x=3,y=3~bo$2bo$3o!' | AUTO        | true
            '#CXRLE Pos=0,0~x=3,y=3~bo$2bo$3o!' | AUTO        | false
            '#CXRLE Pos=0,0~x=3,y=3~bo$2bo$3o!' | TRANSLATION | true
            bo$2bo$3o!                          | AUTO        | true
            bo$2bo$3o!                          | EXACT       | false
            bo$o$3o!                            | TRANSLATION | false
            bo$o$3o!                            | SYMMETRY    | true
            bo$bo$3o!                           | SYMMETRY    | false
            """)
    void eachMatchModeAcceptsWhatItShould(String golden, Match match, boolean passes) throws IOException {
        assertThat(failures(suite -> suite.withMatch(match), "g.rle", Texts.GLIDER, "g.gen4.rle", golden))
                .hasSize(passes ? 0 : 1);
    }

    /** Each row has one cause, so it also shows that none of the other hints fires. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            b2o$2o$bo!              | 1 | '#CXRLE Pos=5,-2~x=3,y=3~3o$o$2o!' | the actual cells are the expected ones shifted by (-5,2)
            b2o$2o$bo!              | 1 | 3o$2bo$b2o!             | the actual cells are the expected ones mirrored left to right
            b2o$2o$bo!              | 1 | b2o$2bo$3o!             | the actual cells are the expected ones rotated a half turn
            b2o$2o$bo!              | 1 | 3o$obo$o!               | the actual cells are the expected ones with rows and columns swapped
            b2o$2o$bo!              | 2 | 3o$o$2o!                | the expected cells are generation 1, not 2
            b2o$2o$bo!              | 0 | 3o$o$2o!                | the expected cells are generation 1, not 0
            b2o$2o$bo!              | 6 | 3o$o$2o!                | the expected cells are generation 1, not 6
            01110~00000~00000~00000 | 1 | 00100~00100~00000~00100 | the expected cells match with edges joined
            01110~00000~00000~00000 | 4 | 01100~00000~00000~00000 |
            .OOO.~.....~.....       | 1 | O~O                     | the expected cells match with edges dead
            11110~00000~00000       | 2 | '#Life 1.06~-1 -2~0 -2~-2 -1~1 -1~-1 0~0 0' | the expected cells match with edges absent
            b2o$2o$bo!              | 1 | 3o$o$3o!                |
            """)
    void namesACauseOnlyIfItFitsExactly(String input, int generation, String golden, String cause) throws IOException {
        List<String> failures = failures("a.rle", input, "a.gen" + generation + ".rle", golden);

        assertThat(failures.get(0).lines().filter(line -> line.matches(" *(Likely cause|Or):.*")))
                .containsExactlyElementsOf(cause == null ? List.of() : List.of("  Likely cause: " + cause + "."));
    }

    @Test
    void aFailureShowsTheAreaAndTheRemedy() throws IOException {
        Path golden = folder.resolve("a.gen1.rle");

        assertThat(failures("a.rle", R_PENTOMINO, "a.gen1.rle", "#CXRLE Pos=0,0~x=3,y=3~3o$bo$2o!"))
                .containsExactly(
                        golden + ": generation 1: 1 cell missing, 1 extra (compared at exact positions)\n" + """
                         x = -3 to 4
                  y = -2 ........
                      -1 ........
                       0 ...OOO..
                       1 ...+-...
                       2 ...OO...
                       3 ........
                       4 ........
                  O in both, - missing, + extra
                  If the change is right, update the golden: run the tests with -Dlifekit.update=true\
                """);
    }

    @Test
    void aHugeMismatchGetsASmallPicture() {
        LifePattern line = Texts.pattern("1000000000000o$1000000000000o!");

        assertThatThrownBy(() -> LifeAssertions.assertSamePattern(line, Texts.pattern("o!")))
                .hasMessageContaining("1999999999999 cells missing, 0 extra")
                .hasMessageContaining("more outside this picture")
                .satisfies(failure -> assertThat(failure.getMessage()).hasSizeLessThan(2000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            a.rle | 2o$2o!  | b.rle      | o!                            | no cases found
            b.md  | o!      | a.gen1.rle | o!                            | found none
            a.rle | 2o$2o!  | a.gen_1.rle | 2o$2o!                       | NAME.genN.EXT
            a.rle | 2o$2o!  | a.gen1.rel | 3o!                           | 1 cell missing
            a.rle | 2o$2o!  | a.gen1.rle | x = 2, y = 2~2o$              | cut off
            a.rle | 2o$?    | a.gen1.rle | 2o$2o!                        | a.rle:1:
            a.rle | 2o$2o!  | a.gen1.rle | x=2,y=2,rule=B36/S23~2o$2o!   | expected the rule B36/S23, found B3/S23
            a.rle | 2o$2o!  | a.gen1.rle | x=2,y=2,rule=Life:T9,9~2o$2o! | expected the rule B3/S23:T9,9
            a.txt | 000~000 | a.gen1.txt | 00~00~00                      | expected a board of 3 rows and 2 columns, found 2 rows and 3 columns
            """)
    void nothingPassesByAccident(String input, String inputText, String golden, String goldenText, String message)
            throws IOException {
        assertThat(failures(input, inputText, golden, goldenText))
                .singleElement()
                .asString()
                .contains(message);
    }

    @Test
    void aFilterLeavesOutAnInputWithNothingToCheck() throws IOException {
        assertThat(failures("a.rle", "2o$2o!", "a.gen1.rle", "2o$2o!", "drafts/b.rle", "o!"))
                .hasSize(1);
        assertThat(failures(suite -> suite.withFilter(file -> !file.startsWith("drafts"))))
                .isEmpty();
    }

    @Test
    void aGoldenWithTwoInputsFails() throws IOException {
        assertThat(failures("a.rle", "2o$2o!", "a.cells", "OO~OO", "a.gen1.rle", "2o$2o!"))
                .singleElement()
                .asString()
                .contains("expected one input");
    }

    @Test
    void anyDurationIsATimeLimit() throws IOException {
        for (Duration limit : List.of(Duration.ofDays(30), Duration.ofSeconds(Long.MAX_VALUE), Duration.ZERO)) {
            assertThat(failures(suite -> suite.withTimeout(limit), "a.rle", "2o$2o!", "a.gen1.rle", "2o$2o!"))
                    .isEmpty();
        }
        assertThat(failures(suite -> suite.withTimeout(Duration.ofDays(-1))))
                .singleElement()
                .asString()
                .contains("expected a time of zero or more");
    }

    @Test
    void runningOutOfTimeFails() throws IOException {
        assertThat(failures(
                        suite -> suite.withTimeout(Duration.ofMillis(200)),
                        "a.rle",
                        "x=4,y=4,rule=B234/S~2obo$o2bo$3o$bobo!",
                        "a.gen999999999.rle",
                        "o!"))
                .singleElement()
                .asString()
                .contains("time limit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2o$2o!         | expect: still                  |
            3o!            | expect: still                  | found oscillator of period 2
            3o!            | Expect: period 2               |
            3o!            | expect: period 30              | found oscillator of period 2, xp2_7
            bo$3o!         | expect: period 2               | not back at generation 2; found stabilises
            !              | expect: still                  | found dies at generation 0
            bo$2bo$3o!     | expect: period 4 moves 1,1     |
            bo$2bo$3o!     | expect: period 4               | moves 1,1
            bo$2bo$3o!     | expect: period 4 moves -1,1    | moves 1,1
            bo$2bo$3o!     | expect: apgcode xq4_153        |
            bo$2bo$3o!     | expect: apgcode xq4_6frc       | xq4_153
            6bo$2o$bo3b3o! | expect: dies at 130            |
            6bo$2o$bo3b3o! | expect: dies at 129            | still has 2 cells
            6bo$2o$bo3b3o! | expect: dies at 131            | already empty
            b2o$2o$bo!     | expect: population 116 at 1103 |
            b2o$2o$bo!     | expect: population 115 at 1103 | is 116
            3o!            | expect: peroid 2               | misspelt
            3o!            | exepct: period 2               | misspelt
            3o!            | expect period 2                | misspelt
            3o!            | expect perod 3                 | misspelt
            3o!            | - expected: still life         | misspelt
            3o!            | except: on Sundays             | no cases found
            """)
    void checksClaims(String cells, String claim, String failure) throws IOException {
        List<String> failures = failures("a.rle", "#C " + claim + "~x = 0, y = 0~" + cells);

        assertThat(failures).hasSize(failure == null ? 0 : 1).allMatch(message -> message.contains(failure));
    }

    @Test
    void checksAnotherProgramsFiles() throws IOException {
        List<String> failures = failures(
                suite -> suite.withActual(folder.resolve("out")),
                "in/r.rle",
                R_PENTOMINO,
                "in/r.gen0.rle",
                "#CXRLE Pos=0,0~x=3,y=3~" + R_PENTOMINO,
                "in/r.gen1.rle",
                "3o$o$2o!",
                "in/r.gen2.rle",
                "2bo$b2o$o2bo$b2o!",
                "out/in/r.gen0.cells",
                ".OO~OO~.O",
                "out/in/r.gen1.lif",
                "#Life 1.06~1 0~2 0~0 1~1 1~1 2");

        assertThat(failures).hasSize(2);
        assertThat(failures.get(0)).contains("r.gen1.lif", "the actual cells are generation 0, not 1");
        assertThat(failures.get(1)).contains("r.gen2.*, found none");
    }

    @Test
    void theCharactersOfItsPicturesCanBeNamed(@TempDir Path pictures) throws IOException {
        Files.writeString(pictures.resolve("blinker.txt"), "OOO\nXXX\nOOO\n");
        Files.writeString(pictures.resolve("blinker.gen1.txt"), "OXO\nOXO\nOXO\n");

        assertThat(GoldenSuite.in(pictures).withCells("OX").checks()).hasSize(1).allSatisfy(Check::run);
        assertThatThrownBy(
                        () -> GoldenSuite.in(pictures).withCells("XO").checks().forEach(Check::run))
                .isInstanceOf(AssertionError.class);
    }
}
