package dev.lifekit.text;

/** Work on one file is refused, for a reason that the user can mend. Whoever knows the file adds its name. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Refusal(String reason) {
        super(reason);
    }
}
