package dev.lifekit.internal.formats.picture;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.LargerThanLife;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.Rgb;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.rule.WireWorld;
import dev.lifekit.internal.tree.Planes;
import java.awt.Color;
import java.util.Map;
import java.util.Optional;

/** The colours of a pattern whose rule has more than two states, or has colours of its own. */
final class StateColours {
    /** The colours in rule files are chosen for Golly's dark background. */
    private static final int DARK_PAPER = 0x303030;

    private static final int DARK_GRID = 0x505050;

    /** Dying cells fade from the first of these to the second. */
    private static final int JUST_DIED = 0xD7301F;

    private static final int NEARLY_GONE = 0xFDE0A0;

    /** History's live cells are dark, and its dead ones light. The last is its boundary. */
    private static final int[] HISTORY = {0x000000, 0xC6DBEF, 0x7A0177, 0xFCAE91, 0x00701A, 0x8C8C8C};

    /** WireWorld's head, tail and wire. */
    private static final int[] WIRE_WORLD = {0x0050FF, 0xE41A1C, 0xF2C14E};

    /** Hues that lie this share of a turn apart stay distinct for as long as any can. */
    private static final float GOLDEN_TURN = 0.381966f;

    private final int[] colours = new int[Planes.MAX_STATES];

    private StateColours(Automaton rule) {
        Map<Integer, Integer> given = rule instanceof RuleFile file ? file.colours() : Map.of();
        colours[0] = given.getOrDefault(0, given.isEmpty() ? Palette.PAPER.rgb : DARK_PAPER);
        for (int state = 1; state < colours.length; state++) {
            colours[state] = given.getOrDefault(state, usual(rule, state, isDark()));
        }
    }

    /** Nothing, if black on white will do. */
    static Optional<StateColours> of(LifePattern pattern) {
        Automaton rule = Rules.of(pattern.rule());
        boolean isPlain = !pattern.hasStates()
                && !(rule instanceof RuleFile file && !file.colours().isEmpty());
        return isPlain ? Optional.empty() : Optional.of(new StateColours(rule));
    }

    private static int usual(Automaton rule, int state, boolean onDark) {
        if (rule instanceof WireWorld && state <= WIRE_WORLD.length) {
            return WIRE_WORLD[state - 1];
        }
        if (rule instanceof MarkedRule && state <= HISTORY.length) {
            return HISTORY[state - 1];
        }
        if (state == 1) {
            return onDark ? Palette.PAPER.rgb : Palette.CELL.rgb;
        }
        if (rule instanceof Generations || rule instanceof LargerThanLife) {
            return Rgb.between(JUST_DIED, NEARLY_GONE, Math.min(state, rule.states() - 1) - 2, rule.states() - 3);
        }
        boolean isPale = rule instanceof MarkedRule && state % 2 == 0;
        return Color.HSBtoRGB(
                        (state - 2) * GOLDEN_TURN % 1, isPale ? 0.3f : 0.85f, isPale || state % 3 == 2 ? 0.95f : 0.7f)
                & 0xFFFFFF;
    }

    private boolean isDark() {
        return (colours[0] & 0x808080) == 0;
    }

    /** The colour of a state. That of state 0 is the paper. */
    int of(int state) {
        return colours[state];
    }

    int grid() {
        return isDark() ? DARK_GRID : Palette.GRID.rgb;
    }
}
