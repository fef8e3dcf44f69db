package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Oracle.Cell;
import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Trees;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An apgcode may turn and mirror its pattern only in ways that the rule cannot tell from the original. */
class ApgcodeSymmetryTest {
    /** Takes (x, y) to (ax + by, cx + dy). */
    private record Matrix(int a, int b, int c, int d) {
        Cell apply(Cell cell) {
            return new Cell(a * cell.x() + b * cell.y(), c * cell.x() + d * cell.y());
        }

        Set<Cell> apply(Set<Cell> cells) {
            return cells.stream().map(this::apply).collect(Collectors.toSet());
        }

        Matrix times(Matrix m) {
            return new Matrix(a * m.a + b * m.c, a * m.b + b * m.d, c * m.a + d * m.c, c * m.b + d * m.d);
        }
    }

    private static final Matrix TRANSPOSE = new Matrix(0, 1, 1, 0);
    private static final List<Matrix> SQUARE = group(List.of(new Matrix(0, -1, 1, 0), TRANSPOSE));
    private static final List<Matrix> HEXAGON = group(List.of(new Matrix(1, -1, 1, 0), TRANSPOSE));

    private static final List<Cell> BLOCK =
            IntStream.range(0, 9).mapToObj(i -> new Cell(i % 3 - 1, i / 3 - 1)).toList();

    private static Optional<String> apgcode(Cells cells, Rule rule) {
        return Stepper.standard()
                .identify(LifePattern.of(cells).withRule(rule), 64)
                .apgcode();
    }

    @ParameterizedTest
    @CsvSource({"obo2$obo!, xp4_14g", "o$bo!, xp2_3", "2o!, xp2_3"})
    void findsTheKnownHexagonalCodes(String rle, String code) {
        assertThat(apgcode(Samples.cells(rle), Rule.parse("B2/S34H"))).contains(code);
    }

    /** Nothing ever changes under this rule, so it has every symmetry. The hexagon's would give xs2_3. */
    @ParameterizedTest
    @CsvSource({"B/S012345678", "B/S0123456H", "B/S01234V"})
    void aRuleWithAllTheSquaresSymmetriesUsesThose(String rule) {
        assertThat(apgcode(Samples.cells("o$bo!"), Rule.parse(rule))).contains("xs2_12");
    }

    /** Two cells at the ends of a rising diagonal are twice as far apart on hexagons as their box is wide. */
    @Test
    void theSizeLimitHoldsInEveryOrientation() {
        Rule rule = Rule.parse("B/S0H");
        String code = apgcode(Samples.cells("4999bo5000$o!"), rule).orElseThrow();

        assertThat(apgcode(Trees.toCells(Apgcode.decode(code)), rule)).contains(code);
        assertThat(apgcode(Samples.cells("5000bo5000$o!"), rule)).isEmpty();
        assertThat(apgcode(Samples.cells("o5000$10000bo!"), rule)).isEmpty();
    }

