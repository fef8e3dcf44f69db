package dev.lifekit.internal.testing.conform;

import static dev.lifekit.internal.testing.conform.Runs.spec;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The cases cover what the manual says that they do, within any limits. */
class TrialsTest {
    private static Trials.Plan plan(Edges edges, Limits limits) {
        return Trials.generate(spec(edges, limits), 3);
    }

    static Stream<Limits> limits() {
        return Stream.of(
                Limits.NONE,
                Limits.NONE.withSize(12, 12),
                Limits.NONE.withSize(9, 30),
                Limits.NONE.withMaxSide(14),
                Limits.NONE.withMaxSide(96),
                Limits.NONE.withSquareOnly());
    }

    /** Each cell's block in one generation's cases, spelt with a space for what is off the board. */
    private static Set<String> blocksShown(Trials.Plan plan) {
        Set<String> blocks = new HashSet<>();
        for (Trial trial : plan.trials()) {
            Sample world = trial.input();
            Bounds box = world.bounds();
            for (long y = box.minY(); y <= box.maxY() && trial.generations() == 1; y++) {
                for (long x = box.minX(); x <= box.maxX(); x++) {
                    char[] block = new char[9];
                    for (int i = 0; i < 9; i++) {
                        Point near = new Point(x + i % 3 - 1, y + i / 3 - 1);
                        block[i] = !world.has(near.x(), near.y())
                                ? ' '
                                : world.alive().contains(near) ? 'O' : '.';
                    }
                    blocks.add(new String(block));
                }
            }
        }
        return blocks;
    }

    private static List<String> namesButNeighbourhoods(Trials.Plan plan) {
        return plan.trials().stream()
                .map(Trial::name)
                .filter(name -> !name.startsWith("neighbourhoods-"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("limits")
    void boardsShowEveryBlockInsideAlongEachEdgeAndInEachCorner(Limits limits) {
        Trials.Plan plan = plan(Edges.DEAD, limits);

        assertThat(blocksShown(plan).stream()
                        .collect(Collectors.groupingBy(block -> block.replace('O', '.'), Collectors.counting())))
                .containsAllEntriesOf(Map.of(
                        ".........",
                        512L,
                        "   ......",
                        64L,
                        "......   ",
                        64L,
                        " .. .. ..",
                        64L,
                        ".. .. .. ",
                        64L,
                        "    .. ..",
                        16L,
                        "   .. .. ",
                        16L,
                        " .. ..   ",
                        16L,
                        ".. ..    ",
                        16L));
        assertThat(plan.trials())
                .allMatch(trial -> limits.allows(trial.input()))
                .extracting(Trial::name)
                .doesNotHaveDuplicates()
                .hasSizeLessThan(60)
                .contains("empty", "full", "2-generations", "50-generations");
        assertThat(plan.untested()).noneMatch(text -> text.contains("neighbour"));
    }

    @ParameterizedTest
    @ValueSource(ints = {15, 1000})
    void thePlaneShowsEveryBlock(int side) {
        assertThat(blocksShown(plan(Edges.NONE, Limits.NONE.withMaxSide(side)))).hasSize(512);
    }

    @Test
    void thePlaneIsTriedFarOutAndAtEachWordSize() {
        Map<String, Bounds> boxes = plan(Edges.NONE, Limits.NONE).trials().stream()
                .collect(Collectors.toMap(Trial::name, trial -> trial.input().bounds()));

        assertThat(boxes)
                .containsKeys(
                        "empty",
                        "one-cell",
                        "growth-past-zero",
                        "65-rows",
                        "10-generations",
                        "round-the-origin",
                        "negative-coordinates")
                .containsEntry("growth-up-and-down", new Bounds(5, 5, 9, 5))
                .containsEntry("growth-left-and-right", new Bounds(5, 5, 5, 9))
                .containsEntry("33-columns", new Bounds(0, 0, 32, 5));
        for (long line : new long[] {0, Integer.MAX_VALUE, 1L << 32}) {
            assertThat(boxes.values()).anyMatch(box -> box.minX() < line && box.maxX() > line);
        }
        assertThat(boxes.values())
                .anyMatch(box -> box.minY() < Integer.MIN_VALUE && box.maxY() > Integer.MIN_VALUE)
                .anyMatch(box -> box.maxX() < -(1L << 32));
    }

    @Test
    void intCoordinatesAreTriedCloseToTheirEnds() {
        assertThat(plan(Edges.NONE, Limits.NONE.with32BitCoordinates()).trials())
                .map(trial -> trial.input().bounds())
                .allMatch(box -> box.maxX() < Integer.MAX_VALUE && box.minY() > Integer.MIN_VALUE)
                .anyMatch(box -> box.maxX() > Integer.MAX_VALUE - 20 && box.minY() < Integer.MIN_VALUE + 30);
    }

    @Test
    void aLargestSizeIsTriedWholeAndThin() {
        Trials.Plan plan = plan(Edges.DEAD, Limits.NONE.withMaxSide(6));

        assertThat(namesButNeighbourhoods(plan))
                .contains(
                        "6-rows-6-columns",
                        "1-rows-6-columns",
                        "6-rows-1-columns",
                        "3-rows-6-columns",
                        "6-rows-3-columns");
        assertThat(plan.trials())
                .filteredOn(trial -> trial.name().contains("-rows-"))
                .allMatch(trial -> trial.name()
                        .equals(trial.input().height() + "-rows-"
                                + trial.input().width() + "-columns"));
        assertThat(namesButNeighbourhoods(plan(Edges.DEAD, Limits.NONE.withMaxSide(200))))
                .contains("200-rows-200-columns")
                .doesNotContain("1-rows-20-columns", "4-rows-20-columns");
        assertThat(plan(Edges.DEAD, Limits.NONE.withMaxSide(200)).untested()).isEmpty();
        assertThat(namesButNeighbourhoods(plan(Edges.DEAD, Limits.NONE.withMaxSide(201))))
                .doesNotContain("201-rows-201-columns");
        assertThat(namesButNeighbourhoods(plan(Edges.DEAD, Limits.NONE.withSquareOnly())))
                .contains("3-rows-3-columns", "33-rows-33-columns");
    }

    @ParameterizedTest
    @MethodSource("limits")
    void theEmptyAndTheFullBoardAreJustThat(Limits limits) {
        assertThat(plan(Edges.WRAP, limits).trials())
                .anyMatch(trial -> trial.input().alive().isEmpty())
                .anyMatch(trial -> trial.name().equals("full")
                        && trial.input().alive().size()
                                == trial.input().width() * trial.input().height());
    }

    /** A board of 3 x 3 has one cell inside, so 64 of them show 64 of its 512 blocks. They can show all of the 320 others. */
    @Test
    void whatTinyBoardsCannotShowIsSaid() {
        assertThat(plan(Edges.DEAD, Limits.NONE.withSize(3, 3)).untested())
                .hasSize(2)
                .first()
                .asString()
                .matches("[45]\\d\\d of the 832 neighbourhoods .*");
        assertThat(plan(Edges.DEAD, Limits.NONE.withSize(3, 3)).trials())
                .extracting(Trial::name)
                .contains("neighbourhoods-64")
                .doesNotContain("neighbourhoods-65");
        assertThat(plan(Edges.DEAD, Limits.NONE.withSize(2, 40)).untested())
                .containsExactly("cells with all eight neighbours", "boards of any size but 2x40");
    }
}
