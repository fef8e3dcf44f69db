package dev.lifekit.internal.testing.conform;

import dev.lifekit.Bounds;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.testing.conform.Sample.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Draws a failure as input, expected and actual, next to each other. */
final class SideBySide {
    private static final int MAX_COLUMNS = 70;
    private static final int MAX_ROWS = 24;

    private SideBySide() {}

    static List<String> draw(Observation failure) {
        Sample input = failure.trial().input();
        Bounds frame = Frames.around(
                input.bounds(),
                failure.expected().alive().isEmpty()
                        ? input.bounds()
                        : failure.expected().bounds());
        Sample actual = failure.actual();
        if (actual != null && actual.isPlane() && !actual.alive().isEmpty()) {
            Bounds both = Frames.around(frame, actual.bounds());
            frame = both.width().max(both.height()).doubleValue() <= MAX_ROWS ? both : frame;
        }
        List<List<String>> panels =
                new ArrayList<>(List.of(panel("input", input, frame), panel("expected", failure.expected(), frame)));
        if (actual != null) {
            boolean inFrame = actual.isPlane() && actual.alive().stream().allMatch(inside(frame));
            panels.add(panel("actual", actual, inFrame ? frame : actual.bounds()));
        }
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < panels.stream().mapToInt(List::size).max().orElse(0); row++) {
            StringBuilder line = new StringBuilder();
            for (List<String> panel : panels) {
                String text = row < panel.size() ? panel.get(row) : "";
                line.append(text)
                        .append(" "
                                .repeat(panel.stream()
                                                .mapToInt(String::length)
                                                .max()
                                                .orElse(0)
                                        - text.length()
                                        + 3));
            }
            lines.add(line.toString().stripTrailing());
        }
        return lines;
    }

    private static Predicate<Point> inside(Bounds frame) {
        return cell -> cell.x() >= frame.minX()
                && cell.x() <= frame.maxX()
                && cell.y() >= frame.minY()
                && cell.y() <= frame.maxY();
    }

    private static List<String> panel(String title, Sample world, Bounds frame) {
        List<String> lines = new ArrayList<>(List.of(title));
        if (world.isPlane()) {
            lines.add("from " + frame.minX() + "," + frame.minY());
        }
        int rows = frame.height().min(BigInteger.valueOf(MAX_ROWS)).intValue();
        int columns = frame.width().min(BigInteger.valueOf(MAX_COLUMNS)).intValue();
        for (int y = 0; y < rows; y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < columns; x++) {
                row.append(world.alive().contains(new Point(frame.minX() + x, frame.minY() + y)) ? 'O' : '.');
            }
            lines.add(row.toString());
        }
        if (frame.width().doubleValue() > columns || frame.height().doubleValue() > rows) {
            lines.add("(part of " + frame.height() + " x " + frame.width() + ")");
        }
        return lines;
    }
}
