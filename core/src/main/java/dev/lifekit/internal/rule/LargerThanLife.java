package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.tree.Planes;
import java.util.BitSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Kellie Evans's rules, which count the neighbours within a range, and their extension to lists of counts (HROT). Cells decay
 * through further states as they do under {@link Generations}. These three spell one rule:
 *
 * <pre>
 * R5,C0,M1,S34..58,B34..45,NM   range, states, whether the middle counts, survivals, births, neighbourhood
 * 5,34,45,34,58                 range, births, survivals
 * R5,C0,S33-57,B34-45           lists of counts, among which the middle never is
 * </pre>
 *
 * <p>Under B0 a pattern lists the cells that differ from the background, as it does under a {@link Transition}.
 */
public final class LargerThanLife implements Automaton {
    private static final String NUMBER = "(\\d{1,9}+)";
    private static final String SPAN = NUMBER + "\\.\\." + NUMBER;
    private static final Pattern CLASSIC =
            Pattern.compile("R" + NUMBER + ",C" + NUMBER + ",M([01]),S" + SPAN + ",B" + SPAN + ",N(.+)");
    private static final Pattern EVANS = Pattern.compile(NUMBER + ("," + NUMBER).repeat(4));
    private static final Pattern LISTS =
            Pattern.compile("R" + NUMBER + ",C" + NUMBER + ",S([\\d,-]*),B([\\d,-]*?)(?:,N(.+))?");
    private static final Pattern LIST_ITEM = Pattern.compile(NUMBER + "(?:-" + NUMBER + ")?");

    private final int radius;
    private final int states;
    private final WideNeighbourhood neighbourhood;

    /** The highest count that a cell can have. */
    private final int most;

    /** The counts, in which the middle has no part unless the neighbourhood gives it a weight. */
    private final BitSet births = new BitSet();

    private final BitSet survivals = new BitSet();

    /** The canonical spelling, if the rule was not given as lists. */
    private @Nullable String classicName;

    private LargerThanLife(String radius, String states, String shape) {
        this.radius = Integer.parseInt(radius);
        this.states = Math.max(2, Integer.parseInt(states));
        neighbourhood = new WideNeighbourhood(this.radius, shape);
        require(this.states <= Planes.MAX_STATES, "at most " + Planes.MAX_STATES + " states", states);
        String weights = neighbourhood.stateWeights;
        require(
                weights.isEmpty() || weights.length() == this.states,
                "a weight for each of the " + this.states + " states",
                weights);
        most = neighbourhood.total()
                * IntStream.range(0, this.states).map(this::weightOf).max().orElseThrow();
    }

    /** The rule that some text spells, if it is in one of these notations. */
    static Optional<Automaton> parse(String text) {
        String spelling = text.replace(" ", "").toUpperCase(Locale.ROOT);
        Matcher evans = EVANS.matcher(spelling);
        Matcher classic =
                CLASSIC.matcher(evans.matches() ? evans.replaceFirst("R$1,C0,M1,S$4..$5,B$2..$3,NM") : spelling);
        Matcher lists = LISTS.matcher(spelling);
        if (!classic.matches() && !lists.matches()) {
            require(
                    !spelling.matches("R\\d++,.*"),
                    "a rule such as R5,C0,M1,S34..58,B34..45,NM or R2,C0,S3-5,9,B4,NN",
                    text);
            return Optional.empty();
        }
        LargerThanLife rule = classic.matches() ? ofClassic(classic) : ofLists(lists);
        require(!rule.births.get(0) || rule.states == 2, "two states in a rule with B0", rule.states);
        return Optional.of(rule);
    }

    private static LargerThanLife ofClassic(Matcher parts) {
        LargerThanLife rule = new LargerThanLife(parts.group(1), parts.group(2), parts.group(8));
        int[] limits = IntStream.rangeClosed(4, 7)
                .map(group -> Integer.parseInt(parts.group(group)))
                .toArray();
        int middle = rule.neighbourhood.weighsCentre() ? 0 : Integer.parseInt(parts.group(3));
        rule.allow(rule.survivals, limits[0], limits[1], middle, middle);
        rule.allow(rule.births, limits[2], limits[3], middle, 0);
        rule.classicName = rule.start() + "M" + parts.group(3) + ",S" + limits[0] + ".." + limits[1] + ",B" + limits[2]
                + ".." + limits[3] + ",N" + rule.neighbourhood;
        return rule;
    }

