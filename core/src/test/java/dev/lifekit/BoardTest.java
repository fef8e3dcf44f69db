package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoardTest {
    private static int[][] board(String rows) {
        return Arrays.stream(rows.split("/"))
                .map(row -> row.chars().map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
    }

    private static LifePattern pattern(int[][] board, Edges edges) {
        Cells.Builder cells = Cells.builder();
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) {
                if (board[y][x] == 1) {
                    cells.add(x - board[y].length / 2, y - board.length / 2);
                }
            }
        }
        return LifePattern.of(cells.build()).withRule(Rule.LIFE.onBoard(board[0].length, board.length, edges));
    }

    @ParameterizedTest
    @CsvSource({
        "DEAD, 100/011/101, 010/101/001",
        "DEAD, 010/001/111/000, 000/101/011/010",
        "DEAD, 00000/01110/00000, 00100/00100/00100",
        "DEAD, 1/1/1/1/0/1, 0/1/1/0/0/0",
        "DEAD, 110/010/000, 110/110/000",
        "DEAD, 10000/10000/10000/00000, 00000/11000/00000/00000",
        "DEAD, 01110/00000/00000, 00100/00100/00000",
        "WRAP, 0011100/0000000/0000000/0000000, 0001000/0001000/0000000/0001000"
    })
    void stepsTheKnownBoards(Edges edges, String before, String after) {
        int[][] board = board(before);

        assertThat(Life.evolve(pattern(board, edges), 1).cells())
                .isEqualTo(pattern(board(after), edges).cells());
        Life.step(board, edges);
        assertThat(board).isDeepEqualTo(board(after));
    }

    @Test
    void birthsBeyondADeadEdgeDoNotLiveOn() {
        assertThat(Life.evolve(pattern(board("01110/00000/00000"), Edges.DEAD), 2)
                        .cells())
                .isEqualTo(Cells.empty());
    }

    @Property(seed = "4", tries = 300)
    void arraysAgreeWithTheOracle(@ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(7);
        int[][] board = Stream.generate(() -> random.ints(width, 0, 2).toArray())
                .limit(1 + random.nextInt(7))
                .toArray(int[][]::new);
        Edges edges = wraps ? Edges.WRAP : Edges.DEAD;
        LifePattern before = pattern(board, edges);

        assertThat(Life.neighbours(board, edges)[0][0])
                .isEqualTo(Life.neighbours(before, -(width / 2), -(board.length / 2)));
        Life.step(board, edges);
        assertThat(Samples.set(pattern(board, edges).cells()))
                .isEqualTo(Oracle.evolve(
                        Samples.set(before.cells()), Oracle.CONWAY, Oracle.board(width, board.length, wraps), 1));
    }

    @Test
    void countsNeighbours() {
        assertThat(Life.neighbours(board("100/011/101"), Edges.DEAD)).isDeepEqualTo(board("132/342/142"));
    }

    @Test
    void acceptsBoardsWithNoCells() {
        assertThatCode(() -> Life.step(new int[0][0])).doesNotThrowAnyException();
        assertThat(Life.neighbours(new int[2][0], Edges.WRAP)).hasDimensions(2, 0);
    }

    @ParameterizedTest
    @CsvSource({"111/11, expected 3 cells in row 1", "111/120, 'expected 0 or 1 in row 1, column 1, found 2'"})
    void refusesABadBoardBeforeChangingIt(String rows, String message) {
        int[][] board = board(rows);

        assertThatThrownBy(() -> Life.step(board)).hasMessageContaining(message);
        assertThat(board).isDeepEqualTo(board(rows));
    }

    @Test
    void refusesOneArrayAsTwoRows() {
        int[] row = {1, 1, 0};

        assertThatThrownBy(() -> Life.step(new int[][] {row, row})).hasMessageContaining("row 1");
        assertThat(row).containsExactly(1, 1, 0);
    }
}
