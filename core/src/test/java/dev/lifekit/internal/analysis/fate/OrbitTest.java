package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.BLOCK;
import static dev.lifekit.internal.analysis.fate.Specimens.GLIDER;
import static dev.lifekit.internal.analysis.fate.Specimens.LIFE;
import static dev.lifekit.internal.analysis.fate.Specimens.PENTADECATHLON;
import static dev.lifekit.internal.analysis.fate.Specimens.SPACESHIP;
import static dev.lifekit.internal.analysis.fate.Specimens.after;
import static dev.lifekit.internal.analysis.fate.Specimens.cellsOf;
import static dev.lifekit.internal.analysis.fate.Specimens.objectsOf;
import static dev.lifekit.internal.analysis.fate.Specimens.piece;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OrbitTest {
    static Stream<Cells> objects() {
        return Stream.of(BLOCK, PENTADECATHLON, GLIDER, GLIDER.rotate(180), SPACESHIP);
    }

    @ParameterizedTest
    @MethodSource("objects")
    void anObjectIsWhereSteppingPutsItAndItsTrackJustHoldsIt(Cells start) {
        PlacedObject object = objectsOf(start.translate(-70, 9)).get(0);
        Track track = object.track();
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        DoubleSummaryStatistics down = new DoubleSummaryStatistics();

        for (int generation = 0; generation < 31; generation++) {
            Cells cells = after(generation, start.translate(-70, 9));
            assertThat(cellsOf(object.at(generation))).isEqualTo(cells);
            double x = (double) track.across().origin() + track.across().speed() * generation;
            double y = (double) track.down().origin() + track.down().speed() * generation;
            cells.forEachCell((cellX, cellY) -> {
                across.accept((double) cellX - x);
                down.accept((double) cellY - y);
            });
        }
        assertThat(after(7, cellsOf(object.at(-7)))).isEqualTo(start.translate(-70, 9));
        assertThat(List.of(
                        track.across().low(),
                        track.across().high(),
                        track.down().low(),
                        track.down().high()))
                .containsExactly(across.getMin(), across.getMax(), down.getMin(), down.getMax());
    }

    @Test
    void anOrbitTooLargeToKeepStepsToItsPhases() {
        Cells many = PENTADECATHLON;
        for (int doubling = 0; doubling < 13; doubling++) {
            many = many.union(many.translate(0, 16L << doubling));
        }
        Piece whole = piece(many);
        PlacedObject object = new PlacedObject(new Orbit(whole.shape(), 15, LIFE), whole.x(), whole.y());

        for (int generation : new int[] {4, 5}) {
            assertThat(cellsOf(object.at(generation))).isEqualTo(after(generation, many));
        }
    }
}
