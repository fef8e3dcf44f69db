package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class CellArraysTest {
    private static final int[][] GLIDER = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}, {0, 0, 0}};
    private static final boolean[][] WIDE = {{false, false, true}, {false, false, false}};

    @Test
    void theTopLeftOfAnArrayIsTheOrigin() {
        assertThat(Cells.of(GLIDER)).isEqualTo(Samples.cells(Samples.GLIDER));
        assertThat(Cells.of(WIDE)).isEqualTo(Samples.cells("2bo!"));
        assertThat(Samples.cells(Samples.GLIDER).toIntArray(4, 3)).isDeepEqualTo(GLIDER);
        assertThat(Samples.cells("2bo!").toBooleanArray(2, 3)).isDeepEqualTo(WIDE);
    }

    @Test
    void aBoardComesBackWholeAfterEvolving() {
        int[][] next = {{0, 0, 0}, {1, 0, 1}, {0, 1, 1}, {0, 1, 0}};

        assertThat(Life.evolve(LifePattern.of(GLIDER, Edges.DEAD), 1).toIntArray())
                .isDeepEqualTo(next);
        assertThat(LifePattern.of(WIDE, Edges.WRAP).rule()).hasToString("B3/S23:T3,2");
        assertThat(LifePattern.of(WIDE, Edges.WRAP).toBooleanArray()).isDeepEqualTo(WIDE);
        assertThat(Life.evolve(LifePattern.of(WIDE, Edges.DEAD), 1).toIntArray())
                .isDeepEqualTo(new int[2][3]);
    }

    @Test
    void anInfiniteSideJustHoldsTheCells() {
        LifePattern dot = LifePattern.of(WIDE, Edges.NONE);

        assertThat(dot.cells().contains(2, 0)).isTrue();
        assertThat(dot.toIntArray()).isDeepEqualTo(new int[][] {{1}});
        assertThat(dot.withRule(Rule.parse("B3/S23:T0,3")).toIntArray()).isDeepEqualTo(new int[][] {{0}, {1}, {0}});
        assertThat(LifePattern.of(new int[0][0], Edges.DEAD).toIntArray()).isEmpty();
    }

    @Test
    void whatIsNoBoardIsRefused() {
        assertThatThrownBy(() -> Cells.of(new int[][] {{0, 2}}))
                .hasMessage("expected 0 or 1 in row 0, column 1, found 2");
        assertThatThrownBy(() -> Cells.of(new boolean[][] {{true}, {}}))
                .hasMessage("expected 1 cells in row 1, found 0");
        assertThatThrownBy(() -> Cells.of(new boolean[][] {{true}, null})).hasMessageEndingWith("found null");
        assertThatThrownBy(() -> Cells.of(GLIDER).toIntArray(2, 3)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Cells.of(GLIDER).translate(-1, 0).toIntArray(9, 9))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Samples.pattern("o999999$999999bo!").toIntArray())
                .isInstanceOf(LimitException.class);
    }
}
