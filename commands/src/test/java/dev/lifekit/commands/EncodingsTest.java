package dev.lifekit.commands;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Text in other encodings, and the options and remarks that reach a reader through a command. */
class EncodingsTest {
    private static final String IN_JAPANESE = "#C ライフゲームのグライダーは、斜めに移動する最小の宇宙船です。\nx = 3, y = 3\nbo$2bo$3o!\n";
    private static final Charset SHIFT_JIS = Charset.forName("Shift_JIS");

    private final Workspace workspace;

    EncodingsTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void aFileThatIsRewrittenKeepsItsWordsAndItsEncoding() throws IOException {
        Path file = Files.writeString(workspace.folder().resolve("f.rle"), IN_JAPANESE, SHIFT_JIS);

        assertThat(workspace.run("convert @f.rle -o @f.rle --strict").code()).isZero();
        assertThat(Files.readString(file, SHIFT_JIS)).isEqualTo(IN_JAPANESE.replace("y = 3", "y = 3, rule = B3/S23"));
    }

    @Test
    void textThatCannotBeDecodedIsNeverWrittenOver() throws IOException {
        byte[] bytes = ("#C caf\u00c3\u00a9\n" + "#C filler\n".repeat(30_000) + "#C \u00ff\no!").getBytes(ISO_8859_1);
        Path file = Files.write(workspace.folder().resolve("f.rle"), bytes);

        assertThat(workspace.run("convert @f.rle -o @f.rle").err()).contains("left as it is", "could not be decoded");
        assertThat(file).hasBinaryContent(bytes);
    }

    @Test
    void cellsThatCannotBeDecodedAreNeverReadAsOthers() throws IOException {
        Files.writeString(workspace.folder().resolve("f.txt"), "□■□\n□□■\n■■■\n", SHIFT_JIS);

        assertThat(workspace.run("convert @f.txt --edges none --to rle").out()).matches("|.*bo\\$2bo\\$3o!~");
    }

    @Test
    void aTitleWithACommaStaysOneField() throws IOException {
        workspace.write("a.csv", "\"Glider, small\",,~0,1,0~0,0,1~1,1,1~");

        workspace.run("convert @a.csv -o @a.csv --flip x");

        assertThat(workspace.read("a.csv")).isEqualTo("\"Glider, small\"~0,1,0~1,0,0~1,1,1~");
    }

    @Test
    void anEntryThatIsPackedInAnUnusualWayIsRefusedAlone() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("a.rle"));
        }
        byte[] archive = bytes.toByteArray();
        int methodInDirectory = bytes.toString(ISO_8859_1).indexOf("PK\1\2") + 10;
        archive[methodInDirectory] = 95;
        Files.write(workspace.folder().resolve("a.zip"), archive);

        assertThat(workspace.run("info @a.zip").err()).contains("packed with XZ");
    }

    @Test
    void aZipMayHaveCommentsInAnyEncoding() throws IOException {
        try (ZipOutputStream zip =
                new ZipOutputStream(Files.newOutputStream(workspace.folder().resolve("a.zip")), ISO_8859_1)) {
            ZipEntry entry = new ZipEntry("a.rle");
            entry.setComment("caf\u00e9");
            zip.putNextEntry(entry);
            zip.write("3o!".getBytes(UTF_8));
        }

        assertThat(workspace.run("convert @a.zip --to plaintext").out()).isEqualTo("OOO~");
    }

    @Test
    void aFolderIsSearchedWithTheCharactersThatAreGiven() throws IOException {
        workspace.write("in/a.txt", "My board~dad~dda~aaa~");

        assertThat(workspace.run("convert @in --cells da --edges none --to rle").out())
                .endsWith("bo$2bo$3o!~");
    }

    @Test
    void steppingSaysWhenAScriptWouldChangeTheCells() throws IOException {
        workspace.write("a.rle", "#C [[ PASTE 3o! 9 9 ]]~2o$2o!");

        assertThat(workspace.run("evolve @a.rle -g 1").err()).contains("its script has PASTE");
        assertThat(workspace.run("convert @a.rle").err()).isEmpty();
    }
}
