package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Oracle.Cell;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.rule.GridMoves;
import dev.lifekit.internal.tree.Symmetry;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Turning, mirroring and moving cells and patterns. */
class TurningTest {
    private static final List<String> GRIDS = List.of(
            "",
            ":P9,6",
            ":P7,0",
            ":T8,5",
            ":T0,6",
            ":T9+2,6",
            ":T6,8-3",
            ":K8*,5",
            ":K7,6*",
            ":K8*+1,5",
            ":K7,6*+1",
            ":C7,6",
            ":C8,8",
            ":S7",
            ":S8");

    private static LifePattern soup(Rule rule, Random random) {
        States states = States.empty();
        for (int state = 1; state < Math.min(8, rule.states().orElseThrow()); state++) {
            states = states.with(state, Samples.cells(Samples.soup(random, -5, -5, 11, 11)));
        }
        LifePattern pattern = LifePattern.of(Cells.empty()).withRule(rule).withStates(states);
        return rule.board().map(pattern::crop).orElse(pattern);
    }

    /** Applies a symmetry by way of the exported methods. */
    private static LifePattern turn(LifePattern pattern, Symmetry symmetry) {
        LifePattern swapped = symmetry.swapsAxes() ? pattern.rotate(90).flipX() : pattern;
        LifePattern across = symmetry.negatesX() ? swapped.flipX() : swapped;
        return symmetry.negatesY() ? across.flipY() : across;
    }

    private static boolean commutes(Rule rule, Symmetry symmetry, long dx, long dy) {
        return GridMoves.commutes(Rules.of(rule), Rules.gridOf(rule), symmetry, dx, dy);
    }

    private static boolean commutesOn(LifePattern start, UnaryOperator<LifePattern> change) {
        return Life.evolve(change.apply(start), 3).equals(change.apply(Life.evolve(start, 3)));
    }

    @Test
    void cellsTurnAndMirrorAboutTheOrigin() {
        Set<Cell> soup = Samples.soup(new Random(1), -7, 3, 40, 21);
        Function<UnaryOperator<Cell>, Cells> image =
                map -> Samples.cells(soup.stream().map(map).collect(Collectors.toSet()));
        Cells cells = Samples.cells(soup);

        assertThat(cells.rotate(90)).isEqualTo(image.apply(cell -> new Cell(-cell.y(), cell.x())));
        assertThat(cells.rotate(180)).isEqualTo(image.apply(cell -> new Cell(-cell.x(), -cell.y())));
        assertThat(cells.rotate(270))
                .isEqualTo(image.apply(cell -> new Cell(cell.y(), -cell.x())))
                .isEqualTo(cells.rotate(-90));
        assertThat(cells.flipX()).isEqualTo(image.apply(cell -> new Cell(-cell.x(), cell.y())));
        assertThat(cells.flipY()).isEqualTo(image.apply(cell -> new Cell(cell.x(), -cell.y())));
        assertThatThrownBy(() -> cells.rotate(45)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Cells.empty().with(Long.MIN_VALUE, 0).flipX()).isInstanceOf(LimitException.class);
    }

    @Test
    void aTrillionCellsTurnAtOnce() {
        Cells row = Cells.builder().addRun(5, 1, 1_000_000_000_000L).build();

        assertThat(row.rotate(90).bounds()).contains(new Bounds(-5, 1, -5, 1_000_000_000_000L));
        assertThat(row.rotate(90).population()).isEqualTo(row.population());
    }

    @Test
    void aBoardTurnsInPlaceWithItsGrid() {
        LifePattern board = LifePattern.of(new int[][] {{1, 1, 0, 0}, {0, 0, 0, 1}, {0, 0, 0, 0}}, Edges.WRAP)
                .withName("Board");

        assertThat(board.rotate(90))
                .isEqualTo(LifePattern.of(new int[][] {{0, 0, 1}, {0, 0, 1}, {0, 0, 0}, {0, 1, 0}}, Edges.WRAP)
                        .withName("Board"));
        assertThat(board.flipX().toIntArray()).isDeepEqualTo(new int[][] {{0, 0, 1, 1}, {1, 0, 0, 0}, {0, 0, 0, 0}});
        assertThat(board.flipY().toIntArray()).isDeepEqualTo(new int[][] {{0, 0, 0, 0}, {0, 0, 0, 1}, {1, 1, 0, 0}});
        assertThat(board.translate(1, -1).toIntArray())
                .isDeepEqualTo(new int[][] {{1, 0, 0, 0}, {0, 0, 0, 0}, {0, 1, 1, 0}});
    }

