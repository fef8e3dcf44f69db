package dev.lifekit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Life as its definition reads, one cell at a time. The engines are checked against it. */
public final class Oracle {
    public record Cell(long x, long y) {}

    /** Says whether a cell lives, given which cells of its 3 x 3 block do, in reading order. */
    public interface Law {
        boolean lives(boolean[] block);
    }

    /** Says which cell shows at a place: the place itself, one across an edge, or none. */
    public interface World {
        Optional<Cell> at(long x, long y);
    }

    public static final Law CONWAY = counting("3", "23");
    public static final World PLANE = (x, y) -> Optional.of(new Cell(x, y));

    private Oracle() {}

    public static Set<Cell> evolve(Set<Cell> start, Law law, World world, int generations) {
        Set<Cell> alive = start;
        for (int generation = 0; generation < generations; generation++) {
            alive = next(alive, law, world);
        }
        return alive;
    }

    /**
     * Evolves under any law, B0 included, by stepping the true state of every cell in an area. The cells that come in
     * and go out are those that differ from the background. Everything outside the area or the world is background.
     */
    public static Set<Cell> evolveEveryCell(
            Set<Cell> start, boolean backgroundAlive, Law law, World world, Bounds area, int generations) {
        List<Cell> cells = new ArrayList<>();
        Map<Cell, Integer> numbers = new HashMap<>();
        for (long y = area.minY(); y <= area.maxY(); y++) {
            for (long x = area.minX(); x <= area.maxX(); x++) {
                numbers.put(new Cell(x, y), cells.size());
                cells.add(new Cell(x, y));
            }
        }
        // The background is one more cell, whose neighbours are all itself.
        int background = cells.size();
        int[][] blocks = new int[background + 1][9];
        boolean[] alive = new boolean[background + 1];
        Arrays.fill(blocks[background], background);
        alive[background] = backgroundAlive;
        for (int n = 0; n < background; n++) {
            Cell cell = cells.get(n);
            alive[n] = start.contains(cell) != backgroundAlive;
            Arrays.setAll(
                    blocks[n],
                    i -> world.at(cell.x + i % 3 - 1, cell.y + i / 3 - 1)
                            .map(numbers::get)
                            .orElse(background));
        }
        for (int generation = 0; generation < generations; generation++) {
            alive = next(alive, blocks, law);
        }
        Set<Cell> end = new HashSet<>();
        for (int n = 0; n < background; n++) {
            if (alive[n] != alive[background]) {
                end.add(cells.get(n));
            }
        }
        return end;
    }

    private static boolean[] next(boolean[] alive, int[][] blocks, Law law) {
        boolean[] next = new boolean[alive.length];
        boolean[] block = new boolean[9];
        for (int n = 0; n < alive.length; n++) {
            for (int i = 0; i < 9; i++) {
                block[i] = alive[blocks[n][i]];
            }
            next[n] = law.lives(block);
        }
        return next;
    }

    /** Throws ArithmeticException if a cell is born beyond the 64-bit range. */
    private static Set<Cell> next(Set<Cell> alive, Law law, World world) {
        Set<Cell> seen = new HashSet<>();
        Set<Cell> next = new HashSet<>();
        for (Cell cell : alive) {
            for (int i = 0; i < 9; i++) {
                Cell near = world.at(cell.x + i % 3 - 1, cell.y + i / 3 - 1).orElse(cell);
                if (seen.add(near) && law.lives(block(near, alive, world))) {
                    next.add(new Cell(
                            cell.x + Math.subtractExact(near.x, cell.x), cell.y + Math.subtractExact(near.y, cell.y)));
                }
            }
        }
        return next;
    }

    private static boolean[] block(Cell centre, Set<Cell> alive, World world) {
        boolean[] block = new boolean[9];
        for (int i = 0; i < 9; i++) {
            block[i] = world.at(centre.x + i % 3 - 1, centre.y + i / 3 - 1)
                    .filter(alive::contains)
                    .isPresent();
        }
        return block;
    }

    public static Law counting(String births, String survivals) {
        return block -> {
            int neighbours = 0;
            for (int i = 0; i < 9; i++) {
                neighbours += i != 4 && block[i] ? 1 : 0;
            }
            return (block[4] ? survivals : births).indexOf('0' + neighbours) >= 0;
        };
    }

    public static World board(int width, int height, boolean wraps) {
        return (x, y) -> {
            Cell wrapped = new Cell(
                    Math.floorMod(x + width / 2, width) - width / 2,
                    Math.floorMod(y + height / 2, height) - height / 2);
            return wraps || wrapped.equals(new Cell(x, y)) ? Optional.of(wrapped) : Optional.empty();
        };
    }

    /** A torus, except that whatever crosses the top or the bottom is mirrored left to right. */
    public static World kleinBottle(int width, int height) {
        World torus = board(width, height, true);
        int leftPlusRight = -(width / 2) + (width - 1) / 2;
        return (x, y) -> torus.at(Math.floorDiv(y + height / 2, height) % 2 == 0 ? x : leftPlusRight - x, y);
    }
}
