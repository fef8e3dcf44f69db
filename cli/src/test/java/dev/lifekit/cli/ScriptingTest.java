package dev.lifekit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What scripts rely on: the values that flags take, the types of JSON values, and the exit codes. */
class ScriptingTest {
    private static final String READING =
            " --cells .O --from rle --rule Life --rules @ --edges none --strict --threads 1 --max-input 1m --max-comments 1m --max-nesting 8";
    private static final String STEPPING = " --engine tiles --max-memory 64m --timeout 30s";
    private static final String TURNING = " --crop 0,0,9,9 --flip x --rotate 90 --move 1,-1";

    private final Shell shell;

    ScriptingTest(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        shell.write(
                "glider.rle", "#N Glider~#O Richard K. Guy~#C A spaceship.~x = 3, y = 3, rule = B3/S23~bo$2bo$3o!~");
        for (String name : List.of("suite/block.rle", "suite/block.gen4.rle", "s/a.rle", "s/a.gen1.rle")) {
            shell.write(name, "x = 2, y = 2, rule = B3/S23~2o$2o!~");
        }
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
    void flagsWorkTogether(String line) {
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

    @ParameterizedTest
    @ValueSource(strings = {"convert", "evolve", "verify", "update", "info", "conform", "play"})
    void commandsKeepTheirHelp(String command) {
        for (String line : List.of(command + " --help", command + " -h", "help " + command)) {
            assertThat(succeed(line)).contains("lifekit " + command);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--help", "-h", "help", "--version"})
    void theProgramDescribesItself(String word) {
        assertThat(succeed(word)).startsWith("lifekit ");
    }

    @Test
    void shortFlagsMeanTheSameAsLongOnes() throws IOException {
        succeed("evolve @glider.rle -g4 -o @short.rle");
        succeed("evolve @glider.rle --generations=4 --output=@long.rle");

        assertThat(shell.read("short.rle")).contains("Gen=4").isEqualTo(shell.read("long.rle"));
    }

    /** Each value in turn takes the place of the question mark. */
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            convert @glider.rle --edges ?            | dead wrap none
            conform --save @cases-? --edges ?        | dead wrap none
            conform --save @cases-? --format ?       | rle plaintext life106 life105 macrocell json grid
            evolve @glider.rle -g 4 --engine ?       | auto tiles hashlife
            verify @suite --match ?                  | auto exact translation symmetry
            update @suite --match ?                  | auto exact translation symmetry
            evolve @suite/block.rle -g ?             | 0 1000000 1_000_000 1e6 2^20
            update @suite -g ?                       | 4,30
            evolve @glider.rle -g 4 --timeout ?      | 0 30 30000ms 30s 5m 5min 1h
            convert @glider.rle --max-input ?        | 4096 4k 4m 1.5g 1t 4MB 4MiB
            """)
    void flagsKeepTheirValues(String line, String values) {
        for (String value : values.split(" ", -1)) {
            succeed(line.replace("?", value));
        }
    }

    /** The first name is the one that {@code info} reports, and the others are the extensions that stand for it. */
    @ParameterizedTest
    @ValueSource(
            strings = {"rle", "plaintext cells", "life106 lif life", "life105", "macrocell mc", "json", "grid txt"})
    void textFormatsKeepTheirNames(String names) throws IOException {
        List<String> all = List.of(names.split(" ", -1));
        for (String name : all) {
            succeed("convert @glider.rle -o @out --edges none --to " + name);
            assertThat(info("@out")).containsEntry("format", quoted(all.get(0)));
            assertThat(info("@out --from " + name)).containsEntry("format", quoted(all.get(0)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"dblife", "l"})
    void dblifeKeepsItsNames(String name) throws IOException {
        shell.write("in", "! \"main\" (cells 3 length 1 width 3 generation 0)~0k0h@!~3O~");

        assertThat(info("@in --from " + name)).containsEntry("format", quoted("dblife"));
    }

    @ParameterizedTest
    @CsvSource({"png, PNG", "svg, <svg", "gif, GIF89a"})
    void pictureFormatsKeepTheirNames(String name, String signature) throws IOException {
        succeed("convert @glider.rle -o @out --edges none --to " + name);

        assertThat(Files.readString(shell.folder().resolve("out"), StandardCharsets.ISO_8859_1))
                .contains(signature);
    }

    @Test
    void jsonKeepsItsKeysAndTheirTypes() throws IOException {
        assertThat(info("@glider.rle --identify"))
                .containsAllEntriesOf(parse("""
                        {"file": "@glider.rle", "format": "rle", "rule": "B3/S23", "generation": 0, "population": 5,
                         "x": 0, "y": 0, "width": 3, "height": 3,
                         "name": "Glider", "author": "Richard K. Guy", "comments": ["A spaceship."],
                         "kind": "spaceship", "period": 4, "dx": 1, "dy": 1, "apgcode": "xq4_153", "at": 0}"""))
                .doesNotContainKey("error");
    }

    @Test
    void jsonHasNullForAValueThatDoesNotApply() throws IOException {
        shell.write("empty.rle", "x = 0, y = 0~!~");

        assertThat(info("@empty.rle --identify")).containsAllEntriesOf(parse("""
                {"population": 0, "x": null, "y": null, "width": 0, "height": 0, "name": null, "author": null,
                 "comments": [], "period": null, "dx": null, "dy": null}"""));
    }

    @Test
    void jsonHasALineForEachInputEvenIfItCannotBeRead() throws IOException {
        shell.write("damaged.rle", "x = 3, y = 3~bo$2b?!~");

        List<String> lines =
                List.of(shell.run("info --json @damaged.rle @glider.rle").out().split("~"));

        assertThat(lines).hasSize(2);
        assertThat(parse(lines.get(0))).containsEntry("file", quoted("@damaged.rle"));
        assertThat(parse(lines.get(0)).get("error")).startsWith("\"");
        assertThat(parse(lines.get(1))).containsEntry("file", quoted("@glider.rle"));
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource(delimiter = '|', textBlock = """
            2o$2o!     | {"kind": "still", "period": 1, "dx": 0, "dy": 0, "apgcode": "xs4_33"}
            3o!        | {"kind": "oscillator", "period": 2, "dx": 0, "dy": 0, "apgcode": "xp2_7"}
            bo$o$3o!   | {"kind": "spaceship", "period": 4, "dx": -1, "dy": 1, "apgcode": "xq4_153"}
            2o!        | {"kind": "dies", "at": 1}
            bo$3o!     | {"kind": "settles", "period": 2, "at": 9}
            b2o$2o$bo! | {"kind": "undecided", "period": null, "apgcode": null}
            """)
    void jsonKeepsItsKinds(String cells, String expected) throws IOException {
        shell.write("in.rle", cells);

        assertThat(info("@in.rle --identify --bound 64")).containsAllEntriesOf(parse(expected));
    }

    @ParameterizedTest(name = "{0} for {1}")
    @CsvSource(delimiter = '|', textBlock = """
            0 | checks that pass        | verify @suite
            0 | a warning               | info @unfinished.rle
            1 | a mismatch              | verify @glider.rle -g 4 --expected @suite/block.rle
            1 | a false claim           | verify @false-claim.rle
            1 | nothing to check        | verify @glider.rle
            2 | no command              | ''
            2 | an unknown command      | no-such-command
            2 | an unknown flag         | info @glider.rle --no-such-flag
            2 | a bad value             | evolve @glider.rle -g many
            2 | a missing file          | info @missing.rle
            2 | a damaged file          | convert @damaged.rle
            2 | a warning when strict   | info @unfinished.rle --strict
            2 | an unwritable output    | convert @glider.rle -o @glider.rle/out.rle
            3 | an input past its limit | convert @glider.rle --max-input 10
            3 | an output past its limit | convert @glider.rle --max-output 1
            3 | the time limit          | evolve @glider.rle -g 1e15 --engine tiles --timeout 50ms
            3 | the 64-bit range        | evolve @at-the-end.rle -g 100
            3 | the worst of a batch    | info @damaged.rle @glider.rle @suite/block.rle --max-input 50
            """)
    void exitCodesKeepTheirMeanings(int code, String meaning, String line) throws IOException {
        shell.write("unfinished.rle", "x = 3, y = 3, rule = Life:P2,2~bo$2bo$3o!~");
        shell.write("damaged.rle", "x = 3, y = 3~bo$2b?!~");
        shell.write("false-claim.rle", "#C expect: still~x = 3, y = 1~3o!~");
        shell.write("at-the-end.rle", "#CXRLE Pos=9223372036854775800,0~x = 3, y = 3~bo$2bo$3o!~");

        Shell.Result result = shell.run(line);

        assertThat(result.code()).as("%s: %s", meaning, result).isEqualTo(code);
    }

    /** Runs a command that must succeed, and returns its output. */
    private String succeed(String line) {
        Shell.Result result = shell.run(line);
        assertThat(result.code()).as("lifekit %s: %s", line, result).isZero();
        return result.out();
    }

    private Map<String, String> info(String arguments) throws IOException {
        return parse(succeed("info --json " + arguments).replace('~', '\n'));
    }

    /** The members of a JSON object. Each value is given as its tokens, with strings in quotes so that types differ. */
    private static Map<String, String> parse(String object) throws IOException {
        Map<String, String> members = new HashMap<>();
        try (JsonParser json = new JsonFactory().createParser(object)) {
            assertThat(json.nextToken()).isEqualTo(JsonToken.START_OBJECT);
            for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
                StringBuilder value = new StringBuilder();
                do {
                    value.append(json.nextToken() == JsonToken.VALUE_STRING ? quoted(json.getText()) : json.getText());
                } while (!json.getParsingContext().getParent().inRoot());
                members.put(key, value.toString());
            }
        }
        return members;
    }

    private static String quoted(String text) {
        return '"' + text + '"';
    }
}
