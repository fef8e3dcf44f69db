package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the suffix of a rule, such as {@code T30+5,20}. A form that Golly would quietly alter is refused. */
public final class GridParser {
    private static final String SIDE = "(\\d{1,10})(\\*?)([+-]\\d{1,10})?";
    private static final Pattern SUFFIX =
            Pattern.compile("([PTKCS])" + SIDE + "(?:," + SIDE + ")?", Pattern.CASE_INSENSITIVE);

    private record Side(long size, boolean twisted, long shift) {
        static Side of(Matcher matcher, int group) {
            String shift = matcher.group(group + 2);
            return new Side(
                    Long.parseLong(matcher.group(group)),
                    !matcher.group(group + 1).isEmpty(),
                    shift == null ? 0 : Long.parseLong(shift));
        }
    }

    private final String text;

    private GridParser(String text) {
        this.text = text;
    }

    public static Grid parse(String text) {
        return new GridParser(text).grid();
    }

    private Grid grid() {
        Matcher matcher = SUFFIX.matcher(text.replace(" ", ""));
        require(matcher.matches(), "a grid such as P30,20 or T30,20");
        Side x = Side.of(matcher, 2);
        Side y = matcher.group(5) == null ? new Side(x.size, false, 0) : Side.of(matcher, 5);
        char letter = Character.toUpperCase(matcher.group(1).charAt(0));
        require(Math.max(x.size, y.size) <= Grid.MAX_SIDE, "a grid of at most " + Grid.MAX_SIDE + " cells a side");
        require(letter == 'K' || !(x.twisted || y.twisted), "a twist only on a Klein bottle");
        boolean finite = x.size > 0 && y.size > 0;
        require(finite || letter == 'P' || letter == 'T', "an infinite side only on a plane or a torus");
        require(
                (x.shift == 0 && y.shift == 0) || (finite && (letter == 'T' || letter == 'K')),
                "a shift only on a finite torus or Klein bottle");
        require(x.shift == 0 || y.shift == 0, "a shift on one pair of edges only");
        if (x.size == 0 && y.size == 0) {
            return Grid.PLANE;
        }
        return switch (letter) {
            case 'P' -> new Grid(Grid.Surface.PLANE, x.size, y.size, 0, 0);
            case 'T' ->
                new Grid(
                        Grid.Surface.TORUS,
                        x.size,
                        y.size,
                        finite ? x.shift % x.size : 0,
                        finite ? y.shift % y.size : 0);
            case 'C' -> new Grid(Grid.Surface.CROSS, x.size, y.size, 0, 0);
            case 'K' -> klein(x, y);
            default -> sphere(x, y);
        };
    }

    private Grid klein(Side x, Side y) {
        require(!(x.twisted && y.twisted), "a twist on one pair of edges only");
        require((x.twisted ? y : x).shift == 0, "a shift only on the twisted edges");
        return new Grid(
                x.twisted ? Grid.Surface.KLEIN_X : Grid.Surface.KLEIN_Y, x.size, y.size, kleinShift(x), kleinShift(y));
    }

    /** Up to relabelling, every shift of an even edge is a shift by one, and of an odd edge none. */
    private static long kleinShift(Side side) {
        return side.shift % side.size != 0 && side.size % 2 == 0 ? 1 : 0;
    }

    private Grid sphere(Side x, Side y) {
        require(x.size == y.size, "a sphere as wide as it is high");
        return new Grid(Grid.Surface.SPHERE, x.size, y.size, 0, 0);
    }

    private void require(boolean holds, String expected) {
        if (!holds) {
            throw new Refusal("expected " + expected + ", found " + Excerpt.of(":" + text));
        }
    }
}
