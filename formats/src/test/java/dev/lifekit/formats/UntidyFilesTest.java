package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;

class UntidyFilesTest {
    @ParameterizedTest
    @CsvFileSource(resources = "/untidy/expected.tsv", delimiter = '\t', numLinesToSkip = 1)
    void isReadAsLabelled(String name, String outcome, String cells) throws IOException {
        Path path = Path.of("src/test/resources/untidy", name);
        if (outcome.equals("read")) {
            PatternFile file = PatternReader.standard().read(path);
            assertThat(Texts.shape(file.pattern())).isEqualTo(cells);
            assertThat(file.warnings()).hasSize(name.equals("bounded-clips.rle") ? 1 : 0);
        } else {
            assertThatThrownBy(() -> PatternReader.standard().read(path))
                    .isInstanceOf(PatternFormatException.class)
                    .hasMessageMatching(".*" + name + ":\\d+:\\d+: expected .+, found .+");
        }
    }

    /** Every way of saving or pasting, on every format. */
    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"PNG", "SVG", "GIF"})
    void everyFormatSurvivesEveryMishap(Format format) throws IOException {
        String text = Files.readString(Path.of("src/test/resources/fixtures/glider." + format));
        ByteArrayOutputStream gzip = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(gzip)) {
            out.write(text.getBytes(UTF_8));
        }
        List<byte[]> files = new ArrayList<>(List.of(
                gzip.toByteArray(),
                text.getBytes(StandardCharsets.UTF_16),
                ("\ufeff" + text).getBytes(StandardCharsets.UTF_16LE)));
        Stream.of(
                        text,
                        text.replace("\n", "\r\n"),
                        text.replace("\n", "\r"),
                        text.replace("\n", "\r\r\n"),
                        text.strip(),
                        text + "\032",
                        "\ufeff" + text,
                        "\n\n" + text + "\n\n",
                        text.replace("\n", " \t\n"),
                        text.replaceAll("(?m)^", "\t\u00a0"),
                        text.replaceAll("(?m)^", "> > "),
                        "```life\n" + text + "```\n",
                        "[code]" + text.strip() + "[/code]",
                        format == Format.JSON ? text : "\u201c" + text.strip() + "\u201d",
                        "Code: Select all\n" + text,
                        "My first glider\n\n" + text,
                        text.replace("-", "\u2212").replace("...", "\u2026"))
                .forEach(variant -> files.add(variant.getBytes(UTF_8)));

        for (byte[] bytes : files) {
            PatternFile file = PatternReader.standard()
                    .withStrict(true)
                    .read(new ByteArrayInputStream(bytes), format == Format.CSV ? "f.csv" : "f");
            assertThat(file.format()).as(new String(bytes, UTF_8)).isEqualTo(format);
            assertThat(file.pattern().cells())
                    .as(new String(bytes, UTF_8))
                    .isEqualTo(Texts.pattern(text).cells());
        }
    }
}
