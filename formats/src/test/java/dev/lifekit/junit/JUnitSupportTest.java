package dev.lifekit.junit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lifekit.Edges;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.testing.Conformance;
import dev.lifekit.testing.GoldenSuite;
import dev.lifekit.testing.LifeAssertions;
import dev.lifekit.testing.StepFunction;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.opentest4j.AssertionFailedError;

class JUnitSupportTest {
    private static final int[][] ROW = {{0, 0, 0}, {1, 1, 1}, {0, 0, 0}};
    private static final int[][] COLUMN = {{0, 1, 0}, {0, 1, 0}, {0, 1, 0}};

    @TempDir
    Path folder;

    private GoldenSuite suite() throws IOException {
        Files.writeString(folder.resolve("blinker.txt"), "000\n111\n000\n");
        Files.writeString(folder.resolve("blinker.gen1.txt"), "010\n010\n010\n");
        return GoldenSuite.in(folder);
    }

    private static void assertShows(Throwable failure, String expected, String actual) {
        assertThat(failure).isInstanceOfSatisfying(AssertionFailedError.class, error -> {
            assertThat(error.getExpected().getValue()).isEqualTo(expected);
            assertThat(error.getActual().getValue()).isEqualTo(actual);
        });
    }

    @Test
    void aMismatchHasPicturesAndItsTestLeadsToTheGolden() throws IOException {
        DynamicTest test = LifeTests.of(suite().withStep(StepFunction.ofInts(board -> board)))
                .findFirst()
                .orElseThrow();

        assertThat(test.getTestSourceUri())
                .contains(folder.resolve("blinker.gen1.txt").toUri());
        assertShows(catchThrowable(test.getExecutable()::execute), ".O.\n.O.\n.O.\n", "...\nOOO\n...\n");
    }

    @Test
    void theUsersExceptionIsTheCause() throws IOException {
        IllegalStateException own = new IllegalStateException("mine");
        StepFunction crashes = StepFunction.ofInts(board -> {
            throw own;
        });

        Stream.concat(LifeTests.of(suite().withStep(crashes)), LifeTests.of(Conformance.standard(), crashes))
                .forEach(test -> assertThatThrownBy(test.getExecutable()::execute)
                        .isInstanceOf(AssertionFailedError.class)
                        .cause()
                        .isSameAs(own));
        assertThatThrownBy(() -> LifeAssertions.assertConforms(crashes)).cause().isSameAs(own);
    }

    @Test
    void assertConformsFailsByItself() {
        LifeAssertions.assertConforms(StepFunction.ofInts(
                board -> Life.evolve(LifePattern.of(board, Edges.DEAD), 1).toIntArray()));

        Throwable failure = catchThrowable(() -> LifeAssertions.assertConforms(StepFunction.ofInts(board -> board)));
        assertThat(failure).hasMessageStartingWith("Fault: the input is returned unchanged");
        assertShows(failure, ".\n", "O\n");
    }

    @Test
    void assertionsTakeArrays() {
        LifeAssertions.assertSamePattern(ROW, ROW.clone());
        LifeAssertions.assertSamePattern(LifePattern.of(COLUMN, Edges.NONE), new boolean[][] {{true}, {true}, {true}});

        assertShows(
                catchThrowable(() -> LifeAssertions.assertSamePattern(COLUMN, ROW)),
                ".O.\n.O.\n.O.\n",
                "...\nOOO\n...\n");
        assertThatThrownBy(() -> LifeAssertions.assertSamePattern(ROW, new int[][] {{1, 1, 1}, {0, 0, 0}, {0, 0, 0}}))
                .hasMessageContaining("row 0 +++");
        assertThatThrownBy(() -> LifeAssertions.assertSamePattern(new boolean[2][2], new boolean[2][3]))
                .hasMessageContaining("expected a board of 2 rows and 2 columns");
        assertThatThrownBy(() -> LifeAssertions.assertSamePattern(ROW, new int[][] {{2}}))
                .isInstanceOf(AssertionFailedError.class);
    }

    @ParameterizedTest
    @GoldenSource("../examples/golden-suite/src/test/life")
    void eachGoldenIsWhereItsInputComesToLie(LifePattern input, long generations, LifePattern golden) {
        LifeAssertions.assertSamePattern(golden, Life.evolve(input, generations));
    }

    @ParameterizedTest
    @GoldenSource("src/test/resources/boards-suite")
    void boardsMayBeArrays(int[][] input, int generations, boolean[][] golden) {
        assertThat(input).isDeepEqualTo(ROW);
        assertThat(generations).isOne();
        assertThat(golden)
                .isDeepEqualTo(new boolean[][] {{false, true, false}, {false, true, false}, {false, true, false}});
    }

    @Test
    void aSmallPatternShowsItsRuns() {
        assertThat(LifePattern.of(new int[][] {{0, 1, 0}, {0, 0, 0}, {0, 0, 0}, {1, 1, 1}}, Edges.NONE)
                        .toString())
                .endsWith(": bo3$3o!");
    }

    @Test
    void theLibraryWorksWithoutJUnit() throws Exception {
        URL[] jars = Stream.of(Life.class, LifeAssertions.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .toArray(URL[]::new);
        try (URLClassLoader alone = new URLClassLoader(jars, ClassLoader.getPlatformClassLoader())) {
            assertThatThrownBy(() -> alone.loadClass(LifeAssertions.class.getName())
                            .getMethod("assertSamePattern", int[][].class, int[][].class)
                            .invoke(null, ROW, COLUMN))
                    .cause()
                    .isExactlyInstanceOf(AssertionError.class);
        }
    }
}
