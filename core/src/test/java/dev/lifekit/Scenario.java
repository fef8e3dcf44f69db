package dev.lifekit;

import dev.lifekit.Oracle.Cell;
import dev.lifekit.Oracle.Law;
import dev.lifekit.Oracle.World;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** A random soup under a random rule, and what the oracle says becomes of it. It may start at an odd generation. */
public record Scenario(String transition, String grid, Cells start, int parity, int generations, Cells expected) {
    /** What a rule does with empty space. */
    public enum Background {
        /** There is no B0. */
        DEAD,
        /** With B0 and without S8, it is alive at odd generations. */
        STROBING,
        /** With B0 and S8, it is taken to be alive from the start. */
        ALIVE
    }

    /** Where the soup lies. */
    public enum Surface {
        PLANE,
        BOARD,
        TORUS,
        KLEIN_BOTTLE
    }

    /** Some lie on either side of a tile's size, and the last two are large enough for HashLife to run on a torus. */
    private static final int[] SIDES = {3, 17, 47, 49, 64, 70};

    private static final int SOUP = 12;

    /** A rule that only counts neighbours. */
    public static Scenario counting(Background background, Surface surface, Random random) {
        String births = (background == Background.DEAD ? "" : "0") + someDigits("12345678", random);
        String survivals = someDigits("01234567", random) + (background == Background.ALIVE ? "8" : "");
        return of("B" + births + "/S" + survivals, Oracle.counting(births, survivals), background, surface, random);
    }

    /** A rule with Hensel's letters. */
    public static Scenario isotropic(Background background, Surface surface, Random random) {
        Set<String> births = someNames(random);
        Set<String> survivals = someNames(random);
        births.remove("0");
        survivals.remove("8");
        if (background != Background.DEAD) {
            births.add("0");
        }
        if (background == Background.ALIVE) {
            survivals.add("8");
        }
        String rule = "B" + spell(births) + "/S" + spell(survivals);
        return of(rule, IsotropicOracle.law(births, survivals), background, surface, random);
    }

    public static Scenario life(Surface surface, Random random) {
        return of("B3/S23", Oracle.CONWAY, Background.DEAD, surface, random);
    }

    private static Scenario of(String rule, Law law, Background background, Surface surface, Random random) {
        int generations = 20 + random.nextInt(30);
        int parity = random.nextInt(2);
        boolean plane = surface == Surface.PLANE;
        // On the plane, the oracle steps all that the soup can reach.
        int width = plane ? SOUP + 2 * generations : SIDES[random.nextInt(SIDES.length)];
        int height = plane ? width : SIDES[random.nextInt(SIDES.length)];
        Bounds area = new Bounds(-(width / 2), -(height / 2), (width - 1) / 2, (height - 1) / 2);
        Set<Cell> soup = plane
                ? Samples.soup(random, -SOUP / 2, -SOUP / 2, SOUP, SOUP)
                : Samples.soup(random, area.minX(), area.minY(), width, height);
        World world = switch (surface) {
            case PLANE -> Oracle.PLANE;
            case BOARD, TORUS -> Oracle.board(width, height, surface == Surface.TORUS);
            case KLEIN_BOTTLE -> Oracle.kleinBottle(width, height);
        };
        String grid = switch (surface) {
            case PLANE -> "";
            case BOARD -> ":P" + width + "," + height;
            case TORUS -> ":T" + width + "," + height;
            case KLEIN_BOTTLE -> ":K" + width + "*," + height;
        };
        boolean backgroundAlive = background == Background.ALIVE || (background == Background.STROBING && parity == 1);
        Set<Cell> expected = Oracle.evolveEveryCell(soup, backgroundAlive, law, world, area, generations);
        return new Scenario(rule, grid, Samples.cells(soup), parity, generations, Samples.cells(expected));
    }

    private static String someDigits(String digits, Random random) {
        return digits.chars()
                .filter(digit -> random.nextBoolean())
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    private static Set<String> someNames(Random random) {
        return IsotropicOracle.names().stream()
                .filter(name -> random.nextInt(3) == 0)
                .collect(Collectors.toCollection(HashSet::new));
    }

    /** Spells 2a, 2c and 3i as 2ac3i. */
    private static String spell(Set<String> names) {
        StringBuilder text = new StringBuilder();
        names.stream()
                .sorted()
                .forEach(name -> text.append(text.indexOf(name.substring(0, 1)) < 0 ? name : name.substring(1)));
        return text.toString();
    }

    public LifePattern pattern() {
        return LifePattern.of(start).withRule(Rule.parse(transition + grid)).withGeneration(BigInteger.valueOf(parity));
    }
}
