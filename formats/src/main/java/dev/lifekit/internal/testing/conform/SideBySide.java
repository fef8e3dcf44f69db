package dev.lifekit.internal.testing.conform;

import dev.lifekit.Bounds;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.Sample.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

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
        boolean isAstray = actual != null
                && actual.isPlane()
                && !actual.alive().isEmpty()
                && actual.alive().stream().noneMatch(inside(frame));
        Optional<Point> firstWrong = failure.isPlaced() && failure.isAnswered() && !isAstray
                ? Sample.plane(failure.wrongCells().collect(Collectors.toSet())).inReadingOrder().stream()
                        .findFirst()
                : Optional.empty();
        Bounds window = window(frame, firstWrong);
        List<List<String>> panels =
                new ArrayList<>(List.of(panel("input", input, window), panel("expected", failure.expected(), window)));
        if (actual != null) {
            boolean inFrame = firstWrong.isPresent()
                    || (actual.isPlane() && actual.alive().stream().allMatch(inside(frame)));
            panels.add(panel("actual", actual, inFrame ? window : window(actual.bounds(), Optional.empty())));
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
        if (!window.equals(frame)) {
            lines.add(
                    input.isPlane()
                            ? "This is a part of " + frame.height() + " x " + frame.width() + " cells."
                            : "These are rows " + window.minY() + " to " + window.maxY() + " and columns "
                                    + window.minX() + " to " + window.maxX() + " of " + frame.height() + " x "
                                    + frame.width() + ".");
        }
        firstWrong.ifPresent(cell -> lines.add("The first wrong cell is "
                + (input.isPlane() ? "at " + cell.x() + "," + cell.y() : "in row " + cell.y() + ", column " + cell.x())
                + "."));
        return lines;
    }

    /** As much of a frame as can be drawn, centred on a cell as far as the frame allows. */
    private static Bounds window(Bounds frame, Optional<Point> centre) {
        Point cell = centre.orElse(new Point(frame.minX(), frame.minY()));
        Bounds whole = Frames.around(frame, new Bounds(cell.x(), cell.y(), cell.x(), cell.y()));
        long columns = whole.width().min(BigInteger.valueOf(MAX_COLUMNS)).longValue();
        long rows = whole.height().min(BigInteger.valueOf(MAX_ROWS)).longValue();
        long left = Math.max(whole.minX(), Math.min(cell.x() - columns / 2, whole.maxX() - columns + 1));
        long top = Math.max(whole.minY(), Math.min(cell.y() - rows / 2, whole.maxY() - rows + 1));
        return new Bounds(left, top, left + columns - 1, top + rows - 1);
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
        for (int y = 0; y < frame.height().intValue(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < frame.width().intValue(); x++) {
                row.append(world.alive().contains(new Point(frame.minX() + x, frame.minY() + y)) ? 'O' : '.');
            }
            lines.add(row.toString());
        }

        return lines;
    }
}
