package dev.lifekit.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.lifekit.Bounds;
import dev.lifekit.Cells;
import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.internal.batch.Progress;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.rule.RuleFile;
import dev.lifekit.internal.rule.RuleParser;
import dev.lifekit.internal.testing.conform.Exam;
import dev.lifekit.internal.testing.files.ReadingExam;
import dev.lifekit.internal.testing.program.Dialect;
import dev.lifekit.internal.testing.program.ProcessUnderTest;
import dev.lifekit.internal.testing.program.ProgramUnderTest;
import dev.lifekit.testing.LifeAssertions;
import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Golly's batch tool as the reference for rules, grids and files. */
@Tag("outside")
class BgollyTest {
    private static final boolean INSTALLED = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(folder -> new File(folder, "bgolly").canExecute());

    @TempDir
    Path folder;

    @BeforeEach
    void needsBgolly() {
        assumeTrue(INSTALLED || System.getenv("LIFEKIT_REQUIRE_TOOLS") != null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rle", "plaintext", "life106"})
    void gollyReadsEveryCaseForReadersAsWeDo(String format) throws IOException {
        Exam exam = new ReadingExam(
                (WritableFormat) FileFormats.named(format).orElseThrow(),
                ReadingExam.Level.COMMON,
                Dialect.of(FileFormats.MACROCELL),
                any -> true);
        List<String> command = List.of("bgolly", "-q", "-q", "-a", "HashLife", "-m", "0", "-o", "{output}", "{input}");

        try (ProgramUnderTest golly = ProcessUnderTest.opener(command, folder).open(Duration.ofMinutes(1))) {
            assertThat(exam.judge(golly, Progress.NONE).explanation()).isEmpty();
        }
    }

    private LifePattern bgolly(Path input, String algorithm, long generation) throws IOException, InterruptedException {
        Path output = folder.resolve(algorithm.matches("HashLife|Generations|RuleLoader") ? "out.mc" : "out.rle");
        Process process = new ProcessBuilder(
                        "bgolly",
                        "-q",
                        "-q",
                        "-a",
                        algorithm,
                        "-s",
                        folder + "/",
                        "-m",
                        Long.toString(generation),
                        "-o",
                        output.toString(),
                        input.toString())
                .redirectErrorStream(true)
                .start();
        String log = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(log).isZero();
        return PatternFiles.read(output);
    }

    /** Only Golly's HashLife keeps the position, and it refuses a rule that strobes. */
    private void assertAgrees(String spelling, Random random) throws IOException, InterruptedException {
        Rule rule = Rule.parse(spelling);
        Cells soup = Texts.soup(random, -60, -50, 120, 100);
        LifePattern start = LifePattern.of(rule.board().map(soup::crop).orElse(soup))
                .withGeneration(BigInteger.valueOf(random.nextInt(2)));
        Path input = Files.writeString(
                folder.resolve("in.rle"),
                Texts.write(start.withGeneration(BigInteger.TWO), Format.RLE)
                        .replace("Gen=2", "Gen=" + start.generation())
                        .replace("B3/S23", spelling));
        boolean strobes =
                RuleParser.parse(rule.onPlane().toString()).orElseThrow().strobes();
        int generations = 1 + random.nextInt(150);
        LifePattern expected = bgolly(
                input, strobes ? "QuickLife" : "HashLife", start.generation().longValue() + generations);

        assertThat(expected.rule()).isEqualTo(rule);
        for (Stepper.Engine engine : Stepper.Engine.values()) {
            LifePattern actual = Stepper.standard().withEngine(engine).evolve(PatternFiles.read(input), generations);
            assertThatCode(() -> LifeAssertions.assertSamePattern(
                            expected, actual, strobes ? Match.TRANSLATION : Match.EXACT))
                    .as("%s on %s for %d", engine, spelling, generations)
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "B3/S23",
                "B36/S23",
                "B3678/S34678",
                "B2-a/S12",
                "B245/S3H",
                "B13/S012V",
                "B03/S23",
                "B0123478/S01234678",
                "B0124-k/S1c25",
                "B024/S36H",
                "B01/S4V",
                "B02/S1V"
            })
    void agreesOnEveryGrid(String rule) throws IOException, InterruptedException {
        Random random = new Random(rule.hashCode());
        for (String grid : List.of(
                "",
                ":P97,64",
                ":P0,30",
                ":T100,70",
                ":T5,3",
                ":T50,0",
                ":T0,9",
                ":T70+13,66",
                ":T49,31-4",
                ":K50*,67",
                ":K49,20*",
                ":K50*+1,21",
                ":K21,66*+1",
                ":C53,70",
                ":S65",
                ":S3",
                ":C1,4")) {
            assertAgrees(rule + grid, random);
        }
    }

    @Test
    void agreesOnEveryIsotropicLetter() throws IOException, InterruptedException {
        Random random = new Random(30);
        List<String> letters = List.of("", "ce", "aceikn", "aceijknqry", "aceijknqrtwyz", "aceijknqry", "aceikn", "ce");
        for (int trial = 0; trial < 12; trial++) {
            StringBuilder rule = new StringBuilder();
            for (int half = 0; half < 2; half++) {
                rule.append(half == 0 ? "B" : "/S");
                for (int count = 1; count < 8; count++) {
                    String some = letters.get(count)
                            .chars()
                            .filter(any -> random.nextBoolean())
                            .mapToObj(Character::toString)
                            .collect(Collectors.joining());
                    rule.append(some.isEmpty() ? "" : count + some);
                }
            }
            assertAgrees(rule.toString(), random);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 16, 64})
    void agreesOnMapRulesWhichNoMirrorPreserves(int bytes) throws IOException, InterruptedException {
        Random random = new Random(bytes);
        for (String grid : List.of("", "", "", ":T60+7,70", ":K50*,40", ":K31,40*+1", ":C20,30", ":S50", ":P50,50")) {
            byte[] map = new byte[bytes];
            random.nextBytes(map);
            assertAgrees("MAP" + Base64.getEncoder().withoutPadding().encodeToString(map) + grid, random);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE105", "LIFE106", "MACROCELL"})
    void readsWhatLifekitWrites(Format format) throws IOException, InterruptedException {
        Random random = new Random(31);
        for (String rule : List.of("B3/S23", "B36/S23")) {
            Cells cells = Texts.soup(random, -100, -33, 190, 90).union(Texts.soup(random, 7, 200, 5, 5));
            LifePattern pattern = LifePattern.of(cells)
                    .withRule(Rule.parse(rule))
                    .withName("Soup 12 34")
                    .withComments(List.of("1 2", "bo$o!"));
            Path file = folder.resolve("soup." + format.extension());
            PatternWriter.standard().write(pattern, format, file);

            LifeAssertions.assertSamePattern(
                    LifePattern.of(cells),
                    LifePattern.of(bgolly(file, "HashLife", 0).cells()),
                    format == Format.PLAINTEXT ? Match.TRANSLATION : Match.EXACT);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"RLE", "PLAINTEXT", "LIFE105", "MACROCELL"})
    void aLongCommentStaysACommentForGolly(Format format) throws IOException, InterruptedException {
        LifePattern glider = Texts.pattern(Texts.GLIDER);
        Path file = folder.resolve("long." + format.extension());
        PatternWriter.standard().write(glider.withComments(List.of("o*O".repeat(15_000))), format, file);

        LifeAssertions.assertSamePattern(glider, bgolly(file, "HashLife", 0), Match.TRANSLATION);
    }

    /** Golly must give the rule the same name and also step it alike, since for some spellings the two disagree. */
    @Test
    void anUntidyRuleIsReadAsGollyReadsItOrNotAtAll() throws IOException, InterruptedException {
        Random random = new Random(32);
        LifePattern soup = LifePattern.of(Texts.soup(new Random(1), 0, 0, 90, 90));
        String rle = Texts.write(soup, Format.RLE);
        int compared = 0;
        for (int trial = 0; trial < 600; trial++) {
            String spelling = untidyRule(random);
            Rule rule;
            try {
                rule = Rule.parse(spelling);
            } catch (IllegalArgumentException refused) {
                continue;
            }
            if (rule.canStep()) {
                Path input = Files.writeString(folder.resolve("in.rle"), rle.replace("B3/S23", spelling));
                LifePattern expected = bgolly(input, "QuickLife", 1);

                assertThat(rule).as(spelling).isEqualTo(expected.rule());
                assertThat(Texts.shape(Stepper.standard().evolve(soup.withRule(rule), 1)))
                        .as(spelling)
                        .isEqualTo(Texts.shape(expected));
                compared++;
            }
        }
        assertThat(compared).isGreaterThan(100);
    }

    private static String untidyRule(Random random) {
        String layout =
                pick(random, "B%s/S%s B%s/S%s S%s/B%s %s/%s b%ss%s s%sb%s B%s/%s %s/B%s S%s/%s %sB%s %sS%s %sB/%sS");
        boolean lettered = random.nextInt(4) > 0;
        return layout.formatted(untidyConditions(random, lettered), untidyConditions(random, lettered))
                + (lettered ? "" : pick(random, " H V h"));
    }

    private static String untidyConditions(Random random, boolean lettered) {
        StringBuilder conditions = new StringBuilder();
        for (int count = random.nextInt(4); count > 0; count--) {
            conditions.append(pick(random, "1 2 2 2 3 3 4 6 8"));
            conditions.append(lettered ? pick(random, "  - a c e C ce aa ece -a -c -ce -cc -aceikn a-c --a q") : "");
        }
        return conditions.toString();
    }

    /** One of the words between single spaces, which may be empty. */
    private static String pick(Random random, String words) {
        String[] choices = words.split(" ", -1);
        return choices[random.nextInt(choices.length)];
    }

    /** Golly reads each file that lifekit writes, and steps it to the same states. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gen-many-states | Generations      | rle | ''
            gen-many-states | Generations      | mc  | :K40*,37
            gen-isotropic   | Generations      | mc  | :S41
            rule-clans      | RuleLoader       | mc  | :C40,37
            rule-clans      | RuleLoader       | rle | :S39
            rule-triskel    | RuleLoader       | rle | :T40+3,37
            rule-skew       | RuleLoader       | mc  | :K38,40*+1
            embedded        | RuleLoader       | rle | ''
            ltl-neumann     | Larger than Life | rle | :P40,37
            ltl-moore       | Larger than Life | rle | :T40,37
            wolfram         | HashLife         | mc  | ''
            """)
    void readsAndStepsMultiStateFiles(String name, String algorithm, String extension, String grid)
            throws IOException, InterruptedException {
        LifePattern soup = PatternFiles.read(Path.of("src/test/resources/states", name + ".rle"));
        Bounds box = soup.states().bounds().orElseThrow();
        LifePattern start = soup.withRule(soup.rule().onGridOf(Rule.parse("Life" + grid)))
                .withStates(soup.states().translate(-18 - box.minX(), -18 - box.minY()));
        if (Rules.of(start.rule()) instanceof RuleFile file) {
            Files.write(folder.resolve(file + ".rule"), file.lines());
        }
        Path input = folder.resolve("in." + extension);
        PatternFiles.write(start, input);

        LifeAssertions.assertSamePattern(
                bgolly(input, algorithm, 60),
                Life.evolve(start, 60),
                algorithm.startsWith("Larger") ? Match.TRANSLATION : Match.EXACT);
    }
}
