package dev.lifekit.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Cells;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.States;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFiles;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import org.apache.commons.io.FileUtils;

/** The first law: a conversion is refused, or it evolves and diffs as its source does. */
class MeaningTest {
    private static final String SPARK =
            "@RULE Spark\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n";

    private static final List<String> RULES = List.of(
            "B3/S23",
            "B3/S23",
            "B36/S23",
            "B2-a/S12",
            "B2/S34H",
            "B13/S012V",
            "MAPAAD//w",
            "B03/S23",
            "B0123478/S01234678",
            "W30",
            "345/2/4",
            "12/2/5H",
            "LifeHistory",
            "B36/S23Super",
            "LifeInvestigator",
            "WireWorld",
            "R2,C0,M1,S3..7,B4..5,NM",
            "R1,C0,S2-3,B3-4,NL",
            "R2,C0,S2-3,B0,3,NN",
            "Spark");

    private static final List<String> GRIDS =
            List.of("", "", "", ":P9,8", ":T9,8", ":T10+1,8", ":K10*,8", ":C9,8", ":S8", ":T0,8", ":P9,0");

    private static final List<Format> FORMATS = Stream.of(Format.values())
            .filter(format -> format.canRead() && format.canWrite())
            .toList();

    /** Finds the flags that a refusal gives for leaving a world out. */
    private static final Pattern FLAGS = Pattern.compile("((?:--\\w+ \\S+ )+)to leave");

    @Property(seed = "26", tries = 250, shrinking = ShrinkingMode.OFF)
    @Tag("slow")
    void aConversionIsRefusedOrKeepsTheMeaning(@ForAll long seed) throws IOException {
        LifePattern source = randomPattern(new Random(seed));
        Assume.that(source.rule().canStep()
                && source.rule().board().map(source::crop).orElse(source).equals(source));
        Path folder = Files.createTempDirectory("lifekit");
        try {
            Workspace workspace = new Workspace(folder);
            PatternFiles.write(source, folder.resolve("source.rle"));
            for (Format format : FORMATS) {
                check(workspace, source, format);
            }
        } finally {
            FileUtils.deleteDirectory(folder.toFile());
        }
    }

    private static void check(Workspace workspace, LifePattern source, Format format) throws IOException {
        String name = format + "." + format.extension();
        String convert = "convert @source.rle -o @" + name + " --to " + format + " ";
        Workspace.Result result = workspace.run(convert);
        String flags = "";
        if (result.code() != 0) {
            assertThat(workspace.folder().resolve(name)).doesNotExist();
            assertThat(result.err()).containsAnyOf("has no room for", "holds only two states");
            Matcher advice = FLAGS.matcher(result.err());
            if (!advice.find()
                    || result.err().contains("state 6")
                    || result.err().contains("rule file")) {
                return;
            }
            flags = advice.group(1).replace("'", "");
            assertThat(workspace.run(convert + flags).code())
                    .as("%s %s", source, result)
                    .isZero();
        }
        Workspace.Result evolved = workspace.run("evolve @" + name + " -g 3 -o @later.rle " + flags);
        if (format == Format.PNG && evolved.code() == 2) {
            assertThat(evolved.err()).containsAnyOf("colours stand for states", "a rule file that is left out");
            return;
        }
        String about = source + " as " + format + " " + flags;
        assertThat(evolved.code()).as("%s: %s", about, evolved).isZero();
        Cells expected = Life.evolve(source, 3).cells();
        Cells actual =
                PatternFiles.read(workspace.folder().resolve("later.rle")).cells();
        boolean keepsPlace = source.rule()
                .board()
                .filter(board -> board.width().max(board.height()).bitLength() < Integer.SIZE)
                .isPresent();
        assertThat(keepsPlace ? actual : atOrigin(actual))
                .as(about)
                .isEqualTo(keepsPlace ? expected : atOrigin(expected));
        Workspace.Result diff = workspace.run("diff @source.rle @" + name + " " + flags);
        assertThat(diff.code()).as("%s: %s", about, diff).isZero();
    }

    private static Cells atOrigin(Cells cells) {
        return cells.bounds()
                .map(box -> cells.translate(-box.minX(), -box.minY()))
                .orElse(cells);
    }

    /** Half of the patterns use only state 1, so that the formats of two states take them. */
    private static LifePattern randomPattern(Random random) {
        String name = RULES.get(random.nextInt(RULES.size())) + GRIDS.get(random.nextInt(GRIDS.size()));
        Rule rule = name.startsWith("Spark") ? Rule.parse(name, SPARK) : Rule.parse(name);
        int states = random.nextBoolean() ? 2 : rule.states().orElse(2);
        int width = 2 + random.nextInt(6);
        States cells = States.empty();
        for (int i = random.nextInt(25); i > 0; i--) {
            cells = cells.with(
                    1 + random.nextInt(states - 1),
                    Cells.empty().with(random.nextInt(width) - 3, random.nextInt(7) - 4));
        }
        return LifePattern.of(Cells.empty())
                .withRule(rule)
                .withStates(cells)
                .withGeneration(BigInteger.valueOf(random.nextInt(3)))
                .withComments(random.nextBoolean() ? List.of() : List.of("A \u201cquoted\u201d note, x = 1, y = 1"));
    }
}
