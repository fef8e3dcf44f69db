package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a picture shows, how large it is, and how an animation runs. */
class FramingTest {
    private record Frame(List<Integer> pixels, int hundredths) {}

    private final Workspace workspace;

    FramingTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    private BufferedImage draw(String request) throws IOException {
        assertThat(workspace.run(request + " -o @out.png").err()).isEmpty();
        return ImageIO.read(workspace.folder().resolve("out.png").toFile());
    }

    private List<Frame> frames() throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(
                workspace.folder().resolve("out.gif").toFile())) {
            reader.setInput(in);
            List<Frame> frames = new ArrayList<>();
            for (int i = 0; i < reader.getNumImages(true); i++) {
                BufferedImage image = reader.read(i);
                IIOMetadataNode root =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                IIOMetadataNode control = (IIOMetadataNode)
                        root.getElementsByTagName("GraphicControlExtension").item(0);
                frames.add(new Frame(
                        IntStream.of(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                                .boxed()
                                .toList(),
                        Integer.parseInt(control.getAttribute("delayTime"))));
            }
            return frames;
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--cell-size 1", "--cell-size 4", "--fit 16", "--fit 37", "--fit 500"})
    void aViewShowsItsCellsAndReadsBack(String scale) throws IOException {
        draw("convert rle:bo$2bo$3o5$9bo! --view -1,1,5,3 " + scale);

        assertThat(workspace.run("convert @out.png --to grid --edges dead").out())
                .isEqualTo("00010~01110~00000~");
    }

    @ParameterizedTest
    @CsvSource({"rle:o!, 16", "rle:3o!, 333", "rle:o100$o!, 100", "soup:300x40, 640", "rle:o999999999999bo!, 201"})
    void theLongerSideIsJustWhatWasAskedFor(String input, int pixels) throws IOException {
        BufferedImage image = draw("convert " + input + " --fit " + pixels);

        assertThat(Math.max(image.getWidth(), image.getHeight())).isEqualTo(pixels);
    }

    @Test
    void onlyTheEdgesInViewAreDrawn() {
        Function<String, Integer> edges = view -> workspace
                        .run("convert rle:o! --rule B3/S23:P8,8 --to svg --view " + view)
                        .out()
                        .replace('~', '\n')
                        .lines()
                        .filter(line -> line.contains("#5b8db8"))
                        .findFirst()
                        .orElseThrow()
                        .split("z", -1)
                        .length
                - 1;

        assertThat(Stream.of("-9,-9,20,20", "0,0,9,9", "-1,-1,2,2", "50,50,2,2").map(edges))
                .containsExactly(4, 2, 0, 0);
    }

    @Test
    void theRateIsKeptOnAverage() throws IOException {
        workspace.run("evolve rle:3o! -g 2 --fps 30 -o @out.gif");
        assertThat(frames()).extracting(Frame::hundredths).containsExactly(3, 4, 3);
        workspace.run("evolve rle:3o! -g 1 --every 1 -o @out.gif");
        assertThat(frames()).extracting(Frame::hundredths).containsExactly(8, 8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            apgcode:xq4_153 -g 8                        | 8  | 4
            apgcode:xq4_6frc -g 13 --rotate 90          | 12 | 4
            apgcode:xq4_153 -g 30 --every 6             | 6  | 2
            apgcode:xq4_153 -g 40 --rule B3/S23:T7,9    | 40 | 4
            rle:3o! -g 4                                | 4  | 2
            """)
    void aFollowedPatternComesBackToItsFirstPicture(String request, int pictures, int inAPeriod) throws IOException {
        assertThat(workspace.run("evolve " + request + " --follow -o @out.gif").err())
                .isEmpty();
        List<Frame> frames = frames();

        assertThat(frames).hasSize(pictures);
        assertThat(frames.get(1).pixels).isNotEqualTo(frames.get(0).pixels);
        for (int i = inAPeriod; i < pictures; i++) {
            assertThat(frames.get(i).pixels.equals(frames.get(i - inAPeriod).pixels))
                    .as("picture %d", i)
                    .isTrue();
        }
    }

    @Test
    void aShortAnimationIsMadeUpToOnePeriodAndAnyOtherIsSaidToJump() throws IOException {
        workspace.run("evolve apgcode:xq4_153 -g 1 --follow -o @out.gif");

        assertThat(frames()).hasSize(4);
        assertThat(workspace
                        .run("evolve rle:b2o$2o$bo! -g 9 --follow -o @out.gif")
                        .err())
                .contains("will jump");
        assertThat(frames()).hasSize(10);
        assertThat(workspace
                        .run("evolve apgcode:xq4_153 --rule LifeHistory -g 8 --follow -o @out.gif")
                        .err())
                .contains("will jump");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --view 0,0,1,1                     | --view is for pictures
            --fit 99 -o @a.rle                 | --fit is for pictures
            --fit 99 --cell-size 2 -o @a.png   | found both
            --fit 15 -o @a.png                 | expected 16 to 8000 pixels
            --fps 51 -o @a.gif                 | expected 0.1 to 50
            --follow --to png -o @a/           | --follow is for an animation
            --follow -o @a.png                 | --follow is for an animation
            """)
    void aFlagThatCouldHaveNoEffectIsRefused(String flags, String message) {
        assertThat(workspace.run("evolve rle:o! -g 1 " + flags).err()).contains(message);
    }
}
