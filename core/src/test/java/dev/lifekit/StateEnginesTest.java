package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every engine against the naive oracle, under random rules of each family. */
class StateEnginesTest {
    private static void assertAgrees(StateOracle.Sample sample, String grid, Oracle.World world, Random random) {
        Rule rule = sample.on(grid);
        int generations = 1 + random.nextInt(sample.range() == 1 ? 20 : 1 + 12 / sample.range());
        long x = random.nextInt(100) - 50L;
        long y = random.nextInt(100) - 50L;
        Bounds soup = rule.board().orElse(new Bounds(x, y, x + 13, y + 11));
        int reach = generations * sample.range();
        Bounds area = rule.board()
                .orElseGet(() -> new Bounds(x - reach, y - reach, soup.maxX() + reach, soup.maxY() + reach));
        int[] cells = IntStream.range(0, soup.width().multiply(soup.height()).intValue())
                .map(any -> random.nextInt(4) == 0 ? random.nextInt(sample.states()) : random.nextInt(2))
                .toArray();
        LifePattern start = LifePattern.of(Cells.empty()).withRule(rule).withStates(StateOracle.states(cells, soup));
        States expected = StateOracle.evolve(start.states(), sample.law(), world, area, generations);
        int first = random.nextInt(generations + 1);
        for (Stepper.Engine engine : Stepper.Engine.values()) {
            try (Evolution evolution = Stepper.standard().withEngine(engine).start(start)) {
                evolution.advance(first);
                assertThat(evolution.advance(generations - first).states())
                        .as("%s on %s for %d%n%s", engine, rule, generations, sample.file())
                        .isEqualTo(expected);
            }
        }
    }

    @ParameterizedTest
    @EnumSource(RandomRules.Family.class)
    @Tag("slow")
    void randomRulesAgreeOnThePlane(RandomRules.Family family) {
        Random random = new Random(family.name().hashCode());
        for (int trial = 0; trial < (family == RandomRules.Family.LARGER_THAN_LIFE ? 40 : 6); trial++) {
            assertAgrees(new RandomRules(random).of(family), "", Oracle.PLANE, random);
        }
    }

    @ParameterizedTest
    @EnumSource(RandomRules.Family.class)
    void randomRulesAgreeOnGrids(RandomRules.Family family) {
        Random random = new Random(family.name().length());
        boolean isWide = family == RandomRules.Family.LARGER_THAN_LIFE;
        for (int trial = 0; trial < (isWide ? 18 : 6); trial++) {
            StateOracle.Sample sample = new RandomRules(random).of(family);
            // One side spans two tiles.
            int width = trial % 2 == 0 ? 65 + random.nextInt(6) : 2 * sample.range() + random.nextInt(9);
            int height = trial % 2 == 1 ? 65 + random.nextInt(6) : 2 * sample.range() + random.nextInt(9);
            boolean isKlein = trial % 3 == 2 && !isWide;
            String grid =
                    isKlein ? ":K" + width + "*," + height : (trial % 3 == 0 ? ":P" : ":T") + width + "," + height;
            assertAgrees(
                    sample,
                    grid,
                    isKlein ? Oracle.kleinBottle(width, height) : Oracle.board(width, height, trial % 3 != 0),
                    random);
        }
    }

