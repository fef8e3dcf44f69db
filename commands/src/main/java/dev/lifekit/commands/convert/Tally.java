package dev.lifekit.commands.convert;

import dev.lifekit.commands.output.OutputFiles;
import dev.lifekit.commands.output.Shortfalls;
import dev.lifekit.internal.batch.Status;
import dev.lifekit.internal.wording.Words;
import java.util.List;

/** The counts that end a batch. */
public final class Tally {
    private final boolean isBatch;
    private final boolean toStream;
    private final String skippedNote;
    private final Shortfalls shortfalls = new Shortfalls();
    private int inputs;
    private int written;
    private int unchanged;
    private int failed;
    private Status status = Status.DONE;

    Tally(boolean isBatch, boolean toStream, String skippedNote) {
        this.skippedNote = skippedNote;
        this.isBatch = isBatch;
        this.toStream = toStream;
    }

    void add(OutputFiles.Outcome outcome) {
        inputs++;
        written += toStream && outcome.problem() == null ? 1 : outcome.written().size();
        unchanged += outcome.outputs().size() - outcome.written().size();
        shortfalls.add(outcome.shortfalls());
        if (outcome.problem() != null) {
            failed++;
            status = status.worst(outcome.problem().status());
        }
    }

    public Status status() {
        return status;
    }

    public boolean isBatch() {
        return isBatch;
    }

    /** The warnings about the outputs, each once for the whole batch. */
    public List<String> warnings() {
        return shortfalls.warnings(isBatch);
    }

    public String summary() {
        return Words.count(inputs, "input") + ": " + written + " written, " + unchanged + " unchanged, " + failed
                + " failed" + skippedNote;
    }
}
