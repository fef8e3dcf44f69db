package dev.lifekit.internal.compare;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Match;
import dev.lifekit.States;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How actual cells differ from expected ones. If the match allows it, the expected cells are first laid over the actual
 * ones in the way that leaves the fewest differences.
 *
 * @param changed the cells that are occupied on both sides, but in different states
 */
public record Difference(States expected, States actual, Cells missing, Cells extra, Cells changed) {
    /** Beyond this population, only one way of laying the cells over each other is tried. */
    private static final double SMALL = 1e6;

    private static final int CONTEXT = 3;
    private static final int PICTURE_COLUMNS = 60;
    private static final int PICTURE_ROWS = 20;

    public static boolean matches(States expected, States actual, Match match) {
        if (match == Match.EXACT
                || !expected.occupied().population().equals(actual.occupied().population())) {
            return expected.equals(actual);
        }
        return symmetries(match).stream().anyMatch(symmetry -> isImage(expected, actual, symmetry));
    }

    /** Whether the actual cells are the expected ones under a symmetry, wherever they are. */
    static boolean isImage(States expected, States actual, Symmetry symmetry) {
        return expected.occupied().population().equals(actual.occupied().population())
                && Trees.of(actual)
                        .sameCells(Trees.of(expected).map(symmetry::apply).movedOnto(Trees.of(actual)));
    }

    private static List<Symmetry> symmetries(Match match) {
        return match == Match.SYMMETRY ? List.of(Symmetry.values()) : List.of(Symmetry.IDENTITY);
    }

    public static Difference between(States expected, States actual, Match match) {
        if (match == Match.EXACT
                || expected.bounds().isEmpty()
                || actual.bounds().isEmpty()) {
            return inPlace(expected, actual);
        }
        boolean small = expected.occupied()
                        .population()
                        .add(actual.occupied().population())
                        .doubleValue()
                < SMALL;
        Box target = Trees.of(actual).bounds();
        List<Difference> overlays = new ArrayList<>();
        List<Symmetry> tried = small
                ? symmetries(match)
                : List.of(symmetries(match).stream()
                        .filter(each -> isImage(expected, actual, each))
                        .findFirst()
                        .orElse(Symmetry.IDENTITY));
        for (Symmetry symmetry : tried) {
            Planes image = Trees.of(expected).map(symmetry::apply);
            for (int corner = 0; corner < (small ? 4 : 1); corner++) {
                Planes moved = image.translate(
                        corner % 2 == 0
                                ? target.left().subtract(image.bounds().left())
                                : target.right().subtract(image.bounds().right()),
                        corner / 2 == 0
                                ? target.top().subtract(image.bounds().top())
                                : target.bottom().subtract(image.bounds().bottom()));
                overlays.add(inPlace(moved.fitsIn(Box.RANGE) ? Trees.toStates(moved) : expected, actual));
            }
        }
        return Collections.min(
                overlays,
                Comparator.comparing(overlay -> overlay.missing.population().add(overlay.changed.population())));
    }

    private static Difference inPlace(States expected, States actual) {
        Cells missing = expected.occupied().minus(actual.occupied());
        Cells extra = actual.occupied().minus(expected.occupied());
        return new Difference(
                expected,
                actual,
                missing,
                extra,
                hasStates(expected, actual)
                        ? Trees.toCells(Trees.of(expected).differing(Trees.of(actual)))
                                .minus(missing)
                                .minus(extra)
                        : Cells.empty());
    }

    private static boolean hasStates(States expected, States actual) {
        return Trees.of(expected).size() > 1 || Trees.of(actual).size() > 1;
    }

    private Cells differing() {
        return missing.union(extra).union(changed);
    }

    /** "2 cells missing, 1 extra", and the cells in the wrong state if there are any. */
    public String counts() {
        return missing.population() + (missing.population().equals(BigInteger.ONE) ? " cell" : " cells") + " missing, "
                + extra.population() + " extra"
                + (changed.isEmpty() ? "" : ", " + changed.population() + " in the wrong state");
    }

