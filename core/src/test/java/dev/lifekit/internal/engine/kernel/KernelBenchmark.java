package dev.lifekit.internal.engine.kernel;

import dev.lifekit.internal.rule.RuleParser;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time to step one row of 64 cells. No kernel branches on its data, so any cells will do. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgs = "--add-modules=jdk.incubator.vector")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
public class KernelBenchmark {
    private static final int ROWS = 512;

    @Param({"plain", "vector", "B36/S23", "B3678/S34678", "B2-a/S12", "B3-ej6e/S234i"})
    public String kernel = "";

    private final long[] rows = new Random(1).longs(ROWS + Kernel.PADDING).toArray();
    private Kernel subject;

    @Setup
    public void choose() {
        subject = switch (kernel) {
            case "plain" -> new LifeKernel();
            case "vector" -> VectorSupport.load();
            default -> new Kernels(RuleParser.parse(kernel).orElseThrow()).create()[0];
        };
    }

    @Benchmark
    @OperationsPerInvocation(ROWS)
    public long[] step() {
        subject.step(rows, 0, ROWS);
        return rows;
    }
}
