package dev.lifekit.internal.rule;

/**
 * Golly numbers the blocks of a hexagonal MAP rule in two ways. With two states the bits stand for S SE W C E NW N, which is the
 * order that {@link RuleParser} and {@link RulePrinter} know. Under Generations, History, Super and Investigator they stand for
 * NW N W C E S SE.
 */
final class HexagonalMap {
    private HexagonalMap() {}

    /** The same transition in the other order, whichever it was in. Any other rule has only one spelling, and is returned as it is. */
    static String respell(String rule) {
        if (!rule.startsWith("MAP") || RuleParser.neighbourhoodOf(rule) != Neighbourhood.HEXAGONAL) {
            return rule;
        }
        Transition read = RuleParser.parse(rule).orElseThrow();
        Transition swapped = Transition.of(block -> read.lives(withRowsSwapped(block)));
        return RulePrinter.map(swapped, Neighbourhood.HEXAGONAL);
    }

    /** NW and N change places with S and SE. */
    private static int withRowsSwapped(int block) {
        return ((block & 0b000_000_011) << 7) | (block & 0b000_111_000) | (block >> 7);
    }
}