    @Test
    void noCellIsMovedOffABoard() {
        LifePattern board = LifePattern.of(new int[][] {{0, 1, 0}}, Edges.DEAD);

        assertThat(board.translate(1, 0).toIntArray()).isDeepEqualTo(new int[][] {{0, 0, 1}});
        assertThatThrownBy(() -> board.translate(2, 0)).hasMessage("moving by 2,0 would take cells off the grid P3,1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B2-a/S12", "B013/S23", "B2/S3V", "345/2/4", "LifeHistory", "WireWorld"})
    void turningCommutesWithEvolvingOnEveryGrid(String transition) {
        Random random = new Random(transition.hashCode());
        for (String grid : GRIDS) {
            Rule rule = Rule.parse(transition + grid);
            for (Symmetry symmetry : Symmetry.values()) {
                boolean movesSeams = grid.startsWith(":S") && symmetry.negatesX() != symmetry.negatesY();
                boolean canMove = grid.isEmpty() || grid.startsWith(":T");
                long dx = canMove ? random.nextInt(99) - 49 : 0;
                long dy = canMove ? random.nextInt(99) - 49 : 0;

                assertThat(commutes(rule, symmetry, dx, dy))
                        .as("%s %s", rule, symmetry)
                        .isEqualTo(!movesSeams);
                assertThat(movesSeams
                                || commutesOn(
                                        soup(rule, random),
                                        each -> turn(each, symmetry).translate(dx, dy)))
                        .as("%s %s %d,%d", rule, symmetry, dx, dy)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void whatIsSaidToCommuteDoesUnderRandomRules(RandomRules.Family family) {
        Random random = new Random(family.name().hashCode());
        for (int trial = 0; trial < 8; trial++) {
            Rule rule = new RandomRules(random)
                    .of(family)
                    .on("")
                    .onBoard(12 + random.nextInt(2), 14 + random.nextInt(2), Edges.WRAP);
            LifePattern start = soup(rule, random);
            for (Symmetry symmetry : Symmetry.values()) {
                int dx = random.nextInt(2);
                assertThat(!commutes(rule, symmetry, dx, 0)
                                || commutesOn(
                                        start, each -> turn(each, symmetry).translate(dx, 0)))
                        .as("%s %s %d", rule, symmetry, dx)
                        .isTrue();
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            B2/S34H              | IDENTITY TRANSPOSE ROTATE_HALF ANTI_TRANSPOSE
            B2/S34HHistory       | IDENTITY TRANSPOSE ROTATE_HALF ANTI_TRANSPOSE
            12/2/5H              | IDENTITY TRANSPOSE ROTATE_HALF ANTI_TRANSPOSE
            W90                  | IDENTITY MIRROR_X
            W30                  | IDENTITY
            R2,C0,S2-3,B3,N3     | IDENTITY TRANSPOSE
            R1,C0,S3-5,B4,NL     | IDENTITY MIRROR_X
            JvN29                | IDENTITY
            """)
    void anAsymmetricRuleIsKnownForOne(String rule, String symmetries) {
        assertThat(symmetriesOf(Rule.parse(rule))).isEqualTo(symmetries);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            200 | rotate4 | 0,1,2,0,0,1             | IDENTITY ROTATE_RIGHT ROTATE_HALF ROTATE_LEFT
            3   | none    | 0,1,0,0,0,1             | IDENTITY MIRROR_X
            3   | none    | 0,1,0,1,0,1             | IDENTITY MIRROR_X MIRROR_Y ROTATE_HALF
            200 | none    | 0,1,0,1,0,1             | IDENTITY
            """)
    void aTableDeclaresItsSymmetriesOrIsTried(int states, String declared, String line, String symmetries) {
        String table = "@TABLE\nn_states:" + states + "\nneighborhood:vonNeumann\nsymmetries:" + declared + "\n" + line;

        assertThat(symmetriesOf(Rule.parse("Mine", table))).isEqualTo(symmetries);
    }

    private static String symmetriesOf(Rule rule) {
        return Stream.of(Symmetry.values())
                .filter(each -> commutes(rule, each, 0, 0))
                .map(Symmetry::name)
                .collect(Collectors.joining(" "));
    }

    @Test
    void trianglesMayMoveOnlyByAnEvenDistance() {
        Rule rule = Rule.parse("R1,C0,S3-5,B4,NL");

        assertThat(commutes(rule, Symmetry.IDENTITY, 3, 1)).isTrue();
        assertThat(commutes(rule, Symmetry.IDENTITY, 3, 0)).isFalse();
        assertThat(commutes(rule, Symmetry.MIRROR_Y, 0, 1)).isTrue();
        assertThat(commutesOn(soup(rule, new Random(2)), each -> each.flipY().translate(0, 1)))
                .isTrue();
    }
}
