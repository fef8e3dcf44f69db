package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What Golly 5.1b1 makes of a soup under each family of rules. */
class StateVectorsTest {
    private static final Path FOLDER = Path.of("src/test/resources/states");

    static Stream<String> goldens() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files
                    .map(file -> file.getFileName().toString())
                    .filter(name -> name.contains(".gen"))
                    .sorted()
                    .toList()
                    .stream();
        }
    }

    @ParameterizedTest
    @MethodSource("goldens")
    void everyEngineGivesTheSameStatesInTheSamePlace(String golden) throws IOException {
        String stem = golden.substring(0, golden.indexOf('.'));
        Path input = Stream.of(".rle", ".mc", ".mcl")
                .map(extension -> FOLDER.resolve(stem + extension))
                .filter(Files::exists)
                .findFirst()
                .orElseThrow();
        LifePattern start =
                PatternReader.standard().withStrict(true).read(input).pattern();
        LifePattern expected = PatternFiles.read(FOLDER.resolve(golden));

        assertThat(Files.readString(FOLDER.resolve(golden))).contains("rule = " + start.rule() + "\n");
        ReaderFuzzer.assertRoundTrips(start);
        assertThat(start.rule().canStep()).isNotEqualTo(stem.matches("jvn29|nobili32|hutton32"));
        for (Stepper.Engine engine :
                start.rule().canStep() ? List.of(Stepper.Engine.values()) : List.<Stepper.Engine>of()) {
            assertThat(Stepper.standard()
                            .withEngine(engine)
                            .evolve(start, expected.generation().longValue())
                            .states())
                    .as("%s", engine)
                    .isEqualTo(expected.states());
        }
    }
}