    private static LargerThanLife ofLists(Matcher parts) {
        LargerThanLife rule =
                new LargerThanLife(parts.group(1), parts.group(2), Objects.requireNonNullElse(parts.group(5), "M"));
        rule.allowAll(rule.survivals, parts.group(3));
        rule.allowAll(rule.births, parts.group(4));
        return rule;
    }

    private void allowAll(BitSet counts, String list) {
        for (String item : list.isEmpty() ? new String[0] : list.split(",", -1)) {
            Matcher span = LIST_ITEM.matcher(item);
            require(span.matches(), "counts such as 3-5,9", list);
            allow(
                    counts,
                    Integer.parseInt(span.group(1)),
                    Integer.parseInt(Objects.requireNonNullElse(span.group(2), span.group(1))),
                    0,
                    0);
        }
    }

    /** Adds a span of counts, which may reach {@code spare} beyond the highest, and of which the cell itself makes up {@code own}. */
    private void allow(BitSet counts, int first, int last, int spare, int own) {
        require(
                first <= last && last <= most + spare,
                "rising counts from 0 to " + (most + spare),
                first + " to " + last);
        counts.set(Math.max(0, first - own), Math.min(most, last - own) + 1);
    }

    private static void require(boolean holds, String expected, Object found) {
        if (!holds) {
            throw new Refusal("expected " + expected + ", found " + Excerpt.of(found.toString()));
        }
    }

    /** The counts at which a listed cell, alive or dead now, is alive after a generation of this parity. */
    public BitSet countsForLife(boolean isAlive, boolean oddGeneration) {
        if (!births.get(0)) {
            return (BitSet) (isAlive ? survivals : births).clone();
        }
        boolean invertedBefore = !strobes() || oddGeneration;
        boolean invertedAfter = !strobes() || !oddGeneration;
        BitSet written = isAlive != invertedBefore ? survivals : births;
        BitSet counts = new BitSet();
        for (int count = 0; count <= most; count++) {
            counts.set(count, written.get(invertedBefore ? most - count : count) != invertedAfter);
        }
        return counts;
    }

    public boolean isSquare() {
        return neighbourhood.toString().equals("M");
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int range() {
        return neighbourhood.range();
    }

    /** For a triangle whose column plus row is even. The others have the same neighbours upside down. */
    @Override
    public int weightAt(int dx, int dy) {
        return neighbourhood.weightAt(dx, dy);
    }

    @Override
    public int weightOf(int state) {
        String weights = neighbourhood.stateWeights;
        return weights.isEmpty() || state >= states ? (state == 1 ? 1 : 0) : Character.digit(weights.charAt(state), 16);
    }

    @Override
    public boolean strobes() {
        return births.get(0) && !survivals.get(most);
    }

    @Override
    public boolean isTriangular() {
        return neighbourhood.isTriangular;
    }

    @Override
    public boolean fillsEmptySpace() {
        int count = countInEmptySpace();
        return count >= 0 && countsForLife(false, false).get(count);
    }

    /** The count of a cell with nothing round it. It is 0 unless the rule gives state 0 a weight. */
    public int countInEmptySpace() {
        int count = 0;
        for (int y = -range(); y <= range() && weightOf(0) != 0; y++) {
            for (int x = -range(); x <= range(); x++) {
                count += weightAt(x, y) * weightOf(0);
            }
        }
        return count;
    }

    /** As in Golly, each side is at least twice the range, and so is never infinite. */
    @Override
    public Grid fit(Grid grid) {
        boolean isPlain = (grid.surface() == Grid.Surface.PLANE || grid.surface() == Grid.Surface.TORUS)
                && grid.shiftX() == 0
                && grid.shiftY() == 0;
        require(isPlain, "a grid such as P30,20 or T30,20 under a Larger than Life rule", grid);
        return grid.isBounded()
                ? new Grid(
                        grid.surface(),
                        Math.max(grid.width(), 2L * range()),
                        Math.max(grid.height(), 2L * range()),
                        0,
                        0)
                : grid;
    }

    @Override
    public String meaning() {
        return start() + "S" + list(survivals) + ",B" + list(births) + (isSquare() ? "" : ",N" + neighbourhood);
    }

    private String start() {
        return "R" + radius + ",C" + (states == 2 ? 0 : states) + ",";
    }

    private static String list(BitSet counts) {
        StringJoiner list = new StringJoiner(",");
        for (int first = counts.nextSetBit(0); first >= 0; first = counts.nextSetBit(counts.nextClearBit(first))) {
            int last = counts.nextClearBit(first) - 1;
            list.add(first == last ? Integer.toString(first) : first + "-" + last);
        }
        return list.toString();
    }

    @Override
    public String toString() {
        return classicName == null ? meaning() : classicName;
    }
}
