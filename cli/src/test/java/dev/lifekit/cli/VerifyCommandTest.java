package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class VerifyCommandTest {
    private final Shell shell;

    VerifyCommandTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    /** Runs the command that a failure ends with. */
    private int remedy(Shell.Result failure) {
        return shell.run(failure.out().replaceFirst(".*update the golden: lifekit ([^~]*).*", "$1"))
                .code();
    }

    @Test
    void oneInputIsCheckedAgainstOneFile() throws IOException {
        shell.write("g.rle", Shell.GLIDER);
        shell.write("later.cells", ".O~..O~OOO");

        assertThat(shell.run("verify @g.rle -g 4 --expected @later.cells"))
                .isEqualTo(new Shell.Result(
                        0,
                        "ok   @later.cells: generation 4 matches (up to translation)~1 check: 1 passed, 0 failed~",
                        ""));
        Shell.Result failure = shell.run("verify @g.rle -g 5 --expected @later.cells");
        assertThat(failure.code()).isEqualTo(1);
        assertThat(shell.run("verify @g.rle -g 5 --expected @missing.rle").code())
                .isEqualTo(2);
        assertThat(remedy(failure)).isZero();
        assertThat(shell.run("verify @g.rle -g 5 --expected @later.cells").code())
                .isZero();
    }

    @Test
    void theRemedyForAnExpectedFileSaysWhatItWouldLose() throws IOException {
        shell.write("g.rle", Shell.GLIDER);
        shell.write("bare.json", "[[1]]");
        shell.write("noted.json", "{\"id\": 7, \"board\": [[1]]}");

        assertThat(shell.run("verify @g.rle -g 1 --expected @noted.json").out()).contains("replaces the whole file");
        assertThat(shell.run("verify @g.rle -g 1 --expected @bare.json").out()).doesNotContain("replaces");
    }

    @Test
    void theRemedyUpdatesThatGoldenAloneUnderTheSameOptions() throws IOException {
        shell.write("b.cells", ".OOO.~.....~.....~.....");
        shell.write("b.gen1.txt", "00000~00000~00000~00000");
        shell.write("b.gen2.txt", "00000~00000~00000~00000");

        assertThat(remedy(shell.run("verify @b.gen1.txt --edges wrap"))).isZero();
        assertThat(shell.read("b.gen1.txt")).isEqualTo("00100~00100~00000~00100~");
        assertThat(shell.read("b.gen2.txt")).isEqualTo("00000~00000~00000~00000");
    }

    @Test
    void updateRewritesOnlyWhatDiffersAndKeepsComments() throws IOException {
        String input = "#C expect: period 3~" + Shell.GLIDER;
        shell.write("g.rle", input);
        shell.write("g.gen4.cells", "! untidy, but right\r\n.*\r\n..*\r\n***");
        shell.write("g.gen5.cells", "!Name: mine~!a note~O");
        shell.write("g.gen6.lif", "#Life 1.06~#D a note~0 0");
        shell.write("b.json", "[[1,1,1],[0,0,0]]");

        assertThat(shell.run("update @. -g 0,4").out())
                .contains("created", "g.gen0.rle", "b.gen4.json")
                .endsWith("6 goldens: 3 created, 2 updated, 1 unchanged, 0 failed~");
        assertThat(shell.read("g.rle")).isEqualTo(input);
        assertThat(shell.read("g.gen0.rle")).isEqualTo("#CXRLE Pos=0,0~" + Shell.GLIDER);
        assertThat(shell.read("g.gen4.cells")).startsWith("! untidy");
        assertThat(shell.read("g.gen5.cells")).isEqualTo("!Name: mine~!a note~O.O~.OO~.O.~");
        assertThat(shell.read("g.gen6.lif")).contains("#D a note");
        assertThat(shell.run("verify @.").out()).endsWith("7 checks: 6 passed, 1 failed~");
    }

    @Test
    void updateKeepsTheWordsAroundABoard() throws IOException {
        shell.write("b.txt", "000~111~000");
        shell.write("b.gen1.json", "{\"note\": \"mine\", \"board\": [[1]], \"z\": [2]}");
        shell.write("b.gen2.txt", "# keep me~000~000~000");

        assertThat(shell.run("update @.").code()).isZero();
        assertThat(shell.read("b.gen1.json"))
                .isEqualTo("{\"note\": \"mine\", \"board\": [[0,1,0],~ [0,1,0],~ [0,1,0]], \"z\": [2]}");
        assertThat(shell.read("b.gen2.txt")).isEqualTo("# keep me~000~111~000~");
    }

    @Test
    void theReportIsValidWhateverTheNamesHold() throws Exception {
        shell.write("a<&\"\u0001.rle", "#C expect: ]]> \u001b[2J~o!");
        shell.write("idle.rle", "o!");
        shell.write("torn.rle", "2o$?");

        Shell.Result result = shell.run("verify @. --report @r.xml");
        Document report = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(shell.folder().resolve("r.xml").toFile());

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out())
                .doesNotContain("\u001b", "\u0001")
                .endsWith("2 checks: 0 passed, 2 failed; 1 input with nothing to check~");
        assertThat(Stream.of("tests", "failures", "errors").map(report.getDocumentElement()::getAttribute))
                .containsExactly("2", "1", "1");
    }
}
