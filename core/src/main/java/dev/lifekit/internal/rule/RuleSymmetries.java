package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Symmetry;
import dev.lifekit.internal.tree.Tree;
import dev.lifekit.internal.tree.TreeBuilder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The turns and mirrors that a rule cannot tell from the original: a turned pattern evolves into the turned result. Life
 * has all 8 of the square's, {@code B2/S34H} has all 12 of the hexagon's, and a MAP rule may have any part of either.
 * They are worked out from the transition table, so the rule's spelling does not matter.
 */
public final class RuleSymmetries {
    private static final List<Orientation> SQUARE =
            Stream.of(Symmetry.values()).map(each -> new Orientation(0, each)).toList();

    /** These keep the falling diagonal apart from the rising one, so they are symmetries of the hexagon too. */
    private static final List<Symmetry> SHARED =
            List.of(Symmetry.IDENTITY, Symmetry.ROTATE_HALF, Symmetry.TRANSPOSE, Symmetry.ANTI_TRANSPOSE);

    private final Transition transition;

    public RuleSymmetries(Transition transition) {
        this.transition = transition;
    }

    /** Whether the rule is symmetric under this turn or mirror of the square. */
    public boolean includes(Symmetry symmetry) {
        return includes(new Orientation(0, symmetry));
    }

    /**
     * The orientations in which a pattern counts as the same object, starting with the unchanged one.
     *
     * <p>A rule that ignores enough of its neighbours, such as {@code B/S012345678}, has symmetries of both the square and
     * the hexagon. Mixing them would shear a pattern without end, so only one kind is taken: the square's if the rule has
     * all 8, and otherwise the kind of which it has more, the square's on a tie.
     */
    public List<Orientation> orientations() {
        List<Orientation> square = SQUARE.stream().filter(this::includes).toList();
        if (square.size() == SQUARE.size()) {
            return square;
        }
        List<Orientation> hexagon = ofHexagon().stream().filter(this::includes).toList();
        return hexagon.size() > square.size() ? hexagon : square;
    }

    private static List<Orientation> ofHexagon() {
        List<Orientation> all = new ArrayList<>();
        for (int sixths = 0; sixths < 3; sixths++) {
            for (Symmetry symmetry : SHARED) {
                all.add(new Orientation(sixths, symmetry));
            }
        }
        return all;
    }

    /**
     * Every block must have the same fate as its image. A turn of the hexagon throws the north-east and south-west cells
     * out of the block, so only a rule that ignores those two can pass.
     */
    private boolean includes(Orientation orientation) {
        int[] images = new int[Transition.BLOCKS];
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                images[Transition.bit(dx, dy)] = imageOfCell(orientation, dx, dy);
            }
        }
        for (int block = 1; block < Transition.BLOCKS; block++) {
            // A block's image is that of one of its cells together with that of the rest, both known by now.
            int oneCell = Integer.lowestOneBit(block);
            images[block] = images[oneCell] | images[block - oneCell];
            if (transition.lives(block) != transition.lives(images[block])) {
                return false;
            }
        }
        return true;
    }

    /** The bit of the place in the block where a cell lands, or 0 if it lands outside. */
    private static int imageOfCell(Orientation orientation, int dx, int dy) {
        TreeBuilder cell = new TreeBuilder();
        cell.addBits(dx, dy, 1);
        Tree image = orientation.apply(cell.build());
        Box place = image.bounds();
        return image.fitsIn(Box.of(-1, -1, 1, 1))
                ? Transition.bit(place.left().intValue(), place.top().intValue())
                : 0;
    }
}
