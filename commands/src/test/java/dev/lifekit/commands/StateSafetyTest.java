package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Life;
import dev.lifekit.Rule;
import dev.lifekit.formats.PatternFiles;
import dev.lifekit.formats.PatternReader;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** States and rule files are never lost or misread on the way through a task. */
class StateSafetyTest {
    private static final String TABLE = "~@TABLE~n_states:3~neighborhood:vonNeumann~symmetries:rotate4~0,1,0,0,0,%d~";

    private final Workspace workspace;

    StateSafetyTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void noFileIsWrittenWithAStateThatItsRuleLacks() throws IOException {
        workspace.write("a.rle", "x=2,y=1,rule=/2/3~2B!");

        assertThat(workspace.run("convert @a.rle --rule Life -o @a.rle").err())
                .contains("cannot write a cell in state 2");
        assertThat(workspace.read("a.rle")).isEqualTo("x=2,y=1,rule=/2/3~2B!");
    }

    @Test
    void aGoldenWithNoRuleHasTheInputsStates() throws IOException {
        workspace.write("s/a.rle", "x=1,y=1,rule=/2/3~A!");
        workspace.write("s/a.gen1.rle", "x=1,y=1~B!");
        workspace.write("s/a.gen2.rle", "x=1,y=1~B!");

        assertThat(workspace.run("verify @s").out()).contains("ok   @s/a.gen1.rle", "FAIL @s/a.gen2.rle");
        assertThat(workspace.run("update @s").out())
                .contains("updated @s/a.gen2.rle")
                .doesNotContain("a.gen1.rle");
    }

    @Test
    void aTableThatTheCallerGivesWinsOverTheFiles() throws IOException {
        Path file = workspace.write("a.rle", "x=1,y=1,rule=Spark~A!~@RULE Spark" + TABLE.formatted(1));
        Rule mine = Rule.parse("Spark", TABLE.formatted(2).replace('~', '\n'));

        PatternFiles.write(PatternReader.standard().withRule(mine).read(file).pattern(), file);

        assertThat(Life.evolve(PatternFiles.read(file), 1).states().at(1, 0)).isEqualTo(2);
        assertThatThrownBy(() -> Rule.parse("B3/S23", TABLE)).hasMessageContaining("built-in");
    }

    @Test
    void aFileThatRedefinesABuiltInRuleGoesWithThePattern() throws IOException {
        workspace.write("in/Maze.rule", "@RULE Maze" + TABLE.formatted(2));
        workspace.write("in/a.rle", "x=1,y=1,rule=Maze~o!");
        workspace.write("rules/WireWorld.rule", "@RULE WireWorld" + TABLE.formatted(2));
        workspace.write("wire/a.rle", "x=1,y=1,rule=WireWorld~A!");

        workspace.run("convert @in/a.rle -o @out/");

        assertThat(workspace.run("evolve @out/a.rle -g 1").out()).contains(".B$BAB$.B!");
        assertThat(workspace
                        .run("evolve @wire/a.rle --rules @rules -g 1 --every 1 -o @wire/")
                        .err())
                .contains("would not verify");
    }

    @Test
    void aRuleFileInThePatternIsNeitherLostNorLeftStale() throws IOException {
        String input = "x=1,y=1,rule=Spark~A!~@RULE Spark" + TABLE;
        workspace.write("s/a.rle", input.formatted(1));
        workspace.run("update @s -g 1");
        workspace.write("s/a.rle", input.formatted(2));

        assertThat(workspace.run("update @s").code()).isZero();
        assertThat(workspace.read("s/a.gen1.rle")).endsWith("0,1,0,0,0,2~");
        assertThat(workspace.run("convert @s/a.rle --rule /2/3 -o @s/a.rle").err())
                .contains("would lose its rule file");
        assertThat(workspace.pipe("x=1,y=1~o!~@RULE Spark" + TABLE, "convert -").err())
                .contains("expected no rule file, since the header's rule is B3/S23");
    }

    @Test
    void anExampleInARuleFileDoesNotCutItShort() throws IOException {
        workspace.write("Spark.rule", "@RULE Spark~x = 3, y = 1, rule = Spark~3A!" + TABLE.formatted(2));
        workspace.write("a.rle", "x=1,y=1,rule=Spark~A!");

        workspace.run("evolve @a.rle -g 1 --every 1 -o @s/");

        assertThat(workspace.run("verify @s").code()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=3,y=1,rule=LifeHistory~BAB!          | convert - --rule /2/3 | ~A!
            x=3,y=1,rule=LifeHistory~2AF!          | convert - --rule Life | state 6, which kill
            x=1,y=1,rule=R2,C0,S3,B3:K10*,10~o!    | convert -             | rule = R2,C0,S3,B3:K10*,10
            x=1,y=1,rule=R2,C0,S3,B3:K10*,10~o!    | evolve - -g 1         | expected a grid such as P30,20
            x=1,y=1,rule=W30History~A!             | evolve - -g 1         | no suffix
            x=10,y=1,rule=LifeSuper~3E6.F!         | info - --identify     | oscillator of period 2
            '#MCell 4.20~#GAME Rules table~#RULE 1,0,0,1,1~#L A' | convert - | this rule is not understood
            """)
    void aRuleIsTakenForWhatItIs(String input, String request, String shown) {
        Workspace.Result result = workspace.pipe(input, request);

        assertThat(result.out() + result.err()).contains(shown);
    }

    @Test
    void aGoldenThatLacksOnlyMarkingsIsToldSo() throws IOException {
        workspace.write("s/a.rle", "x=3,y=1,rule=LifeHistory~3A!");
        workspace.write("s/a.gen1.rle", "x=1,y=3,rule=LifeHistory~A$A$A!");

        assertThat(workspace.run("verify @s").out()).contains("only their markings differ");
    }
}
