package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.WRAP;
import static dev.lifekit.testing.StudentLife.next;
import static dev.lifekit.testing.StudentLife.nextText;
import static dev.lifekit.testing.StudentLife.ofCells;
import static dev.lifekit.testing.StudentLife.onPlane;
import static dev.lifekit.testing.StudentLife.seeing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.lifekit.Match;
import dev.lifekit.formats.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The user's own code in the engine's place. */
class GoldenSuiteStepTest {
    private static final String GLIDER = "#CXRLE Pos=0,0~x=3,y=3~bo$2bo$3o!";
    private static final String GLIDER_AFTER_4 = "#CXRLE Pos=1,1~x=3,y=3~bo$2bo$3o!";
    private static final String TOP_BLINKER = "01110~00000~00000~00000";

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text.replace('~', '\n'));
    }

    private List<String> failures(StepFunction step) {
        return GoldenSuite.in(folder)
                .withStep(step)
                .checks()
                .flatMap(check -> Stream.ofNullable(catchThrowableOfType(AssertionError.class, check::run)))
                .map(Throwable::getMessage)
                .toList();
    }

    @Test
    void codeOfAnyShapeMovesAGliderOnThePlane() throws IOException {
        write("g.rle", GLIDER);
        write("g.gen4.rle", GLIDER_AFTER_4);
        write("g.gen40.rle", "#CXRLE Pos=10,10~x=3,y=3~bo$2bo$3o!");
        write("gone.rle", "o!");
        write("gone.gen20.rle", "x=0,y=0~!");

        assertThat(failures(StepFunction.ofInts(StudentLife::next))).isEmpty();
        assertThat(failures(StepFunction.ofInts(seeing(WRAP)))).isEmpty();
        assertThat(failures(
                        StepFunction.ofText(text -> nextText(text, ".*", "")).withCells(".*")))
                .isEmpty();
        assertThat(failures(ofCells(alive -> onPlane(alive, cell -> cell)))).isEmpty();
        assertThat(failures(StepFunction.ofInts(b -> b))).hasSize(3);
    }

    @Test
    void doingNothingFailsAGlidersGoldenThatHasNoPosition() throws IOException {
        write("g.cells", ".O.~..O~OOO");
        write("g.gen4.cells", ".O.~..O~OOO");

        assertThat(failures(StepFunction.ofInts(StudentLife::next))).isEmpty();
        assertThat(failures(StepFunction.ofInts(b -> b)))
                .singleElement()
                .asString()
                .contains("exact positions");
    }

    @ParameterizedTest
    @CsvSource({"swaps, true", "copiesBack, true", "returnsOneBuffer, false", "takesTurnsUncleared, false"})
    void aMethodKeepsItsBuffersFromOneGoldenToTheNext(String method, boolean isRight) throws IOException {
        write("b.rle", "#CXRLE Pos=0,0~x=3,y=3~b2o$2o$bo!");
        write("b.gen1.rle", "3o$o$2o!");
        write("b.gen2.rle", "2bo$b2o$o2bo$b2o!");
        write("b.gen3.rle", "b2o$b3o$o2bo$b2o!");

        assertThat(failures(StepFunction.ofMethod(BuffersTest.Buffered.class, method))
                        .isEmpty())
                .isEqualTo(isRight);
    }

    @Test
    void aPatternThatOutgrowsItsBoardGetsANewObjectWithTheNewBoard() throws IOException {
        write("g.rle", GLIDER);
        write("g.gen4.rle", GLIDER_AFTER_4);
        write("g.gen202.rle", "#CXRLE Pos=50,51~x=3,y=3~2bo$obo$b2o!");
        write("g.gen400.rle", "#CXRLE Pos=100,100~x=3,y=3~bo$2bo$3o!");

        assertThat(failures(StepFunction.ofMethod(BuffersTest.Buffered.class, "swaps")))
                .isEmpty();
    }

    @Test
    void aShipThatNeverChangesItsShapeNeedsAPosition() throws IOException {
        write("moon.rle", "x=2,y=4,rule=B2/S~bo$o$o$bo!");
        write("moon.gen3.rle", "bo$o$o$bo!");
        StepFunction echo = StepFunction.ofText(text -> text).withFormat(Format.RLE);

        assertThat(failures(echo)).singleElement().asString().contains("cannot be confirmed", "--match translation");
        assertThat(GoldenSuite.in(folder)
                        .withMatch(Match.TRANSLATION)
                        .withStep(echo)
                        .checks())
                .allSatisfy(Check::run);
    }

    @Test
    void anEchoIsRightForAStillLife() throws IOException {
        write("block.rle", "2o$2o!");
        write("block.gen0.rle", "2o$2o!");
        write("block.gen5.rle", "2o$2o!");

        assertThat(failures(StepFunction.ofText(text -> text).withFormat(Format.RLE)))
                .isEmpty();
    }

    @Test
    void aGoldenThatTheEngineDisputesIsTheAuthority() throws IOException {
        write("b.txt", TOP_BLINKER);
        write("b.gen2.txt", TOP_BLINKER);

        assertThat(failures(StepFunction.ofInts(seeing(WRAP)))).isEmpty();
        assertThat(failures(StepFunction.ofInts(b -> b)))
                .singleElement()
                .asString()
                .contains("cannot be confirmed");
    }

    @Test
    void aRuleThatStrobesIsSentWithItsParity() throws IOException {
        write("a.rle", "x=1,y=1,rule=B0/S~o!");
        write("a.gen3.rle", "x=0,y=0~!");
        List<String> sent = new ArrayList<>();

        failures(StepFunction.ofText(text -> {
                    sent.add(text);
                    return text;
                })
                .withFormat(Format.RLE));

        assertThat(sent).map(text -> text.contains("Gen=1")).containsExactly(false, true, false);
    }

    @Test
    void itIsCalledOnceForEachGeneration() throws IOException {
        write("g.rle", GLIDER);
        write("g.gen4.rle", GLIDER_AFTER_4);
        write("g.gen20.rle", "#CXRLE Pos=5,5~x=3,y=3~bo$2bo$3o!");
        AtomicInteger calls = new AtomicInteger();

        assertThat(failures(StepFunction.ofInts(board -> {
                    calls.incrementAndGet();
                    return next(board);
                })))
                .isEmpty();
        assertThat(calls).hasValue(20);
    }

    @Test
    void aBoundedBoardIsSentAsItIs() throws IOException {
        write("b.txt", TOP_BLINKER);
        write("b.gen1.txt", "00100~00100~00000~00000");
        List<String> sent = new ArrayList<>();

        assertThat(failures(StepFunction.ofText(text -> {
                    sent.add(text);
                    return nextText(text, "01", "");
                })))
                .isEmpty();
        assertThat(sent).containsExactly(TOP_BLINKER.replace('~', '\n'));
        assertThat(failures(StepFunction.ofInts(seeing(WRAP))))
                .singleElement()
                .asString()
                .contains("0 cells missing, 1 extra");
    }

    @Test
    void aMismatchIsExplainedAndTheGoldenIsNotBlamed() throws IOException {
        write("g.rle", GLIDER);
        write("g.gen4.rle", GLIDER_AFTER_4);

        assertThat(failures(StepFunction.ofInts(b -> next(next(b)))))
                .singleElement()
                .asString()
                .contains("generation 4", "O in both, - missing, + extra", "Likely cause")
                .doesNotContain("lifekit update");
    }

    @Test
    void aCrashOrABoardOfAnotherSizeFails() throws IOException {
        write("b.txt", TOP_BLINKER);
        write("b.gen1.txt", "00100~00100~00000~00000");
        write("b.gen2.txt", "00000~00000~00000~00000");

        assertThat(failures(StepFunction.ofInts(b -> new int[][] {b[9]})))
                .hasSize(2)
                .allMatch(message -> message.contains("threw java.lang.ArrayIndexOutOfBoundsException"));
        assertThat(failures(StepFunction.ofInts(b -> new int[2][2])))
                .hasSize(2)
                .allMatch(message -> message.contains("expected 4 rows of 5, found 2 rows of 2"));
    }

    @Test
    void aTubeKeepsItsFiniteSideAndGetsAMarginOnTheOther() throws IOException {
        write("across.rle", "#CXRLE Pos=-2,0~x=3,y=1,rule=B3/S23:P4,0~3o!");
        write("across.gen1.rle", "#CXRLE Pos=-1,-1~x=1,y=3,rule=B3/S23:P4,0~o$o$o!");
        write("down.rle", "#CXRLE Pos=0,-1~x=3,y=1,rule=B3/S23:P0,2~3o!");
        write("down.gen1.rle", "#CXRLE Pos=1,-1~x=1,y=2,rule=B3/S23:P0,2~o$o!");
        List<String> sizes = new ArrayList<>();

        assertThat(failures(StepFunction.ofInts(board -> {
                    sizes.add(board.length + "x" + board[0].length);
                    return next(board);
                })))
                .isEmpty();
        assertThat(sizes).containsExactly("5x4", "2x7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            o3000$3000bo!                               | past the limit of 4,000,000 cells
            `#CXRLE Pos=9223372036854775807,0~x=1,y=1~o!` | too near the end of the 64-bit range
            x=1,y=1,rule=/2/3~B!                        | cannot send the states of /2/3
            `#CXRLE Pos=9,9~x=1,y=1,rule=Life:P3,3~o!`    | cannot send cells outside their grid
            """)
    void whatCannotBeSentAsABoardIsRefused(String input, String cause) throws IOException {
        write("a.rle", input);
        write("a.gen1.rle", "x=0,y=0~!");

        assertThat(failures(StepFunction.ofInts(StudentLife::next)))
                .singleElement()
                .asString()
                .contains(cause);
    }

    @Test
    void claimsAreLeftOut() throws IOException {
        write("g.rle", "#C expect: still~" + GLIDER);
        write("g.gen4.rle", GLIDER_AFTER_4);

        assertThat(failures(StepFunction.ofInts(StudentLife::next))).isEmpty();
    }
}