    /** A rectangle of at most this size with some context: round all differences if they fit, else round the first. With no differences, it is round the cells. */
    public Bounds window(int columns, int rows) {
        Cells differing = differing().isEmpty() ? actual.occupied() : differing();
        Bounds all = differing.bounds().orElseThrow();
        boolean narrow = all.width().compareTo(BigInteger.valueOf(columns - 2 * CONTEXT)) <= 0;
        long first = narrow ? all.minX() : firstInTopRow(differing, all);
        long left = Math.max(plus(first, narrow ? -CONTEXT : -columns / 2), plus(all.minX(), -CONTEXT));
        long top = plus(all.minY(), -CONTEXT);
        return new Bounds(
                left,
                top,
                Math.min(plus(left, columns - 1), plus(all.maxX(), CONTEXT)),
                Math.min(plus(top, rows - 1), plus(all.maxY(), CONTEXT)));
    }

    private static long plus(long coordinate, int distance) {
        long sum = coordinate + distance;
        return Long.compare(sum, coordinate) == Integer.signum(distance)
                ? sum
                : distance < 0 ? Long.MIN_VALUE : Long.MAX_VALUE;
    }

    /** The area that differs, as lines of text, kept within the board if there is one. */
    public List<String> picture(Optional<Bounds> board) {
        Bounds window = window(PICTURE_COLUMNS, PICTURE_ROWS);
        Cells differing = differing();
        if (board.isPresent() && differing.crop(board.get()).equals(differing)) {
            Bounds edges = board.get();
            window = new Bounds(
                    Math.max(window.minX(), edges.minX()),
                    Math.max(window.minY(), edges.minY()),
                    Math.min(window.maxX(), edges.maxX()),
                    Math.min(window.maxY(), edges.maxY()));
        }
        // A finite board is numbered as an array of it would be.
        Optional<Bounds> array = board.filter(edges -> edges.minX() > Long.MIN_VALUE && edges.minY() > Long.MIN_VALUE);
        long left = array.map(Bounds::minX).orElse(0L);
        long top = array.map(Bounds::minY).orElse(0L);
        String rows = array.isPresent() ? "row " : "y = ";
        int label = Math.max(
                Long.toString(window.minY() - top).length(),
                Long.toString(window.maxY() - top).length());
        List<String> lines = new ArrayList<>();
        lines.add(" ".repeat(label + 5) + (array.isPresent() ? "columns " : "x = ") + (window.minX() - left) + " to "
                + (window.maxX() - left));
        for (int row = 0; row < window.height().intValue(); row++) {
            long y = window.minY() + row;
            StringBuilder line = new StringBuilder(row == 0 ? rows : "    ");
            line.append(" ".repeat(label - Long.toString(y - top).length()))
                    .append(y - top)
                    .append(' ');
            for (int column = 0; column < window.width().intValue(); column++) {
                long x = window.minX() + column;
                line.append(mark(expected.at(x, y), actual.at(x, y)));
            }
            lines.add(line.toString());
        }
        BigInteger unseen =
                differing.population().subtract(differing.crop(window).population());
        lines.add("O in both, - missing, + extra" + (changed.isEmpty() ? "" : ", ! wrong state")
                + (unseen.signum() > 0 ? "; " + unseen + " more outside this picture" : ""));
        changed.bounds().ifPresent(all -> lines.add(describeFirstChanged(all, array)));
        return lines;
    }

    private static char mark(int expected, int actual) {
        return expected == actual ? (expected == 0 ? '.' : 'O') : actual == 0 ? '-' : expected == 0 ? '+' : '!';
    }

    private String describeFirstChanged(Bounds all, Optional<Bounds> array) {
        long y = all.minY();
        long x = firstInTopRow(changed, all);
        String place = array.map(board -> "in row " + (y - board.minY()) + ", column " + (x - board.minX()))
                .orElse("at (" + x + "," + y + ")");
        return "The cell " + place + " is in state " + actual.at(x, y) + ", where " + expected.at(x, y)
                + " is expected.";
    }

    private static long firstInTopRow(Cells cells, Bounds all) {
        return cells.crop(new Bounds(all.minX(), all.minY(), all.maxX(), all.minY()))
                .bounds()
                .orElseThrow()
                .minX();
    }
}
