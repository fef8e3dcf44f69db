package dev.lifekit.internal.analysis.fate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Life;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LocalRuleTest {
    /** The engines are tested against naive oracles, and share no code with this way of stepping. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "B2-a/S12",
                "B2/S34H",
                "B013/S23",
                "B0/S8",
                "W30",
                "R3,C0,M1,S9..17,B9..13,NM",
                "R2,C0,S1-3,B0,2,N3",
                "R1,C0,S3-5,B4,NL",
                "R1,C0,S1-4,B3,NW1291A1311",
                "R1,C0,S9-12,B10,NW111101111,12"
            })
    void itStepsAsTheEnginesDo(String text) {
        Rule rule = Rule.parse(text);
        Random random = new Random(text.hashCode());
        for (int parity = 0; parity < 2; parity++) {
            LifePattern soup = LifePattern.of(Samples.cells(Samples.soup(random, -5, parity - 4, 9, 9)))
                    .withRule(rule)
                    .withGeneration(BigInteger.valueOf(parity));
            LocalRule local = new LocalRule(Rules.of(rule), parity);
            Piece piece = local.join(Islands.of(Trees.of(soup.cells()), local)).orElseThrow();
            for (int generation = 0; generation < 5; generation++) {
                piece = local.step(piece, generation);

                assertThat(Trees.toCells(Piece.toTree(Stream.of(piece))))
                        .isEqualTo(Life.evolve(soup, generation + 1).cells());
            }
        }
    }

    @Test
    void itStepsARuleFileOfTwoStates() {
        // A cell takes the state of its north-west neighbour.
        Rule drift = Rule.parse("Drift", """
                @RULE Drift
                @TABLE
                n_states:2
                neighborhood:Moore
                symmetries:none
                var a={0,1}
                var b={0,1}
                var c={0,1}
                var d={0,1}
                var e={0,1}
                var f={0,1}
                var g={0,1}
                var h={0,1}
                var i={0,1}
                a,b,c,d,e,f,g,h,i,i
                """);
        LocalRule local = new LocalRule(Rules.of(drift), 0);

        assertThat(Specimens.cellsOf(local.step(Specimens.piece(Specimens.GLIDER), 0)))
                .isEqualTo(Specimens.GLIDER.translate(1, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B2-a/S12", "R2,C0,S1-3,B0,2,N3", "R1,C0,S3-5,B4,NL"})
    void aCellGathersWhatTheOthersSpreadWithinHalfTheReach(String text) {
        LocalRule local = new LocalRule(Rules.of(Rule.parse(text)), 0);
        long[] cells = {Shape.cell(0, 0), Shape.cell(1, 0), Shape.cell(0, 1), Shape.cell(3, 2)};
        Set<List<Long>> spread = new HashSet<>();
        local.spread(cells, (source, target, weight) -> spread.add(List.of((long) source, target, weight)));

        Set<List<Long>> gathered = new HashSet<>();
        int range = local.reach() / 2;
        for (int y = -range; y <= 2 + range; y++) {
            for (int x = -range; x <= 3 + range; x++) {
                local.gather(
                        cells,
                        Shape.cell(x, y),
                        (source, target, weight) -> gathered.add(List.of((long) source, target, weight)));
            }
        }

        assertThat(gathered).isEqualTo(spread);
    }

    @Test
    void piecesAreJoinedOnlyIfTheyFitOneShape() {
        Piece block = Specimens.piece(Specimens.BLOCK);

        assertThat(Specimens.LIFE.join(List.of(block, block.moved(Shape.MAX_SIDE, 0))))
                .isPresent();
        assertThat(Specimens.LIFE.join(List.of(block, block.moved(Shape.MAX_SIDE + 1, 0))))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, 8", "B2/S34H, 6", "B1/S1V, 4", "'R2,C0,S2-4,B4,NN', 12"})
    void aCellReachesOnlyItselfAndItsNeighbours(String text, int neighbours) {
        Set<Long> reached = new HashSet<>();

        new LocalRule(Rules.of(Rule.parse(text)), 0)
                .spread(new long[] {Shape.cell(0, 0)}, (source, target, weight) -> reached.add(target));

        assertThat(reached).hasSize(1 + neighbours);
    }
}
