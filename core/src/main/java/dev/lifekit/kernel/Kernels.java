package dev.lifekit.kernel;

import dev.lifekit.rules.Transition;
import dev.lifekit.threads.Threads;
import org.jspecify.annotations.Nullable;

/** Makes the kernels for one evolution, and moves it to the vector kernel if it turns out long enough. */
public final class Kernels implements AutoCloseable {
    private final boolean strobes;

    /** The circuits that step from even and from odd generations; null stands for Conway's rule. */
    private final @Nullable Circuit even;

    private final @Nullable Circuit odd;
    private @Nullable Thread warmUp;

    public Kernels(Transition transition) {
        strobes = transition.strobes();
        even = circuit(transition.ofListedCells(false));
        odd = strobes ? circuit(transition.ofListedCells(true)) : even;
    }

    private static @Nullable Circuit circuit(Transition transition) {
        return transition.equals(Transition.LIFE) ? null : CircuitDesigner.design(transition);
    }

    /** Whether odd and even generations step differently. */
    public boolean alternate() {
        return strobes;
    }

    /** Kernels for one thread, indexed by the parity of the generation that they step from. */
    public Kernel[] create() {
        Kernel fromEven = create(even);
        return new Kernel[] {fromEven, strobes ? create(odd) : fromEven};
    }

    private static Kernel create(@Nullable Circuit circuit) {
        return circuit == null ? new FastestLife() : new CircuitKernel(circuit);
    }

    /** Starts to warm up the vector kernel, if there is one for this rule and this JVM. */
    public void expectLongRun() {
        if (warmUp == null && even == null && VectorSupport.isWorthTrying()) {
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
