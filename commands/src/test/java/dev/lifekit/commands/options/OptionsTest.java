package dev.lifekit.commands.options;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each option has its effect on a task. */
class OptionsTest {
    private final Workspace workspace;

    OptionsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @ParameterizedTest
    @CsvSource({"4096, 4096", "64k, 65536", "1.5M, 1572864", "500mb, 524288000", "2GiB, 2147483648", "1t, 1099511627776"
    })
    void aSizeIsInPowersOf1024(String text, long bytes) {
        assertThat(Options.MAX_INPUT.parse(text).bytes()).isEqualTo(bytes);
    }

    @ParameterizedTest
    @CsvSource({"500ms, 500", "30, 30000", "1.5s, 1500", "5m, 300000", "5min, 300000", "2H, 7200000", "0.1ms, 1", "0, 0"
    })
    void aTimeHasUnits(String text, long millis) {
        assertThat(Options.TIMEOUT.parse(text)).isEqualTo(Duration.ofMillis(millis));
    }

    /** Each limit lets the input through at the first value, and stops it at the second. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            convert - --max-input             | 10   | 9   | bo$2bo$3o!                  | (max-input)
            convert - --max-comments          | 1k   | 20  | '#C A comment of some length~o!' | (max-comments)
            convert - --max-nesting           | 4    | 3   | '{"a": {"b": [[1]]}}'       | (max-nesting)
            convert - --to cells --max-output | 1001 | 1000 | 1000o!                     | (max-output)
            evolve - -g 1 --engine tiles --max-memory | 64m | 1m | 200000o!             | memory limit of 1 MB
            """)
    void aLimitStopsWhatPassesIt(String request, String enough, String tooLittle, String input, String message) {
        Workspace.Result refused = workspace.pipe(input, request + " " + tooLittle);

        assertThat(workspace.pipe(input, request + " " + enough).code()).isZero();
        assertThat(refused.code()).isEqualTo(3);
        assertThat(refused.err()).contains(message);
        assertThat(refused.out()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--max-input 0",
                "--max-comments 1x",
                "--max-nesting 0",
                "--max-output -1",
                "--max-memory 1k",
                "--cell-size 0",
                "--cell-size 1001",
                "--threads 1025",
                "--every 0",
                "--from svg"
            })
    void aValueOutOfRangeIsRefusedByName(String option) {
        assertThat(workspace.pipe("o!", "evolve - -g 1 " + option).err())
                .startsWith("error: " + option.substring(0, option.indexOf(' ')) + ": expected ");
    }

    @Test
    void theCellSizeSetsAPicturesScale() {
        assertThat(workspace.pipe("3o!", "convert - --to svg --cell-size 5").out())
                .contains("width=\"25\" height=\"15\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            .OOO.~.....~.....~.....                  | --edges dead | 00100~00100~00000~00000~
            .OOO.~.....~.....~.....                  | --edges wrap | 00100~00100~00000~00100~
            .OOO.~.....~.....~.....                  | --edges none | 1~1~1~
            01110~00000~00000~00000                  |              | 00100~00100~00000~00000~
            01110~00000~00000~00000                  | --edges none | 1~1~1~
            x=5,y=4~b3o!                             | --edges wrap | 00100~00100~00000~00100~
            x=5,y=4,rule=B3/S23:T5,4~b3o!            | --edges dead | 00100~00100~00000~00000~
            x=3,y=1,rule=B3/S23:P5,3~3o!             | --edges wrap | 00100~00100~00100~
            x=5,y=4,rule=B3/S23:T5,4~b3o!            | --edges none | 1~1~1~
            """)
    void edgesMakeABoardOfTheFilesOwnRectangle(String input, String edges, String result) {
        assertThat(workspace
                        .pipe(input, "evolve - -g 1 --to grid " + Objects.toString(edges, ""))
                        .out())
                .isEqualTo(result);
    }

    @Test
    void aDefaultIsShownAsItWouldBeTyped() {
        assertThat(Options.TIMEOUT.helpIn(CommandName.VERIFY)).endsWith("(60s)");
        assertThat(Options.TIMEOUT.helpIn(CommandName.EVOLVE)).endsWith("0 is none");
        assertThat(Options.MAX_INPUT.helpIn(CommandName.INFO)).endsWith("(512m)");
        assertThat(Options.FORMAT.helpIn(CommandName.CONFORM)).endsWith("(grid)");
    }

    @ParameterizedTest
    @EnumSource
    void noCommandHasTwoOptionsOfOneName(CommandName command) {
        assertThat(Options.of(command).stream().map(Option::name))
                .doesNotHaveDuplicates()
                .contains("help");
    }
}
