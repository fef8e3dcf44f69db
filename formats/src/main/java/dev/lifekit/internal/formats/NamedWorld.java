package dev.lifekit.internal.formats;

import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What a caller has said of a pattern's {@link World}, and so can say again to whoever reads the file.
 *
 * @param isInRuleFolder whether the folder of rules that the caller named defines a rule just so
 * @param isWhole whether the reader knows all of it, as that of a golden does from the input
 */
public record NamedWorld(@Nullable Rule rule, @Nullable Edges edges, Predicate<Rule> isInRuleFolder, boolean isWhole) {
    public static final NamedWorld NOTHING = new NamedWorld(null, null, any -> false, false);
    public static final NamedWorld WHOLE = new NamedWorld(null, null, any -> false, true);

    /** Those of some parts of a pattern's world that this does not name. */
    public Set<Trait> omissions(Set<Trait> parts, LifePattern pattern) {
        Set<Trait> left = EnumSet.noneOf(Trait.class);
        left.addAll(parts);
        left.removeIf(part -> isWhole || names(part, pattern));
        return left;
    }

    private boolean names(Trait part, LifePattern pattern) {
        Rule own = pattern.rule().withoutMarkings();
        return switch (part) {
            case RULE, RULE_FILE ->
                (rule != null && rule.withoutMarkings().onPlane().equals(own.onPlane()))
                        || (part == Trait.RULE_FILE && isInRuleFolder.test(own.onPlane()));
            // A rectangle with no area stays the plane, whatever edges it is given.
            case GRID ->
                edges != null
                        ? World.edgesOf(own).equals(Optional.of(edges))
                                || Frames.whole(pattern).isEmpty()
                        : rule != null
                                && rule.board().isPresent()
                                && own.onGridOf(rule).equals(own);
            default -> false;
        };
    }
}
