package dev.lifekit.testing;

import dev.lifekit.internal.testing.Verdict;

/** One named check. In JUnit 5 it becomes a test as {@code dynamicTest(check.name(), check::run)}. */
public final class Check {
    private final Verdict verdict;

    Check(Verdict verdict) {
        this.verdict = verdict;
    }

    /** {@return the name, such as a golden file's path below its folder} */
    public String name() {
        return verdict.name();
    }

    /**
     * Reports the outcome, which was found when the check was made.
     *
     * @throws AssertionError with the explanation, if it failed
     */
    public void run() {
        if (!verdict.isPass()) {
            throw new AssertionError(String.join("\n", verdict.lines()));
        }
    }

    @Override
    public String toString() {
        return name();
    }
}
