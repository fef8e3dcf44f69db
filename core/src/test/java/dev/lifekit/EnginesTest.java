package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.Oracle.Cell;
import dev.lifekit.Stepper.Engine;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnginesTest {
    private static void assertAllEnginesGive(Set<Cell> expected, LifePattern start, int generations, Random random) {
        for (Engine engine : Engine.values()) {
            Stepper stepper = Stepper.standard().withEngine(engine).withThreads(1 + random.nextInt(4));
            try (Evolution evolution = stepper.start(start)) {
                int first = random.nextInt(generations + 1);
                evolution.advance(first);
                assertThat(Samples.set(evolution.advance(generations - first).cells()))
                        .as("%s on %s", engine, start)
                        .isEqualTo(expected);
            }
        }
    }

    private static String someOf(String digits, Random random) {
        return digits.chars()
                .filter(digit -> random.nextInt(3) == 0)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    @Property(seed = "5", tries = 60)
    void agreeWithTheOracleOnThePlane(@ForAll long seed) {
        Random random = new Random(seed);
        long[] places = {0, -37, 45, -1_000_000_000_000L, Long.MIN_VALUE + 300, Long.MAX_VALUE - 300};
        Set<Cell> soup = Samples.soup(
                random, places[random.nextInt(6)], places[random.nextInt(6)], random.nextInt(70), random.nextInt(70));
        soup.addAll(Samples.soup(random, places[random.nextInt(6)], places[random.nextInt(6)], 12, 12));
        int generations = random.nextInt(90);

        assertAllEnginesGive(
                Oracle.evolve(soup, Oracle.CONWAY, Oracle.PLANE, generations),
                LifePattern.of(Samples.cells(soup)),
                generations,
                random);
    }

    @Property(seed = "6", tries = 60)
    void agreeWithTheOracleUnderAnyCountingRule(@ForAll long seed) {
        Random random = new Random(seed);
        String births = someOf("12345678", random);
        String survivals = someOf("012345678", random);
        Set<Cell> soup = Samples.soup(random, -9, -9, 18, 18);
        int generations = random.nextInt(24);
        LifePattern start = LifePattern.of(Samples.cells(soup)).withRule(Rule.parse("B" + births + "/S" + survivals));

        assertAllEnginesGive(
                Oracle.evolve(soup, Oracle.counting(births, survivals), Oracle.PLANE, generations),
                start,
                generations,
                random);
    }

    @Property(seed = "7", tries = 80)
    void agreeWithTheOracleOnBoards(@ForAll long seed, @ForAll boolean wraps) {
        Random random = new Random(seed);
        int[] sides = {1, 2, 3, 7, 17, 47, 48, 49, 64, 65, 70, 100};
        int width = sides[random.nextInt(sides.length)];
        int height = sides[random.nextInt(sides.length)];
        Set<Cell> soup = Samples.soup(random, -(width / 2), -(height / 2), width, height);
        int generations = random.nextInt(70);
        LifePattern start = LifePattern.of(Samples.cells(soup))
                .withRule(Rule.LIFE.onBoard(width, height, wraps ? Edges.WRAP : Edges.DEAD));

        assertAllEnginesGive(
                Oracle.evolve(soup, Oracle.CONWAY, Oracle.board(width, height, wraps), generations),
                start,
                generations,
                random);
    }

    @Property(seed = "8", tries = 100)
    void failAtTheEndOfTheRangeJustWhenTheOracleDoes(@ForAll long seed, @ForAll Engine engine) {
        Random random = new Random(seed);
        long[] places = {Long.MIN_VALUE + random.nextInt(3), 0, Long.MAX_VALUE - 5 - random.nextInt(3)};
        Set<Cell> soup = Samples.soup(random, places[random.nextInt(3)], places[random.nextInt(3)], 6, 6);
        LifePattern start = LifePattern.of(Samples.cells(soup));
        Stepper stepper = Stepper.standard().withEngine(engine);
        Set<Cell> expected;
        try {
            expected = Oracle.evolve(soup, Oracle.CONWAY, Oracle.PLANE, 20);
        } catch (ArithmeticException beyondTheRange) {
            assertThatThrownBy(() -> stepper.evolve(start, 20))
                    .isInstanceOf(LimitException.class)
                    .hasMessageContaining("64-bit");
            return;
        }
        assertThat(Samples.set(stepper.evolve(start, 20).cells())).isEqualTo(expected);
    }

    @Test
    void threadsShareALargeSoupWithoutChangingItsFate() {
        Random random = new Random(9);
        Set<Cell> soup = new HashSet<>();
        for (int patch = 0; patch < 400; patch++) {
            soup.addAll(Samples.soup(random, random.nextInt(1500) - 700, random.nextInt(1500) - 700, 8, 8));
        }
        Set<Cell> expected = Oracle.evolve(soup, Oracle.CONWAY, Oracle.PLANE, 50);

        for (int round = 0; round < 4; round++) {
            assertAllEnginesGive(expected, LifePattern.of(Samples.cells(soup)), 50, random);
        }
    }

    /** Credits: John Conway, Charles Corderman, and Robert Wainwright with Andrew Trevorrow for bunnies. */
    @ParameterizedTest
    @CsvSource({
        "b2o$2o$bo!, 1103, 116",
        "bo$3bo$2o2b3o!, 5206, 633",
        "6bo$2o$bo3b3o!, 129, 2",
        "6bo$2o$bo3b3o!, 130, 0",
        "ob2o$3o$bo!, 148, 28",
        "3o$obo$obo!, 173, 55",
        "o5bo$2bo3bo$2bo2bobo$bobo!, 17332, 1744"
    })
    void methuselahsEndAsKnown(String rle, long generation, long population) {
        for (Engine engine : Engine.values()) {
            assertThat(Stepper.standard()
                            .withEngine(engine)
                            .evolve(Samples.pattern(rle), generation)
                            .cells()
                            .population())
                    .isEqualTo(population);
        }
    }

    @Test
    void seedsGivesTheKnownCells() {
        LifePattern next = Life.evolve(Samples.pattern("2o!").withRule(Rule.parse("B2/S")), 1);

        assertThat(next.cells()).isEqualTo(Samples.cells("2o2$2o!").translate(0, -1));
        assertThat(next.generation()).isOne();
    }
}
