package dev.lifekit.internal.analysis.fate;

import static dev.lifekit.internal.analysis.fate.Specimens.cellsOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Oracle.Cell;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IslandsTest {
    /** A diagonal is 1 if cells touch along it. */
    @ParameterizedTest
    @CsvSource({"B3/S23, 1, 1", "B2/S34H, 1, 0", "B2/S3V, 0, 0"})
    void anIslandIsAllThatAFloodReaches(String rule, int falling, int rising) {
        Random random = new Random(55);
        for (int trial = 0; trial < 20; trial++) {
            Set<Cell> soup = Samples.soup(random, -9, -7, 18, 14);
            List<Piece> islands =
                    Islands.of(Trees.of(Samples.cells(soup)), new LocalRule(Rules.of(Rule.parse(rule)), 0));

            for (Piece island : islands) {
                List<Cell> flooded = new ArrayList<>(List.of(new Cell(island.x(), island.y())));
                for (int i = 0; i < flooded.size(); i++) {
                    for (int[] step : new int[][] {{1, 0}, {0, 1}, {falling, falling}, {rising, -rising}}) {
                        for (int sign : new int[] {1, -1}) {
                            Cell next = new Cell(
                                    flooded.get(i).x() + (long) sign * step[0],
                                    flooded.get(i).y() + (long) sign * step[1]);
                            if (soup.contains(next) && !flooded.contains(next)) {
                                flooded.add(next);
                            }
                        }
                    }
                }
                assertThat(Samples.set(cellsOf(island))).containsExactlyInAnyOrderElementsOf(flooded);
                flooded.forEach(soup::remove);
            }
            assertThat(soup).isEmpty();
        }
    }
}
