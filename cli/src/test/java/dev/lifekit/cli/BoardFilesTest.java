package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.formats.PatternFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Boards as hobby projects, courses and spreadsheets write them. The outcomes are model-labelled. */
class BoardFilesTest {
    /** The flags that settle each file whose outcome is "ask" and that is refused. No flag settles the others. */
    private static final Map<String, String> FLAGS = Map.of(
            "x-and-o.txt", "--cells OX",
            "live-letter-on-dots.txt", "--cells .v",
            "size-then-coords.csv", "--from grid --order x,y",
            "counted-coords.txt", "--order x,y",
            "coords-counted-size-ten.txt", "--order x,y",
            "coords-on-one-line.csv", "--order x,y",
            "counted-row-col.txt", "--order row,col",
            "sized-rows-trimmed.dat", "--edges dead",
            "sized-last-rows-missing.txt", "--edges dead");

    @ParameterizedTest
    @CsvFileSource(resources = "/boards/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void isReadAsLabelled(String name, String outcome, String cells, @TempDir Path folder) throws IOException {
        String command = "convert src/test/resources/boards/" + name + " --to rle -o @out/ ";
        Shell.Result result = new Shell(folder).run(command);

        if (outcome.equals("refuse") || (outcome.equals("ask") && result.code() != 0)) {
            assertThat(result.code()).as(name).isEqualTo(2);
            assertThat(result.err()).containsPattern(name + ":\\d+:\\d+: expected .+, found ");
            if (!FLAGS.containsKey(name)) {
                return;
            }
            assertThat(result.err()).contains(FLAGS.get(name).split("(?= --)", -1));
            result = new Shell(folder).run(command + FLAGS.get(name));
        }
        assertThat(result.code()).as(result.err()).isZero();
        assertThat(result.err()).doesNotContain("warning");
        Path expected = Files.writeString(folder.resolve("expected.rle"), "x = 0, y = 0\n" + cells);
        try (Stream<Path> outputs = Files.walk(folder.resolve("out"))) {
            assertThat(shapeOf(outputs.filter(Files::isRegularFile).findFirst().orElseThrow()))
                    .as(name)
                    .isEqualTo(shapeOf(expected));
        }
    }

    private static Cells shapeOf(Path file) throws IOException {
        Cells cells = PatternFiles.read(file).cells();
        Bounds bounds = cells.bounds().orElseThrow();
        return cells.translate(-bounds.minX(), -bounds.minY());
    }
}
