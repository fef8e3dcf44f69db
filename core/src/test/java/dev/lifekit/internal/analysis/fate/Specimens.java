package dev.lifekit.internal.analysis.fate;

import dev.lifekit.Cells;
import dev.lifekit.LifePattern;
import dev.lifekit.Rule;
import dev.lifekit.Samples;
import dev.lifekit.Stepper;
import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.bridge.Trees;
import dev.lifekit.internal.engine.select.Driver;
import dev.lifekit.internal.engine.select.EngineFactory;
import dev.lifekit.internal.rule.Grid;
import java.util.List;
import java.util.stream.Stream;

/** Well-known patterns, in the forms that the parts of the analysis take. */
final class Specimens {
    static final LocalRule LIFE = new LocalRule(Rules.of(Rule.LIFE), 0);
    static final long PLENTY = 100_000_000;

    static final Cells GLIDER = Samples.cells(Samples.GLIDER);
    static final Cells GUN = Samples.cells(Samples.GUN);
    static final Cells BLOCK = Samples.cells("2o$2o!");
    static final Cells BLINKER = Samples.cells("3o!");

    /** John Conway found these four. The spaceship flies west. */
    static final Cells SPACESHIP = Samples.cells("bo2bo$o$o3bo$4o!");

    static final Cells PULSAR = coded("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401");
    static final Cells PENTADECATHLON = Samples.cells("2bo4bo$2ob4ob2o$2bo4bo!");
    static final Cells R_PENTOMINO = Samples.cells("b2o$2o$bo!");

    private Specimens() {}

    static Cells coded(String apgcode) {
        return Trees.toCells(Apgcode.decode(apgcode));
    }

    static Cells after(long generations, Cells cells) {
        return Stepper.standard()
                .withThreads(1)
                .evolve(LifePattern.of(cells), generations)
                .cells();
    }

    static Piece piece(Cells cells) {
        return LIFE.join(Islands.of(Trees.of(cells), LIFE)).orElseThrow();
    }

    static Cells cellsOf(Piece piece) {
        return Trees.toCells(Piece.toTree(Stream.of(piece)));
    }

    static Sieve sieve() {
        return new Sieve(LIFE, 64);
    }

    static List<PlacedObject> objectsOf(Cells cells) {
        return sieve().objectsIn(Trees.of(cells), PLENTY).orElseThrow();
    }

    /** An engine with one thread leaves nothing to close. */
    static Driver driver(Rule rule) {
        EngineFactory factory = new EngineFactory(Rules.of(rule), Grid.PLANE, 1, 64 << 20);
        return new Driver(factory, factory.hashLife(), done -> {});
    }

    static Trajectory trajectory(Cells start) {
        return new Trajectory(driver(Rule.LIFE), Trees.of(start), 0, 0);
    }
}
