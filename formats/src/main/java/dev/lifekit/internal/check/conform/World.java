package dev.lifekit.internal.check.conform;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** A small pattern as the judge handles it: a board counted from its top left, or with no size the plane. */
public record World(int width, int height, Set<Point> alive) {
    public record Point(long x, long y) {}

    public static World plane(Set<Point> alive) {
        return new World(0, 0, alive);
    }

    public boolean isPlane() {
        return width == 0;
    }

    boolean has(long x, long y) {
        return isPlane() || (x >= 0 && x < width && y >= 0 && y < height);
    }

    World with(Set<Point> cells) {
        return new World(width, height, cells);
    }

    World map(UnaryOperator<Point> move) {
        return with(alive.stream().map(move).collect(Collectors.toSet()));
    }

    World keep(Predicate<Point> test) {
        return with(alive.stream().filter(test).collect(Collectors.toSet()));
    }

    World transposed() {
        return new World(height, width, map(cell -> new Point(cell.y, cell.x)).alive);
    }

    /** The same cells with the top left of their bounds at (0,0). */
    World atOrigin() {
        Bounds bounds = bounds();
        return map(cell -> new Point(cell.x - bounds.minX(), cell.y - bounds.minY()));
    }

    /** The board, or the bounds of the cells on the plane. */
    Bounds bounds() {
        return isPlane()
                ? cells(0, 0).bounds().orElse(new Bounds(0, 0, 0, 0))
                : new Bounds(0, 0, width - 1, height - 1);
    }

    private Cells cells(long dx, long dy) {
        Cells.Builder cells = Cells.builder();
        alive.forEach(cell -> cells.add(cell.x + dx, cell.y + dy));
        return cells.build();
    }

    LifePattern toPattern(Rule rule, Edges edges) {
        return LifePattern.of(cells(-(width / 2), -(height / 2))).withRule(rule.onBoard(width, height, edges));
    }

    /** A world of this size with the cells of a pattern, whose boards are centred. */
    static World of(Cells cells, int width, int height) {
        Set<Point> alive = new HashSet<>();
        cells.forEachRun((y, first, last) ->
                LongStream.rangeClosed(first, last).forEach(x -> alive.add(new Point(x + width / 2, y + height / 2))));
        return new World(width, height, alive);
    }
}
