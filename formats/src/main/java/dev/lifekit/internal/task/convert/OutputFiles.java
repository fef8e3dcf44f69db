package dev.lifekit.internal.task.convert;

import dev.lifekit.LifePattern;
import dev.lifekit.internal.io.PatternOutput;
import dev.lifekit.internal.io.Trait;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import dev.lifekit.internal.io.files.AtomicFile;
import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.files.Links;
import dev.lifekit.internal.support.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Writes the output files of one input, and keeps account of them. */
final class OutputFiles {
    final List<Path> all = new ArrayList<>();

    /** Those that were written, and not found up to date. */
    final List<Path> written = new ArrayList<>();

    final Shortfalls shortfalls = new Shortfalls();
    private final Set<Path> inputFiles;

    /** None of the {@code inputFiles} is overwritten. They are given by their {@linkplain Links#target targets}. */
    OutputFiles(Set<Path> inputFiles) {
        this.inputFiles = inputFiles;
    }

    void write(Path file, AtomicFile.Content content) throws IOException {
        if (!inputFiles.isEmpty() && inputFiles.contains(Links.target(file))) {
            throw new Refusal("its output would overwrite the input " + ExactNames.of(file));
        }
        note(file, AtomicFile.write(file, content));
    }

    /** Writes a pattern, and notes what the file could not hold but for the {@code excused} traits. */
    void write(Path file, LifePattern pattern, WritableFormat format, WriteOptions options, Set<Trait> excused)
            throws IOException {
        write(file, out -> PatternOutput.write(pattern, format, options.forFile(file), out));
        Set<Trait> lost = new LinkedHashSet<>(format.loses(pattern));
        lost.removeAll(excused);
        shortfalls.note(lost, format.caveat(pattern));
    }

    void note(Path file, boolean changed) {
        all.add(file);
        if (changed) {
            written.add(file);
        }
    }
}
