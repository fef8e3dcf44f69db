package dev.lifekit;

import dev.lifekit.internal.analysis.Apgcode;
import dev.lifekit.internal.analysis.Measurements;
import dev.lifekit.internal.analysis.PeriodFinder;
import dev.lifekit.internal.analysis.Phase;
import dev.lifekit.internal.analysis.Recurrence;
import dev.lifekit.internal.analysis.fate.FateFinder;
import dev.lifekit.internal.analysis.fate.Finding;
import dev.lifekit.internal.analysis.fate.Synthesis;
import dev.lifekit.internal.analysis.fate.SynthesisCheck;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.select.Driver;
import dev.lifekit.internal.engine.select.EngineFactory;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.rule.RuleSymmetries;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A pattern on its way through the generations. Advancing one evolution several times is faster than evolving from each
 * result, since the engine keeps what it has learnt. It is for one thread at a time.
 *
 * @see Stepper#start
 */
public final class Evolution implements AutoCloseable {
    private final EngineFactory factory;
    private final Deadline deadline;
    private @Nullable Driver driver;
    private LifePattern pattern;

    /** How far earlier advances have gone, or null before the first. */
    private @Nullable BigInteger advanced;

    Evolution(Stepper settings, LifePattern start) {
        Rule rule = start.rule();
        requireSteppable(rule, start.states().planes);
        pattern = start;
        factory = new EngineFactory(rule.automaton, rule.grid, settings.threads, settings.maxMemory);
        Engine engine = switch (settings.engine) {
            case AUTO -> factory.auto();
            case TILES -> factory.tiles();
            case HASHLIFE -> factory.hashLife();
        };
        driver = new Driver(factory, engine, settings.progress);
        deadline = Deadline.after(settings.timeout);
    }

    private static void requireSteppable(Rule rule, Planes cells) {
        rule.requireSteppable();
        if (!cells.fitsIn(rule.grid.box())) {
            BigInteger all = cells.occupied().population();
            BigInteger outside =
                    all.subtract(cells.occupied().crop(rule.grid.box()).population());
            throw new Refusal(
                    "cannot step cells outside their grid: " + rule + " leaves out " + outside + " of " + all);
        }
        int states = rule.automaton.states();
        if (1 << cells.size() > states && cells.highestState() >= states) {
            throw new Refusal("cannot step a cell in state " + cells.highestState() + ": " + rule
                    + " has the states 0 to " + (states - 1));
        }
        if (rule.automaton.fillsEmptySpace() && (rule.grid.width() == 0 || rule.grid.height() == 0)) {
            throw new Refusal("cannot step " + rule + " without a finite grid, since it fills empty space");
        }
    }

    /**
     * Advances the pattern.
     *
     * @param generations how many, 0 or more
     * @return the pattern at its new generation
     * @throws LimitException at a limit, which closes the evolution
     */
    public LifePattern advance(long generations) {
        Stepper.require(generations >= 0, "0 or more generations", generations);
        Driver used = driver;
        BigInteger before = Objects.requireNonNullElse(advanced, BigInteger.ZERO);
        Planes cells;
        try {
            cells = drive(running -> running.evolve(pattern.states().planes, pattern.parity(), generations));
        } catch (LimitException e) {
            BigInteger done =
                    before.add(BigInteger.valueOf(Objects.requireNonNull(used).done()));
            throw new LimitException(
                    e.kind(),
                    e.getMessage() + " after " + done + (advanced == null ? " of " + generations : "")
                            + " generations");
        }
        advanced = before.add(BigInteger.valueOf(generations));
        pattern = pattern.withStates(new States(cells))
                .withGeneration(pattern.generation().add(BigInteger.valueOf(generations)));
        return pattern;
    }

    Identity identify(BiFunction<PeriodFinder, Phase, Optional<Recurrence>> search) {
        return drive(running -> {
            Rule rule = pattern.rule();
            PeriodFinder finder = new PeriodFinder(running, rule.automaton, rule.grid);
            Phase first = new Phase(pattern.states().planes, pattern.parity());
            Recurrence found = search.apply(finder, first).orElse(null);
            if (found == null) {
                return Identity.undecided(finder.searched());
            }
            return Identity.of(found, apgcode(first, found, finder).orElse(""));
        });
    }

    /** A pattern that cannot be taken apart may still recur as a whole. */
    Analysis analyse(long bound, long maxMemory) {
        return drive(running -> {
            Rule rule = pattern.rule();
            Phase first = new Phase(pattern.states().planes, pattern.parity());
            PeriodFinder finder = new PeriodFinder(running, rule.automaton, rule.grid);
            Optional<String> obstacle = FateFinder.obstacle(first.cells(), rule.automaton, rule.grid, maxMemory);
            Finding finding = obstacle.isEmpty()
                    ? new FateFinder(
                                    first,
                                    rule.automaton,
                                    running,
                                    new Driver(factory, factory.hashLife(), done -> {}),
                                    maxMemory,
                                    within -> fateOfWhole(first, finder, within))
                            .find(bound)
                    : fateOfWhole(first, finder, bound);
            Optional<Recurrence> whole =
                    finding instanceof Finding.Settled settled ? settled.whole() : Optional.empty();
            boolean isIdle = finding instanceof Finding.Settled settled && settled.lifespan() == 0;
            return new Analysis(
                    finding,
                    whole.flatMap(recurrence -> apgcode(first, recurrence, finder)),
                    isIdle
                            ? whole.flatMap(
                                    recurrence -> Measurements.of(first, recurrence, finder, rule.automaton, rule.grid))
                            : Optional.empty(),
                    obstacle.isPresent() || isIdle
                            ? new Synthesis.Invalid(obstacle.orElse("nothing in it ever meets"))
                            : SynthesisCheck.of(first, rule.automaton),
                    obstacle.orElse(
                            "it recurs only as a whole, and has too many cells over its period to be taken apart"));
        });
    }

    private Finding fateOfWhole(Phase first, PeriodFinder finder, long bound) {
        return finder.search(first, bound)
                .<Finding>map(found -> new Finding.Settled(
                        found.start(),
                        pattern.withStates(new States(
                                        finder.after(first, found.start()).cells()))
                                .cells()
                                .population(),
                        true,
                        Optional.of(found),
                        List.of()))
                .orElseGet(
                        () -> new Finding.Unknown(finder.searched(), finder.searched() < bound, OptionalLong.empty()));
    }

    private Optional<String> apgcode(Phase first, Recurrence found, PeriodFinder finder) {
        Rule rule = pattern.rule();
        boolean hasCode = found.start() == 0 && !found.empty() && !rule.grid.isBounded() && !rule.automaton.strobes();
        return hasCode && rule.automaton instanceof Transition transition
                ? Apgcode.of(first, found, finder, new RuleSymmetries(transition))
                : Optional.empty();
    }

    private <T> T drive(Function<Driver, T> work) {
        Driver running = driver;
        if (running == null) {
            throw new IllegalStateException("the evolution is closed");
        }
        try {
            return deadline.enforce(() -> work.apply(running));
        } catch (LimitException e) {
            close();
            throw e;
        } catch (OutOfTime e) {
            close();
            throw new LimitException(LimitException.Kind.TIME, String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            close();
            throw new LimitException(
                    LimitException.Kind.MEMORY,
                    "the pattern does not fit the Java heap of "
                            + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
        }
    }

    /** Ends the evolution's threads and frees its memory. */
    @Override
    public void close() {
        driver = null;
        factory.close();
    }
}
