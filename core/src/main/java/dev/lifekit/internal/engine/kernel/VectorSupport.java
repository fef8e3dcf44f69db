package dev.lifekit.internal.engine.kernel;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the Vector API kernel and warms it up. Until the JIT has compiled it, it is a hundred times slower than the
 * plain one. So it practises on a scrap of rows in a thread of its own, while the run goes on with the plain kernel,
 * and is published only once it has been seen to win. What the JIT has compiled serves the whole JVM, which is why this
 * state is static.
 */
public final class VectorSupport {
    private static final long MAX_WARM_UP_NANOS = 3_000_000_000L;
    private static final int PRACTICE_ROWS = 64;
    private static final int WINS_IN_A_ROW = 5;
    private static final int CALLS_PER_ROUND = 100;

    private static volatile @Nullable Runnable moduleLoader;
    private static volatile @Nullable Kernel warm;
    private static volatile boolean hopeless;

    private VectorSupport() {}

    /** Gives a way to bring in the incubator module, for a JVM that was started without it. */
    public static void loadModuleWith(Runnable loader) {
        moduleLoader = loader;
    }

    /** The kernel, once it is the faster one. */
    static @Nullable Kernel warm() {
        return warm;
    }

    static boolean isWorthTrying() {
        return warm == null
                && !hopeless
                && (moduleLoader != null
                        || ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent());
    }

    /** Runs until the kernel is ready, the thread is interrupted, or it is clear that this machine gains nothing. */
    static void warmUp() {
        Kernel vector = load();
        if (vector == null) {
            hopeless = true;
        } else {
            race(vector, new LifeKernel(), System::nanoTime);
        }
    }

    /** Times the two kernels against each other, and publishes the vector one as soon as it wins steadily. */
    static void race(Kernel vector, Kernel plain, LongSupplier clock) {
        long[] rows = new long[PRACTICE_ROWS + Kernel.PADDING];
        int wins = 0;
        long end = clock.getAsLong() + MAX_WARM_UP_NANOS;
        while (clock.getAsLong() - end < 0) {
            if (Thread.currentThread().isInterrupted()) {
                return;
            }
            wins = time(vector, rows, clock) < time(plain, rows, clock) ? wins + 1 : 0;
            if (wins == WINS_IN_A_ROW) {
                warm = vector;
                return;
            }
        }
        hopeless = true;
    }

    /** Forgets the outcome of the race. It holds for the whole JVM, so a test that stages one must clear it. */
    static void forgetRace() {
        warm = null;
        hopeless = false;
    }

    private static long time(Kernel kernel, long[] rows, LongSupplier clock) {
        long start = clock.getAsLong();
        for (int i = 0; i < CALLS_PER_ROUND; i++) {
            // The ends vary, so that the JIT compiles for strips of any start and length.
            kernel.step(rows, i & 3, 4 + (i * 7) % (PRACTICE_ROWS - 4));
        }
        return clock.getAsLong() - start;
    }

    /** The vector kernel, or null if this JVM cannot give it. */
    static @Nullable Kernel load() {
        try {
            Runnable loader = moduleLoader;
            if (loader != null) {
                loader.run();
            }
            VectorSupport.class
                    .getModule()
                    .addReads(Class.forName("jdk.incubator.vector.LongVector").getModule());
            return Class.forName(VectorSupport.class.getPackageName() + ".VectorLifeKernel")
                    .asSubclass(Kernel.class)
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException | LinkageError | RuntimeException unavailable) {
            return null;
        }
    }
}
