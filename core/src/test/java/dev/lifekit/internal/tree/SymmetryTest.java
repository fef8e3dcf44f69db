package dev.lifekit.internal.tree;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Oracle.Cell;
import dev.lifekit.Samples;
import dev.lifekit.internal.bridge.Trees;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class SymmetryTest {
    /** Since y grows downwards, a clockwise turn takes east, (1,0), to south, (0,1). */
    private static Cell image(Symmetry symmetry, long x, long y) {
        return switch (symmetry) {
            case IDENTITY -> new Cell(x, y);
            case TRANSPOSE -> new Cell(y, x);
            case MIRROR_X -> new Cell(-x, y);
            case MIRROR_Y -> new Cell(x, -y);
            case ROTATE_RIGHT -> new Cell(-y, x);
            case ROTATE_HALF -> new Cell(-x, -y);
            case ROTATE_LEFT -> new Cell(y, -x);
            case ANTI_TRANSPOSE -> new Cell(-y, -x);
        };
    }

    @Property(seed = "21", tries = 40)
    void eachMovesEveryCellByItsFormula(@ForAll long seed) {
        Random random = new Random(seed);
        long[] places = {0, -21, 1000, -5_000_000_003L, Long.MAX_VALUE - 200};
        Set<Cell> soup = Samples.soup(random, places[random.nextInt(5)], places[random.nextInt(5)], 37, 19);
        soup.addAll(Samples.soup(random, places[random.nextInt(5)], places[random.nextInt(5)], 5, 9));
        // The move takes the tree's corner off the multiples of 16.
        Cells cells = Samples.cells(soup).translate(random.nextInt(99), random.nextInt(99));

        for (Symmetry symmetry : Symmetry.values()) {
            Set<Cell> expected = Samples.set(cells).stream()
                    .map(cell -> image(symmetry, cell.x(), cell.y()))
                    .collect(toSet());

            assertThat(Trees.toCells(symmetry.apply(Trees.of(cells))))
                    .as("%s", symmetry)
                    .isEqualTo(Samples.cells(expected));
        }
    }

    @Test
    void aTurnToTheRightIsClockwiseAsThePatternIsDrawn() {
        Tree letterL = Trees.of(Samples.cells("o$o$2o!"));

        assertThat(Trees.toCells(Planes.of(Symmetry.ROTATE_RIGHT.apply(letterL))
                        .movedOnto(Planes.of(letterL))
                        .plane(0)))
                .isEqualTo(Samples.cells("3o$o!"));
        assertThat(Symmetry.ROTATE_RIGHT.description()).endsWith(" clockwise");
        assertThat(Symmetry.ROTATE_LEFT.description()).endsWith(" anticlockwise");
    }
}
