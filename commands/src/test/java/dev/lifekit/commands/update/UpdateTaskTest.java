package dev.lifekit.commands.update;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Updating a golden keeps all else that the file held, or stops and says why. */
class UpdateTaskTest {
    private static final String BLINKER = "000~111~000";
    private static final String TOP_BLINKER = ".OOO.~.....~.....~.....";

    private final Workspace workspace;

    UpdateTaskTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private void assertRefused(String command, String golden, String reason) throws IOException {
        String before = workspace.read(golden);

        Workspace.Result result = workspace.run(command);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("left as it is", reason);
        assertThat(workspace.read(golden)).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            '{"z": [2], "s": "[[0]]", "b": [[1]], "n": {"m": 1}}' | '{"z": [2], "s": "[[0]]", "b": [[0,1,0],~ [0,1,0],~ [0,1,0]], "n": {"m": 1}}'
            '{"b": [], "generation": 9, "rule": "Life"}'          | '{"b": [[0,1,0],~ [0,1,0],~ [0,1,0]], "generation": 1, "rule": "Life"}'
            '{"generation": "9", "comments": [], "b": [[1],[0]]}' | '{"generation": "1", "comments": [], "b": [[0,1,0],~ [0,1,0],~ [0,1,0]]}'
            'My board~```~[[1]] // so far~```~'                   | 'My board~```~[[0,1,0],~ [0,1,0],~ [0,1,0]] // so far~```~'
            'Generation 7:~2 2~*.~..'                             | 'Generation 1:~3 3~.*.~.*.~.*.~'
            'My board~# . #~. . .~# . #'                          | 'My board~. # .~. # .~. # .~'
            '1, 0, 1~0, 0, 0'                                     | '0, 1, 0~0, 1, 0~0, 1, 0~'
            '#Life 1.06~#N Mine~#D A note~5 5'                    | '#Life 1.06~#R 23/3:P3,3~0 -1~0 0~0 1~#D Name: Mine~#D A note~'
            """)
    void allButTheCellsIsKept(String before, String after) throws IOException {
        workspace.write("b.txt", BLINKER);
        workspace.write("b.gen1.txt", before);

        assertThat(workspace.run("update @.").code()).isZero();
        assertThat(workspace.read("b.gen1.txt")).isEqualTo(after);
        assertThat(workspace.run("verify @.").code()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"b.gen1.json", "b.gen1.json.gz"})
    void aCompressedGoldenStaysSoWithItsOtherKeys(String name) throws IOException {
        workspace.write("b.txt", BLINKER);
        Path golden = workspace.folder().resolve(name);
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(golden))) {
            out.write("{\"caf\u00e9\": 1, \"board\": [[1]]}".getBytes(StandardCharsets.UTF_16));
        }

        assertThat(workspace.run("update @.").code()).isZero();
        try (InputStream in = new GZIPInputStream(Files.newInputStream(golden))) {
            assertThat(new String(in.readAllBytes(), StandardCharsets.UTF_16))
                    .endsWith("{\"caf\u00e9\": 1, \"board\": [[0,1,0],\n [0,1,0],\n [0,1,0]]}");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            '#CXRLE Pos=4,4~!Name: a~O'            | would lose its position
            '#CXRLE Gen=4~!Name: a~O'              | would lose its generation
            !~3k@!~3O                              | cannot write dblife
            '> {"a": 1,~> "b": [[1]]}'             | could not be changed in place
            """)
    void whatCannotBeKeptStopsTheUpdate(String golden, String reason) throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen1.txt", golden);

