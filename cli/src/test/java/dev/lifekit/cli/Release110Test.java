package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * What release 1.1.0 added to the command line and to the files, on which scripts and suites rely. A later version may add to it,
 * but no entry may be changed or removed. {@link ReleaseCommandLineTest} and {@link ReleaseFilesTest} guard what is older.
 */
class Release110Test {
    private static final Path RELEASE = Path.of("src/test/resources/release-1.1.0");

    private static final String READING =
            " --cells .O --from rle --rule Life --rules @ --edges none --strict --threads 1 --max-input 1m --max-comments 1m --max-nesting 8";
    private static final String STEPPING = " --engine tiles --max-memory 64m --timeout 30s";
    private static final String TURNING = " --crop 0,0,9,9 --flip x --rotate 90 --move 1,-1";

    private final Shell shell;

    Release110Test(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        shell.write("s/a.rle", "2o$2o!");
        shell.write("s/a.gen1.rle", "2o$2o!");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "convert @s/a.rle rle:o! soup:4x4,seed=2,density=0.3 -o @out/ --all --to png --fit 99 --view 0,0,9,9"
                        + TURNING + READING,
                "convert @s/a.rle --to csv --edges none --flip y --rotate 180",
                "convert @s/a.rle --to pbm --rotate 270",
                "evolve @s/a.rle -g 2**1 -o @out/ --all --to gif --fit 99 --view 0,0,9,9 --fps 5 --follow" + TURNING
                        + READING,
                "evolve @s/a.rle -g 2 --stats @s.csv --plot @p.svg",
                "combine @s/a.rle --output @out.png --to png --cell-size 3 --view 0,0,9,9 --max-output 1m" + READING
                        + STEPPING,
                "combine @s/a.rle -o @out.png --fit 99",
                "diff @s/a.rle @s/a.rle --output @d.svg --match symmetry --any-phase --bound 9" + READING + STEPPING,
                "verify @s" + READING,
                "update @s" + READING,
                "info @s --all" + READING,
                "play" + READING,
                "analyse @s --all --bound 9 --json" + READING + STEPPING,
                "analyze @s",
                "catalogue @s --output @site --all --bound 9" + READING + STEPPING,
                "catalog @s -o @site",
                "conform --save @c --cells .* --separator , --header {rows} --max-size 9 --square --threads 1",
                "conform --save @c --size 4x5",
                "conform --save @c --format life106 --coordinates 32"
            })
    void commandsKeepTheirFlags(String line) {
        Shell.Result result = shell.run(line);
        assertThat(result.code()).as("%s", result).isZero();
    }

    /** A program that only echoes its input is right about a block. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void programsAreRunAndMarkedUnderTheSameNames() throws IOException {
        shell.write("class/one/notes.txt", "");

        assertThat(shell.runWithProgram("verify @s --run --format grid --cells .* --separator , --header {rows}", "cat")
                        .code())
                .isZero();
        assertThat(shell.runWithProgram("conform --each @class --size 16x16 --json --csv @marks.csv", "cat")
                        .out())
                .contains(
                        "\"program\":\"one\"",
                        "\"status\":\"fail\"",
                        "\"passed\":",
                        "\"failed\":",
                        "\"fault\":\"unchanged\"",
                        "\"groups\":{",
                        "\"interior\":\"fail\"",
                        "\"edges\":",
                        "\"shapes\":\"untested\"",
                        "\"sizes\":",
                        "\"message\":\"");
        assertThat(shell.read("marks.csv"))
                .startsWith("\ufeffprogram,status,interior,edges,shapes,sizes,passed,failed,fault,message");
    }

    @Test
    void jsonAndTablesKeepTheirKeys() throws IOException {
        shell.run("catalogue @s -o @site");

        assertThat(shell.pipe("3o!", "analyse - --json").out())
                .contains(
                        "\"file\":\"<stdin>\"",
                        "\"fate\":\"periodic\"",
                        "\"lifespan\":0",
                        "\"population\":3",
                        "\"period\":2",
                        "\"dx\":0",
                        "\"dy\":0",
                        "\"objects\":[{",
                        "\"apgcode\":\"xp2_7\"",
                        "\"name\":\"blinker\"",
                        "\"count\":1");
        assertThat(shell.pipe("x=2,y=1,rule=/2/3~AB!", "info - --json").out()).contains("\"states\":{\"1\":1,\"2\":1}");
        assertThat(shell.run("evolve @s/a.rle -g 0 --stats -").out())
                .startsWith("generation,population,x,y,width,height");
        assertThat(shell.read("site/catalogue.csv"))
                .startsWith(
                        "\ufefffile,name,author,rule,width,height,population,fate,lifespan,period,dx,dy,apgcode,concerns");
    }

    /** The cells are those that tools/releases/1.1.0.sh typed. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board.csv     | B3/S23:P5,4                 | bo$2bo$3o!
            board.tsv     | B3/S23:P5,4                 | bo$2bo$3o!
            board.pbm     | B3/S23:P5,4                 | bo$2bo$3o!
            board.png     | B3/S23:P5,4                 | bo$2bo$3o!
            small.png     | B3/S23:P5,4                 | bo$2bo$3o!
            ages.rle      | 345/2/256                   | ABC$pAyO!
            ages.mc       | 345/2/256                   | ABC$pAyO!
            history.rle   | LifeHistory                 | .A$2BC$AEA$3.D$4.F!
            history.mc    | LifeHistory                 | .A$2BC$AEA$3.D$4.F!
            range.rle     | R2,C3,S5-9,B7-8,NN:T20,20   | 3A$ABA$3A!
            rule-file.rle | Spark                       | AB!
            """)
    void filesReadWithoutWarnings(String name, String rule, String cells) {
        Shell.Result result = new Shell(RELEASE).run("convert @files/" + name + " --strict --to rle");

        assertThat(result.out()).contains("rule = " + rule + "~" + cells + "~");
    }

    @Test
    void theSuiteVerifiesWithNoFlags() {
        assertThat(new Shell(RELEASE).run("verify @suite").out()).endsWith("13 checks: 13 passed, 0 failed~");
    }
}
