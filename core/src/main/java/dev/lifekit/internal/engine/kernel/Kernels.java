package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.engine.threads.Threads;
import dev.lifekit.internal.rule.Automaton;
import dev.lifekit.internal.rule.Generations;
import dev.lifekit.internal.rule.MarkedRule;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.tree.Planes;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the kernels for one evolution. Conway's rule gets {@link LifeKernel}, which gives way to the vector kernel if
 * the run turns out long enough. Any other rule that only counts has a small circuit, and gets a {@link CircuitKernel}. The rest get a
 * {@link TableOrCircuit}. A rule that strobes gets two, which take turns.
 */
public final class Kernels implements AutoCloseable {
    /** Compiled rules, for as long as someone holds the rule. A batch of files would otherwise compile it for each. */
    private static final Map<Transition, List<CircuitCompiler.Compiled>> COMPILED =
            Collections.synchronizedMap(new WeakHashMap<>());

    private static final Map<Transition, List<byte[]>> TABLES = Collections.synchronizedMap(new WeakHashMap<>());

    private static final Map<Transition, List<PatchKernel>> FOR_PATCHES =
            Collections.synchronizedMap(new WeakHashMap<>());

    private final Automaton rule;
    private final boolean strobes;

    private final Transition transition;
    private final boolean isLife;

    private @Nullable Thread warmUp;

    /** The rule must be one that {@link #canStep} accepts. */
    public Kernels(Automaton rule) {
        this.rule = rule;
        transition = transitionOf(rule);
        strobes = transition.strobes();
        isLife = transition.equals(Transition.LIFE);
    }

    /** The two-state rule that lies under one that {@link #canStep} accepts. */
    public static Transition transitionOf(Automaton rule) {
        return rule instanceof Generations generations
                ? generations.base()
                : rule instanceof MarkedRule history ? history.base().listed() : (Transition) rule;
    }

    public Automaton rule() {
        return rule;
    }

    /** Whether a rule can be stepped with a bit for each cell in each plane. Any other takes {@link ByteKernels}. */
    public static boolean canStep(Automaton rule) {
        return rule instanceof Transition
                || rule instanceof Generations
                || (rule instanceof MarkedRule && rule.states() == MarkedRule.HISTORY_STATES);
    }

    public int planes() {
        return Planes.neededFor(rule.states());
    }

    /** Makes something for each parity that needs its own, unless it has been made already. */
    private <T> List<T> byParity(Map<Transition, List<T>> made, Function<Transition, T> maker) {
        return made.computeIfAbsent(
                transition,
                own -> Stream.of(false, true)
                        .limit(strobes ? 2 : 1)
                        .map(odd -> maker.apply(own.ofListedCells(odd)))
                        .toList());
    }

    private Kernel[] pair(IntFunction<Kernel> forParity) {
        Kernel fromEven = isLife ? new FastestLife() : forParity.apply(0);
        return new Kernel[] {fromEven, strobes ? forParity.apply(1) : fromEven};
    }

    /** Whether odd and even generations step differently. */
    public boolean alternate() {
        return strobes;
    }

    /** Kernels for one thread, indexed by the parity of the generation that they step from. */
    public Kernel[] create() {
        return pair(parity -> transition.onlyCounts()
                ? new CircuitKernel(circuit(parity))
                : new TableOrCircuit(
                        transition, byParity(TABLES, TableKernel::tableOf).get(parity), () -> circuit(parity)));
    }

    /** The same for patches. */
    public PatchKernel[] forPatches() {
        List<PatchKernel> made = byParity(FOR_PATCHES, PatchKernel::new);
        return new PatchKernel[] {made.get(0), made.get(strobes ? 1 : 0)};
    }

    /** The {@link Work} of the rule's circuit for a row. Asking has the circuit designed, which is costly. */
    public int circuitRowCost() {
        return TableOrCircuit.rowCost(circuit(0).gates());
    }

    private CircuitCompiler.Compiled circuit(int parity) {
        return byParity(COMPILED, own -> CircuitCompiler.compile(CircuitDesigner.design(own)))
                .get(parity);
    }

    /** The kernel for all the planes of the rule's states, which runs one of those. */
    public PlaneKernel forPlanes(Kernel base) {
        if (rule instanceof Generations) {
            return new GenerationsKernel(base, rule.states());
        }
        if (rule instanceof MarkedRule history) {
            return new HistoryKernel(base, history.base().neighbours());
        }
        return (planes, from, to) -> base.step(planes[0], from, to);
    }

    /** Starts to warm up the vector kernel, if there is one for this rule and this JVM. */
    public void expectLongRun() {
        if (warmUp == null && isLife && VectorSupport.isWorthTrying()) {
            warmUp = new Thread(VectorSupport::warmUp, "lifekit-warm-up");
            warmUp.setDaemon(true);
            warmUp.start();
        }
    }

    @Override
    public void close() {
        if (warmUp != null) {
            warmUp.interrupt();
            Threads.join(warmUp);
        }
    }

    /** Changes to the vector kernel as soon as that is ready. No state passes between calls, so any moment will do. */
    private static final class FastestLife implements Kernel {
        private final Kernel plain = new LifeKernel();

        @Override
        public void step(long[] rows, int from, int to) {
            Kernel vector = VectorSupport.warm();
            if (vector == null) {
                plain.step(rows, from, to);
            } else {
                vector.step(rows, from, to);
            }
        }
    }
}
