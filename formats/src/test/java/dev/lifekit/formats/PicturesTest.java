package dev.lifekit.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.Match;
import dev.lifekit.States;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.picture.DifferencePicture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

class PicturesTest {
    private static final int BLACK = 0xFF000000;
    private static final int WHITE = 0xFFFFFFFF;

    private static BufferedImage image(LifePattern pattern, Format format, int cellSize) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        (cellSize == 0 ? PatternWriter.standard() : PatternWriter.standard().withCellSize(cellSize))
                .write(pattern, format, out);
        return ImageIO.read(new ByteArrayInputStream(out.toByteArray()));
    }

    @ParameterizedTest
    @CsvSource({"PNG, 1, 4", "PNG, 5, 5", "PNG, 10, 10", "GIF, 8, 8"})
    void pixelsAreTheCells(Format format, int size, int margin) throws IOException {
        Cells cells = Texts.soup(new Random(size), -20, -7, 45, 23)
                .union(Cells.builder().add(-20, -7).build());
        BufferedImage image = image(LifePattern.of(cells), format, size);

        for (int i = 0; i < 45 * 23; i++) {
            assertThat(image.getRGB(margin + i % 45 * size + size / 2, margin + i / 45 * size + size / 2))
                    .isEqualTo(cells.contains(i % 45 - 20, i / 45 - 7) ? BLACK : WHITE);
        }
        assertThat(image.getRGB(margin, margin)).isEqualTo(size < 6 ? BLACK : 0xFFD9D9D9);
    }

    @Test
    void aBoardHasAnEdgeAndThePlaneNone() throws IOException {
        assertThat(image(Texts.pattern("000~010"), Format.PNG, 10).getRGB(9, 15))
                .isEqualTo(0xFF5B8DB8);
        assertThat(image(Texts.pattern("bo$o!"), Format.PNG, 10).getRGB(9, 15)).isEqualTo(WHITE);
    }

    @Test
    void aLoneGliderShowsBesideATrillionCells() throws IOException {
        Cells solid = Texts.pattern(WritingTest.solidMacrocell(20)).cells();
        BufferedImage image = image(
                LifePattern.of(solid.union(Texts.pattern(Texts.GLIDER).cells().translate(3_000_000, 2_000_000))),
                Format.PNG,
                0);

        assertThat(image.getWidth()).isBetween(600, 1400);
        assertThat(image.getRGB(20, 20)).isEqualTo(BLACK);
        assertThat(image.getRGB(image.getWidth() - 9, image.getHeight() - 9)).isEqualTo(BLACK);
        assertThat(image.getRGB(image.getWidth() - 30, image.getHeight() - 30)).isEqualTo(WHITE);
        assertThatThrownBy(() -> image(LifePattern.of(solid), Format.PNG, 1)).isInstanceOf(LimitException.class);
    }

    @Test
    void anSvgHasTheCellsAndKeepsWordsAsText() throws Exception {
        LifePattern pattern =
                Texts.pattern("o$bo!").withName("</title><script>&").withComments(List.of("--> ]]> \u0007"));
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Texts.bytes(pattern, Format.SVG)));

        assertThat(svg.getElementsByTagName("title").item(0).getTextContent()).isEqualTo(pattern.name());
        assertThat(svg.getElementsByTagName("desc").item(0).getTextContent()).isEqualTo("--> ]]> \\u0007");
        assertThat(((Element) svg.getElementsByTagName("path").item(3)).getAttribute("d"))
                .isEqualTo("M25 25h23v23h-23zM49 49h23v23h-23z");
    }

    @Test
    void missingAndExtraCellsDifferInShape(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("diff.png");
        DifferencePicture.write(
                Difference.between(
                        States.of(Texts.pattern("2o!").cells()),
                        States.of(Texts.pattern("obo!").cells()),
                        Match.EXACT),
                file);
        BufferedImage image = ImageIO.read(file.toFile());

        assertThat(IntStream.range(0, 3).mapToObj(x -> image.getRGB(18 + 12 * x, 18) != WHITE))
                .as("centres")
                .containsExactly(true, false, true);
        assertThat(IntStream.range(0, 3).mapToObj(x -> image.getRGB(18 + 12 * x, 13) != WHITE))
                .as("middles of the tops")
                .containsExactly(true, true, false);
    }

    /** Unless it is told to allow huge files, libxml2 refuses an attribute or a text node of 10 MB. */
    @Test
    @Tag("outside")
    void aHugeSvgComesInSmallPiecesAndLosesNothing(@TempDir Path folder) throws Exception {
        Cells.Builder cells = Cells.builder();
        IntStream.range(0, 700).forEach(y -> cells.addRun(y, 0, 1298));
        String words = "a\ud83d\ude00<".repeat(1_800_000);
        LifePattern pattern = LifePattern.of(cells.build()).withName(words).withComments(List.of(words));
        Path file = Files.write(folder.resolve("huge.svg"), Texts.bytes(pattern, Format.SVG));
        // Newer JDKs count each &lt; towards these limits, which they set at 100,000.
        DocumentBuilderFactory parsers = DocumentBuilderFactory.newInstance();
        parsers.setAttribute("jdk.xml.maxGeneralEntitySizeLimit", "0");
        parsers.setAttribute("jdk.xml.totalEntitySizeLimit", "0");
        Document svg = parsers.newDocumentBuilder().parse(file.toFile());

        NodeList paths = svg.getElementsByTagName("path");
        long squares = 0;
        for (int i = 0; i < paths.getLength(); i++) {
            Element path = (Element) paths.item(i);
            assertThat(path.getAttribute("d").length()).isLessThan(1_000_000);
            if (path.getAttribute("fill").equals("#000000")) {
                squares += path.getAttribute("d").chars().filter(c -> c == 'z').count();
            }
        }
        assertThat(squares).isEqualTo(700 * 1299);
        for (String tag : List.of("title", "desc")) {
            Node element = svg.getElementsByTagName(tag).item(0);
            assertThat(element.getTextContent().equals(words)).as(tag).isTrue();
            assertThat(element.getFirstChild().getTextContent().length()).isLessThan(1_000_000);
        }

        assumeTrue(Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(place -> new File(place, "xmllint").canExecute()));
        for (String mode : List.of("--nonet", "--memory", "--stream")) {
            Process xmllint = new ProcessBuilder("xmllint", mode, "--noout", file.toString())
                    .redirectErrorStream(true)
                    .start();
            assertThat(xmllint.getInputStream()).as(mode).isEmpty();
            assertThat(xmllint.waitFor()).as(mode).isZero();
        }
    }
}
