package dev.lifekit.internal.analysis.fate;

import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A part of a pattern that recurs if its source does, boiled down to a hash and a place. */
interface Summary {
    /** More cells than any common object is wide. */
    int MARGIN = 32;

    /** The hash does not depend on the place. */
    record Value(long hash, long x, long y) {}

    /** Nothing, if the part is empty so many generations into a search. */
    Optional<Value> of(Tree cells, long age);

    /** For a source that stays in place: all the cells in a box round it. */
    static Summary ofBox(Box box) {
        return (cells, age) -> Optional.of(cells.crop(box))
                .filter(part -> !part.isEmpty())
                .map(part -> new Value(31 * part.shapeHash() + part.bounds().hashCode(), 0, 0));
    }

    /**
     * For a source that moves: the islands that belong to none of some objects, as far as they can have got from a box.
     */
    static Summary ofStrangers(List<PlacedObject> objects, Box box, LocalRule rule) {
        Set<Shape> familiar = objects.stream()
                .map(PlacedObject::orbit)
                .distinct()
                .flatMap(Orbit::phases)
                .flatMap(phase -> Islands.of(Piece.toTree(Stream.of(phase)), rule).stream())
                .map(Piece::shape)
                .collect(Collectors.toSet());
        return (cells, age) -> {
            // The outer margin holds the rest of any island that starts within reach.
            Box within = box.grow(age * rule.reach() / 2 + MARGIN);
            Track inner = Track.of(within);
            List<Piece> strangers = Islands.of(cells.crop(within.grow(MARGIN)), rule).stream()
                    .filter(island -> !familiar.contains(island.shape())
                            && !island.box().nearness(inner, 0).isEmpty())
                    .toList();
            return strangers.stream()
                    .findFirst()
                    .map(first -> new Value(
                            strangers.stream()
                                    .mapToLong(island -> SumTable.mix(
                                            SumTable.mix(island.shape().hashCode())
                                                    + Shape.cell(island.x() - first.x(), island.y() - first.y())))
                                    .sum(),
                            first.x(),
                            first.y()));
        };
    }
}
