package dev.lifekit.job;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.Stepper;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternReader;
import dev.lifekit.formats.PatternWriter;
import dev.lifekit.threads.Deadline;
import java.time.Duration;
import java.util.function.BiFunction;

/**
 * The options that say how to read, step and write, which all tasks share.
 *
 * @param plainReader reads with the limits and strictness, but with no override of format, rule or edges
 * @param timeout for each input; zero is none
 */
public record Settings(
        PatternReader reader,
        PatternReader plainReader,
        PatternWriter writer,
        Stepper stepper,
        int threads,
        long maxMemory,
        Duration timeout) {
    /** Takes the given limits where the options have none. */
    public static Settings of(Options options, long defaultMemory, Duration defaultTimeout) {
        PatternReader plain = PatternReader.standard().withStrict(options.isOn("strict"));
        plain = with(plain, options, "max-input", (it, text) -> it.withMaxInput(Values.bytes(text)));
        plain = with(plain, options, "max-comments", (it, text) -> it.withMaxComments(Values.bytes(text)));
        plain = with(plain, options, "max-nesting", (it, text) -> it.withMaxNesting(Values.smallCount(text)));

        PatternReader reader =
                with(plain, options, "from", (it, text) -> it.withFormat(Values.format(text, Format::canRead)));
        reader = with(reader, options, "rule", (it, text) -> it.withRule(Rule.parse(text)));
        reader = with(reader, options, "edges", (it, text) -> it.withEdges(Values.choice(text, Edges.class)));

        PatternWriter writer = with(
                PatternWriter.standard(), options, "max-output", (it, text) -> it.withMaxOutput(Values.bytes(text)));
        writer = with(writer, options, "cell-size", (it, text) -> it.withCellSize(Values.smallCount(text)));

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
                reader, plain, writer, stepper.withMaxMemory(memory).withTimeout(timeout), threads, memory, timeout);
    }

    private static <T> T with(T value, Options options, String name, BiFunction<T, String, T> change) {
        return options.text(name) == null ? value : options.require(name, text -> change.apply(value, text));
    }

    /** The settings for each of several jobs that run side by side, and so share the cores and the memory. */
    Settings sharedBy(int jobs) {
        long memory = Math.max(1 << 20, maxMemory / jobs);
        return withStepper(stepper.withThreads(Math.max(1, threads / jobs)).withMaxMemory(memory));
    }

    /** The deadline of an input on which work starts now. */
    public Deadline deadline() {
        return Deadline.after(timeout);
    }

    public Settings withStepper(Stepper other) {
        return new Settings(reader, plainReader, writer, other, threads, maxMemory, timeout);
    }

    /** Settings under which a batch runs one job at a time, each with all the threads. */
    public Settings oneAtATime() {
        return new Settings(reader, plainReader, writer, stepper, 1, maxMemory, timeout);
    }
}
