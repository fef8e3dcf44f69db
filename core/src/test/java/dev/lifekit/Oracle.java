package dev.lifekit;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Life as its definition reads, one cell at a time. The engines are checked against it. */
final class Oracle {
    record Cell(long x, long y) {}

    /** Says whether a cell lives, given which cells of its 3 x 3 block do, in reading order. */
    interface Law {
        boolean lives(boolean[] block);
    }

    /** Says which cell shows at a place: the place itself, one across an edge, or none. */
    interface World {
        Optional<Cell> at(long x, long y);
    }

    static final Law CONWAY = counting("3", "23");
    static final World PLANE = (x, y) -> Optional.of(new Cell(x, y));

    private Oracle() {}

    static Set<Cell> evolve(Set<Cell> start, Law law, World world, int generations) {
        Set<Cell> alive = start;
        for (int generation = 0; generation < generations; generation++) {
            alive = next(alive, law, world);
        }
        return alive;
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

    static Law counting(String births, String survivals) {
        return block -> {
            long neighbours =
                    IntStream.range(0, 9).filter(i -> i != 4 && block[i]).count();
            return (block[4] ? survivals : births).contains(Long.toString(neighbours));
        };
    }

    static World board(int width, int height, boolean wraps) {
        return (x, y) -> {
            Cell wrapped = new Cell(
                    Math.floorMod(x + width / 2, width) - width / 2,
                    Math.floorMod(y + height / 2, height) - height / 2);
            return wraps || wrapped.equals(new Cell(x, y)) ? Optional.of(wrapped) : Optional.empty();
        };
    }
}
