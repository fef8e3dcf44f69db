package dev.lifekit.testing;

import dev.lifekit.internal.testing.Verdict;
import java.nio.file.Path;
import java.util.Optional;

/** One named check. In JUnit 5, {@code LifeTests} makes a test of each. */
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
     * @throws AssertionError with the explanation, if it failed. Where JUnit 5 is present, it is an {@code AssertionFailedError}
     *     whose expected and actual values are pictures
     */
    public void run() {
        if (!verdict.isPass()) {
            throw Failures.of(String.join("\n", verdict.lines()), verdict);
        }
    }

    /**
     * {@return the golden file that was checked, or the input of a claim}
     *
     * @since 2.0
     */
    public Optional<Path> source() {
        return Optional.ofNullable(verdict.source());
    }

    @Override
    public String toString() {
        return name();
    }
}
