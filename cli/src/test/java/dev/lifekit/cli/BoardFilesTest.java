package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.formats.PatternFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Boards as hobby projects, courses and spreadsheets write them. The outcomes are model-labelled. */
class BoardFilesTest {
    /** With "either", a file may be refused or give a warning, but must never give other cells in silence. */
    @ParameterizedTest
    @CsvFileSource(resources = "/boards/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void isReadAsLabelled(String name, String outcome, String cells, @TempDir Path folder) throws IOException {
        Shell.Result result = new Shell(folder).run("convert src/test/resources/boards/" + name + " --to rle -o @out/");
        boolean warned = result.err().contains("warning");

        if (outcome.equals("refuse") || (outcome.equals("either") && result.code() != 0)) {
            assertThat(result.code()).as(name).isEqualTo(2);
            assertThat(result.err()).containsPattern(name + ":\\d+:\\d+: expected .+, found ");
        } else if (!(outcome.equals("either") && warned)) {
            assertThat(result.code()).as(result.err()).isZero();
            assertThat(warned).as("%s %s", name, result.err()).isEqualTo(outcome.equals("warn"));
            Path expected = Files.writeString(folder.resolve("expected.rle"), "x = 0, y = 0\n" + cells);
            try (Stream<Path> outputs = Files.walk(folder.resolve("out"))) {
                assertThat(shapeOf(
                                outputs.filter(Files::isRegularFile).findFirst().orElseThrow()))
                        .as(name)
                        .isEqualTo(shapeOf(expected));
            }
        }
    }

    private static Cells shapeOf(Path file) throws IOException {
        Cells cells = PatternFiles.read(file).cells();
        Bounds bounds = cells.bounds().orElseThrow();
        return cells.translate(-bounds.minX(), -bounds.minY());
    }
}
