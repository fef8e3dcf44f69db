package dev.lifekit.internal.formats.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.DoubleToIntFunction;

/**
 * One quantity over time, for a {@link Chart}. It keeps only what each column of pixels will show, so its memory does not grow
 * with the number of values, and yet no peak is lost.
 */
final class Curve {
    private record Column(double first, double least, double most, double last) {
        Column then(Column next) {
            return new Column(first, Math.min(least, next.least), Math.max(most, next.most), next.last);
        }
    }

    final String name;
    final Palette colour;
    private final SortedMap<Integer, Column> columns = new TreeMap<>();

    Curve(String name, Palette colour) {
        this.name = name;
        this.colour = colour;
    }

    void add(int column, double value) {
        columns.merge(column, new Column(value, value, value, value), Column::then);
    }

    double highest() {
        return columns.values().stream().mapToDouble(Column::most).max().orElse(0);
    }

    /** The points to join. There are at least two, so that a lone value shows as a dot. */
    List<Sketch.Point> points(DoubleToIntFunction rowOf) {
        List<Sketch.Point> points = new ArrayList<>();
        columns.forEach((x, column) -> {
            for (double value : new double[] {column.first, column.least, column.most, column.last}) {
                Sketch.Point point = new Sketch.Point(x, rowOf.applyAsInt(value));
                if (points.size() < 2 || !points.get(points.size() - 1).equals(point)) {
                    points.add(point);
                }
            }
        });
        return points;
    }
}
