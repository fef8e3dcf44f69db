package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Identity.Kind;
import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IdentityTest {
    /** All were found by John Conway's group, but the toad by Simon Norton and the shuttle by Bill Gosper. */
    @ParameterizedTest
    @CsvSource({
        "2o$2o!, xs4_33",
        "b2o$o2bo$b2o!, xs6_696",
        "b2o$o2bo$bobo$2bo!, xs7_2596",
        "2o$obo$bo!, xs5_253",
        "3o!, xp2_7",
        "b3o$3o!, xp2_7e",
        "2o$2o$2b2o$2b2o!, xp2_318c",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!, xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
        "2bo4bo$2ob4ob2o$2bo4bo!, xp15_4r4z4r4",
        "9bo$7bobo$6bobo11b2o$2o3bo2bo11b2o$2o4bobo$7bobo$9bo!, xp30_w33z8kqrqk8zzzx33",
        "bo$2bo$3o!, xq4_153",
        "bo2bo$o$o3bo$4o!, xq4_6frc",
        "2o45b2o$2o45b2o!, xs8_33yzy233"
    })
    void findsTheKnownApgcodes(String rle, String apgcode) {
        Identity identity = Life.identify(Samples.pattern(rle));

        assertThat(identity.apgcode()).contains(apgcode);
        assertThat(Life.identify(LifePattern.of(Trees.toCells(Apgcode.decode(apgcode))))
                        .apgcode())
                .contains(apgcode);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2o$2o! | still life
            bo$2bo$3o! | spaceship of period 4 that moves 1,1 (c/4 diagonal)
            bo2bo$o$o3bo$4o! | spaceship of period 4 that moves -2,0 (c/2 orthogonal)
            6bo$2o$bo3b3o! | dies at generation 130
            ! | dies at generation 0
            bo$3o! | stabilises at generation 9 with period 2
            3o$obo$obo! | stabilises at generation 173 with period 2
            b2o$2o$bo! | unknown after 4096 generations
            """)
    void saysWhatAPatternIs(String rle, String description) {
        assertThat(Life.identify(Samples.pattern(rle))).hasToString(description);
    }

    @Test
    void theBoundIsAdjustable() {
        assertThat(Stepper.standard().identify(Samples.pattern("6bo$2o$bo3b3o!"), 100))
                .hasToString("unknown after 100 generations");
    }

    @Test
    void aGliderOnATorusOscillates() {
        LifePattern glider = Samples.pattern(Samples.GLIDER).withRule(Rule.parse("B3/S23:T10,15"));

        assertThat(Life.identify(glider)).hasToString("oscillator of period 120");
    }

    @Test
    void aLongPeriodIsCheckedByJumping() {
        LifePattern glider = Samples.pattern(Samples.GLIDER).withRule(Rule.LIFE.onBoard(1 << 21, 1 << 21, Edges.WRAP));

        assertThat(Stepper.standard().identifyWithPeriod(glider, 3 << 23).period())
                .isEqualTo(1 << 23);
        assertThat(Stepper.standard().identifyWithPeriod(glider, 1 << 22).kind())
                .isEqualTo(Kind.UNDECIDED);
    }

    @Property(seed = "13", tries = 150)
    void agreesWithRememberingEveryGeneration(@ForAll long seed) {
        Set<Oracle.Cell> alive = Samples.soup(new Random(seed), -3, -3, 6, 6);
        Identity identity =
                Life.identify(LifePattern.of(Samples.cells(alive)).withRule(Rule.LIFE.onBoard(9, 8, Edges.WRAP)));
        List<Set<Oracle.Cell>> history = new ArrayList<>();
        for (; !history.contains(alive); alive = Oracle.evolve(alive, Oracle.CONWAY, Oracle.board(9, 8, true), 1)) {
            history.add(alive);
        }

        assertThat(identity.generation()).isEqualTo(history.indexOf(alive));
        assertThat(identity.period()).isEqualTo(alive.isEmpty() ? 0 : history.size() - history.indexOf(alive));
    }
}
