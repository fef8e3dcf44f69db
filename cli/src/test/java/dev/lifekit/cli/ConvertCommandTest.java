package dev.lifekit.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertCommandTest {
    private final Shell shell;

    ConvertCommandTest(@TempDir Path folder) {
        shell = new Shell(folder);
    }

    @Test
    void aPipeKeepsTheFormat() {
        assertThat(shell.pipe("010~001~111~000~", "evolve - -g 1").out()).isEqualTo("000~101~011~010~");
        assertThat(shell.pipe("!~3k@!~3O", "convert -").out()).endsWith("x = 3, y = 1, rule = B3/S23~3o!~");
        assertThat(shell.pipe("..OOO..~.......~.......~.......", "evolve - -g 1 --edges wrap --to grid")
                        .out())
                .isEqualTo("0001000~0001000~0000000~0001000~");
    }

    @Test
    void oneWarningSaysWhatWasLost() {
        assertThat(shell.pipe("#N a~#C b~" + Shell.GLIDER, "evolve - -g 4 --to lif"))
                .isEqualTo(new Shell.Result(
                        0,
                        "#Life 1.06~2 1~3 2~1 3~2 3~3 3~",
                        "warning: the output format cannot hold the name, comments or generation~"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x=1,y=1,rule=B36/S23~o! | cells | Golly and LifeViewer ignore the !Rule: line
            o19998bo!               | cells | Golly misreads plaintext rows of 20000 cells
            x=1,y=1,rule=B36/S23~o! | lif   | LifeViewer ignores the #R line
            """)
    void aWarningSaysWhatOtherProgramsWouldMisread(String input, String format, String warning) {
        assertThat(shell.pipe(input, "convert - --to " + format).err()).startsWith("warning: " + warning);
        assertThat(shell.pipe("o19997bo!", "convert - --to " + format).err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            {"title": "Dot", "board": [[1]]}                               | '#N Dot~x'
            {"Title": "Dot", "name": "Dot", "board": [[1]]}                | '#N Dot~x'
            {"title": "A dot", "name": "dot", "board": [[1]]}              | '#N dot~#C A dot~x'
            {"description": "One.", "comments": ["a", "b"], "b": [[1]]}    | '#C One.~#C a~#C b~x'
            """)
    void theWordsOfAJsonObjectAreKept(String json, String start) {
        assertThat(shell.pipe(json, "convert - --strict --to rle").out()).startsWith(start);
    }

    @Test
    void strictTurnsAWarningIntoAnError() {
        String outsideItsGrid = "x = 3, y = 1, rule = Life:P1,1~3o!";

        assertThat(shell.pipe(outsideItsGrid, "convert -").err()).startsWith("warning: <stdin>:1:1: ");
        assertThat(shell.pipe(outsideItsGrid, "convert - --strict").code()).isEqualTo(2);
    }

    @Test
    void aFolderIsMirroredPastItsBadFiles() throws IOException {
        shell.write("in/x.rle", "#N x~" + Shell.GLIDER);
        shell.write("in/x.cells", "!Name: x~O");
        shell.write("in/deep/y.MC", "[M2]~*$~");
        shell.write("in/b.rle", "x = 2, y = 2~2o$");
        shell.write("in/a.rle", "");
        shell.write("in/readme.txt", "These are my patterns.");
        Files.createSymbolicLink(
                shell.folder().resolve("in/deep/loop"), shell.folder().resolve("in"));

        Shell.Result first = shell.run("convert @in -o @in/out --to lif");
        FileTime written = Files.getLastModifiedTime(shell.folder().resolve("in/out/deep/y.lif"));
        Shell.Result second = shell.run("convert @in -o @in/out --to lif");

        assertThat(first.code()).isEqualTo(2);
        assertThat(first.err())
                .matches(
                        "error: @in.a.rle:1:1: [^~]*~error: @in.b.rle:2:4: [^~]*~warning: [^~]* name of 2 patterns~5 inputs: 3 written, 0 unchanged, 2 failed; 1 file skipped \\(.txt\\)~");
        assertThat(second.err()).endsWith("5 inputs: 0 written, 3 unchanged, 2 failed; 1 file skipped (.txt)~");
        assertThat(shell.files("in/out")).containsExactly("deep/y.lif", "x.cells.lif", "x.rle.lif");
        assertThat(Files.getLastModifiedTime(shell.folder().resolve("in/out/deep/y.lif")))
                .isEqualTo(written);
    }

    @Test
    void equalNamesFromTwoFoldersStayApart() throws IOException {
        shell.write("a/x.rle", "o!");
        shell.write("b/x.rle", "2o!");

        assertThat(shell.run("convert @a @b -o @out").code()).isZero();
        assertThat(shell.files("out")).containsExactly("a/x.rle", "b/x.rle");
    }

    @Test
    void anInputIsOverwrittenOnlyWhenItIsNamed() throws IOException {
        shell.write("in/g.rle", Shell.GLIDER);

        assertThat(shell.run("evolve @in -g 4 -o @in").err()).contains("would overwrite the input");
        assertThat(shell.run("evolve @in/g.rle -g 4 -o @in").code()).isEqualTo(2);
        assertThat(shell.read("in/g.rle")).isEqualTo(Shell.GLIDER);
        assertThat(shell.run("evolve @in/g.rle -g 4 -o @in/g.rle").code()).isZero();
        assertThat(shell.read("in/g.rle")).startsWith("#CXRLE Pos=1,1 Gen=4");
    }

    @Test
    void aBatchExitsWithItsHighestCode() throws IOException {
        shell.write("in/far.rle", "o1000000000000bo!");
        shell.write("in/torn.rle", "2o$?");

        assertThat(shell.run("convert @in -o @out --to cells").code()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "json", "lif", "cells"})
    void everyWritesASuiteThatVerifies(String format) throws IOException {
        shell.write("g.rle", Shell.GLIDER);

        assertThat(shell.run("evolve @g.rle -g 5 --every 2 -o @suite --to " + format)
                        .code())
                .isZero();
        assertThat(shell.files("suite"))
                .hasSize(4)
                .contains("g.gen2." + format, "g.gen4." + format, "g.gen5." + format);
        assertThat(shell.run("verify @suite").out()).endsWith("3 checks: 3 passed, 0 failed~");
    }

    @Test
    void everyPrintsTheGenerationsInTurn() {
        assertThat(shell.pipe("OOO", "evolve - -g 2 --every 1").out()).isEqualTo("OOO~~O~O~O~~OOO~");
    }

    @Test
    void anAnimationLoopsInOneFrame() throws IOException {
        assertThat(shell.pipe("OOO", "evolve - -g 2 --every 1 --cell-size 10 -o @a.gif")
                        .code())
                .isZero();
        byte[] gif = Files.readAllBytes(shell.folder().resolve("a.gif"));
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        reader.setInput(ImageIO.createImageInputStream(new ByteArrayInputStream(gif)));
        List<String> frames = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            BufferedImage frame = reader.read(i);
            frames.add(IntStream.range(0, 9)
                    .mapToObj(cell -> frame.getRGB(15 + cell % 3 * 10, 15 + cell / 3 * 10) == 0xFF000000 ? "O" : ".")
                    .collect(Collectors.joining()));
        }

        assertThat(frames).containsExactly("...OOO...", ".O..O..O.", "...OOO...");
        assertThat(new String(gif, ISO_8859_1))
                .as("the loop, and a delay of 8")
                .contains("NETSCAPE2.0", "!\u00f9\4\0\10\0");
    }

    @Test
    void cellsSettlesTheCharactersForReadingAndWriting() {
        assertThat(shell.pipe("OXO~OOX~XXX~", "convert - --cells OX --to rle").out())
                .endsWith("bo$2bo$3o!~");
        assertThat(shell.pipe("OXO~OOX~XXX~", "convert - --cells XO --to rle").out())
                .endsWith("obo$2o!~");
        assertThat(shell.pipe("O O~O O~", "convert - --cells \\sO --to rle").out())
                .endsWith("obo$obo!~");
        assertThat(shell.pipe("010~001~", "convert - --cells □■").out()).isEqualTo("□■□~□□■~");
        assertThat(shell.pipe("010~001~", "convert - --cells .x --to csv").out())
                .isEqualTo(".,x,.~.,.,x~");
        assertThat(shell.pipe("010~001~", "convert - --cells .* --to plaintext").out())
                .endsWith("~.*.~..*~");
    }
}
