package dev.lifekit.junit;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.params.provider.ArgumentsSource;

/**
 * Feeds a {@code @ParameterizedTest} with each input of a golden suite, a number of generations, and the golden for them.
 *
 * <p>The input and the golden may be a {@link dev.lifekit.LifePattern}, or for boards an {@code int[][]} or a {@code boolean[][]}.
 * The generations may be an {@code int} or a {@code long}.
 *
 * @since 2.0
 */
@SuppressWarnings("exports") // Only JUnit looks at the provider.
@Documented
@Target({ElementType.METHOD, ElementType.ANNOTATION_TYPE})
@Retention(RetentionPolicy.RUNTIME)
@ArgumentsSource(GoldenArguments.class)
public @interface GoldenSource {
    /** {@return the suite's folder} */
    String value();
}
