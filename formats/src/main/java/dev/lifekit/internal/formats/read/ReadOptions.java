package dev.lifekit.internal.formats.read;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.limits.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file.
 *
 * @param format the file's format, or null to tell it by content
 * @param rule replaces the file's rule, which keeps its grid unless this one names one
 * @param edges makes the file's own rectangle a board, or lays it on the plane
 * @param strict whether a file that would give a warning is refused
 * @param rules where to look for a rule file
 */
public record ReadOptions(
        @Nullable ReadableFormat format,
        @Nullable Rule rule,
        @Nullable Edges edges,
        Hints hints,
        boolean strict,
        Sizes limits,
        RuleFinder rules,
        Purpose purpose) {
    public static final ReadOptions STANDARD = new ReadOptions(
            null,
            null,
            null,
            new Hints(null, null),
            false,
            new Sizes(512L << 20, 4L << 20, 64),
            RuleFinder.NONE,
            new Purpose(2, false));

    /** Comments are kept in memory while the format is told, in one array. */
    private static final long MOST_COMMENTS = 1 << 30;

    /** The characters of a picture, and the order of a pair, for a file that does not show them. */
    record Hints(@Nullable Marks marks, @Nullable PairOrder order) {}

    /** The most bytes of a file after gzip, the most of all its comments together, and the deepest nesting of JSON. */
    public record Sizes(long input, long comments, int nesting) {}

    /** How many states a file may use if it names no rule, and whether a script that changes its cells is warned of. */
    record Purpose(int assumedStates, boolean isStepping) {}

    public ReadOptions withOverrides(
            @Nullable ReadableFormat newFormat, @Nullable Rule newRule, @Nullable Edges newEdges) {
        return new ReadOptions(newFormat, newRule, newEdges, hints, strict, limits, rules, purpose);
    }

    /** The same limits and strictness, for a file that is to be taken at its word. */
    public ReadOptions withoutOverrides() {
        return withOverrides(null, null, null);
    }

    /** For a file that holds a result under a rule, and need not name it. Beside History or Super, such a file has just the live cells. */
    public ReadOptions forResultUnder(Rule world) {
        return new ReadOptions(
                format,
                null,
                null,
                hints,
                strict,
                limits,
                rules,
                new Purpose(world.hasMarkings() ? 2 : world.states().orElse(2), false));
    }

    public ReadOptions forStepping() {
        return new ReadOptions(format, rule, edges, hints, strict, limits, rules, new Purpose(2, true));
    }

    public ReadOptions withMarks(@Nullable Marks marks) {
        return new ReadOptions(format, rule, edges, new Hints(marks, order()), strict, limits, rules, purpose);
    }

    public ReadOptions withOrder(@Nullable PairOrder order) {
        return new ReadOptions(format, rule, edges, new Hints(marks(), order), strict, limits, rules, purpose);
    }

    public ReadOptions withRules(RuleFinder finder) {
        return new ReadOptions(format, rule, edges, hints, strict, limits, finder, purpose);
    }

    public ReadOptions withStrict(boolean refuses) {
        return new ReadOptions(format, rule, edges, hints, refuses, limits, rules, purpose);
    }

    public ReadOptions withLimits(long input, long comments, int nesting) {
        return new ReadOptions(
                format,
                rule,
                edges,
                hints,
                strict,
                new Sizes(input, Math.min(comments, MOST_COMMENTS), nesting),
                rules,
                purpose);
    }

    public @Nullable Marks marks() {
        return hints.marks;
    }

    public @Nullable PairOrder order() {
        return hints.order;
    }

    /** Checks a limit that a user gives. */
    public static long positive(long limit) {
        if (limit < 1) {
            throw new Refusal("expected a number above 0, found " + limit);
        }
        return limit;
    }
}
