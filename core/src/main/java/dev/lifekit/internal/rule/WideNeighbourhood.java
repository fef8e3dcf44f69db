package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The neighbours of a Larger than Life rule, each with its weight. A letter gives their shape, such as {@code M} for the square, or
 * hexadecimal digits spell them out: {@code @} has a bit for each cell but the centre, and {@code W} a weight for every cell.
 */
final class WideNeighbourhood {
    private static final String SHAPES = "MNC2BD+X*#HA3LG";
    private static final int MAX_RANGE = 500;
    private static final int MAX_GAUSSIAN_RANGE = 50;

    /** Matches the kind, the digits, the weights of the states, and a letter for the shape of the cells. */
    private static final Pattern SPELT_OUT = Pattern.compile("([@W])([0-9A-F]++)(?:,([0-9A-F]++))?+([HL]?)");

    private final int radius;
    private final String text;
    private final char kind;
    private final String digits;

    /** A digit for each state, or nothing if only state 1 counts. */
    final String stateWeights;

    final boolean isTriangular;

    /** The text is what follows the rule's N, in upper case. */
    WideNeighbourhood(int radius, String text) {
        this.radius = radius;
        this.text = text;
        Matcher parts = SPELT_OUT.matcher(text);
        boolean isSpeltOut = parts.matches();
        if (!isSpeltOut && (text.length() != 1 || !SHAPES.contains(text))) {
            throw new Refusal(
                    "expected one of " + SHAPES + ", or @ or W and digits, after N, found " + Excerpt.of(text));
        }
        kind = text.charAt(0);
        digits = isSpeltOut ? parts.group(2) : "";
        stateWeights = isSpeltOut && parts.group(3) != null ? parts.group(3) : "";
        isTriangular = text.endsWith("L");
        int most = kind == 'G' ? MAX_GAUSSIAN_RANGE : kind == 'L' ? MAX_RANGE / 2 : MAX_RANGE;
        if (radius < 1 || radius > most) {
            throw new Refusal("expected a range from 1 to " + most + ", found " + radius);
        }
        checkDigits();
    }

    private void checkDigits() {
        if (kind == '@' && (digits.length() != (cells() - 1) / 4 || !stateWeights.isEmpty())) {
            throw new Refusal("expected " + (cells() - 1) / 4 + " digits after N@, found " + Excerpt.of(text));
        }
        if (kind == 'W' && digits.length() != cells() && digits.length() != 2 * cells()) {
            throw new Refusal(
                    "expected " + cells() + " or " + 2 * cells() + " digits after NW, found " + digits.length());
        }
    }

    private int cells() {
        return (2 * radius + 1) * (2 * radius + 1);
    }

    /** A row of triangles has two for each step of the radius. */
    int range() {
        return kind == 'L' ? 2 * radius : radius;
    }

    /** Whether the digits give the centre's weight too, so that the rule's M does not count. */
    boolean weighsCentre() {
        return kind == 'W';
    }

    int weightAt(int x, int y) {
        int across = Math.abs(x);
        int down = Math.abs(y);
        if (down > radius || across > range()) {
            return 0;
        }
        int place = (y + radius) * (2 * radius + 1) + x + radius;
        if (kind == 'W') {
            return speltWeight(place);
        }
        if (kind == 'G') {
            return (radius + 1 - across) * (radius + 1 - down);
        }
        return (x != 0 || y != 0) && (kind == '@' ? hasBit(place > cells() / 2 ? place - 1 : place) : isInShape(x, y))
                ? 1
                : 0;
    }

    private boolean isInShape(int x, int y) {
        int across = Math.abs(x);
        int down = Math.abs(y);
        boolean isOnAxis = x == 0 || y == 0;
        return switch (kind) {
            case 'N' -> across + down <= radius;
            case 'C' -> x * x + y * y <= radius * radius + radius;
            case '2' -> x * x + y * y <= radius * radius;
            case 'B' -> (across + down) % 2 == 1;
            case 'D' -> (across + down) % 2 == 0;
            case '+' -> isOnAxis;
            case 'X' -> across == down;
            case '*' -> isOnAxis || across == down;
            case '#' -> across == 1 || down == 1;
            case 'H' -> Math.abs(x - y) <= radius;
            case 'A' -> isOnAxis || x == y;
            case '3' -> isOnAxis ? x + y < 0 : x == y && x > 0;
            case 'L' -> across <= (y >= 0 ? 2 * radius - y : 2 * radius + 1 + y);
            default -> true;
        };
    }

    private boolean hasBit(int place) {
        return ((Character.digit(digits.charAt(place / 4), 16) << (place % 4)) & 8) != 0;
    }

    /** A weight has one digit or two, and its top bit is a minus sign. */
    private int speltWeight(int place) {
        int length = digits.length() / cells();
        int value = Integer.parseInt(digits, place * length, (place + 1) * length, 16);
        int minus = 1 << (4 * length - 1);
        return value < minus ? value : minus - value;
    }

    /** The sum of the weights that are above 0. */
    int total() {
        int total = 0;
        for (int y = -radius; y <= radius; y++) {
            for (int x = -range(); x <= range(); x++) {
                total += Math.max(0, weightAt(x, y));
            }
        }
        return total;
    }

    @Override
    public String toString() {
        return text;
    }
}
