package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InfoCommandTest {
    private final Shell shell = new Shell(Path.of("nowhere"));

    @Test
    void jsonHasTheDesignedKeys() {
        assertThat(shell.pipe("#N \"G\"~#C \u00e9~" + Shell.GLIDER, "info - missing.rle --json --identify")
                        .out())
                .isEqualTo("""
                {"file":"<stdin>","format":"rle","rule":"B3/S23","generation":0,"population":5,"x":0,"y":0,"width":3,"height":3,\
                "states":null,"name":"\\"G\\"","author":null,"comments":["\\u00E9"],"kind":"spaceship","period":4,"dx":1,"dy":1,"apgcode":"xq4_153","at":0}~\
                {"file":"missing.rle","error":"missing.rle: no such file or folder"}~""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [[1,1,1]]                             | --identify                       | true
            [[1,1,1]]                             | --identify --json                | true
            [[1,1,1]]                             | --identify --rule HighLife       | true
            010~000~000                           | --identify                       | true
            000~100~000                           | --identify                       | true
            000~001~000                           | --identify                       | true
            000~000~010                           | --identify                       | true
            000~010~000                           | --identify                       | false
            000~000~000                           | --identify                       | false
            [[1,1,1]]                             | --json                           | false
            [[1,1,1]]                             | --identify --edges dead          | false
            [[1,1,1]]                             | --identify --rule B3/S23:P3,1    | false
            {"rule":"B3/S23:P3,1","a":[[1,1,1]]}  | --identify                       | false
            3o!                                   | --identify                       | false
            """)
    void cellsThatTouchAssumedEdgesGetAHint(String input, String flags, boolean isHinted) {
        String err = shell.pipe(input, "info - " + flags).err();

        assertThat(err).doesNotContain("error");
        assertThat(err.contains("--edges none")).isEqualTo(isHinted);
    }

    @Test
    void anApgcodeIsAnInput() {
        assertThat(shell.run("info apgcode:xq4_6frc --identify").out())
                .contains("population  12", "c/2 orthogonal", "apgcode     xq4_6frc");
    }

    @Test
    void aCommentCannotDriveTheTerminal() {
        assertThat(shell.pipe("#C \u001b[2J~o!", "info -").out())
                .contains("\\u001b[2J")
                .doesNotContain("\u001b");
    }

    @Test
    void onlyATerminalGetsAPreview() {
        assertThat(shell.run(Shell.GLIDER, List.of("info", "-"), true, Map.of()).out())
                .contains("~   ▀▄~  ▀▀▀~");
        assertThat(shell.pipe(Shell.GLIDER, "info -").out()).doesNotContain("▀");
    }

    @Test
    void statesAreCountedApartFromTheLiveCells() {
        assertThat(shell.pipe("x=4,y=1,rule=LifeHistory~2ABF!", "info - --json").out())
                .contains("\"population\":2,", "\"states\":{\"1\":2,\"2\":1,\"6\":1}");
    }
}