    /** These runs are long enough for threads, sleeping tiles and HashLife's legs, and too long for the oracle. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "345/2/4",
                "345/2/4:T200,150",
                "LifeHistory",
                "LifeSuper:T140+3,130",
                "LifeSuper:P300,300",
                "R2,C3,S5-9,B7-8:T160,140",
                "R3,C0,S13-23,B14-18",
                "R2,C0,S3,5,B0-4,9,N2:P400,400"
            })
    @Tag("slow")
    void theEnginesAgreeOnLongRuns(String rule) {
        LifePattern start = LifePattern.of(Samples.cells(Samples.soup(new Random(1), -65, -65, 130, 130)))
                .withRule(Rule.parse(rule));

        assertThat(Stepper.standard()
                        .withEngine(Stepper.Engine.TILES)
                        .withThreads(2)
                        .evolve(start, 301))
                .isEqualTo(Stepper.standard()
                        .withEngine(Stepper.Engine.HASHLIFE)
                        .withMaxMemory(40 << 20)
                        .evolve(start, 301));
    }

    @ParameterizedTest
    @EnumSource(Stepper.Engine.class)
    void aBoundaryCellKillsItsNeighbours(Stepper.Engine engine) {
        LifePattern start = Samples.pattern("2o$2o!").withRule(Rule.parse("LifeHistory"));

        assertThat(Stepper.standard()
                        .withEngine(engine)
                        .evolve(start.withStates(start.states().with(6, Samples.cells("2bo!"))), 2)
                        .cells())
                .isEqualTo(Cells.empty());
    }

    @ParameterizedTest
    @EnumSource(Stepper.Engine.class)
    void aRuleThatFillsEmptySpaceRunsOnAFiniteGrid(Stepper.Engine engine) {
        String file = "@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:none\n0001\n1112\n";
        LifePattern empty = LifePattern.of(Cells.empty());
        Stepper stepper = Stepper.standard().withEngine(engine);

        assertThat(stepper.evolve(empty.withRule(Rule.parse("Fill:T70,3", file)), 5)
                        .states()
                        .populations())
                .containsExactly(Map.entry(2, BigInteger.valueOf(210)));
        assertThatThrownBy(() -> stepper.evolve(empty.withRule(Rule.parse("Fill", file)), 1))
                .hasMessageContaining("fills empty space");
    }

    @Test
    void aShipInThreeStatesTravelsAnyDistance() {
        LifePattern ship = Samples.pattern("o$o!").withRule(Rule.parse("/2/3"));
        ship = ship.withStates(ship.states().with(2, Samples.cells("bo$bo!")));

        assertThat(Life.evolve(ship, 1L << 50).states()).isEqualTo(ship.states().translate(-(1L << 50), 0));
        assertThat(Life.identify(ship)).hasToString("spaceship of period 1 that moves -1,0 (c orthogonal)");
    }

    @Test
    void aPeriodCountsStatesAndNotJustShape() {
        LifePattern loop = Samples.pattern("bo!").withRule(Rule.parse("WireWorld"));
        States cells = loop.states().with(2, Samples.cells("$o!")).with(3, Samples.cells("2bo$3bo$b2o!"));

        assertThat(Life.identify(loop.withStates(cells))).hasToString("oscillator of period 6");
    }

    @Test
    void aHistoryPatternIsWhatItsLiveCellsAre() {
        LifePattern glider = Samples.pattern(Samples.GLIDER).withRule(Rule.parse("LifeHistory"));
        LifePattern walled = glider.withStates(glider.states().with(6, Samples.cells("20$20b3o$20b3o$20b3o!")));

        assertThat(Life.identify(glider).apgcode()).contains("xq4_153");
        assertThat(Life.identify(walled).kind()).isIn(Identity.Kind.DIES, Identity.Kind.SETTLES);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            R9,C0,S,B1-360 | 100000 | 1000000   | 0  | memory limit
            B1/SSuper      | 100000 | 1000000   | 0  | memory limit
            R40,C0,S,B1-99,NG | 100000 | 500000000 | 200 | time limit
            """)
    void limitsHold(String rule, long generations, long bytes, long millis, String message) {
        Stepper stepper = Stepper.standard()
                .withEngine(Stepper.Engine.TILES)
                .withMaxMemory(bytes + 50_000)
                .withTimeout(Duration.ofMillis(millis));

        assertThatThrownBy(
                        () -> stepper.evolve(Samples.pattern(Samples.GLIDER).withRule(Rule.parse(rule)), generations))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aStateThatTheRuleLacksIsRefused() {
        LifePattern pattern = LifePattern.of(Cells.empty())
                .withRule(Rule.parse("/2/3"))
                .withStates(States.empty().with(3, Samples.cells("o!")));

        assertThatThrownBy(() -> Life.evolve(pattern, 1))
                .hasMessage("cannot step a cell in state 3: /2/3 has the states 0 to 2");
    }
}
