package dev.lifekit.internal.io;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.support.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * How to read a file.
 *
 * @param format the file's format, or null to tell it by content
 * @param rule replaces the file's rule, which keeps its grid unless this one names one
 * @param edges makes the file's own rectangle a board, or lays it on the plane
 * @param strict whether a file that would give a warning is refused
 * @param maxInput the limit on a file's bytes after gzip
 * @param maxComments the limit on the bytes of all its comments together
 * @param maxNesting the limit on the nesting of JSON
 * @param marks the characters of a picture that has no others, or null to work them out
 * @param order that of a pair of numbers, where a file does not say
 * @param rules where to look for a rule file
 * @param assumedStates how many states a file may use if it names no rule
 * @param isForStepping whether the pattern will be stepped, so that a LifeViewer script which changes its cells is warned of
 */
public record ReadOptions(
        @Nullable ReadableFormat format,
        @Nullable Rule rule,
        @Nullable Edges edges,
        boolean strict,
        long maxInput,
        long maxComments,
        int maxNesting,
        @Nullable Marks marks,
        @Nullable PairOrder order,
        RuleFinder rules,
        int assumedStates,
        boolean isForStepping) {
    public static final ReadOptions STANDARD =
            new ReadOptions(null, null, null, false, 512L << 20, 4L << 20, 64, null, null, RuleFinder.NONE, 2, false);

    /** Comments are kept in memory while the format is told, in one array. */
    private static final long MOST_COMMENTS = 1 << 30;

    public ReadOptions {
        maxComments = Math.min(maxComments, MOST_COMMENTS);
    }

    public ReadOptions withOverrides(
            @Nullable ReadableFormat newFormat, @Nullable Rule newRule, @Nullable Edges newEdges) {
        return new ReadOptions(
                newFormat,
                newRule,
                newEdges,
                strict,
                maxInput,
                maxComments,
                maxNesting,
                marks,
                order,
                rules,
                assumedStates,
                isForStepping);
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
                strict,
                maxInput,
                maxComments,
                maxNesting,
                marks,
                order,
                rules,
                Rules.hasMarkings(world) ? 2 : world.states().orElse(2),
                false);
    }

    public ReadOptions withMarks(Marks characters) {
        return new ReadOptions(
                format,
                rule,
                edges,
                strict,
                maxInput,
                maxComments,
                maxNesting,
                characters,
                order,
                rules,
                assumedStates,
                isForStepping);
    }

    public ReadOptions withOrder(PairOrder newOrder) {
        return new ReadOptions(
                format,
                rule,
                edges,
                strict,
                maxInput,
                maxComments,
                maxNesting,
                marks,
                newOrder,
                rules,
                assumedStates,
                isForStepping);
    }

    public ReadOptions withRules(RuleFinder finder) {
        return new ReadOptions(
                format,
                rule,
                edges,
                strict,
                maxInput,
                maxComments,
                maxNesting,
                marks,
                order,
                finder,
                assumedStates,
                isForStepping);
    }

    public ReadOptions withStrict(boolean refuses) {
        return new ReadOptions(
                format,
                rule,
                edges,
                refuses,
                maxInput,
                maxComments,
                maxNesting,
                marks,
                order,
                rules,
                assumedStates,
                isForStepping);
    }

    public ReadOptions withLimits(long input, long comments, int nesting) {
        return new ReadOptions(
                format,
                rule,
                edges,
                strict,
                input,
                comments,
                nesting,
                marks,
                order,
                rules,
                assumedStates,
                isForStepping);
    }

    /** Checks a limit that a user gives. */
    public static long positive(long limit) {
        if (limit < 1) {
            throw new Refusal("expected a number above 0, found " + limit);
        }
        return limit;
    }
}
