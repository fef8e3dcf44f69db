package dev.lifekit;

import dev.lifekit.Oracle.Cell;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Patterns for tests. */
public final class Samples {
    /** Found by Richard K. Guy. */
    public static final String GLIDER = "bo$2bo$3o!";

    /** Found by Bill Gosper. */
    public static final String GUN =
            "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

    private Samples() {}

    public static Cells cells(String rle) {
        Cells.Builder cells = Cells.builder();
        long x = 0;
        long y = 0;
        for (Matcher run = Pattern.compile("(\\d*)([bo$])").matcher(rle); run.find(); ) {
            long count = run.group(1).isEmpty() ? 1 : Long.parseLong(run.group(1));
            if (run.group(2).equals("o")) {
                cells.addRun(y, x, x + count - 1);
            }
            x = run.group(2).equals("$") ? 0 : x + count;
            y += run.group(2).equals("$") ? count : 0;
        }
        return cells.build();
    }

    public static LifePattern pattern(String rle) {
        return LifePattern.of(cells(rle));
    }

    public static Set<Cell> soup(Random random, long left, long top, int width, int height) {
        Set<Cell> cells = new HashSet<>();
        double density = 0.1 + 0.5 * random.nextDouble();
        for (int i = 0; i < width * height; i++) {
            if (random.nextDouble() < density) {
                cells.add(new Cell(left + i % width, top + i / width));
            }
        }
        return cells;
    }

    public static Cells cells(Set<Cell> set) {
        Cells.Builder cells = Cells.builder();
        set.forEach(cell -> cells.add(cell.x(), cell.y()));
        return cells.build();
    }

    public static Set<Cell> set(Cells cells) {
        Set<Cell> set = new HashSet<>();
        cells.forEachRun((y, first, last) -> LongStream.rangeClosed(first, last).forEach(x -> set.add(new Cell(x, y))));
        return set;
    }
}
