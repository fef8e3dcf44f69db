package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.internal.formats.input.Literals;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Inputs whose names spell them out. */
class LiteralInputTest {
    private final Workspace workspace;

    LiteralInputTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            16x16                         | 16  | 16 | 1  | 0.5
            3x7,seed=-5                   | 3   | 7  | -5 | 0.5
            300x90,density=.25,seed=12345 | 300 | 90 | 12345 | 0.25
            2x2,density=1                 | 2   | 2  | 1  | 1
            2x2,density=0                 | 2   | 2  | 1  | 0
            """)
    void aSoupFollowsJavasRandomNumbers(String soup, int width, int height, long seed, double density)
            throws IOException {
        Random random = new Random(seed);
        Cells.Builder expected = Cells.builder();
        for (int i = 0; i < width * height; i++) {
            if (random.nextDouble() < density) {
                expected.add(i % width, i / width);
            }
        }

        Workspace.Result result = workspace.run("convert soup:" + soup + " -o @soup.rle --strict");

        assertThat(result).isEqualTo(new Workspace.Result(0, "", ""));
        assertThat(PatternFiles.read(workspace.folder().resolve("soup.rle")).cells())
                .isEqualTo(expected.build());
    }

    @Test
    void aSoupsRectangleIsItsBoard() {
        assertThat(workspace.run("convert soup:9x4,density=0 --edges wrap").out())
                .contains("rule = B3/S23:T9,4");
        assertThat(workspace.run("evolve soup:9x4 -g 1 --rule B3/S23:T9,4").code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            soup:16                  | 2 | expected WIDTHxHEIGHT
            soup:0x4                 | 2 | expected WIDTHxHEIGHT
            soup:4x4,sed=1           | 2 | found "sed=1"
            soup:4x4,seed=1,seed=2   | 2 | at most one seed
            soup:4x4,seed=x          | 2 | as the seed
            soup:4x4,density=50      | 2 | a density from 0 to 1
            soup:99999999x99999999   | 3 | (max-input)
            rle:3q%!                 | 2 | rle:3q%!:1:
            xq4_153                  | 2 | did you mean apgcode:xq4_153?
            bo$2bo$3o!               | 2 | did you mean 'rle:bo$2bo$3o!'?
            16x16,seed=2             | 2 | did you mean soup:16x16,seed=2?
            """)
    void aSlipIsExplained(String input, int code, String message) {
        Workspace.Result result = workspace.run("convert " + input);

        assertThat(result.code()).isEqualTo(code);
        assertThat(result.err()).contains(message);
    }

    @Test
    void theExpectedPatternMayBeOneUnderAnyRule() {
        Workspace.Result wrong = workspace.run("verify rle:3o! -g 1 --expected rle:2o$2o!");

        assertThat(workspace
                        .run("verify rle:3o! -g 1 --rule B36/S23 --expected apgcode:xp2_7")
                        .code())
                .isZero();
        assertThat(wrong.code()).isEqualTo(1);
        assertThat(wrong.out()).startsWith("FAIL rle:2o$2o!: generation 1").doesNotContain("update");
        assertThat(workspace.run("verify rle:3o! -g 1 --expected xp2_7").err()).contains("did you mean apgcode:xp2_7?");
    }

    @Test
    void eachGetsAnOutputOfItsOwn() throws IOException {
        workspace.run("convert rle:o$o! rle:o.o! soup:4x4 soup:4x4,seed=2 apgcode:xp2_7 -o @out/");

        assertThat(workspace.files("out")).hasSize(5).contains("soup_4x4_seed_2.rle", "xp2_7.rle");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aPathThatEndsInOneStandsForItUnlessItIsAFile() throws IOException {
        Path path = workspace.folder().resolve("rle:x=1,y=1,rule=B3/S23");

        assertThat(Literals.atEndOf(path)).contains("rle:x=1,y=1,rule=B3/S23");
        assertThat(Literals.atEndOf(workspace.write("soup:4x4", "o!"))).isEmpty();
    }
}
