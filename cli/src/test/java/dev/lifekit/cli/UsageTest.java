package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.Options;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UsageTest {
    private final Shell shell = new Shell(Path.of("nowhere"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            evolv -                     | did you mean evolve?
            convert - --outpt x         | did you mean --output?
            convert - -outpt x          | did you mean --output?
            evolve - --gen 1            | did you mean --generations?
            convert - --engine tiles    | convert has no flag --engine
            evolve - -g 1 -g 2          | --generations is given twice
            evolve - -g                 | --generations needs a value
            evolve -                    | -g (--generations) is missing
            evolve -g 1                 | expected an input
            evolve - -g -1              | expected a count
            evolve - -g 1.5             | expected a count
            evolve - -g 1.5e0           | expected a whole number
            evolve - -g 2^63            | expected a whole number up to
            evolve - -g 2**63           | expected a whole number up to
            evolve - -g 2*20            | expected a count
            evolve - -g 2***20          | expected a count
            evolve - -g 1 --rule B9/S   | --rule: expected neighbour counts
            evolve - -g 1 --threads 0   | --threads: expected 1 to
            evolve - -g 1 --timeout x   | --timeout: expected a time
            evolve - -g 1 --edges torus | expected dead, wrap or none
            evolve - -g 1 --rule W23    | cannot step the rule
            convert - --to dblife       | --to: expected
            convert - -o a.doc          | cannot tell a format
            convert a.rle b.rle -o c.mc | expected a folder
            convert missing.rle         | missing.rle: no such file
            convert apgcode:xs5_33      | expected the population
            verify - -g 1               | goes with --expected
            update - -g 1,000           | no commas inside a number
            conform                     | expected a program
            conform --size 0x5 -- cat   | --size: expected ROWSxCOLUMNS such as 8x10, found "0x5"
            conform --size 1001x5 -- a  | --size: expected a size of 1 to 1000 rows and columns, found 1001x5
            play --size 5x00            | --size: expected ROWSxCOLUMNS such as 8x10, found "5x00"
            play --size 2000000001x5    | --size: expected at most 2000000000 rows and columns, found 2000000001x5
            conform --rule Highlif -- a | found Highlif; did you mean HighLife?
            """)
    void aMistakeGetsOneLineAndExitCode2(String command, String message) {
        Shell.Result result = shell.pipe(Shell.GLIDER, command);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(message).matches("error: [^~]*~");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1048576", "1_048_576", "1.048576e6", "2^20", "2**20", "1_024**2"})
    void aCountHasSeveralSpellings(String count) {
        assertThat(shell.pipe(Shell.GLIDER, "evolve - -g " + count).out())
                .startsWith("#CXRLE Pos=262144,262144 Gen=1048576~");
    }

    @Test
    void everyCommandHasHelpWithExamples() {
        for (CommandName command : CommandName.values()) {
            assertThat(shell.run("--help").out()).contains("  " + command);
            assertThat(shell.run(command + " --help").out())
                    .contains("Examples:~  lifekit " + command, "-h, --help")
                    .containsOnlyOnce("-h, --help");
        }
    }

    @Test
    void theManualNamesEveryFlag() throws IOException {
        assertThat(Files.readString(Path.of("../docs/commands.md")))
                .contains(Stream.of(CommandName.values())
                        .flatMap(command -> Options.of(command).stream())
                        .map(flag -> "--" + flag.name())
                        .toList());
    }

    @Test
    void colourIsOnlyForATerminalThatWantsIt() {
        assertThat(shell.run("", List.of("nonsense"), true, Map.of()).err()).startsWith("\033[31merror:");
        assertThat(shell.run("", List.of("nonsense"), true, Map.of("NO_COLOR", "1"))
                        .err())
                .startsWith("error:");
    }
}
