package dev.lifekit.internal.limits;

/**
 * Something that a user gave is refused, for a reason that the user can mend. Whoever knows the file or the option adds
 * its name. The library's callers see an {@link IllegalArgumentException}, but the commands report only this kind as bad
 * input, so that any other is seen for the bug that it is.
 */
public final class Refusal extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason);
    }
}
