package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Cells;
import dev.lifekit.Edges;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.picture.DifferencePicture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngReadingTest {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 24})
    void aDrawingGivesItsCellsAndItsBoardBack(int cellSize) throws IOException {
        Random random = new Random(cellSize);
        for (int i = 0; i < 20; i++) {
            int width = 1 + random.nextInt(9);
            int height = 1 + random.nextInt(9);
            LifePattern pattern = LifePattern.of(Texts.soup(random, -(width / 2), -(height / 2), width, height))
                    .withRule(Rule.LIFE.onBoard(width, height, i % 2 == 0 ? Edges.DEAD : Edges.NONE));

            PatternFile file = read(drawn(pattern, cellSize));

            assertThat(file.warnings()).isEmpty();
            assertThat(file.pattern().rule()).isEqualTo(pattern.rule());
            assertThat(Texts.shape(file.pattern())).isEqualTo(Texts.shape(pattern));
            if (i % 2 == 0) {
                assertThat(file.pattern().cells()).isEqualTo(pattern.cells());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5, 6})
    void withoutItsNoteADrawingIsReadIfOneScaleFits(int cellSize) throws IOException {
        assertThat(Texts.shape(read(png(image(drawn(Texts.pattern(Texts.GLIDER), cellSize))))
                        .pattern()))
                .isEqualTo(Texts.GLIDER);
    }

    @Test
    void withoutItsNoteADrawingIsRefusedIfTwoScalesFit() {
        assertThatThrownBy(() -> read(png(image(drawn(Texts.pattern(Texts.GLIDER), 4)))))
                .hasMessageContaining("fits two");
    }

    @Test
    void theNoteTellsASquareOfSmallCellsFromOneLargeCell() throws IOException {
        assertThat(Texts.shape(read(drawn(Texts.pattern("4o$4o$4o$4o!"), 1)).pattern()))
                .isEqualTo("4o$4o$4o$4o!");
    }

    @Test
    void aScaledDownDrawingNeverPassesForCells() throws IOException {
        byte[] file = Texts.bytes(Texts.pattern("o5000bo!"), Format.PNG);

        assertThatThrownBy(() -> read(file)).hasMessageContaining("scaled down");
        assertThatThrownBy(() -> read(png(image(file)))).hasMessageContaining("shows its scale");
    }

    @Test
    void aTubeComesBackAsOne() throws IOException {
        LifePattern tube = Texts.pattern(Texts.GLIDER).withRule(Rule.parse("B3/S23:T0,8"));

        assertThat(read(drawn(tube, 8)).pattern().rule()).isEqualTo(tube.rule());
    }

    @Test
    void aDifferenceAndARetouchedDrawingAreRefused(@TempDir Path folder) throws IOException {
        Path difference = folder.resolve("diff.png");
        Cells one = Cells.builder().add(0, 0).build();
        DifferencePicture.write(
                Difference.between(States.of(one), States.of(Cells.builder().build()), Match.EXACT), difference);
        BufferedImage retouched = image(drawn(Texts.pattern(Texts.GLIDER), 10));
        retouched.setRGB(15, 15, BLACK);

        assertThatThrownBy(() -> read(Files.readAllBytes(difference))).hasMessageContaining("difference");
        assertThatThrownBy(() -> read(png(retouched))).hasMessageContaining("drawn on");
    }

    @ParameterizedTest
    @CsvSource({"ff000000, ffffffff", "ff000080, ffffff00", "ffffffff, 00000000"})
    void theDarkerOfTwoColoursIsAlive(String live, String dead) throws IOException {
        PatternFile file = read(
                pixels(Integer.parseUnsignedInt(live, 16), Integer.parseUnsignedInt(dead, 16), ".O..", "..O.", "OOO."));

        assertThat(file.format()).isEqualTo(Format.PNG);
        assertThat(file.pattern().rule()).hasToString("B3/S23:P4,3");
        assertThat(Texts.shape(file.pattern())).isEqualTo(Texts.GLIDER);
    }

    @ParameterizedTest
    @CsvSource({
        "OOOOO O...O OOOOO, ffffffff, 12",
        "OOOOOO OOOOOO ...... ......, ffffffff, 12",
        ".O.. ..O. OOO., ff101010, 5"
    })
    void aPictureThatMayMeanOtherCellsIsRefusedUntilItsColoursAreNamed(String rows, String dead, int population)
            throws IOException {
        byte[] picture = pixels(BLACK, Integer.parseUnsignedInt(dead, 16), rows.split(" ", -1));

        assertThatThrownBy(() -> read(picture)).hasMessageContaining("--cells 01");
        assertThat(Texts.read(PatternReader.standard().withCells("01"), picture)
                        .pattern()
                        .cells()
                        .population())
                .isEqualTo(population);
    }

    @ParameterizedTest
    @CsvSource({"3, a third colour at pixel 2", "100, a photograph"})
    void moreColoursAreRefused(int colours, String cause) {
        BufferedImage image = new BufferedImage(colours, 1, BufferedImage.TYPE_INT_RGB);
        for (int x = 0; x < colours; x++) {
            image.setRGB(x, 0, x);
        }

        assertThatThrownBy(() -> read(png(image))).hasMessageContaining(cause);
    }

    /** The file holds one pixel, so decoding it would fail in another way. */
    @Test
    void aHugePictureIsRefusedFromItsHeader() throws IOException {
        byte[] file = pixels(BLACK, WHITE, "O");
        ByteBuffer.wrap(file).putInt(16, 5000).putInt(20, 4000);
        CRC32 crc = new CRC32();
        crc.update(file, 12, 17);
        ByteBuffer.wrap(file).putInt(29, (int) crc.getValue());

        assertThatThrownBy(() -> read(file)).isInstanceOf(LimitException.class).hasMessageContaining("5000 x 4000");
    }

    @Test
    void everyCutAndEveryChangedByteIsRefused() throws IOException {
        byte[] file = pixels(BLACK, WHITE, ".O.", "..O", "OOO");
        for (int at = 4; at < file.length; at++) {
            byte[] cut = Arrays.copyOf(file, at);
            byte[] changed = file.clone();
            changed[at] ^= 1;

            assertThatThrownBy(() -> read(cut)).hasMessageStartingWith("f:1:1: expected a whole PNG");
            assertThatThrownBy(() -> read(changed)).hasMessageStartingWith("f:1:1: expected a whole PNG");
        }
    }

    private static PatternFile read(byte[] file) {
        return Texts.read(PatternReader.standard(), file);
    }

    private static byte[] drawn(LifePattern pattern, int cellSize) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternWriter.standard().withCellSize(cellSize).write(pattern, Format.PNG, out);
        return out.toByteArray();
    }

    private static byte[] pixels(int live, int dead, String... rows) throws IOException {
        BufferedImage image = new BufferedImage(rows[0].length(), rows.length, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                image.setRGB(x, y, rows[y].charAt(x) == 'O' ? live : dead);
            }
        }
        return png(image);
    }

    private static BufferedImage image(byte[] file) throws IOException {
        return ImageIO.read(new ByteArrayInputStream(file));
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }
}
