package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Symmetry;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds out whether a rule file is symmetric under a turn. A table may say so itself. Otherwise every block is tried, unless
 * there are too many, in which case the symmetry is not known and is taken not to hold.
 */
final class BodySymmetry {
    private static final double MOST_BLOCKS = 1 << 22;

    private final RuleFile.Body body;
    private final int[] places;

    /** For each input, the input on which its cell lands, or -1 if the rule does not look there. */
    private final int[] order;

    BodySymmetry(RuleFile.Body body, Symmetry symmetry) {
        this.body = body;
        places = body.places();
        List<Integer> inputs = IntStream.of(places).boxed().toList();
        order = IntStream.of(places)
                .map(place -> inputs.indexOf(imageOf(place, symmetry)))
                .toArray();
    }

    private static int imageOf(int place, Symmetry symmetry) {
        int dx = place % 3 - 1;
        int dy = place / 3 - 1;
        return BlockRule.CENTRE + symmetry.imageX(dx, dy) + 3 * symmetry.imageY(dx, dy);
    }

    boolean holds() {
        return IntStream.of(order).allMatch(input -> input >= 0) && (body.allowsOrder(order) || holdsForEveryBlock());
    }

    private boolean holdsForEveryBlock() {
        double blocks = Math.pow(body.states(), places.length);
        if (blocks > MOST_BLOCKS) {
            return false;
        }
        int[] block = new int[BlockRule.CELLS];
        int[] image = new int[BlockRule.CELLS];
        for (int number = 0; number < blocks; number++) {
            for (int input = 0, digits = number; input < places.length; input++, digits /= body.states()) {
                block[places[input]] = digits % body.states();
                image[places[order[input]]] = digits % body.states();
            }
            if (body.next(block) != body.next(image)) {
                return false;
            }
        }
        return true;
    }
}
