package dev.lifekit;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Tree;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Converts between cells and the arrays that exercises use, in which {@code board[row][column]} is the cell (column, row). */
final class CellArrays {
    /** An array with more cells than this is surely a slip, and would not fit an ordinary heap. */
    private static final long MAX_CELLS = 1L << 28;

    private CellArrays() {}

    static Cells toCells(int[][] board) {
        Cells.Builder cells = Cells.builder();
        for (int y = 0; y < board.length; y++) {
            requireWidth(board[0] == null ? 0 : board[0].length, y, board[y] == null ? null : board[y].length);
            for (int x = 0; x < board[y].length; x++) {
                if (board[y][x] == 1) {
                    cells.add(x, y);
                } else if (board[y][x] != 0) {
                    throw new Refusal("expected 0 or 1 in row " + y + ", column " + x + ", found " + board[y][x]);
                }
            }
        }
        return cells.build();
    }

    private static void requireWidth(int width, int row, @Nullable Integer found) {
        if (found == null || found != width) {
            throw new Refusal("expected " + width + " cells in row " + row + ", found " + found);
        }
    }

    static int[][] toInts(Cells cells, long rows, long columns) {
        Stepper.require(rows >= 0 && columns >= 0, "a size of 0 or more", rows + " x " + columns);
        if (Math.max(rows, columns) > MAX_CELLS || rows * columns > MAX_CELLS) {
            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "an array of " + rows + " rows and " + columns + " columns is past the limit of " + MAX_CELLS
                            + " cells");
        }
        Bounds live = cells.bounds().orElse(null);
        Stepper.require(
                live == null || (live.minX() >= 0 && live.minY() >= 0 && live.maxX() < columns && live.maxY() < rows),
                "cells inside " + rows + " rows and " + columns + " columns",
                cells);
        int[][] board = new int[(int) rows][(int) columns];
        cells.forEachRun((y, firstX, lastX) -> Arrays.fill(board[(int) y], (int) firstX, (int) lastX + 1, 1));
        return board;
    }

    /** A row that is null stays so, for {@link #toCells} to report. */
    static int[][] asInts(boolean[][] board) {
        int[][] ints = new int[board.length][];
        for (int y = 0; y < board.length; y++) {
            boolean[] row = board[y];
            if (row != null) {
                ints[y] =
                        IntStream.range(0, row.length).map(x -> row[x] ? 1 : 0).toArray();
            }
        }
        return ints;
    }

    static boolean[][] asBooleans(int[][] board) {
        boolean[][] booleans = new boolean[board.length][];
        for (int y = 0; y < board.length; y++) {
            booleans[y] = new boolean[board[y].length];
            for (int x = 0; x < board[y].length; x++) {
                booleans[y][x] = board[y][x] == 1;
            }
        }
        return booleans;
    }

    static LifePattern toPattern(int[][] board, Edges edges) {
        LifePattern onPlane = LifePattern.of(toCells(board));
        if (edges == Edges.NONE || board.length == 0 || board[0].length == 0) {
            return onPlane;
        }
        Rule rule = Rule.LIFE.onBoard(board[0].length, board.length, edges);
        Bounds grid = rule.board().orElseThrow();
        return onPlane.withRule(rule).withCells(onPlane.cells().translate(grid.minX(), grid.minY()));
    }

    /** Along a finite side of a grid the array is the grid, and along an infinite one it just holds the cells. */
    static int[][] toInts(LifePattern pattern) {
        Grid grid = pattern.rule().grid;
        Tree cells = pattern.cells().tree;
        if (cells.isEmpty()) {
            return toInts(pattern.cells(), grid.height(), grid.width());
        }
        Box across = grid.width() == 0 ? cells.bounds() : grid.box();
        Box down = grid.height() == 0 ? cells.bounds() : grid.box();
        BigInteger most = BigInteger.valueOf(Long.MAX_VALUE);
        return toInts(
                new Cells(cells.translate(across.left().negate(), down.top().negate())),
                down.height().min(most).longValue(),
                across.width().min(most).longValue());
    }
}
