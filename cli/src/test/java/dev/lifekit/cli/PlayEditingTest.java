package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The console's commands for whole patterns. */
class PlayEditingTest {
    private final Shell shell;

    PlayEditingTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    private String board(String flags, String commands) throws IOException {
        assertThat(shell.pipe(
                                commands + "~save @out.grid",
                                "play " + flags
                                        + (flags.contains("--size") || flags.contains("--edges")
                                                ? ""
                                                : " --edges none"))
                        .err())
                .isEmpty();
        return shell.read("out.grid");
    }

    @Test
    void aPatternIsPastedAndTurned() throws IOException {
        assertThat(board("--size 3x4", "paste rle:2o$o!~paste rle:o! 3 4")).isEqualTo("1100~1000~0001~");
        assertThat(board("--size 3x4", "paste rle:2o$o! 1 2~rotate")).isEqualTo("000~011~001~000~");
        assertThat(board("", "set 1 1~paste rle:3o! 1 3~rotate 270~rotate 180~undo"))
                .isEqualTo("1~1~1~0~1~");
    }

    @Test
    void aRandomWindowIsTheSoupThatItNames() throws IOException {
        Matcher soup = Pattern.compile("soup:[^~]+")
                .matcher(shell.pipe("random~save @any.grid", "play --size 5x7").out());

        assertThat(soup.find()).isTrue();
        assertThat(shell.read("any.grid"))
                .isEqualTo(shell.run("convert --edges dead --to grid " + soup.group())
                        .out());
        assertThat(board("--size 2x3", "random 1~random 0.5 7"))
                .isEqualTo(shell.run("convert --edges dead --to grid soup:3x2,seed=7")
                        .out());
    }

    @Test
    void theRuleChangesAndThePatternIsIdentified() {
        assertThat(shell.pipe("paste rle:3o! 3 2~identify~rule B/S012345678~identify~undo~rule", "play --size 5x5")
                        .out())
                .containsSubsequence(
                        "oscillator of period 2", "rule B/S012345678:P5,5", "still life", "rule B3/S23:P5,5");
        assertThat(shell.pipe("paste apgcode:xq4_153~identify", "play").out())
                .contains("spaceship of period 4", "xq4_153");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            paste rle:3o! 1 2   | does not fit the board
            paste               | expected a file's name
            rotate 45           | 90, 180 or 270
            random 2            | a density from 0 to 1
            rule Lfie           | did you mean Life?
            """)
    void aMistakeChangesNothing(String command, String message) throws IOException {
        assertThat(shell.pipe("set 1 1~" + command + "~save @out.grid", "play --size 2x3")
                        .err())
                .contains(message);
        assertThat(shell.read("out.grid")).isEqualTo("100~000~");
    }
}
