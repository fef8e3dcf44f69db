package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Planes;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import java.util.Optional;

/**
 * History and Super: a two-state rule whose cells carry markings. The odd states are alive, and evolve as the two-state rule has
 * it. The one exception is state 6, which never changes and kills its neighbours.
 *
 * <pre>
 * 0 dead       2 has been alive   4 marked and dead    6 boundary
 * 1 alive      3 marked, alive    5 alive since the start
 * </pre>
 *
 * <p>History has those seven states. Super adds more markings, some of which newborn cells inherit or which spread by themselves.
 */
public record MarkedRule(Overlaid base, int states) implements BlockRule {
    public static final int HISTORY_STATES = 7;
    public static final int BOUNDARY = 6;

    private static final int SUPER_STATES = 26;
    private static final int ODD = 0xAAAA_AAAA;

    /** From here on, the odd states leave no trail. */
    private static final int FIRST_TRACELESS = 13;

    static Optional<Automaton> parse(String text) {
        return Overlaid.before("History", text)
                .<Automaton>map(base -> new MarkedRule(base, HISTORY_STATES))
                .or(() -> Overlaid.before("Super", text).map(base -> new MarkedRule(base, SUPER_STATES)));
    }

    @Override
    public int next(int[] block) {
        int state = block[CENTRE];
        int around = base.statesAround(block);
        if (state == BOUNDARY) {
            return state;
        }
        if (has(around, BOUNDARY) && (state == 7 || state == 8 || state >= FIRST_TRACELESS)) {
            return 0;
        }
        boolean isOn = base.listed().lives(BlockRule.number(block, each -> each % 2 == 1));
        if (state % 2 == 1) {
            return isOn && !has(around, BOUNDARY) ? state : afterDeath(state);
        }
        if (!isOn) {
            return whileDead(state, around);
        }
        return state == 4 || state == 8 ? state - 1 : newborn(around & ODD);
    }

    private static int afterDeath(int state) {
        return state >= FIRST_TRACELESS ? 0 : state == 5 ? 4 : state + 1;
    }

    private static int whileDead(int state, int around) {
        boolean isTouched = (around & ODD) != 0 || has(around, 14);
        return switch (state) {
            case 14 -> 0;
            case 16 -> isTouched ? 14 : state;
            case 18 -> has(around, 22) ? 22 : state;
            case 20 -> has(around, 18) ? 18 : state;
            case 22 -> has(around, 20) ? 20 : state;
            case 24 -> isTouched || has(around, 18) ? 18 : state;
            default -> state;
        };
    }

    /** A cell inherits a higher state on which its parents agree. State 3 or 7 among them may be overlooked. */
    private static int newborn(int parents) {
        int highest = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(parents);
        int overlooked = highest >= FIRST_TRACELESS ? 3 : 7;
        if (highest >= 9 && (parents & ~Overlaid.setOf(overlooked)) == Overlaid.setOf(highest)) {
            return highest;
        }
        return (parents & Overlaid.setOf(1, 3, 5, 9, 11)) == 0 ? FIRST_TRACELESS : 1;
    }

    private static boolean has(int set, int state) {
        return ((set >> state) & 1) != 0;
    }

    /** The cells without those markings that cannot affect which cells are alive later. Beside a boundary, most of Super's can. */
    public Planes essence(Planes cells) {
        Planes live = Planes.of(cells.plane(0));
        Tree boundary = cells.in(BOUNDARY);
        if (boundary.isEmpty()) {
            return live;
        }
        boolean onlyHistory = states == HISTORY_STATES || cells.highestState() <= BOUNDARY;
        return onlyHistory ? live.with(BOUNDARY, boundary) : cells.with(0, cells.in(2));
    }

    @Override
    public int weightAt(int dx, int dy) {
        return base.weightAt(dx, dy);
    }

    @Override
    public int weightOf(int state) {
        return state % 2;
    }

    @Override
    public Optional<Obstacle> obstacle() {
        return base.obstacle();
    }

    @Override
    public boolean isSymmetricUnder(Symmetry symmetry) {
        return BlockRule.super.isSymmetricUnder(symmetry) && base.written().isSymmetricUnder(symmetry);
    }

    @Override
    public String toString() {
        return base + (states == HISTORY_STATES ? "History" : "Super");
    }
}
