package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The limits on input, comments and output let through what is within them, and refuse the rest. */
class SizeLimitsTest {
    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return bytes.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anInputMayFillItsLimitToTheByte(boolean compressed, @TempDir Path folder) throws IOException {
        byte[] text = ("o!" + "\n".repeat(998)).getBytes(UTF_8);
        Path file = Files.write(folder.resolve("f"), compressed ? gzip(text) : text);

        assertThat(Texts.places(PatternReader.standard().withMaxInput(1000).read(file)))
                .isEqualTo("0,0");
        assertThatThrownBy(() -> PatternReader.standard().withMaxInput(999).read(file))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("limit of 999 bytes after gzip (max-input)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFileThatIsTooLargeIsRefusedBeforeItIsParsed(boolean compressed, @TempDir Path folder) throws IOException {
        byte[] text = ("x=1,y=1\n?" + "o$\n".repeat(100_000)).getBytes(UTF_8);
        Path file = Files.write(folder.resolve("f"), compressed ? gzip(text) : text);

        assertThatThrownBy(() -> PatternReader.standard().withMaxInput(200_000).read(file))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void gzipIsUndoneTwiceButNoMore() throws IOException {
        byte[] twice = gzip(gzip("o!".getBytes(UTF_8)));

        assertThat(Texts.places(Texts.read(PatternReader.standard(), twice))).isEqualTo("0,0");
        assertThatThrownBy(() -> Texts.read(PatternReader.standard(), gzip(twice)))
                .hasMessageContaining("found binary data");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``          | `#C a comment~` | o!
            ``          | ~               | o!
            x=1,y=1~o!~ | `#~`            | ``
            """)
    void aFloodOfLinesMeetsTheLimitOnComments(String before, String line, String after) throws IOException {
        PatternReader reader = PatternReader.standard().withMaxComments(5_000);

        assertThat(Texts.places(Texts.read(reader, "f", before + line.repeat(100) + after)))
                .isEqualTo("0,0");
        assertThatThrownBy(() -> Texts.read(reader, "f", before + line.repeat(6_000) + after))
                .isInstanceOf(LimitException.class)
                .hasMessageEndingWith("(max-comments)");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100})
    void cellsDoNotCountAsComments(int rows) throws IOException {
        String text = ("O".repeat(20_000 / rows) + "~").repeat(rows);

        assertThat(Texts.read(PatternReader.standard().withMaxComments(1_000), "f", text)
                        .pattern()
                        .cells()
                        .population())
                .isEqualTo(20_000);
    }

    /** A line costs memory even if it is short, so many short ones are refused as one long one is. */
    @ParameterizedTest
    @CsvSource({"1, 6000", "2000, 1"})
    void commentsAfterTheCellsCountTowardsTheLimit(int lines, int length) {
        String text = "o$~".repeat(100) + "o!~" + ("a".repeat(length) + "~").repeat(lines);

        assertThatThrownBy(() -> Texts.read(PatternReader.standard().withMaxComments(5_000), "f", text))
                .isInstanceOf(LimitException.class)
                .hasMessageEndingWith("(max-comments)");
    }

    @Test
    void longCommentsAreCountedOnce() throws IOException {
        String text = ("#C " + "a".repeat(100_000) + "~").repeat(3) + "o!";

        assertThat(Texts.read(PatternReader.standard().withMaxComments(310_000), "f", text)
                        .pattern()
                        .comments())
                .hasSize(3);
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE106", "LIFE105", "JSON", "GRID"})
    void anOutputIsRefusedOnlyIfItIsNearItsLimitOrPastIt(Format format) throws IOException {
        Random random = new Random(3);
        Cells.Builder soup = Cells.builder();
        for (int i = 0; i < 2_000; i++) {
            soup.add(1_024 + random.nextInt(64), random.nextInt(64) - 1_088);
        }
        LifePattern pattern = LifePattern.of(soup.build());
        byte[] whole = Texts.bytes(pattern, format);
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThatThrownBy(() -> Texts.writer(format)
                        .withMaxOutput(whole.length * 3L / 4)
                        .write(pattern, format, out))
                .isInstanceOf(LimitException.class);
        Texts.writer(format).withMaxOutput(3L * whole.length).write(pattern, format, out);
        assertThat(out.toByteArray()).isEqualTo(whole);
    }
}
