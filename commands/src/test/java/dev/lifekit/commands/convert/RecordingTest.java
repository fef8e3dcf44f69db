package dev.lifekit.commands.convert;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.commands.Workspace;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Population and bounds over time. */
class RecordingTest {
    /** Diehard, whose finder is not known. It has 2 cells at generation 129, and none at 130. */
    private static final String DIEHARD = "rle:6bo$2o$bo3b3o!";

    private final Workspace workspace;

    RecordingTest(@TempDir Path folder) {
        workspace = new Workspace(folder);
    }

    @Test
    void theTableHasARowForEachStopAndTheOutputIsTheLast() throws IOException {
        Workspace.Result result = workspace.pipe(
                "#CXRLE Pos=0,0 Gen=10~x=3,y=1~3o!", "evolve - -g 5 --every 2 --move 1,0 --stats @s.csv -o @last.rle");

        assertThat(result).isEqualTo(new Workspace.Result(0, "", ""));
        assertThat(workspace.read("s.csv"))
                .isEqualTo(
                        "generation,population,x,y,width,height~10,3,1,0,3,1~12,3,1,0,3,1~14,3,1,0,3,1~15,3,2,-1,1,3~");
        assertThat(workspace.read("last.rle")).isEqualTo("#CXRLE Pos=2,-1 Gen=15~x = 1, y = 3, rule = B3/S23~o$o$o!~");
    }

    @Test
    void withNoOutputOnlyTheRecordIsWritten() {
        assertThat(workspace.run("evolve " + DIEHARD + " -g 130 --stats -").out())
                .contains("~129,2,")
                .endsWith("~130,0,,,0,0~");
        assertThat(workspace.run("evolve " + DIEHARD + " -g 130 --plot @p.png").out())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "7, 8", "100000, 1001", "2^30, 1025", "1234567, 1001"})
    void thereAreAboutAThousandStops(String generations, int rows) {
        assertThat(workspace
                        .run("evolve rle:2o$2o! --stats - -g " + generations)
                        .out()
                        .split("~", -1))
                .hasSize(rows + 2);
    }

    @Test
    void aFolderStillTakesASuite() throws IOException {
        workspace.run("evolve apgcode:xp2_7 -g 2 --every 1 --stats @s.csv -o @suite/");

        assertThat(workspace.files("suite")).containsExactly("xp2_7.gen1.rle", "xp2_7.gen2.rle", "xp2_7.rle");
    }

    @Test
    void theChartIsLabelledAndLosesNoPeak() throws IOException {
        workspace.run("evolve rle:b2o$2o$bo! -g 3000 --every 1 --plot @p.svg");
        String svg = workspace.read("p.svg");
        String points = svg.split("<polyline points=\"", -1)[1].split("\"", -1)[0];
        int peak = Stream.of(points.split(" ", -1))
                .mapToInt(point -> Integer.parseInt(point.split(",", -1)[1]))
                .min()
                .orElseThrow();

        assertThat(svg).contains(">population<", ">width<", ">height<", ">generation<", ">3,000<", ">400<");
        // The R-pentomino has at most 319 cells. The axis has 400 at row 50, and 0 at row 280.
        assertThat(peak).isEqualTo(280 - Math.round(230 * 319 / 400f));
    }

    @Test
    void largeNumbersHaveExponentsAndAPngHasItsCurves() throws IOException {
        workspace.run("evolve apgcode:xq4_153 -g 1e12 --every 1e11 --plot @p.svg");
        workspace.run("evolve rle:3o! -g 0 --plot @p.png");
        BufferedImage image = ImageIO.read(workspace.folder().resolve("p.png").toFile());

        assertThat(workspace.read("p.svg")).contains(">2e11<", ">1e12<");
        assertThat(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .contains(0xFF000000, 0xFF0072B2, 0xFFD55E00);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            @a.csv --stats @a.csv             | would overwrite the input
            @a.csv --stats @b.csv -o @b.csv   | a name of its own
            @a.csv rle:o! --stats @b.csv      | expected one input
            @a.csv --plot @b.gif              | ends in .png or .svg
            @a.csv --stats @b.rle             | ends in .csv
            """)
    void nothingIsOverwrittenOrMixedUp(String request, String message) throws IOException {
        workspace.write("a.csv", "0,1,0~0,1,0~0,1,0~");

        assertThat(workspace.run("evolve -g 1 " + request).err()).contains(message);
        assertThat(workspace.files("")).containsExactly("a.csv");
        assertThat(workspace.read("a.csv")).isEqualTo("0,1,0~0,1,0~0,1,0~");
    }

    @Test
    void aPatternNeverReplacesTheRecord() throws IOException {
        assertThat(workspace
                        .run("evolve apgcode:xp2_7 -g 1 --stats @out/xp2_7.csv --to csv -o @out/")
                        .err())
                .contains("its output would overwrite");
        assertThat(workspace.read("out/xp2_7.csv")).startsWith("generation,");
        assertThat(workspace
                        .run("evolve rle:2o$2o! -g 1 --stats @s.csv --to life106")
                        .out())
                .startsWith("#Life 1.06");
    }

    @Test
    void aTimeLimitSaysHowFarTheWholeRunGot() {
        assertThat(workspace
                        .run("evolve rle:3o! -g 1e12 --every 1 --plot @p.svg --timeout 200ms")
                        .err())
                .contains("time limit")
                .doesNotContain("of 1 generations");
    }
}