        assertRefused("update @.", "g.gen1.txt", reason);
    }

    /** The first option that the message names keeps the golden's world, and the second drops it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .OOO.~.....~.....~..... | x=1,y=1,rule=B36/S23~o!            | --rule B36/S23       | --rule B3/S23
            .OOO.~.....~.....~..... | !Rule: B3/S23:P5,4~O               | --edges dead         | --edges none
            .OOO.~.....~.....~..... | !Rule: B3/S23:T5,4~O               | --edges wrap         | --edges none
            x=3,y=1,rule=Life~3o!   | x=1,y=1,rule=B3/S23:K8*,8~o!       | --rule 'B3/S23:K8*,8' | --edges none
            .OOO.~.....~.....~..... | ..O..~..O..~.....~.....            | --edges dead         | --edges none
            .OOO.~.....~.....~..... | 10000~00000~00000~00000            | --edges dead         | --edges none
            01110~00000~00000~00000 | 00100~00100~00000~00100            | --edges wrap         | --edges dead
            01110~00000~00000~00000 | x=1,y=1,rule=B3/S23:T5,4~o!        | --edges wrap         | --edges dead
            111~000~000             | 111~111~111                        | --edges wrap         | --edges dead
            01110~00000~00000~00000 | o$o$o!                             | --edges none         | --edges dead
            """)
    void aForgottenOptionIsNamed(String input, String golden, String keeping, String dropping) throws IOException {
        for (String option : List.of(keeping, dropping)) {
            workspace.write("b.txt", input);
            workspace.write("b.gen1.txt", golden);
            assertRefused(
                    "update @.", "b.gen1.txt", "say " + keeping + " to keep that, or " + dropping + " to drop it");

            assertThat(workspace.run("update @. " + option.replace("'", "")).code())
                    .isZero();
            assertThat(workspace.run("verify @. " + option.replace("'", "")).code())
                    .isZero();
        }
    }

    @Test
    void aBoardThatHasRightlyDiedOutIsKept() throws IOException {
        workspace.write("b.cells", TOP_BLINKER);
        workspace.write("b.gen2.cells", ".....~.....~.....~.....");

        assertRefused("update @.", "b.gen2.cells", "say --edges dead");
    }

    @Test
    void aRuleThatTheInputStatesReplacesTheGoldens() throws IOException {
        workspace.write("b.cells", "!Rule: B36/S23:T5,4~" + TOP_BLINKER);
        workspace.write("b.gen1.rle", "x=1,y=1,rule=B2/S:P9,9~o!");

        assertThat(workspace.run("update @.").code()).isZero();
        assertThat(workspace.read("b.gen1.rle")).contains("rule = B36/S23:T5,4");
    }

    @Test
    void aFileWithAnUnknownExtensionIsUpdatedOnlyByName() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen1.out", "o!");

        assertRefused("update @.", "g.gen1.out", "name this very file");
        assertThat(workspace.run("update @g.gen1.out").code()).isZero();
        assertThat(workspace.run("verify @.").code()).isZero();
    }

    @Test
    void anEmptyFileWithAnUnknownExtensionIsNotFilled() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen1.out", "");

        assertRefused("update @.", "g.gen1.out", "name this very file");
    }

    @Test
    void aRuleWithNoGridDoesNotDropTheGoldensGrid() throws IOException {
        workspace.write("b.cells", TOP_BLINKER);
        workspace.write("b.gen1.rle", "x=1,y=1,rule=B3/S23:T5,4~o!");

        assertRefused("update @. --rule B3/S23", "b.gen1.rle", "say --edges wrap");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b.json  | [[0,0,0],[1,1,1],[0,0,0]] | b.gen1.json
            b.cells | ...~OOO~...               | b.gen1.rle
            b.lif   | '#Life 1.06~#R 23/3:T5,5~0 0' | b.gen1.rle
            """)
    void aNewGoldenIsRleUnlessTheInputSpellsOutABoard(String input, String text, String golden) throws IOException {
        workspace.write(input, text);

        workspace.run("update @. -g 1");

        assertThat(workspace.files(".")).containsExactlyInAnyOrder(input, golden);
    }

    @Test
    void aNewGoldenMayComeBeforeAnOldOne() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen8.rle", "o!");

        assertThat(workspace.run("update @g.rle -g 4").out()).startsWith("created @g.gen4.rle~updated @g.gen8.rle~");
        assertThat(workspace.read("g.gen4.rle")).contains("Pos=1,1", "bo$2bo$3o!");
        assertThat(workspace.read("g.gen8.rle")).contains("Pos=2,2", "bo$2bo$3o!");
    }

    @Test
    void aStaleGoldenIsNotRewrittenIntoWhatCannotMatch() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen4.cells", "O");

        assertRefused("update @. --match exact", "g.gen4.cells", "cannot hold the position");
    }

    @Test
    void aMisnamedGoldenIsNotMadeAnInput() throws IOException {
        workspace.write("g.gen_1.rle", "o!");

        assertThat(workspace.run("update @. -g 1").err()).contains("NAME.genN.EXT");
        assertThat(workspace.files(".")).containsExactly("g.gen_1.rle");
    }

    @Test
    void anEmptyGoldenIsNotFilledWithWhatCannotMatch() throws IOException {
        workspace.write("g.rle", Workspace.GLIDER);
        workspace.write("g.gen4.cells", "");

        assertRefused("update @. --match exact", "g.gen4.cells", "cannot hold the position");
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({
        "s/g.gen1.rle, b.rle, @s",
        "s/g.gen1.rle, g.rle, @s",
        "s/g.gen1.rle, b.rle, @s/g.gen1.rle",
        "s/g.gen1.rle, b.gen1.rle, @s/g.rle",
        "s/g.gen1.rle, ../elsewhere/c.rle, @s",
        "s/linked.rle, g.gen2.rle, @s"
    })
    void aLinkLeadsToNoOtherCasesFile(String link, String target, String argument) throws IOException {
        workspace.write("s/g.rle", Workspace.GLIDER);
        for (String block : List.of("s/b.rle", "s/b.gen1.rle", "s/g.gen2.rle", "elsewhere/c.rle")) {
            workspace.write(block, "2o$2o!");
        }
        workspace.link(link, target);

        assertRefused("update " + argument, link, "a link makes it the same file as");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToAStoreOfGoldensIsWrittenThrough() throws IOException {
        workspace.write("s/g.rle", Workspace.GLIDER);
        workspace.write("store/g.gen1.rle", "o!");
        Path stale = workspace.link("s/g.gen1.rle", "../store/g.gen1.rle");
        Path dangling = workspace.link("s/g.gen2.rle", "../store/new.rle");
        workspace.link("alias", "s");

        assertThat(workspace.run("update @s @alias --threads 1").out()).contains("1 created, 1 updated, 2 unchanged");
        assertThat(List.of(stale, dangling)).allMatch(Files::isSymbolicLink);
        assertThat(workspace.run("verify @s").code()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.rle   | 2o$2o!                        | x=2,y=2~2o$ |                  | 2 | a.gen1.rle:2:4: expected more cells
            a.rle   | 2o$?                          | o!          |                  | 2 | a.rle:1:
            b.rle   | o!                            | o!          |                  | 2 | expected an input such as a.rle
            a.rle   | x=1,y=1,rule=Codd~o!          | o!          |                  | 2 | cannot step the rule
            a.rle   | 999o!                         | O           | --max-output 100 | 3 | (max-output)
            """)
    void aFailureLeavesTheGoldenAndIsCounted(
            String name, String input, String golden, String options, int code, String message) throws IOException {
        workspace.write(name, input);
        workspace.write("a.gen1.rle", golden);
        workspace.write("fine.rle", "3o!");
        workspace.write("fine.gen1.rle", "o!");

        Workspace.Result result = workspace.run("update @. " + Objects.toString(options, ""));

        assertThat(result.code()).isEqualTo(code);
        assertThat(result.err()).contains(message);
        assertThat(result.out()).endsWith("2 goldens: 0 created, 1 updated, 0 unchanged, 1 failed~");
        assertThat(workspace.read("a.gen1.rle")).isEqualTo(golden);
    }

    @Test
    void withNothingToUpdateItSaysWhatIsMissing() throws IOException {
        workspace.write("s/a.rle", "o!");
        workspace.write("s/a.cells", "O");
        workspace.write("empty/notes.md", "");

        assertThat(workspace.run("update @s").err()).contains("found no goldens in @s; give generations");
        assertThat(workspace.run("update @s -g 1").err()).contains("expected one input with this name, found 2");
        assertThat(workspace.run("update @empty -g 1").err()).contains("found no inputs in @empty; 1 file skipped");
        assertThat(workspace.pipe("o!", "update - -g 1").err()).contains("expected a file to keep goldens beside");
    }

    @Test
    void aCsvGoldenKeepsItsSeparatorAndItsMarks() throws IOException {
        workspace.write("b.csv", ";;~x;x;x~;;");
        workspace.write("b.gen1.csv", ";;~x;x;x~;;");

        assertThat(workspace.run("update @b.csv").code()).isZero();

        assertThat(workspace.read("b.gen1.csv")).isEqualTo(" ;x; ~ ;x; ~ ;x; ~");
        assertThat(workspace.run("verify @b.csv").code()).isZero();
    }

    @Test
    void theHintRepeatsTheCharacters() throws IOException {
        workspace.write("b.txt", "OOO~XXX~OOO");
        workspace.write("b.gen1.txt", "OOO~XXX~OOO");

        assertThat(workspace.run("verify @b.txt --cells OX").out()).contains("b.gen1.txt --cells OX");
    }

    @Test
    void aPictureIsTheInputOfItsGolden() throws IOException {
        workspace.write("in.rle", "x=3,y=1~3o!");
        workspace.run("convert @in.rle -o @suite/a.png");
        workspace.run("update @suite/a.png -g 1");

        assertThat(workspace.run("verify @suite").out()).contains("a.gen1.rle: generation 1 matches");
    }
}
