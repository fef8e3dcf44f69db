package dev.lifekit.internal.analysis.fate;

import dev.lifekit.Rule;
import dev.lifekit.internal.bridge.Rules;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.select.Driver;
import dev.lifekit.internal.engine.select.EngineFactory;
import dev.lifekit.internal.rule.Grid;
import dev.lifekit.internal.tree.Planes;
import java.util.function.BooleanSupplier;

/** An engine that counts the generations that it steps, so that a test can judge work without timing it. */
final class Odometer implements Engine {
    final Driver driver;
    private final Engine engine;
    private long generations;

    Odometer(Rule rule) {
        EngineFactory factory = new EngineFactory(Rules.of(rule), Grid.PLANE, 1, 64 << 20);
        engine = factory.hashLife();
        driver = new Driver(factory, this, done -> {});
    }

    /** The generations since the last reading. */
    long read() {
        long reading = generations;
        generations = 0;
        return reading;
    }

    @Override
    public void load(Planes cells, int parity) {
        engine.load(cells, parity);
    }

    @Override
    public long advance(long wanted, BooleanSupplier isOver) {
        long done = engine.advance(wanted, isOver);
        generations += done;
        return done;
    }

    @Override
    public long work() {
        return engine.work();
    }

    @Override
    public Planes cells() {
        return engine.cells();
    }

    @Override
    public long memory() {
        return engine.memory();
    }
}
