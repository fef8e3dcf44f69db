package dev.lifekit.junit;

import dev.lifekit.testing.Check;
import dev.lifekit.testing.Conformance;
import dev.lifekit.testing.GoldenSuite;
import dev.lifekit.testing.StepFunction;
import java.net.URI;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Tests for a {@code @TestFactory} to return.
 *
 * @since 2.0
 */
@SuppressWarnings("exports") // Whoever uses this class reads JUnit's module already.
public final class LifeTests {
    private LifeTests() {}

    /**
     * {@return a test for each golden and claim} Its source is the golden, so that an IDE opens that on a click.
     *
     * @param suite the suite
     */
    public static Stream<DynamicTest> of(GoldenSuite suite) {
        return suite.checks().map(LifeTests::testOf);
    }

    /**
     * {@return a test for each case}
     *
     * @param conformance the rule, the edges and the limits
     * @param step the code
     */
    public static Stream<DynamicTest> of(Conformance conformance, StepFunction step) {
        return conformance.check(step).map(LifeTests::testOf);
    }

    private static DynamicTest testOf(Check check) {
        Optional<URI> source = check.source().map(file -> file.toAbsolutePath().toUri());
        return source.isPresent()
                ? DynamicTest.dynamicTest(check.name(), source.get(), check::run)
                : DynamicTest.dynamicTest(check.name(), check::run);
    }
}
