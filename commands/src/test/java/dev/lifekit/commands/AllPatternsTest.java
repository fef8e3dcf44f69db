package dev.lifekit.commands;

import static dev.lifekit.commands.Workspace.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AllPatternsTest {
    private Workspace workspace;

    @BeforeEach
    void start(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    /** The runs of each pattern in a text. */
    private List<String> runsIn(String text) {
        Workspace.Result result = workspace.pipe(text, "convert - --all --to rle --edges none");
        assertThat(result.code()).as(result.err()).isZero();
        return result.out()
                .replace('~', '\n')
                .lines()
                .filter(line -> line.endsWith("!"))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "plaintext", "life105", "life106", "macrocell", "json", "grid"})
    void readsBackWhatEveryPrints(String format) {
        for (String comments : List.of("", "#N Blinker~#C It turns.~")) {
            String stream = workspace
                    .pipe(comments + "x = 3, y = 1~3o!", "evolve - -g 2 --every 1 --edges none --to " + format)
                    .out();

            assertThat(runsIn(stream)).as(stream).containsExactly("3o!", "o$o$o!", "3o!");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "plaintext", "life105", "life106", "macrocell", "json", "grid"})
    void keepsAGenerationThatIsEmpty(String format) {
        String stream = workspace
                .pipe("x = 3, y = 3~o$bo$2bo!", "evolve - -g 2 --every 1 --edges none --to " + format)
                .out();

        assertThat(runsIn(stream)).as(stream).containsExactly("o$bo$2bo!", "o!", "!");
    }

    @Test
    void aPostInAFolderGivesAFileForEachPattern() throws IOException {
        workspace.write(
                "in/post.txt",
                "Look at these!~[code]#N One~" + GLIDER
                        + "[/code]~:)~and then~> x = 3, y = 1, rule = B36/S23~> 3o!~Thanks~```~OO~OO~```~");
        workspace.write("in/single.rle", GLIDER);
        workspace.write("in/README.txt", "These are from the forum.~");

        assertThat(workspace.run("convert @in --all -o @out --to rle").code()).isZero();
        assertThat(workspace.files("out")).containsExactly("post-1.rle", "post-2.rle", "post-3.rle", "single.rle");
        assertThat(workspace.read("out/post-1.rle")).isEqualTo("#N One~" + GLIDER);
        assertThat(workspace.read("out/post-2.rle")).isEqualTo("x = 3, y = 1, rule = B36/S23~3o!~");
        assertThat(workspace.read("out/post-3.rle")).endsWith("2o$2o!~");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "...~***~...~~.*.~.*.~.*.~",
                "Generation 1:~3 3~...~***~...~~Generation 2:~3 3~.*.~.*.~.*.~",
                "3 3~~...~***~...~~.*.~.*.~.*.~",
                "Step 0~000~111~000~Step 1~010~010~010~Done in 3 ms~",
                "...~###~...~-----~.#.~.#.~.#.~",
                "#N A~#~# #~#~#C B~x = 3, y = 1~3o!~#N B~x = 1, y = 3~o$o$o!",
                "3o!\r~o$o$o!\r~"
            })
    void partsPrintedGenerations(String text) {
        assertThat(runsIn(text)).containsExactly("3o!", "o$o$o!");
    }

    @Test
    void aBlankRowDoesNotCutAPatternInTwo() {
        assertThat(runsIn("OO~O~~O~OO~")).containsExactly("2o$o2$o$2o!");
        assertThat(runsIn("!Name: Bi-block~OO~OO~~OO~OO~")).containsExactly("2o$2o2$2o$2o!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ":big block: (p1) Common.~\t**~\t**~~:cell: A word, from~   1970.~:tub: (p1)~\t.*.~\t*.*~\t.*.~",
                "<html>~<p><a name=b>:</a><b>big block</b> Common.~<center><pre><a href=\"lexpatt:\">~OO~OO~</a></pre>~<p><a name=t>:</a><b>tub</b>~.O.~O.O~.O.~</a></pre>~"
            })
    void theLexiconNamesItsDiagrams(String text) throws IOException {
        workspace.write("lex.txt", text);

        assertThat(workspace.run("convert @lex.txt --all -o @out --to rle").code())
                .isZero();
        assertThat(workspace.files("out")).containsExactly("lex-big-block.rle", "lex-tub.rle");
        assertThat(workspace.read("out/lex-tub.rle")).startsWith("#N tub~").endsWith("bo$obo$bo!~");
    }

    @Test
    void anExampleOfAFormatDoesNotHideTheLexicon() {
        String page =
                "<html>~<p><a name=m>:</a><b>m</b> As in~[M2] (golly 3.0)~.**.**$*.*$~<a href=\"lexpatt:\">~OOO~</a>~";

        assertThat(runsIn(page)).containsExactly("3o!");
    }

    @Test
    void faultsAndWarningsNameTheirTrueLines() throws IOException {
        workspace.write("a.rle", GLIDER + "~x = 3, y = 1~o?o!~x = 3, y = 1, rule = Life:P1,1~3o!~");

        Workspace.Result result = workspace.run("info @a.rle --all");

        assertThat(result.err()).contains("error: @a.rle:5:2: ", "warning: @a.rle:6:");
        assertThat(result.out()).isEqualTo("@a.rle#1~@a.rle#2~@a.rle#3~3 inputs~");
    }

    @Test
    void theInputIsNeverReplacedByOneOfItsPatterns() throws IOException {
        workspace.write("a.rle", GLIDER + GLIDER);

        assertThat(workspace.run("convert @a.rle --all -o @a.rle").err()).contains("expected a folder");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            row col~0 0~0 1~0 2~~5 5~5 6~5 7                          | 3o! 3o!
            `Generation 0:~**~~  **~Generation 1:~**~~  **`           | 2o2$2b2o! 2o2$2b2o!
            A light:~~.OOO.~~O...O~O...O~~and a block:~~OO~OO         | b3o2$o3bo$o3bo! 2o$2o!
            `# blinker~010~010~010~~000~111~000`                      | o$o$o! 3o!
            0,1,0~0,1,0~0,1,0~,,~0,0,0~1,1,1~0,0,0                    | o$o$o! 3o!
            TRUE,FALSE,TRUE~TRUE,TRUE,TRUE~~FALSE,TRUE,TRUE~TRUE,TRUE,TRUE | obo$3o! b2o$3o!
            Gen 0~(1, 0) (1, 1) (1, 2)~Gen 1~(0, 1) (1, 1) (2, 1)     | o$o$o! 3o!
            """)
    void partsBoardsWhereTheirWriterDid(String text, String runs) {
        assertThat(runsIn(text + "~")).containsExactly(runs.split(" ", -1));
    }

    @Test
    void aRuleAboveTheBoardsHoldsForEach() {
        String out = workspace
                .pipe("Rule: B36/S23~010~001~111~~101~011~010~", "convert - --all --strict --to rle")
                .out();

        assertThat(out.split("rule = B36/S23:P3,3", -1)).hasSize(3);
    }
}
