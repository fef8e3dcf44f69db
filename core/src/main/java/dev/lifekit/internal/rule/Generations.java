package dev.lifekit.internal.rule;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A two-state rule whose cells take some generations to die. Only state 1 is alive. A cell that fails to survive counts up through
 * the other states, and nothing is born there until it is back at 0. Brian's Brain is {@code /2/3}: no survivals, births with
 * two neighbours, and three states.
 */
public record Generations(Transition base, int states) implements BlockRule {
    /** Matches the two-state rule, the number of states, and the neighbourhood, as in {@code 12/2/5H} and {@code B2/S345/C4}. */
    private static final Pattern SPELLING = Pattern.compile("(.+)[/_][CcGg]?(\\d{1,9})([HhVv]?)");

    /** Matches Catagolue's spelling, such as {@code g4b2s345}. */
    private static final Pattern STATES_FIRST = Pattern.compile("[Gg](\\d{1,9})/?([Bb].*)");

    /** The rule that some text spells, if it is in these notations. With two states, that is an ordinary transition. */
    static Optional<Automaton> parse(String text) {
        Matcher statesFirst = STATES_FIRST.matcher(text);
        if (statesFirst.matches()) {
            return of(statesFirst.group(2), statesFirst.group(1));
        }
        Matcher parts = SPELLING.matcher(text.replace(" ", ""));
        if (!parts.matches()) {
            return Optional.empty();
        }
        String base = parts.group(1);
        // Only an isotropic rule may have underscores, since a name such as 2_3_4 would be a rule file's.
        boolean hasHalves = base.contains("/") || (base.contains("_") && base.matches(".*\\d-?[ac-rt-z].*"));
        return hasHalves || base.startsWith("MAP") ? of(base + parts.group(3), parts.group(2)) : Optional.empty();
    }

    private static Optional<Automaton> of(String twoStateRule, String digits) {
        int states = Integer.parseInt(digits);
        return RuleParser.parse(HexagonalMap.respell(twoStateRule)).map(base -> {
            if (states < 2 || states > Planes.MAX_STATES) {
                throw new Refusal("expected 2 to " + Planes.MAX_STATES + " states, found " + states);
            }
            if (base.lives(0)) {
                throw new Refusal("expected a Generations rule with no B0");
            }
            return states == 2 ? base : new Generations(base, states);
        });
    }

    @Override
    public int next(int[] block) {
        int state = block[CENTRE];
        if (state <= 1 && base.lives(BlockRule.number(block, each -> each == 1))) {
            return 1;
        }
        return state == 0 ? 0 : (state + 1) % states;
    }

    @Override
    public int weightAt(int dx, int dy) {
        return base.weightAt(dx, dy);
    }

    @Override
    public int weightOf(int state) {
        return state == 1 ? 1 : 0;
    }

    @Override
    public boolean isSymmetricUnder(Symmetry symmetry) {
        return base.isSymmetricUnder(symmetry);
    }

    @Override
    public String toString() {
        String name = HexagonalMap.respell(base.toString());
        return name.startsWith("MAP") ? name + "/" + states : name.replaceFirst("B(.*)/S([^HV]*)", "$2/$1/" + states);
    }
}
