package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InfoCommandTest {
    private final Shell shell = new Shell(Path.of("nowhere"));

    @Test
    void jsonHasTheDesignedKeys() {
        assertThat(shell.pipe("#N \"G\"~#C \u00e9~" + Shell.GLIDER, "info - missing.rle --json --identify")
                        .out())
                .isEqualTo("""
                {"file":"<stdin>","format":"rle","rule":"B3/S23","generation":0,"population":5,"x":0,"y":0,"width":3,"height":3,\
                "name":"\\"G\\"","author":null,"comments":["\\u00E9"],"kind":"spaceship","period":4,"dx":1,"dy":1,"apgcode":"xq4_153","at":0}~\
                {"file":"missing.rle","error":"missing.rle: no such file or folder"}~""");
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
}
