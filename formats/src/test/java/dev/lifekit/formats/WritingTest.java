package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.files.AtomicFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class WritingTest {
    private static final List<String> AWKWARD = List.of(
            "",
            " indented",
            "Name: not a name",
            "  Rule: B2/S",
            "x = 1, y = 1",
            "bo$o! <!-- -->",
            "XRLE Pos=9,9",
            "#P 1 1",
            "caf\u00e9 \u2026 \ud83d\ude00",
            "[/code]",
            "```",
            "1 2");

    @ParameterizedTest
    @MethodSource("dev.lifekit.formats.Texts#twoWayFormats")
    void writesTheFixture(Format format) throws IOException {
        LifePattern glider = PatternFiles.read(Path.of("src/test/resources/fixtures/glider.rle"));

        assertThat(Texts.write(glider, format))
                .isEqualTo(Files.readString(Path.of("src/test/resources/fixtures/glider." + format)));
    }

    @Property(seed = "20", tries = 400)
    @Tag("slow")
    void whatAFormatHoldsSurvivesARoundTrip(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        int width = 1 + random.nextInt(100);
        int height = 1 + random.nextInt(random.nextBoolean() ? 3 : 100);
        long[] places = {0, -50, Long.MIN_VALUE, Long.MAX_VALUE - 99};
        Rule rule = Rule.parse(List.of("B3/S23", "B36/S23", "B2-a/S12", "B2/S34H", "B/S", "MAPAgAAAA", "WireWorld")
                .get(random.nextInt(7)));
        Edges edges = List.of(Edges.values()).get(random.nextInt(3));
        Cells cells = edges == Edges.NONE
                ? Texts.soup(random, places[random.nextInt(4)], places[random.nextInt(4)], width, height)
                : Texts.soup(random, -(width / 2), -(height / 2), width, height);
        Supplier<String> words = () -> AWKWARD.get(random.nextInt(AWKWARD.size()));
        LifePattern pattern = LifePattern.of(cells)
                .withRule(rule.onBoard(width, height, edges))
                .withGeneration(BigInteger.TEN.pow(30).multiply(BigInteger.valueOf(random.nextInt(2))))
                .withName(words.get())
                .withAuthor(words.get())
                .withComments(List.of(words.get(), words.get() + "\r\n" + words.get()));

        ReaderFuzzer.assertRoundTrips(pattern);
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "LIFE106", "LIFE105", "MACROCELL"})
    void theCornersOfTheRangeSurvive(Format format) {
        LifePattern corners = LifePattern.of(Cells.builder()
                .add(Long.MIN_VALUE, Long.MIN_VALUE)
                .add(Long.MAX_VALUE, Long.MIN_VALUE)
                .add(Long.MAX_VALUE, Long.MAX_VALUE)
                .build());

        assertThat(Texts.pattern(Texts.write(corners, format))).isEqualTo(corners);
    }

    @Test
    void aRunAcrossTheWholeRangeSurvives() {
        LifePattern line = LifePattern.of(
                Cells.builder().addRun(0, Long.MIN_VALUE, Long.MAX_VALUE).build());

        assertThat(Texts.pattern(Texts.write(line, Format.RLE))).isEqualTo(line);
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE105", "MACROCELL"})
    void longWordsAreWrappedWithNothingLost(Format format) {
        String words = "3o$ \u00e9\ud83d\ude00 ".repeat(5_000).strip();
        String unbroken = "\ud83d\ude00".repeat(9_000);
        LifePattern pattern = Texts.pattern("o!")
                .withName(words)
                .withAuthor("b".repeat(9_000))
                .withComments(List.of(unbroken));

        String text = Texts.write(pattern, format);
        LifePattern back = Texts.pattern(text);

        assertThat(text.lines()).allMatch(line -> line.getBytes(UTF_8).length < 10_000);
        assertThat(back.cells()).isEqualTo(pattern.cells());
        assertThat(back.author()).isEqualTo(pattern.author());
        assertThat(back.name() + " " + String.join(" ", back.comments())).startsWith(words + " \ud83d\ude00");
        assertThat(String.join("", back.comments())).endsWith(unbroken);
    }

    @Test
    void rleLinesAreShortAndSplitNoRun() {
        String rle = Texts.write(LifePattern.of(Texts.soup(new Random(1), 0, 0, 300, 300)), Format.RLE);

        assertThat(rle.lines().skip(1)).allMatch(line -> line.length() <= 70 && line.matches(".*[bo$!]"));
    }

    @Test
    void aLineOfRleIsFilledToItsSeventiethCharacter() {
        String full = "ob".repeat(33) + "o10b";
        String nearlyFull = "ob".repeat(34);

        assertThat(Texts.write(Texts.pattern(full + nearlyFull + "10o!"), Format.RLE))
                .endsWith("\n" + full + "\n" + nearlyFull + "\n10o!\n");
    }

    @Test
    void life105IsCutIntoBlocksOfEightyCellsASide() {
        LifePattern pattern = Texts.pattern("o78b2o79$o$o!");

        assertThat(Texts.write(pattern, Format.LIFE105))
                .isEqualTo("#Life 1.05\n#N\n#P 0 0\n*" + ".".repeat(78) + "*\n" + ".\n".repeat(78)
                        + "*\n#P 80 0\n*\n#P 0 80\n*\n");
    }

    @Test
    void macrocellSpellsOutEachDistinctSquareOnce() {
        String squares = "*$~4 1 0 0 0~4 1 1 0 0~4 1 0 1 0~5 2 3 4 2~";

        assertThat(Texts.write(
                        Texts.pattern("[M2]~*$~*$~4 1 0 0 0~4 1 2 0 0~4 2 0 1 0~4 2 0 0 0~5 3 4 5 6"),
                        Format.MACROCELL))
                .isEqualTo(("[M2] (lifekit)~#R B3/S23~" + squares).replace('~', '\n'));
    }

    @Test
    void equalSquaresFromDifferentFilesAreWrittenOnce() {
        Cells west = Texts.pattern("[M2]~*$~4 1 0 0 0~5 2 0 0 0").cells();
        Cells east = Texts.pattern("[M2]~*$~4 1 0 0 0~5 0 2 0 0").cells();

        assertThat(Texts.write(LifePattern.of(west.union(east)), Format.MACROCELL))
                .endsWith("B3/S23\n*$\n4 1 0 0 0\n5 2 2 0 0\n");
    }

    @Test
    void theEmptyPatternIsWrittenAsGollyWritesIt() {
        assertThat(Texts.write(LifePattern.of(Cells.empty()), Format.RLE))
                .isEqualTo("x = 0, y = 0, rule = B3/S23\n!\n");
        assertThat(Texts.write(Texts.pattern("[]"), Format.JSON)).isEqualTo("[]\n");
    }

    static String solidMacrocell(int level) {
        return "[M2]~" + "********$".repeat(8)
                + IntStream.rangeClosed(4, level)
                        .mapToObj(each -> "~" + each + (" " + (each - 3)).repeat(4))
                        .collect(Collectors.joining());
    }

    @Test
    void macrocellHoldsWhatNoOtherFormatCan() {
        LifePattern solid = Texts.pattern(solidMacrocell(40));
        LifePattern moved = solid.withCells(solid.cells().translate(12_345, -777));
        ByteArrayOutputStream out = new ByteArrayOutputStream();

        assertThat(solid.cells().population()).isEqualTo(BigInteger.TWO.pow(80));
        assertThat(Texts.pattern(Texts.write(moved, Format.MACROCELL))).isEqualTo(moved);
        for (Format format :
                List.of(Format.RLE, Format.LIFE106, Format.LIFE105, Format.PLAINTEXT, Format.JSON, Format.GRID)) {
            assertThatThrownBy(() -> Texts.writer(format).write(solid, format, out))
                    .isInstanceOf(LimitException.class)
                    .hasMessageEndingWith("(max-output); it would fit as macrocell");
        }
        assertThat(out.size()).isZero();
    }

    @Test
    void aFailedWriteLeavesTheOldFile(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("a.cells"), "old");

        assertThatThrownBy(() -> PatternFiles.write(Texts.pattern("o1000000000000bo!"), file))
                .hasMessageEndingWith("it would fit as rle or macrocell");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageEndingWith("a.cells: cannot write: no space left on device");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.cells");
    }

    @Test
    void aNameEndingInGzIsCompressed(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("a.LIF.gz");

        assertThat(PatternFiles.write(Texts.pattern("#N a~o!"), file)).containsExactly("name");
        try (InputStream in = new GZIPInputStream(Files.newInputStream(file))) {
            assertThat(in).hasContent("#Life 1.06\n0 0\n");
        }
    }
}
