package dev.lifekit.commands.output;

import dev.lifekit.LifePattern;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.batch.Problem;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.save.Replacement;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the output files of one input, and keeps account of them. */
public final class OutputFiles {
    /**
     * What became of one input.
     *
     * @param input the name of the file that it came from, which may hold other inputs too
     * @param written those of its output files that were written, and not found up to date
     * @param shortfalls what the format could not hold
     */
    public record Outcome(
            String input,
            List<Path> outputs,
            List<Path> written,
            List<Warning> warnings,
            Shortfalls shortfalls,
            @Nullable Problem problem) {}

    private final List<Path> all = new ArrayList<>();

    /** Those that were written, and not found up to date. */
    private final List<Path> written = new ArrayList<>();

    public final Shortfalls shortfalls = new Shortfalls();
    private final Set<Path> inputFiles;
    private final Set<Path> taken = new HashSet<>();

    /** None of the {@code inputFiles} is overwritten. They are given by their {@linkplain Links#target targets}. */
    public OutputFiles(Set<Path> inputFiles) {
        this.inputFiles = inputFiles;
    }

    public void write(Path file, AtomicFile.Content content) throws IOException {
        if (!inputFiles.isEmpty() && inputFiles.contains(Links.target(file))) {
            throw new Refusal("its output would overwrite the input " + file);
        }
        if (!taken.add(Links.absolute(file))) {
            throw new Refusal("two of its outputs have the name " + file);
        }
        note(file, AtomicFile.write(file, content));
    }

    /** Writes a pattern, and notes what the file could not hold but for the {@code excused} traits. */
    public void write(Path file, LifePattern pattern, WritableFormat format, WriteOptions options, Set<Trait> excused)
            throws IOException {
        write(file, out -> PatternOutput.write(pattern, format, options.forFile(file), out));
        Set<Trait> lost = new LinkedHashSet<>(format.loses(pattern));
        lost.removeAll(excused);
        shortfalls.note(lost, format.caveats(pattern, options.forFile(file)));
    }

    /** Writes a pattern over the file that it was made from, which keeps all else that it held. */
    public void replace(
            OldFile old, LifePattern pattern, WritableFormat format, Destination destination, Settings settings)
            throws IOException {
        boolean formatWasAskedFor = destination instanceof Destination.ToFile to && to.formatWasAskedFor();
        Replacement replacement = new Replacement(old, settings.reading(), settings.writing());
        WritableFormat chosen = formatWasAskedFor ? format : replacement.formatByName(format);
        Replacement.Outcome outcome = replacement.write(pattern, chosen, any -> {});
        note(old.path(), outcome.changed());
        shortfalls.note(
                outcome.lost(), chosen.caveats(pattern, settings.writing().forFile(old.path())));
    }

    public void print(LifePattern pattern, WritableFormat format, WriteOptions options, OutputStream stream)
            throws IOException {
        PatternOutput.write(pattern, format, options, stream);
        shortfalls.note(format.loses(pattern), format.caveats(pattern, options));
        stream.flush();
    }

    /** What the outputs could not hold is of no interest if they were not all written. */
    public Outcome outcome(String input, List<Warning> warnings, @Nullable Problem problem) {
        return new Outcome(input, all, written, warnings, problem == null ? shortfalls : new Shortfalls(), problem);
    }

    public void note(Path file, boolean changed) {
        all.add(file);
        if (changed) {
            written.add(file);
        }
    }
}
