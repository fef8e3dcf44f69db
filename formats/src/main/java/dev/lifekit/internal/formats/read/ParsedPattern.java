package dev.lifekit.internal.formats.read;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.formats.Trait;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A pattern that has been read, and what else its file told.
 *
 * @param rectangle the file's own rectangle, dead margins included, unless it has no area
 * @param ownRule the rule and grid that the pattern would have if no option overrode them
 * @param unread what the file holds that the pattern does not, such as "a second pattern"
 * @param spelling how the file spells its rows, if it is a board
 */
public record ParsedPattern(
        LifePattern pattern,
        ReadableFormat format,
        List<Warning> warnings,
        Optional<Bounds> rectangle,
        Rule ownRule,
        Set<Trait> stated,
        List<String> unread,
        Framing framing,
        BoardSpelling spelling) {
    /** What a file's rectangle means. */
    public enum Framing {
        /** Nothing: the file gives coordinates, and the rectangle is merely their bounds. */
        COORDINATES,
        /** It is the size in a header. On a grid, Golly puts it in the middle. */
        HEADER,
        /** It is rows of cells, whose dead ends may have been left off. */
        ROWS,
        /** It is a board, whose margins are data and whose edges are dead. */
        BOARD
    }

    /** Whether the file itself gives this part of the pattern, so that it was not assumed. */
    public boolean states(Trait trait) {
        return stated.contains(trait);
    }

    public ParsedPattern withContent(LifePattern other, Optional<Bounds> frame) {
        return new ParsedPattern(other, format, warnings, frame, ownRule, stated, unread, framing, spelling);
    }

    public ParsedPattern withWarnings(List<Warning> others) {
        return new ParsedPattern(pattern, format, others, rectangle, ownRule, stated, unread, framing, spelling);
    }

    /** Whether the rectangle has dead cells beyond the bounds of the live ones. */
    public boolean hasMargins() {
        return !rectangle.equals(pattern.states().bounds());
    }

    /** Whether it is on a board with dead edges only because nothing, in the file or in these options, says otherwise. */
    public boolean hasAssumedEdges(ReadOptions options) {
        Rule asked = options.rule();
        return framing == Framing.BOARD
                && !states(Trait.GRID)
                && options.edges() == null
                && (asked == null || asked.board().isEmpty());
    }

    /** Whether an option has given the pattern another rule or grid than the file does. */
    public boolean isOverridden() {
        return !pattern.rule().equals(ownRule);
    }
}
