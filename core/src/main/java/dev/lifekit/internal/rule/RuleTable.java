package dev.lifekit.internal.rule;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code @TABLE} section of a rule file: transitions, of which the first that fits a block gives its next state. If none fits,
 * the cell stays as it is.
 *
 * <p>They are not tried one by one. For each input and each state there is a set of the transitions that allow that state there.
 * The transitions that fit a block are in all of its nine sets, so one word operation for each input tries 64 of them.
 */
final class RuleTable implements RuleFile.Body {
    /** The sets are made when the rule is first stepped, since a conversion never needs them. */
    private final class Index {
        /** By input and by state, a bit for each transition. */
        final long[][][] allowing = new long[places.length][states][(size + Long.SIZE - 1) / Long.SIZE];

        final byte[] outputs = new byte[size];
        int count;

        void add(BitSet[] inputs, int output) {
            for (int input = 0; input < inputs.length; input++) {
                for (int state = inputs[input].nextSetBit(0); state >= 0; state = inputs[input].nextSetBit(state + 1)) {
                    allowing[input][state][count / Long.SIZE] |= 1L << count;
                }
            }
            outputs[count++] = (byte) output;
        }
    }

    private final int states;
    private final TableLayout layout;
    private final int[] places;
    private final String symmetry;
    private final List<TableLine> lines;

    /** At most how many plain transitions the lines stand for. */
    private final int size;

    private volatile @Nullable Index index;

    RuleTable(int states, TableLayout layout, String symmetry, List<TableLine> lines, int size) {
        this.states = states;
        this.layout = layout;
        this.symmetry = symmetry;
        this.lines = lines;
        this.size = size;
        places = layout.places();
    }

    @Override
    public int states() {
        return states;
    }

    @Override
    public int[] places() {
        return places;
    }

    @Override
    public int next(int[] block) {
        Index known = index;
        known = known == null ? expand() : known;
        for (int word = 0; word * Long.SIZE < known.count; word++) {
            long fitting = -1;
            for (int input = 0; input < places.length && fitting != 0; input++) {
                fitting &= known.allowing[input][block[places[input]]][word];
            }
            if (fitting != 0) {
                return known.outputs[word * Long.SIZE + Long.numberOfTrailingZeros(fitting)] & 0xFF;
            }
        }
        return block[BlockRule.CENTRE];
    }

    @Override
    public boolean allowsOrder(int[] order) {
        return symmetry.equals(TableLayout.PERMUTE)
                || layout.orders(symmetry).stream().anyMatch(each -> Arrays.equals(each, order));
    }

    private synchronized Index expand() {
        Index made = index;
        if (made == null) {
            made = new Index();
            for (TableLine line : lines) {
                line.expand(layout, symmetry, made::add);
            }
            index = made;
        }
        return made;
    }
}
