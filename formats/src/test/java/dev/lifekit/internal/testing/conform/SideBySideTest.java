package dev.lifekit.internal.testing.conform;

import static dev.lifekit.internal.testing.conform.Runs.answered;
import static dev.lifekit.internal.testing.conform.Runs.board;
import static dev.lifekit.internal.testing.conform.Runs.empty;
import static dev.lifekit.internal.testing.conform.Runs.failed;
import static dev.lifekit.internal.testing.conform.Runs.plane;
import static dev.lifekit.internal.testing.conform.Runs.trial;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Answer;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SideBySideTest {
    private static List<String> onThePlane(Sample actual) {
        return SideBySide.draw(answered(trial(plane("OOO", 4, 7)), plane("O/O/O", 5, 6), actual));
    }

    @Test
    void boardsStandInColumnsOfTheirOwnSizes() {
        assertThat(SideBySide.draw(
                        answered(trial(board("O......./.......O")), board("......../........"), board(".O/../O."))))
                .containsExactly(
                        "input      expected   actual",
                        "O.......   ........   .O",
                        ".......O   ........   ..",
                        "                      O.");
        assertThat(SideBySide.draw(failed(board("OO"), Answer.Mishap.CRASH)))
                .containsExactly("input   expected", "OO      OO");
    }

    @Test
    void onThePlaneAllThreeShareAFrame() {
        assertThat(onThePlane(plane("O", 7, 8)))
                .containsExactly(
                        "input      expected   actual",
                        "from 4,6   from 4,6   from 4,6",
                        "....       .O..       ....",
                        "OOO.       .O..       ....",
                        "....       .O..       ...O",
                        "The first wrong cell is at 5,6.");
        assertThat(onThePlane(Sample.plane(Set.of())).get(1)).isEqualTo("from 4,6   from 4,6   from 4,6");
        assertThat(onThePlane(plane("O../.../..O", 4, 6)).get(4)).endsWith("..O");
    }

    @ParameterizedTest
    @CsvSource({"27, 7, '4,6'", "28, 7, '28,7'", "-50, 7, '-50,7'", "5, 50, '5,50'", "5, -50, '5,-50'"})
    void anAnswerFarAwayHasAFrameOfItsOwn(long x, long y, String corner) {
        assertThat(onThePlane(plane("O", x, y)).get(1)).endsWith("from " + corner);
    }

    @ParameterizedTest
    @CsvSource({
        "70, 24, ....",
        "71, 24, These are rows 0 to 23 and columns 0 to 69 of 24 x 71.",
        "70, 25, These are rows 0 to 23 and columns 0 to 69 of 25 x 70."
    })
    void aLargeBoardIsCutAndSaysSo(int width, int height, String lastLine) {
        List<String> lines = SideBySide.draw(failed(empty(width, height), Answer.Mishap.CRASH));

        assertThat(lines.get(24)).isEqualTo(".".repeat(70) + "   " + ".".repeat(70));
        assertThat(lines).hasSizeLessThan(27).last().asString().startsWith(lastLine);
    }
}
