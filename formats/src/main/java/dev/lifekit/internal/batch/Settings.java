package dev.lifekit.internal.batch;

import dev.lifekit.Stepper;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Deadline;
import java.time.Duration;

/**
 * The options that say how to read, step and write, which all tasks share.
 *
 * @param timeout for each input; zero is none
 */
public record Settings(
        ReadOptions reading, WriteOptions writing, Stepper stepper, int threads, long maxMemory, Duration timeout) {
    /** The time for each case of a golden suite, unless the user says otherwise. */
    public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(60);

    /** The settings of a run on all cores, with up to half of the heap. */
    public static Settings of(ReadOptions reading, Duration timeout) {
        Runtime runtime = Runtime.getRuntime();
        return new Settings(
                reading,
                WriteOptions.STANDARD,
                Stepper.standard().withTimeout(timeout),
                runtime.availableProcessors(),
                runtime.maxMemory() / 2,
                timeout);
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

    public Settings withWriting(WriteOptions other) {
        return new Settings(reading, other, stepper, threads, maxMemory, timeout);
    }

    public Settings withStepper(Stepper other) {
        return new Settings(reading, writing, other, threads, maxMemory, timeout);
    }

    /** Settings under which a batch runs one job at a time, each with all the threads. */
    public Settings oneAtATime() {
        return new Settings(reading, writing, stepper, 1, maxMemory, timeout);
    }
}
