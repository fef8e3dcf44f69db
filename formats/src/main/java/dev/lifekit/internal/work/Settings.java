package dev.lifekit.internal.work;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.internal.io.FileFormat;
import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.ReadOptions;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.support.Deadline;
import java.time.Duration;
import java.util.function.BiFunction;

/**
 * The options that say how to read, step and write, which all tasks share.
 *
 * @param timeout for each input; zero is none
 */
public record Settings(
        ReadOptions reading, WriteOptions writing, Stepper stepper, int threads, long maxMemory, Duration timeout) {

    /** Takes the given limits where the options have none. */
    public static Settings of(Options options, long defaultMemory, Duration defaultTimeout) {
        ReadOptions usual = ReadOptions.STANDARD;
        ReadOptions reading = new ReadOptions(
                options.get("from", text -> format(text, ReadableFormat.class)).orElse(null),
                options.get("rule", Rule::parse).orElse(null),
                options.get("edges", text -> Values.choice(text, Edges.class)).orElse(null),
                options.isOn("strict"),
                options.get("max-input", text -> ReadOptions.positive(Values.bytes(text)))
                        .orElse(usual.maxInput()),
                options.get("max-comments", text -> ReadOptions.positive(Values.bytes(text)))
                        .orElse(usual.maxComments()),
                options.get("max-nesting", text -> (int) ReadOptions.positive(Values.smallCount(text)))
                        .orElse(usual.maxNesting()));
        WriteOptions writing = with(
                WriteOptions.STANDARD,
                options,
                "max-output",
                (it, text) -> it.withMaxOutput(ReadOptions.positive(Values.bytes(text))));
        writing = with(writing, options, "cell-size", (it, text) -> it.withCellSize(Values.smallCount(text)));
        Stepper stepper = with(
                Stepper.standard(),
                options,
                "engine",
                (it, text) -> it.withEngine(Values.choice(text, Stepper.Engine.class)));
        stepper = with(stepper, options, "threads", (it, text) -> it.withThreads(Values.smallCount(text)));
        stepper = with(stepper, options, "max-memory", (it, text) -> it.withMaxMemory(Values.bytes(text)));
        int threads = options.get("threads", Values::smallCount)
                .orElse(Runtime.getRuntime().availableProcessors());
        long memory = Math.min(
                options.get("max-memory", Values::bytes).orElse(defaultMemory),
                Runtime.getRuntime().maxMemory() / 4 * 3);
        Duration timeout = options.get("timeout", Values::duration).orElse(defaultTimeout);
        return new Settings(
                reading, writing, stepper.withMaxMemory(memory).withTimeout(timeout), threads, memory, timeout);
    }

    /** The format of this kind that a name or an extension stands for. */
    public static <F extends FileFormat> F format(String text, Class<F> kind) {
        return kind.cast(FileFormats.of(Values.format(text, format -> kind.isInstance(FileFormats.of(format)))));
    }

    private static <T> T with(T value, Options options, String name, BiFunction<T, String, T> change) {
        return options.text(name) == null ? value : options.require(name, text -> change.apply(value, text));
    }

    /** The settings for each of several jobs that run side by side, and so share the cores and the memory. */
    public Settings sharedBy(int jobs) {
        long memory = Math.max(1 << 20, maxMemory / jobs);
        return withStepper(stepper.withThreads(Math.max(1, threads / jobs)).withMaxMemory(memory));
    }

    /** The deadline of an input on which work starts now. */
    public Deadline deadline() {
        return Deadline.after(timeout);
    }

    public Settings withStepper(Stepper other) {
        return new Settings(reading, writing, other, threads, maxMemory, timeout);
    }

    /** Settings under which a batch runs one job at a time, each with all the threads. */
    public Settings oneAtATime() {
        return new Settings(reading, writing, stepper, 1, maxMemory, timeout);
    }
}