    /** The rule is random, but for the symmetries that it is built to have. The oracle does all the stepping. */
    @Property(seed = "41", tries = 150, maxDiscardRatio = 10)
    @Tag("slow")
    void aCodeDecodesToTheSameObjectAndIsTheSameForAllItsImages(@ForAll("seeds") long seed) {
        Random random = new Random(seed);
        List<Matrix> all = random.nextBoolean() ? SQUARE : HEXAGON;
        List<Matrix> planned = group(
                random.ints(random.nextInt(4), 0, all.size()).mapToObj(all::get).toList());
        boolean[] table = randomTable(random, planned, all.equals(HEXAGON));
        // Chance may have given the rule more symmetries than were planned.
        List<Matrix> symmetries = all.stream()
                .filter(matrix -> IntStream.range(0, 512)
                        .allMatch(block ->
                                table[block] == table[number(matrix.apply(cells(block, all.equals(HEXAGON))))]))
                .toList();
        Rule rule = mapRule(table);
        List<Set<Cell>> phases = settle(Samples.soup(random, 0, 0, 7, 7), table);
        Assume.that(!phases.isEmpty());

        String code = apgcode(Samples.cells(phases.get(0)), rule).orElseThrow();

        List<Set<Cell>> images = new ArrayList<>();
        phases.forEach(phase -> symmetries.forEach(symmetry -> images.add(atOrigin(symmetry.apply(phase)))));
        assertThat(images).as("%s under %s", code, rule).contains(Samples.set(Trees.toCells(Apgcode.decode(code))));
        for (Matrix symmetry : symmetries) {
            Set<Cell> image = symmetry.apply(phases.get(random.nextInt(phases.size())));
            assertThat(apgcode(Samples.cells(image), rule)).as("under %s", rule).contains(code);
        }
    }

    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    private static List<Matrix> group(List<Matrix> generators) {
        List<Matrix> group = new ArrayList<>(List.of(new Matrix(1, 0, 0, 1)));
        for (int i = 0; i < group.size(); i++) {
            for (Matrix generator : generators) {
                if (!group.contains(group.get(i).times(generator))) {
                    group.add(group.get(i).times(generator));
                }
            }
        }
        return group;
    }

    /** Blocks that a symmetry takes to each other share one fate. Births are few, so that soups settle. */
    private static boolean[] randomTable(Random random, List<Matrix> symmetries, boolean hexagonal) {
        boolean[] table = new boolean[512];
        for (int block = 1; block < 512; block++) {
            Set<Cell> cells = cells(block, hexagonal);
            int least = symmetries.stream()
                    .map(symmetry -> number(symmetry.apply(cells)))
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            double chance = cells.contains(new Cell(0, 0)) ? 0.55 : cells.size() < 2 ? 0 : 0.15;
            table[block] = least < block ? table[least] : random.nextDouble() < chance;
        }
        return table;
    }

    /** The live cells of a block, but for north-east and south-west on hexagons. */
    private static Set<Cell> cells(int block, boolean hexagonal) {
        return IntStream.range(0, 9)
                .filter(i -> (block & (256 >> i)) != 0 && !(hexagonal && (i == 2 || i == 6)))
                .mapToObj(BLOCK::get)
                .collect(Collectors.toSet());
    }

    private static int number(Set<Cell> block) {
        return block.stream().mapToInt(cell -> 256 >> BLOCK.indexOf(cell)).sum();
    }

    private static Rule mapRule(boolean[] table) {
        byte[] map = new byte[64];
        for (int block = 0; block < 512; block++) {
            map[block / 8] |= (byte) (table[block] ? 0x80 >> (block % 8) : 0);
        }
        return Rule.parse("MAP" + Base64.getEncoder().encodeToString(map));
    }

    /** The phases of what a soup turns into, or none if it dies or does not settle soon. */
    private static List<Set<Cell>> settle(Set<Cell> soup, boolean[] table) {
        Oracle.Law law = block ->
                table[IntStream.range(0, 9).map(i -> block[i] ? 256 >> i : 0).sum()];
        List<Set<Cell>> history = new ArrayList<>();
        Set<Cell> alive = atOrigin(soup);
        while (!history.contains(alive)) {
            if (alive.isEmpty() || alive.size() > 100 || history.size() == 40) {
                return List.of();
            }
            history.add(alive);
            alive = atOrigin(Oracle.evolve(alive, law, Oracle.PLANE, 1));
        }
        return history.subList(history.indexOf(alive), history.size());
    }

    private static Set<Cell> atOrigin(Set<Cell> cells) {
        long left = cells.stream().mapToLong(Cell::x).min().orElse(0);
        long top = cells.stream().mapToLong(Cell::y).min().orElse(0);
        return cells.stream()
                .map(cell -> new Cell(cell.x() - left, cell.y() - top))
                .collect(Collectors.toSet());
    }
}
