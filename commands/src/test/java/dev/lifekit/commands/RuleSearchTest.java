package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a rule's name comes to mean, given the files round the pattern. */
class RuleSearchTest {
    private static final String COLOURS = "@COLORS~1 1 2 3~";
    private static final String WIRE = "x = 3, y = 1, rule = WireWorld~BAC!~";

    private final Workspace workspace;

    RuleSearchTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void aFileWithOnlyColoursRecoloursWireWorld() throws IOException {
        workspace.write("beside/WireWorld.rule", "@RULE WireWorld~" + COLOURS);
        workspace.write("beside/wire.rle", WIRE);
        workspace.write("inside/wire.rle", WIRE + "@RULE WireWorld~" + COLOURS);

        assertThat(workspace.run("evolve @beside/wire.rle -g 1").out()).endsWith("rule = WireWorld~CBA!~");
        assertThat(workspace.run("evolve @inside/wire.rle -g 1").out()).contains("~CBA!~", COLOURS);
        assertThat(workspace.run("convert @beside/wire.rle --to svg").out()).contains("#010203");
        assertThat(workspace.run("convert @inside/wire.rle --to svg").out()).contains("#010203");
    }

    @Test
    void theSearchGoesOnPastIt() throws IOException {
        workspace.write("in/Ageing.rule", "@RULE Ageing~" + COLOURS);
        workspace.write("in/cell.rle", "x = 1, y = 1, rule = Ageing~A!");
        workspace.write(
                "rules/Ageing.rule",
                "@RULE Ageing~@TABLE~n_states:3~neighborhood:vonNeumann~symmetries:none~100002~@COLORS~1 9 9 9~");

        assertThat(workspace.run("evolve @in/cell.rle -g 1 --rules @rules").out())
                .endsWith("~B!~");
        assertThat(workspace.run("convert @in/cell.rle --to svg --rules @rules").out())
                .contains("#010203");
        assertThat(workspace.run("evolve @in/cell.rle -g 1").err()).contains("@TABLE or @TREE, found none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            B2o/S2m34H                             ; isotropic hexagonal
            2-p/2o/3H                              ; isotropic hexagonal
            B456/S34L                              ; triangular
            B4X/S1LV                               ; triangular
            B3/S23|B36/S23                         ; alternating
            M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15 ; Margolus
            """)
    void aNotationThatIsNotSteppedIsNamedAndItsFilesConvert(String rule, String family) throws IOException {
        String text = "x = 2, y = 1, rule = " + rule + "~2o!~";
        workspace.write("a.rle", text);

        assertThat(workspace.run("evolve @a.rle -g 1").err()).endsWith("does not step " + family + " rules~");
        assertThat(workspace.run("convert @a.rle -o @a.mc").code()).isZero();
        assertThat(workspace.run("convert @a.mc --to rle").out()).contains("rule = " + rule + "~");
    }

    @Test
    void aFileWithOnlyColoursLeavesAKnownNameItsRule() throws IOException {
        workspace.write("Seeds.rule", "@RULE Seeds~" + COLOURS);
        workspace.write("pair.rle", "x = 2, y = 1, rule = Seeds~2o!");

        assertThat(workspace.run("evolve @pair.rle -g 1").out()).endsWith("rule = B2/S~2o2$2o!~");
    }
}
