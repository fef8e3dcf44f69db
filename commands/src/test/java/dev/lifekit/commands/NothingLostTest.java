package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.formats.Format;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The fourth law: a command replaces only a file that the user named or that lifekit wrote, and keeps what else it held. */
class NothingLostTest {
    private static final List<String> BYSTANDERS = List.of(
            "s/README.txt",
            "s/a.gen1.md",
            "s/gone.gen1.md",
            "out/a.txt",
            "out/notes.md",
            "out/index.html",
            "out/catalogue.csv",
            "out/pictures/a.png");

    private static final List<String> COMMANDS = List.of(
            "convert @s -o @out/ --to FORMAT --edges dead",
            "convert @s -o @s/ --to FORMAT",
            "evolve @s/a.rle -g 4 --every 2 -o @out/ --to FORMAT --edges wrap",
            "update @s -g 1,2",
            "update @s --prune",
            "verify @s --report @out/report.xml",
            "diff @s/a.rle @s/b.cells -o @out/difference.png",
            "catalogue @s -o @out",
            "conform --max-size 3 --save @out");

    @Property(seed = "4", tries = 25, shrinking = ShrinkingMode.OFF)
    void noCommandChangesAFileThatWasNeitherNamedNorWrittenByLifekit(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path folder = Files.createTempDirectory("lifekit");
        try {
            Workspace workspace = new Workspace(folder);
            Map<String, String> own =
                    new HashMap<>(Map.of("s/a.rle", Workspace.GLIDER, "s/b.cells", "!Name: Bar~OOO~"));
            BYSTANDERS.forEach(name -> own.put(name, "These are my own notes, and no pattern.~"));
            for (Map.Entry<String, String> file : own.entrySet()) {
                workspace.write(file.getKey(), file.getValue());
            }
            List<Format> formats =
                    Stream.of(Format.values()).filter(Format::canWrite).toList();
            for (int step = 0; step < 6; step++) {
                String command = COMMANDS.get(random.nextInt(COMMANDS.size()))
                        .replace(
                                "FORMAT",
                                formats.get(random.nextInt(formats.size())).toString());
                workspace.run(command);
                for (Map.Entry<String, String> file : own.entrySet()) {
                    assertThat(workspace.read(file.getKey()))
                            .as("%s after %s", file.getKey(), command)
                            .isEqualTo(file.getValue());
                }
            }
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    @Test
    void aCropThatKeepsNothingDoesNotEmptyTheOnlyCopy(@TempDir Path folder) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("a.rle", Workspace.GLIDER);

        assertThat(workspace.run("convert @a.rle -o @a.rle --crop 50,50,5,5").err())
                .contains("keeps none of its cells");
        assertThat(workspace.read("a.rle")).isEqualTo(Workspace.GLIDER);
    }

    @Test
    void anotherFormatInPlaceKeepsTheWordsOrIsRefused(@TempDir Path folder) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("a.rle", "#N Bar~#C A note~3o!~");

        assertThat(workspace
                        .run("convert @a.rle -o @a.rle --to json --edges dead")
                        .err())
                .contains("its name and its comments");
        assertThat(workspace.run("convert @a.rle -o @a.rle --to json").code()).isZero();
        assertThat(workspace.read("a.rle")).contains("\"Bar\"", "\"A note\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = 1, y = 1~o!~", "!A note~O~", "#Life 1.06~0 0~", "{~\"board\":~[[1]]~}~", "1~"})
    void aGoldenKeepsItsLineEnds(String golden, @TempDir Path folder) throws IOException {
        Workspace workspace = new Workspace(folder);
        workspace.write("a.rle", "3o!");
        for (String end : List.of("\r\n", "\r")) {
            Path file = workspace.write("a.gen1.txt", golden.replace("~", end));

            assertThat(workspace.run("update @").out()).contains("1 updated");
            assertThat(Files.readString(file)).endsWith(end);
            assertThat(Files.readString(file).replace(end, "")).doesNotContain("\n", "\r");
        }
    }

    @Test
    void pruningRemovesOnlyTheGoldensWhoseInputIsGone(@TempDir Path folder) throws IOException {
        Workspace workspace = new Workspace(folder);
        for (String name : List.of(
                "a.rle", "a.gen1.rle", "gone.gen1.rle", "odd.dat", "odd.gen1.rle", "old/b.rle", "old/b.gen1.rle")) {
            workspace.write(name, "2o$2o!");
        }

        assertThat(workspace.run("update @").code()).isEqualTo(2);
        assertThat(workspace.files("")).contains("gone.gen1.rle");
        Workspace.Result result = workspace.run("update @ --prune --exclude **/b.rle");
        assertThat(result.out()).contains("removed @gone.gen1.rle", "1 unchanged, 1 removed, 1 failed");
        assertThat(result.err()).contains("odd.dat may be its input");
        assertThat(workspace.files("")).hasSize(6).doesNotContain("gone.gen1.rle");
    }
}
