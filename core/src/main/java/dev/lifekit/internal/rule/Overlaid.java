package dev.lifekit.internal.rule;

import java.util.Optional;

/**
 * The two-state rule that History, Super or Investigator is laid over, such as the Life of {@code LifeHistory}. Their further
 * states act on a cell's neighbours, so the neighbourhood counts even where it makes no difference to the transition.
 */
public final class Overlaid {
    private final Transition written;
    private final Transition listed;
    private final Neighbourhood neighbourhood;

    private Overlaid(Transition written, Neighbourhood neighbourhood) {
        this.written = written;
        this.neighbourhood = neighbourhood;
        listed = written.ofListedCells(false);
    }

    /** The rule before a suffix, if the text is one followed by that suffix in any case. */
    static Optional<Overlaid> before(String suffix, String text) {
        int end = text.length() - suffix.length();
        if (end <= 0 || !text.regionMatches(true, end, suffix, 0, suffix.length())) {
            return Optional.empty();
        }
        String base = HexagonalMap.respell(text.substring(0, end).strip());
        return RuleParser.parse(base).map(transition -> new Overlaid(transition, RuleParser.neighbourhoodOf(base)));
    }

    /** The rule as it was written. */
    public Transition written() {
        return written;
    }

    /** The rule of the cells that a pattern lists, which is another only under B0. */
    public Transition listed() {
        return listed;
    }

    /** The neighbours, as bits of a block's number. */
    public int neighbours() {
        return neighbourhood.cells;
    }

    int weightAt(int dx, int dy) {
        return (neighbourhood.cells & Transition.bit(dx, dy)) == 0 ? 0 : 1;
    }

    /** The states of the centre's neighbours, as a set with a bit for each. */
    int statesAround(int[] block) {
        int states = 0;
        for (int i = 0; i < BlockRule.CELLS; i++) {
            states |= weightAt(i % 3 - 1, i / 3 - 1) << block[i];
        }
        return states;
    }

    /** The set of some states, as {@link #statesAround} gives it. */
    static int setOf(int... states) {
        int set = 0;
        for (int state : states) {
            set |= 1 << state;
        }
        return set;
    }

    Optional<Automaton.Obstacle> obstacle() {
        return written.strobes()
                ? Optional.of(new Automaton.Obstacle(
                        "expected survival with all neighbours alive in a rule with B0 and further states", false))
                : Optional.empty();
    }

    @Override
    public String toString() {
        return written.equals(Transition.LIFE)
                ? "Life"
                : HexagonalMap.respell(RulePrinter.print(written, neighbourhood));
    }
}
