package dev.lifekit.internal.analysis;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Orientation;
import dev.lifekit.internal.rule.RuleSymmetries;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Adam P. Goucher's names for periodic patterns, such as {@code xq4_153} for the glider. The prefix is {@code xs} and
 * the population for a still life, or {@code xp} or {@code xq} and the period for an oscillator or a spaceship.
 *
 * <pre>
 * o o o    1
 * . . o    2     Each column is a base-32 digit, with its top cell as the lowest bit.
 * . o .    4
 * 1 5 3
 * </pre>
 *
 * <p>A taller pattern is cut into strips five rows high, which are joined by {@code z}. Two empty columns are written
 * {@code w}, three {@code x}, and 4 to 39 as {@code y} and a base-36 digit.
 */
public final class Apgcode {
    private static final int STRIP = 5;
    private static final int LONGEST_GAP = 39;

    /**
     * No code is made if population times period is above this, or a side above that. Both limits hold for every phase and
     * orientation, so that whether an object has a code does not depend on the form in which it was given.
     */
    private static final long MAX_CELLS = 2_000_000;

    private static final long MAX_SIDE = 10_000;

    private Apgcode() {}

    /**
     * The code of a pattern that recurs from the start, unless it is too large to have a useful one. It spells the phase
     * and orientation with the shortest body. Only the rule's own symmetries are tried, since any other image of the
     * pattern would be a different object.
     */
    public static Optional<String> of(
            Phase first, Recurrence recurrence, PeriodFinder finder, RuleSymmetries symmetries) {
        Iterator<Tree> phases = Stream.iterate(first, phase -> finder.after(phase, 1))
                .limit(recurrence.period())
                .map(phase -> phase.cells().plane(0))
                .iterator();
        return of(phases, recurrence.period(), recurrence.dx() != 0 || recurrence.dy() != 0, symmetries.orientations());
    }

    /** The same from the phases themselves. */
    public static Optional<String> of(
            Iterator<Tree> phases, long period, boolean moves, List<Orientation> orientations) {
        String best = "";
        BigInteger population = BigInteger.ZERO;
        while (phases.hasNext()) {
            Tree cells = phases.next();
            population = cells.population();
            if (population.doubleValue() * (double) period > MAX_CELLS || isTooWide(cells)) {
                return Optional.empty();
            }
            Box box = cells.bounds();
            Tree atOrigin = cells.translate(box.left().negate(), box.top().negate());
            for (Orientation orientation : orientations) {
                Tree image = orientation.apply(atOrigin);
                // A turn on hexagons can double a side of the box.
                if (isTooWide(image)) {
                    return Optional.empty();
                }
                String body = body(image);
                if (best.isEmpty()
                        || body.length() < best.length()
                        || (body.length() == best.length() && body.compareTo(best) < 0)) {
                    best = body;
                }
            }
        }
        String prefix = moves ? "xq" + period : period > 1 ? "xp" + period : "xs" + population;
        return Optional.of(prefix + "_" + best);
    }

    private static boolean isTooWide(Tree cells) {
        Box box = cells.bounds();
        return box.width().max(box.height()).doubleValue() > MAX_SIDE;
    }

    private static String body(Tree cells) {
        long left = cells.bounds().left().longValue();
        long top = cells.bounds().top().longValue();
        byte[] columns = new byte[cells.bounds().width().intValue()];
        StringBuilder body = new StringBuilder();
        long[] strip = {0};
        cells.forEachRun((y, firstX, lastX) -> {
            if (strip[0] < (y - top) / STRIP) {
                appendStrip(body, columns);
                body.append("z".repeat((int) ((y - top) / STRIP - strip[0])));
                strip[0] = (y - top) / STRIP;
            }
            for (long x = firstX; x <= lastX; x++) {
                columns[(int) (x - left)] |= (byte) (1 << ((y - top) % STRIP));
            }
        });
        appendStrip(body, columns);
        return body.toString();
    }

    /** Spells a strip and clears it. */
    private static void appendStrip(StringBuilder body, byte[] columns) {
        int gap = 0;
        for (byte column : columns) {
            if (column == 0) {
                gap++;
                continue;
            }
            for (; gap > LONGEST_GAP; gap -= LONGEST_GAP) {
                body.append("yz");
            }
            if (gap >= 4) {
                body.append('y').append(Character.forDigit(gap - 4, 36));
            } else if (gap > 0) {
                body.append("0wx".charAt(gap - 1));
            }
            body.append(Character.forDigit(column, 32));
            gap = 0;
        }
        Arrays.fill(columns, (byte) 0);
    }

    /**
     * The cells that a code spells, with the top left at (0,0).
     *
     * @throws Refusal if it is not a code
     */
    public static Tree decode(String code) {
        String body = code.substring(code.indexOf('_') + 1);
        if (!code.matches("x[spq][0-9]+_[0-9a-z]+") || body.replaceAll("y.", "").endsWith("y")) {
            throw new Refusal("expected an apgcode such as xq4_153, found \"" + code + "\"");
        }
        TreeBuilder cells = new TreeBuilder();
        long x = 0;
        long y = 0;
        for (int i = 0; i < body.length(); i++) {
            switch (body.charAt(i)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += 4 + Character.digit(body.charAt(++i), 36);
                case 'z' -> {
                    x = 0;
                    y += STRIP;
                }
                default -> {
                    for (int row = 0; row < STRIP; row++) {
                        cells.addBits(x, y + row, (Character.digit(body.charAt(i), 32) >> row) & 1);
                    }
                    x++;
                }
            }
        }
        Tree tree = cells.build();
        if (code.startsWith("xs") && !code.startsWith("xs" + tree.population() + "_")) {
            throw new Refusal(
                    "expected the population after xs, found " + tree.population() + " cells in \"" + code + "\"");
        }
        return tree;
    }
}
