package dev.lifekit.internal.formats;

import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.internal.wording.Words;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The parts of a pattern, besides its cells, that a format may have no room for. */
public enum Trait {
    NAME,
    AUTHOR,
    COMMENTS,
    RULE,
    GRID,
    POSITION,
    GENERATION,
    /** The further states of a History or Super rule. */
    MARKINGS,
    /** A rule file that the pattern carries in itself. */
    RULE_FILE;

    /** Those of the given traits in which a pattern differs from what a reader would assume. */
    public static Set<Trait> present(LifePattern pattern, Trait... traits) {
        Set<Trait> present = EnumSet.noneOf(Trait.class);
        // Where the markings are lost, the other traits are those of what is left.
        LifePattern rest = List.of(traits).contains(MARKINGS) ? pattern.withoutMarkings() : pattern;
        for (Trait trait : traits) {
            if (trait.isPresent(trait == MARKINGS ? pattern : rest)) {
                present.add(trait);
            }
        }
        return present;
    }

    /** What a format loses that holds nothing but a board. Such a board has at least one cell, so it is never the plane. */
    public static Set<Trait> lostOnBareBoard(LifePattern pattern) {
        Set<Trait> lost = present(pattern, values());
        if (Frames.whole(pattern).isEmpty()) {
            lost.add(GRID);
        }
        return lost;
    }

    /** The traits in which two patterns of the same shape differ. */
    public static Set<Trait> differing(LifePattern a, LifePattern b) {
        Set<Trait> differing = EnumSet.allOf(Trait.class);
        LifePattern wrappedA = LongLines.wrapped(a);
        LifePattern wrappedB = LongLines.wrapped(b);
        differing.removeIf(trait -> trait.valueIn(wrappedA).equals(trait.valueIn(wrappedB)));
        return differing;
    }

    private Object valueIn(LifePattern pattern) {
        return switch (this) {
            case NAME -> pattern.name();
            case AUTHOR -> pattern.author();
            case COMMENTS -> pattern.comments();
            case RULE -> pattern.rule().onPlane();
            case GRID -> Rule.LIFE.onGridOf(pattern.rule());
            case POSITION -> pattern.cells().bounds();
            case GENERATION -> pattern.generation();
            case MARKINGS, RULE_FILE -> isPresent(pattern);
        };
    }

    private boolean isPresent(LifePattern pattern) {
        return switch (this) {
            case NAME -> !pattern.name().isEmpty();
            case AUTHOR -> !pattern.author().isEmpty();
            case COMMENTS -> !pattern.comments().isEmpty();
            case RULE -> !pattern.rule().onPlane().equals(Rule.LIFE);
            case GRID -> !Frames.isDeadEdgedBoard(pattern);
            case POSITION ->
                Frames.whole(pattern)
                        .filter(frame -> !Frames.isWhereAssumed(frame, pattern.rule()))
                        .isPresent();
            case GENERATION -> pattern.generation().signum() != 0;
            case MARKINGS -> pattern.rule().hasMarkings();
            case RULE_FILE -> pattern.rule().carriesRuleFile();
        };
    }

    @Override
    public String toString() {
        return Words.lower(this).replace('_', ' ');
    }
}
