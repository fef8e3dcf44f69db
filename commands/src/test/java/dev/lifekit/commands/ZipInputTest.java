package dev.lifekit.commands;

import static dev.lifekit.commands.Workspace.GLIDER;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ZipInputTest {
    private static final String BLINKER = "x = 3, y = 1, rule = B3/S23~3o!~";

    private Workspace workspace;

    @BeforeEach
    void start(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    /** Names and texts take turns. Nothing is compressed, so that a test can damage a text. */
    private void zip(String name, String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(bytes)) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (int i = 0; i < entries.length; i += 2) {
                out.putNextEntry(new ZipEntry(entries[i]));
                out.write(entries[i + 1].replace('~', '\n').getBytes(UTF_8));
            }
        }
        Files.write(workspace.folder().resolve(name), bytes.toByteArray());
    }

    private void change(String name, UnaryOperator<String> change) throws IOException {
        Path file = workspace.folder().resolve(name);
        Files.writeString(file, change.apply(Files.readString(file, ISO_8859_1)), ISO_8859_1);
    }

    @Test
    void isMirroredAsAFolderIs() throws IOException {
        zip(
                "a.zip",
                "d/",
                "",
                "d/g.rle",
                GLIDER,
                "w\\b.rle",
                BLINKER,
                "README.txt",
                "Some words about these.",
                "x.md",
                "",
                "__MACOSX/d/._g.rle",
                "\0");

        Workspace.Result result = workspace.run("convert @a.zip -o @out --to cells");

        assertThat(result.code()).isZero();
        assertThat(result.err()).contains("2 files skipped (.md, .txt)");
        assertThat(workspace.files("out")).containsExactly("d/g.cells", "w/b.cells");
        assertThat(workspace.read("out/d/g.cells")).endsWith(".O.~..O~OOO~");
    }

    @Test
    void twoZipsKeepEntriesOfOneNameApart() throws IOException {
        zip("a.zip", "g.rle", GLIDER);
        zip("b.zip", "g.rle", BLINKER);

        assertThat(workspace.run("convert @a.zip @b.zip -o @out").code()).isZero();
        assertThat(workspace.read("out/a-zip/g.rle")).isEqualTo(GLIDER);
        assertThat(workspace.read("out/b-zip/g.rle")).isEqualTo(BLINKER);
    }

    @ParameterizedTest
    @ValueSource(strings = {"../x.rle", "d/../../x.rle", "..\\x.rle", "@/x.rle", "C:x.rle", "x\0.rle"})
    void noNameLeadsOutOfTheOutputFolder(String name) throws IOException {
        zip("a.zip", name.replace("@", workspace.folder().toString()), GLIDER, "g.rle", GLIDER);

        Workspace.Result result = workspace.run("convert @a.zip -o @out");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("expected a name that stays inside the zip");
        assertThat(workspace.files("")).containsExactly("a.zip", "out/g.rle");
    }

    @Test
    void entriesOfOneNameAreRefused() throws IOException {
        zip("a.zip", "g.rle", GLIDER, "h.rle", BLINKER);
        change("a.zip", bytes -> bytes.replace("h.rle", "g.rle"));

        assertThat(workspace.run("convert @a.zip -o @out").err()).contains("g.rle: expected one entry of this name");
        assertThat(workspace.files("")).containsExactly("a.zip");
    }

    @Test
    void damageIsNamed() throws IOException {
        zip("a.zip", "g.rle", GLIDER);
        change("a.zip", bytes -> bytes.replace("bo$2bo", "ob$2bo"));
        assertThat(workspace.run("info @a.zip").err()).contains("g.rle: expected a whole zip entry", "checksum");

        change("a.zip", bytes -> bytes.substring(0, 60));
        assertThat(workspace.run("info @a.zip").err()).startsWith("error: @a.zip: expected a whole zip archive");
        assertThat(workspace.run("verify @a.zip").err()).contains("@a.zip: expected a whole zip archive");
    }

    @Test
    void theLimitIsOnAllThePatternsTogether() throws IOException {
        String text = "#C " + "c".repeat(600) + "~" + GLIDER;
        zip("one.zip", "a.rle", text, "film.mp4", text);
        zip("two.zip", "a.rle", text, "b.rle", text);

        assertThat(workspace.run("info @one.zip --max-input 1k").code()).isZero();
        Workspace.Result result = workspace.run("info @two.zip --max-input 1k");
        assertThat(result.code()).isEqualTo(3);
        assertThat(result.err()).contains("@two.zip: the zip unpacks to more than the limit");
    }

    @Test
    void entriesAreCounted() throws IOException {
        zip(
                "a.zip",
                IntStream.rangeClosed(0, 100_000)
                        .boxed()
                        .flatMap(i -> Stream.of(i + "/", ""))
                        .toArray(String[]::new));

        assertThat(workspace.run("info @a.zip").err()).contains("more than 100000 entries");
    }

    @Test
    void aSuiteIsVerified() throws IOException {
        zip("a.zip", "d/b.rle", BLINKER, "d/b.gen1.cells", "O~O~O~", "d/b.gen2.rle", GLIDER);

        Workspace.Result result = workspace.run("verify @a.zip");

        assertThat(result.out())
                .contains("b.gen1.cells: generation 1 matches", "FAIL @a.zip", "1 passed, 1 failed", "unpack the zip");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "update @a.zip -g 1",
                "convert @a.zip -o @a.zip",
                "convert @a.zip -o @a.zip/g.rle",
                "convert @a.zip -o @new.zip"
            })
    void nothingIsWrittenIntoAZip(String request) throws IOException {
        zip("a.zip", "g.rle", GLIDER);

        assertThat(workspace.run(request).err()).contains("nothing is written into a zip");
        assertThat(workspace.files("")).containsExactly("a.zip");
    }
}
