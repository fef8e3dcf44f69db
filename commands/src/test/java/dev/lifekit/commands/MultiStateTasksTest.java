package dev.lifekit.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rule files, goldens and conversions of patterns in several states. */
class MultiStateTasksTest {
    private static final String CELL = "x=1,y=1,rule=Age~A!";

    private final Path folder;
    private final Workspace workspace;

    MultiStateTasksTest(@TempDir Path folder) {
        this.folder = folder;
        workspace = new Workspace(folder);
    }

    /** A rule under which a lone cell in state 1 goes to another. */
    private static String ruleGiving(int state) {
        return "~@RULE Age~@TABLE~n_states:9~neighborhood:oneDimensional~symmetries:none~100" + state + "~";
    }

    private String evolved(String input, String flags) {
        Workspace.Result result = workspace.run("evolve -g 1 @" + input + flags);
        return result.out() + result.err();
    }

    @Test
    void aRuleIsSoughtInThePatternThenBesideItThenUnderTheFolder() throws IOException {
        workspace.write("in/a.rle", CELL);
        workspace.write("rules/Age.rule", ruleGiving(2));
        assertThat(evolved("in/a.rle", ""))
                .contains("found no Age.rule in the pattern or in ", "in; name its folder with --rules");
        assertThat(evolved("in/a.rle", " --rules @rules")).contains("~B!");

        workspace.write("in/Age.rule", ruleGiving(3));
        assertThat(evolved("in/a.rle", " --rules @rules")).endsWith("~C!~");

        workspace.write("in/a.rle", CELL + ruleGiving(4));
        assertThat(evolved("in/a.rle", " --rules @rules")).endsWith("~D!~" + ruleGiving(4));
    }

    @Test
    void aRuleIsFoundInItsZip() throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
            for (String name : List.of("deep/a.rle", "rules/Age.rule")) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write((name.endsWith("rle") ? CELL : ruleGiving(5))
                        .replace('~', '\n')
                        .getBytes(UTF_8));
            }
        }

        assertThat(evolved("a.zip", "")).contains("~E!").doesNotContain("skipped");
    }

    @Test
    void aNameLeadsNowhereElse() throws IOException {
        workspace.write("in/a.rle", "x=1,y=1,rule=sub/../../Age~A!");
        workspace.write("in/sub/b.rle", CELL);
        workspace.write("Age.rule", ruleGiving(2));

        assertThat(evolved("in/a.rle", "")).contains("found no sub_.._.._Age.rule");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Maze", "WireWorld", "JvN29"})
    void aFileMayDefineANameThatIsKnown(String name) throws IOException {
        workspace.write("a.rle", CELL.replace("Age", name));
        workspace.write(name + ".rule", ruleGiving(8));

        assertThat(evolved("a.rle", "")).contains("rule = " + name + "~H!");
    }

    @Test
    void aBadRuleFileGivesItsLineButDoesNotStopAConversion() throws IOException {
        workspace.write("a.rle", CELL + ruleGiving(9));

        assertThat(evolved("a.rle", "")).contains("a.rle:8: expected a declared variable or a state from 0 to 8");
        assertThat(workspace.run("convert @a.rle").out()).endsWith(ruleGiving(9));
        assertThat(workspace.run("convert @a.rle --to mc").err()).contains("no room for the rule file", "--rule Age");
        String file = workspace.read("a.rle");
        workspace.write("rules/Age.rule", file.substring(file.indexOf("@RULE")));
        assertThat(workspace.run("convert @a.rle --to mc --rules @rules").code())
                .isZero();
        assertThat(workspace.run("convert @a.rle --to mc --rule Age").code()).isZero();
    }

    @Test
    void aSuiteThatIsWrittenCarriesItsRule() throws IOException {
        workspace.write("a.rle", CELL);
        workspace.write("rules/Age.rule", ruleGiving(2));

        assertThat(workspace
                        .run("evolve @a.rle -g 2 --every 1 --rules @rules --to mc -o @suite/")
                        .code())
                .isZero();
        assertThat(workspace.run("verify @suite").code()).isZero();
        assertThat(workspace
                        .run("evolve @a.rle -g 2 --every 1 --rules @rules -o @./")
                        .err())
                .contains("goldens beside it would not verify");
    }

    @Test
    void aStreamWithRuleFilesIsPartedAgain() {
        String stream =
                workspace.pipe(CELL + ruleGiving(2), "evolve - -g 1 --every 1").out();

        assertThat(workspace.pipe(stream, "evolve - --all --strict -g 1").out().split("~B!~" + ruleGiving(2), -1))
                .hasSize(3);
    }

    @Test
    void aWrongStateFailsAGoldenAndIsUpdated() throws IOException {
        workspace.write("a.rle", "#C expect: dies at 3~x=1,y=1,rule=/2/4~A!");
        workspace.write("a.gen1.rle", "#C Mine.~x=1,y=1,rule=/2/4~C!");

        assertThat(workspace.run("verify @a.rle").out())
                .contains(
                        "0 cells missing, 0 extra, 1 in the wrong state",
                        "the expected cells are generation 2, not 1",
                        "\"expect: dies at 3\" holds");
        workspace.run("update @a.rle");
        assertThat(workspace.read("a.gen1.rle")).contains("#C Mine.", "~B!");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.gen1.rle", "a.gen1.cells"})
    void aTwoStateGoldenBesideHistoryHoldsTheLiveCells(String golden) throws IOException {
        workspace.write("a.rle", "#C expect: period 2~x=3,y=1,rule=LifeHistory~ACE!");
        workspace.write(golden, golden.endsWith("rle") ? "3o!" : "OOO");

        assertThat(workspace.run("verify @a.rle").out()).contains("the expected cells are generation 0, not 1");
        assertThat(workspace.run("update @a.rle -g 1,2").code()).isZero();
        assertThat(workspace.read(golden)).doesNotContain("History");
        assertThat(workspace.read("a.gen2.rle")).contains("LifeHistory~.B$A2C$.B!");
        assertThat(workspace.run("verify @a.rle").code()).isZero();
    }

    @Test
    void anMcellFileInAFolderBecomesRle() throws IOException {
        workspace.write("in/a.mcl", "#MCell 4~#RULE /2/3~#BOARD 8x6~#WRAP 1~#L AB");
        workspace.run("convert @in -o @out");

        assertThat(workspace.read("out/a.rle")).endsWith("rule = /2/3:T8,6~AB!~");
    }
}
