package dev.lifekit.internal.testing;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Frames;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A small pattern as the judge handles it: a board counted from its top left, or with no size the plane. */
public record Sample(int width, int height, Set<Point> alive) {
    public record Point(long x, long y) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Point point && x == point.x && y == point.y;
        }

        /** A record's own hash would put the cells of a board into very few buckets. */
        @Override
        public int hashCode() {
            return Long.hashCode(x * 0x9E3779B1L + y);
        }
    }

    public static Sample plane(Set<Point> alive) {
        return new Sample(0, 0, alive);
    }

    public boolean isPlane() {
        return width == 0;
    }

    public boolean has(long x, long y) {
        return isPlane() || (x >= 0 && x < width && y >= 0 && y < height);
    }

    public Sample with(Set<Point> cells) {
        return new Sample(width, height, cells);
    }

    public Sample map(UnaryOperator<Point> move) {
        return with(alive.stream().map(move).collect(Collectors.toSet()));
    }

    public Sample keep(Predicate<Point> test) {
        return with(alive.stream().filter(test).collect(Collectors.toSet()));
    }

    /** The live cells that the other world lacks. */
    public Set<Point> without(Sample other) {
        return keep(cell -> !other.alive.contains(cell)).alive;
    }

    /** Whether a live cell is so far out that its neighbours' coordinates may not fit 32 bits. */
    public boolean nears32Bits() {
        return alive.stream().anyMatch(cell -> Math.max(Math.abs(cell.x), Math.abs(cell.y)) >= Integer.MAX_VALUE);
    }

    public Sample transposed() {
        return new Sample(height, width, map(cell -> new Point(cell.y, cell.x)).alive);
    }

    public List<Point> inReadingOrder() {
        return alive.stream()
                .sorted(Comparator.comparingLong(Point::y).thenComparingLong(Point::x))
                .toList();
    }

    /** Every cell of the board, or on the plane those that lie within two of the live cells' bounds. */
    public List<Point> places() {
        Bounds box = bounds();
        int margin = isPlane() ? 2 : 0;
        return LongStream.rangeClosed(box.minY() - margin, box.maxY() + margin)
                .boxed()
                .flatMap(y -> LongStream.rangeClosed(box.minX() - margin, box.maxX() + margin)
                        .mapToObj(x -> new Point(x, y)))
                .toList();
    }

    /** Whether the live cells are the same, wherever they lie. */
    public boolean hasShapeOf(Sample other) {
        return plane(alive).atOrigin().equals(plane(other.alive).atOrigin());
    }

    /** The same cells with the top left of their bounds at (0,0). */
    public Sample atOrigin() {
        Bounds bounds = bounds();
        return map(cell -> new Point(cell.x - bounds.minX(), cell.y - bounds.minY()));
    }

    /** The board, or the bounds of the cells on the plane. */
    public Bounds bounds() {
        return isPlane()
                ? cells(0, 0).bounds().orElse(new Bounds(0, 0, 0, 0))
                : new Bounds(0, 0, width - 1, height - 1);
    }

    private Cells cells(long dx, long dy) {
        Cells.Builder cells = Cells.builder();
        alive.forEach(cell -> cells.add(cell.x + dx, cell.y + dy));
        return cells.build();
    }

    public LifePattern toPattern(Rule rule, Edges edges) {
        return LifePattern.of(cells(-(width / 2), -(height / 2)))
                .withRule(isPlane() ? rule : rule.onBoard(width, height, edges));
    }

    /** A pattern's cells, on its board if it has a finite one. */
    public static Sample of(LifePattern pattern) {
        Optional<Bounds> board = Frames.finiteBoard(pattern.rule());
        int width = board.map(box -> box.width().intValue()).orElse(0);
        int height = board.map(box -> box.height().intValue()).orElse(0);
        Set<Point> alive = new HashSet<>();
        pattern.cells()
                .forEachRun((y, first, last) -> LongStream.rangeClosed(first, last)
                        .forEach(x -> alive.add(new Point(x + width / 2, y + height / 2))));
        return new Sample(width, height, alive);
    }
}
