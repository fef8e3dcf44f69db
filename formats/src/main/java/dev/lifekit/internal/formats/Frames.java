package dev.lifekit.internal.formats;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** The rectangles that files spell out, and where they go when a file does not say. */
public final class Frames {
    private Frames() {}

    /** A point that may lie beyond the 64-bit range. */
    public record Corner(BigInteger x, BigInteger y) {
        public static final Corner ORIGIN = new Corner(BigInteger.ZERO, BigInteger.ZERO);
    }

    /**
     * Where Golly puts the top left of a pattern with no position: at (0,0) on the plane; on a grid, centred, or at the
     * grid's top left if its size is 0 or too large.
     */
    public static Corner assumedCorner(Rule rule, BigInteger width, BigInteger height) {
        Bounds board = rule.board().orElse(null);
        if (board == null) {
            return Corner.ORIGIN;
        }
        if (width.signum() > 0
                && height.signum() > 0
                && width.compareTo(board.width()) <= 0
                && height.compareTo(board.height()) <= 0) {
            return new Corner(width.shiftRight(1).negate(), height.shiftRight(1).negate());
        }
        return new Corner(
                BigInteger.valueOf(isEndless(board.minX()) ? 0 : board.minX()),
                BigInteger.valueOf(isEndless(board.minY()) ? 0 : board.minY()));
    }

    public static boolean isWhereAssumed(Bounds frame, Rule rule) {
        Corner corner = assumedCorner(rule, frame.width(), frame.height());
        return corner.x.equals(BigInteger.valueOf(frame.minX())) && corner.y.equals(BigInteger.valueOf(frame.minY()));
    }

    /** The board, if the rule has one with two finite sides. */
    public static Optional<Bounds> finiteBoard(Rule rule) {
        return rule.board().filter(board -> !isEndless(board.minX()) && !isEndless(board.minY()));
    }

    /** The occupied cells and, along each finite side of a grid, all of the grid. */
    public static Optional<Bounds> whole(LifePattern pattern) {
        Bounds board = pattern.rule().board().orElse(null);
        Optional<Bounds> live = pattern.states().bounds();
        if (board == null) {
            return live;
        }
        Bounds cells = live.orElse(new Bounds(0, 0, 0, 0));
        Bounds across = isEndless(board.minX()) ? cells : board;
        Bounds down = isEndless(board.minY()) ? cells : board;
        return Optional.of(around(cells, new Bounds(across.minX(), down.minY(), across.maxX(), down.maxY())));
    }

    /** The same, for an output that must show something even of the empty plane. */
    public static Bounds wholeOrOneCell(LifePattern pattern) {
        return whole(pattern).orElse(new Bounds(0, 0, 0, 0));
    }

    public static boolean haveSameSize(Optional<Bounds> a, Optional<Bounds> b) {
        return a.isPresent()
                && b.isPresent()
                && a.get().width().equals(b.get().width())
                && a.get().height().equals(b.get().height());
    }

    public static Bounds around(Bounds a, Bounds b) {
        return new Bounds(
                Math.min(a.minX(), b.minX()),
                Math.min(a.minY(), b.minY()),
                Math.max(a.maxX(), b.maxX()),
                Math.max(a.maxY(), b.maxY()));
    }

    public static Optional<Bounds> overlap(Bounds a, Bounds b) {
        long minX = Math.max(a.minX(), b.minX());
        long minY = Math.max(a.minY(), b.minY());
        long maxX = Math.min(a.maxX(), b.maxX());
        long maxY = Math.min(a.maxY(), b.maxY());
        return minX <= maxX && minY <= maxY ? Optional.of(new Bounds(minX, minY, maxX, maxY)) : Optional.empty();
    }

    public static boolean isDeadEdgedBoard(LifePattern pattern) {
        Rule rule = pattern.rule();
        return rule.board().isEmpty()
                ? pattern.cells().isEmpty()
                : whole(pattern).equals(rule.board()) && World.edgesOf(rule).equals(Optional.of(Edges.DEAD));
    }

    /** The warning for cells that Golly would misplace, in a format whose positions and counts it reads as 32-bit numbers. */
    public static List<String> beyond32Bits(LifePattern pattern) {
        Bounds box = pattern.states().bounds().orElse(new Bounds(0, 0, 0, 0));
        boolean fits = Math.min(box.minX(), box.minY()) >= Integer.MIN_VALUE
                && Math.max(box.maxX(), box.maxY()) <= Integer.MAX_VALUE
                && box.width().max(box.height()).bitLength() < Integer.SIZE;
        return fits ? List.of() : List.of("Golly misplaces cells beyond 32 bits in this format; macrocell holds them");
    }

    /** Whether a board that starts at this coordinate is infinite along that axis. */
    public static boolean isEndless(long gridStart) {
        return gridStart == Long.MIN_VALUE;
    }
}
