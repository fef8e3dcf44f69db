package dev.lifekit.internal.compare;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.Evolution;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.Stepper;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Box;
import dev.lifekit.internal.tree.Symmetry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Looks for mistakes that explain a mismatch exactly. Each one found is a phrase about the actual cells. */
public final class Causes {
    private static final int NEARBY = 8;

    /**
     * Where the cells that lifekit computed came from.
     *
     * @param rectangle the input file's own rectangle
     * @param isExpected whether they are the expected side, as when another program is checked
     * @param dropsMarkings whether only the live cells of a History or Super pattern are compared
     */
    public record Origin(
            LifePattern input,
            Optional<Bounds> rectangle,
            long generations,
            Stepper stepper,
            boolean isExpected,
            boolean dropsMarkings) {
        public Origin(
                LifePattern input, Optional<Bounds> rectangle, long generations, Stepper stepper, boolean isExpected) {
            this(input, rectangle, generations, stepper, isExpected, false);
        }

        /** Either of two patterns may be the other one a little later, if it can be stepped. */
        public static List<Origin> ofEither(LifePattern expected, LifePattern actual, Stepper stepper) {
            return Stream.of(
                            new Origin(expected, Optional.empty(), 0, stepper, true),
                            new Origin(actual, Optional.empty(), 0, stepper, false))
                    .filter(Origin::canStep)
                    .toList();
        }

        /** A pattern that only serves to explain a mismatch need not be one that lifekit can step. */
        public boolean canStep() {
            try {
                stepper.start(input).close();
                return true;
            } catch (Refusal | LimitException e) {
                return false;
            }
        }

        public Origin withoutMarkings() {
            return new Origin(input, rectangle, generations, stepper, isExpected, true);
        }

        /** The cells of a result, as they are compared. */
        States shown(LifePattern result) {
            return (dropsMarkings ? result.withoutMarkings() : result).states();
        }
    }

    private Causes() {}

    /** A shift, a rotation or a mirroring that makes the expected cells the actual ones. */
    public static Optional<String> geometric(States expected, States actual) {
        if (expected.bounds().isEmpty() || expected.equals(actual)) {
            return Optional.empty();
        }
        if (Difference.isImage(expected, actual, Symmetry.IDENTITY)) {
            Box from = Trees.of(expected).bounds();
            Box to = Trees.of(actual).bounds();
            return Optional.of("the actual cells are the expected ones shifted by ("
                    + to.left().subtract(from.left()) + "," + to.top().subtract(from.top()) + ")");
        }
        return Stream.of(Symmetry.values())
                .filter(symmetry -> Difference.isImage(expected, actual, symmetry))
                .findFirst()
                .map(symmetry -> "the actual cells are the expected ones " + symmetry.description());
    }

    /** Other generations and other edges at which the input gives the cells of the file in doubt. */
    public static List<String> ofStepping(States doubted, Match match, Origin origin) {
        String subject = origin.isExpected ? "the actual cells" : "the expected cells";
        List<String> causes = new ArrayList<>();
        try {
            if (origin.isExpected
                    && Difference.matches(
                            doubted, origin.shown(origin.stepper.evolve(origin.input, origin.generations)), match)) {
                return List.of("the actual cells are right, and the golden file is wrong");
            }
            nearbyGeneration(doubted, match, origin)
                    .ifPresent(generation ->
                            causes.add(subject + " are generation " + generation + ", not " + origin.generations));
            for (Edges edges : Edges.values()) {
                if (matchesWithEdges(doubted, match, origin, edges)) {
                    causes.add(subject + " match with edges "
                            + switch (edges) {
                                case DEAD -> "dead";
                                case WRAP -> "joined";
                                case NONE -> "absent";
                            });
                }
            }
        } catch (LimitException | OutOfTime cutShort) {
            return causes;
        }
        return causes;
    }

    private static OptionalLong nearbyGeneration(States doubted, Match match, Origin origin) {
        long wanted = origin.generations;
        long first = Math.max(0, wanted - NEARBY);
        long last = wanted + Math.min(NEARBY, Long.MAX_VALUE - wanted);
        OptionalLong nearest = OptionalLong.empty();
        try (Evolution evolution = origin.stepper.start(origin.input)) {
            for (long i = 0; i <= last - first; i++) {
                long generation = first + i;
                boolean matches =
                        Difference.matches(doubted, origin.shown(evolution.advance(i == 0 ? first : 1)), match);
                if (matches
                        && (nearest.isEmpty()
                                || Math.abs(generation - wanted) < Math.abs(nearest.getAsLong() - wanted))) {
                    nearest = OptionalLong.of(generation);
                }
            }
        }
        return nearest;
    }

    private static boolean matchesWithEdges(States doubted, Match match, Origin origin, Edges edges) {
        LifePattern input = origin.input;
        Bounds board = input.rule().board().or(origin::rectangle).orElse(null);
        if (board == null || board.width().max(board.height()).doubleValue() > Grid.MAX_SIDE) {
            return false;
        }
        Rule rule =
                input.rule().onBoard(board.width().longValue(), board.height().longValue(), edges);
        if (rule.equals(input.rule()) || Rules.of(rule).fillsEmptySpace()) {
            return false;
        }
        Bounds moved = rule.board().orElse(board);
        long dx = moved.minX() - board.minX();
        long dy = moved.minY() - board.minY();
        LifePattern start = input.withRule(rule).withStates(input.states().translate(dx, dy));
        States result =
                origin.shown(origin.stepper.evolve(start, origin.generations)).translate(-dx, -dy);
        return Difference.matches(doubted, result, match) || Difference.matches(doubted, result.crop(board), match);
    }
}
