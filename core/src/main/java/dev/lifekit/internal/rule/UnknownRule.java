package dev.lifekit.internal.rule;

import dev.lifekit.internal.tree.Symmetry;
import java.util.Optional;

/** A rule that is carried as its name, so that its files convert, but that cannot be stepped.
 *
 * @param needsFile whether it is a name that nothing has defined yet, as opposed to a mistake
 */
public record UnknownRule(String name, int states, String reason, boolean needsFile) implements Automaton {
    @Override
    public Optional<Obstacle> obstacle() {
        return Optional.of(new Obstacle(reason, false));
    }

    @Override
    public boolean isSymmetricUnder(Symmetry symmetry) {
        return symmetry == Symmetry.IDENTITY;
    }

    /** Alternating rules take turns, so the parity of the generation belongs to the pattern. */
    @Override
    public boolean strobes() {
        return name.contains("|");
    }

    @Override
    public String toString() {
        return name;
    }
}
