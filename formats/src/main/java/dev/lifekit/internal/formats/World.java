package dev.lifekit.internal.formats;

import dev.lifekit.Bounds;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The home of the first law, that a pattern keeps its meaning. A pattern's world is all that its evolution depends on
 * besides its cells: the rule, the grid, and the parity where the rule strobes or the cells are triangles.
 *
 * <p>A format only says which {@link Trait}s it has no room for. This class knows which of those belong to the world, and
 * refuses to lose one unless the caller has named it.
 */
public final class World {
    private World() {}

    /** Those of some traits that this pattern's evolution depends on. */
    public static Set<Trait> partsAmong(Set<Trait> traits, LifePattern pattern) {
        Set<Trait> parts = EnumSet.noneOf(Trait.class);
        for (Trait trait : traits) {
            if (dependsOn(pattern, trait)) {
                parts.add(trait);
            }
        }
        return parts;
    }

    private static boolean dependsOn(LifePattern pattern, Trait trait) {
        return switch (trait) {
            case NAME, AUTHOR, COMMENTS -> false;
            case RULE, GRID, RULE_FILE -> true;
            case GENERATION -> isInOddPhase(pattern);
            case MARKINGS -> hasMarkingsThatKill(pattern);
            case POSITION -> {
                Bounds frame = Frames.wholeOrOneCell(pattern);
                yield pattern.rule().isTriangular() && ((frame.minX() + frame.minY()) & 1) != 0;
            }
        };
    }

    /** Whether the background blinks, and is now the other way round than at generation 0. */
    public static boolean isInOddPhase(LifePattern pattern) {
        return pattern.rule().strobes() && pattern.generation().testBit(0);
    }

    /** Without a cell in state 6, no marking ever affects the live cells. */
    private static boolean hasMarkingsThatKill(LifePattern pattern) {
        return pattern.rule().hasMarkings()
                && !pattern.states().in(MarkedRule.BOUNDARY).isEmpty();
    }

    /** The edges that give a rule's grid from its size alone, if any do. */
    public static Optional<Edges> edgesOf(Rule rule) {
        Bounds board = Frames.finiteBoard(rule).orElse(new Bounds(0, 0, 0, 0));
        return Stream.of(Edges.values())
                .filter(edges -> rule.equals(
                        rule.onBoard(board.width().longValue(), board.height().longValue(), edges)))
                .findFirst();
    }

    /** Refuses a file that would lose some traits, if it would then evolve differently and the caller has not named them. */
    public static void refuseToLose(LifePattern pattern, Set<Trait> lost, FileFormat format, NamedWorld named) {
        Set<Trait> unnamed = named.omissions(partsAmong(lost, pattern), pattern);
        if (!unnamed.isEmpty()) {
            List<String> parts =
                    unnamed.stream().map(part -> describe(part, pattern)).toList();
            throw new Refusal(format.name() + " has no room for " + Words.list(parts, "or")
                    + ", so the file would evolve differently; " + remedy(unnamed, pattern.rule()));
        }
    }

    private static String describe(Trait part, LifePattern pattern) {
        Rule rule = pattern.rule().withoutMarkings();
        return switch (part) {
            case RULE -> "the rule " + rule.onPlane();
            case GRID -> describeGrid(rule);
            case GENERATION -> "an odd generation of a rule that strobes";
            case POSITION -> "the position, which says which way each triangle points";
            case MARKINGS -> "the cells in state 6, which kill their neighbours";
            default -> "the " + part;
        };
    }

    private static String describeGrid(Rule rule) {
        return rule.board().isEmpty()
                ? "the unbounded plane"
                : "the grid "
                        + rule.toString().substring(rule.onPlane().toString().length());
    }

    /** The very flags that name some parts of a world. None names a parity. */
    private static String remedy(Set<Trait> parts, Rule rule) {
        String otherFormat = "write rle";
        if (parts.contains(Trait.GENERATION) || parts.contains(Trait.POSITION)) {
            return otherFormat + " instead";
        }
        Rule live = rule.withoutMarkings();
        Optional<Edges> edges = edgesOf(rule);
        String flags;
        if (!parts.contains(Trait.GRID)) {
            flags = ruleFlag(live.onPlane());
        } else if (edges.isEmpty()) {
            flags = ruleFlag(live);
        } else {
            flags = (parts.size() > 1 ? ruleFlag(live.onPlane()) + " " : "") + "--edges " + spell(edges.get());
        }
        return parts.equals(Set.of(Trait.GRID))
                ? "say --edges dead to make it a board with dead edges, or " + flags + " to leave the grid out, or "
                        + otherFormat
                : "say " + flags + " to leave that out, or " + otherFormat;
    }

    private static String ruleFlag(Rule rule) {
        return "--rule " + Escapes.shell(rule.toString());
    }

    public static String spell(Edges edges) {
        return Words.lower(edges);
    }

    /** How the worlds of two patterns differ, if they do. Markings that cannot affect the live cells do not count. */
    public static Optional<String> difference(LifePattern first, LifePattern second) {
        boolean comparesMarkings = hasMarkingsThatKill(first)
                || hasMarkingsThatKill(second)
                || first.rule().hasMarkings() == second.rule().hasMarkings();
        Rule one = comparesMarkings ? first.rule() : first.rule().withoutMarkings();
        Rule other = comparesMarkings ? second.rule() : second.rule().withoutMarkings();
        List<String> differences = new ArrayList<>();
        if (!one.onPlane().equals(other.onPlane())) {
            differences.add("the rules differ: " + one.onPlane() + " and " + other.onPlane());
        } else if (one.isRedefinedBy(other)) {
            differences.add("their rule files for " + one.onPlane() + " differ");
        } else if (isInOddPhase(first) != isInOddPhase(second)) {
            differences.add("the parities differ: generations " + first.generation() + " and " + second.generation()
                    + " of a rule that strobes");
        }
        if (!Rule.LIFE.onGridOf(one).equals(Rule.LIFE.onGridOf(other))) {
            differences.add("the grids differ: " + describeGrid(one) + " and " + describeGrid(other));
        }
        return differences.isEmpty() ? Optional.empty() : Optional.of(String.join("; ", differences));
    }
}
