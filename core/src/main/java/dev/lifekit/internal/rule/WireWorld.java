package dev.lifekit.internal.rule;

import java.util.stream.IntStream;

/** Brian Silverman's circuits. An electron is a head followed by a tail, and runs along a wire. */
public final class WireWorld implements BlockRule, RuleFile.Body {
    static final String NAME = "WireWorld";

    private static final int HEAD = 1;
    private static final int TAIL = 2;
    private static final int WIRE = 3;

    @Override
    public int states() {
        return WIRE + 1;
    }

    @Override
    public int[] places() {
        return IntStream.range(0, CELLS).toArray();
    }

    @Override
    public boolean allowsOrder(int[] order) {
        return true;
    }

    @Override
    public int weightOf(int state) {
        return state == HEAD ? 1 : 0;
    }

    @Override
    public int next(int[] block) {
        int heads = Integer.bitCount(BlockRule.number(block, state -> state == HEAD));
        return switch (block[CENTRE]) {
            case HEAD -> TAIL;
            case TAIL -> WIRE;
            case WIRE -> heads == 1 || heads == 2 ? HEAD : WIRE;
            default -> 0;
        };
    }

    @Override
    public String toString() {
        return NAME;
    }
}
