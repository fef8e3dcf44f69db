package dev.lifekit.testing;

import static dev.lifekit.testing.StudentLife.DEAD;
import static dev.lifekit.testing.StudentLife.blank;
import static dev.lifekit.testing.StudentLife.eight;
import static dev.lifekit.testing.StudentLife.into;
import static dev.lifekit.testing.StudentLife.next;
import static dev.lifekit.testing.StudentLife.ofCells;
import static dev.lifekit.testing.StudentLife.onPlane;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.testing.StudentLife.Cell;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that keeps buffers is called as its author would call it. */
class BuffersTest {
    private static final Conformance SMALL = Conformance.standard().withMaxSize(12);

    /** Every method is right for one generation. */
    static final class Buffered {
        private int[][] spare = {};
        private int[][] other = {};

        private int[][] spareFor(int[][] board) {
            if (spare.length != board.length || spare[0].length != board[0].length) {
                spare = blank(board);
                other = blank(board);
            }
            return spare;
        }

        private static int[][] onlyLiveCellsInto(int[][] buffer, int[][] board) {
            int[][] next = next(board);
            for (int r = 0; r < board.length; r++) {
                for (int c = 0; c < board[0].length; c++) {
                    buffer[r][c] |= next[r][c];
                }
            }
            return buffer;
        }

        /** It sizes its buffer once, and so needs an object for each size. */
        int[][] swaps(int[][] board) {
            int[][] next = into(spare.length == 0 ? blank(board) : spare, board, eight(DEAD), "3");
            spare = board;
            return next;
        }

        void copiesBack(int[][] board) {
            into(spareFor(board), board, eight(DEAD), "3");
            Arrays.setAll(board, r -> spare[r].clone());
        }

        boolean[][] returnsAnotherType(int[][] board) {
            into(spareFor(board), board, eight(DEAD), "3");
            boolean[][] alive = new boolean[board.length][board[0].length];
            for (int i = 0; i < board.length * board[0].length; i++) {
                alive[i % board.length][i / board.length] = spare[i % board.length][i / board.length] == 1;
            }
            return alive;
        }

        int[][] returnsOneBuffer(int[][] board) {
            return into(spareFor(board), board, eight(DEAD), "3");
        }

        int[][] clearsAndReturnsOneBuffer(int[][] board) {
            Stream.of(spareFor(board)).forEach(row -> Arrays.fill(row, 0));
            return onlyLiveCellsInto(spare, board);
        }

        void sharesRows(int[][] board) {
            System.arraycopy(into(spareFor(board), board, eight(DEAD), "3"), 0, board, 0, board.length);
        }

        int[][] swapsUncleared(int[][] board) {
            int[][] next = onlyLiveCellsInto(spareFor(board), board);
            spare = board;
            return next;
        }

        int[][] takesTurnsUncleared(int[][] board) {
            int[][] next = onlyLiveCellsInto(spareFor(board), board);
            spare = other;
            other = next;
            return next;
        }

        void copiesBackUncleared(int[][] board) {
            onlyLiveCellsInto(spareFor(board), board);
            Arrays.setAll(board, r -> spare[r].clone());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"swaps", "copiesBack", "returnsAnotherType"})
    void rightCodePasses(String method) {
        assertThat(SMALL.check(StepFunction.ofMethod(Buffered.class, method))).allSatisfy(Check::run);
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            returnsOneBuffer,          buffers-aliased
            clearsAndReturnsOneBuffer, buffers-aliased
            sharesRows,                buffers-aliased
            swapsUncleared,            buffer-not-cleared
            takesTurnsUncleared,       buffer-not-cleared
            copiesBackUncleared,       buffer-not-cleared
            """)
    void aFaultThatBeginsAfterOneGenerationIsNamed(String method, String id) {
        assertThat(SMALL.report(StepFunction.ofMethod(Buffered.class, method)).fault())
                .contains(id);
    }

    @Test
    void soItIsIfOneObjectServesEveryCase() {
        for (Conformance checks : new Conformance[] {Conformance.standard(), SMALL.withSize(9, 9)}) {
            assertThat(checks.report(StepFunction.ofInts(new Buffered()::returnsOneBuffer))
                            .fault())
                    .contains("buffers-aliased");
            assertThat(checks.report(StepFunction.ofIntsInPlace(new Buffered()::copiesBackUncleared))
                            .fault())
                    .contains("buffer-not-cleared");
        }
    }

    @Test
    void aSetOfCellsIsHandedBackToo() {
        Set<Cell> buffer = new HashSet<>();
        StepFunction clearsItsInput = ofCells(alive -> {
            buffer.clear();
            buffer.addAll(onPlane(alive, cell -> cell));
            return buffer;
        });

        assertThat(Conformance.standard().report(clearsItsInput).fault()).contains("buffers-aliased");
    }
}
