package dev.lifekit.commands.output;

import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.testing.golden.SuiteFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides where each input's output goes, before anything is written, so that no two meet and no input is overwritten. */
public final class OutputPlan {
    /** An input with its output file, or with the reason why it has none. */
    public record PlannedOutput(
            Input input, @Nullable Path output, @Nullable String obstacle) {}

    /** The names that an output may take: its stem, its whole name, and that below its input folder's name. */
    private static final int CHOICES = 3;

    private OutputPlan() {}

    /** With no format, each output keeps its input's name, unless that is of a format which it cannot have. */
    public static List<PlannedOutput> intoFolder(
            List<Input> inputs, Path folder, @Nullable FileFormat format, boolean byStem) {
        int[] choices = new int[inputs.size()];
        List<List<Integer>> clashes = List.of();
        for (int round = 0; round < CHOICES; round++) {
            clashes.forEach(clash -> clash.forEach(i -> choices[i]++));
            clashes = IntStream.range(0, inputs.size())
                    .boxed()
                    .collect(Collectors.groupingBy(i -> key(name(inputs.get(i), format, choices[i], byStem), byStem)))
                    .values()
                    .stream()
                    .filter(group -> group.size() > 1)
                    .toList();
        }
        Set<Integer> clashing = clashes.stream().flatMap(List::stream).collect(Collectors.toSet());
        Set<Path> sources = inputs.stream()
                .flatMap(input -> input.whole().path().stream())
                .map(Links::target)
                .collect(Collectors.toSet());
        List<PlannedOutput> plans = new ArrayList<>();
        for (int i = 0; i < inputs.size(); i++) {
            Path output = folder.resolve(name(inputs.get(i), format, choices[i], byStem));
            String obstacle = clashing.contains(i)
                    ? "another input has the same output, " + output
                    : !byStem && sources.contains(Links.target(output))
                            ? "its output would overwrite the input " + output
                                    + "; name that very file as the output to allow it"
                            : null;
            // An input that was refused writes nothing, and has a better reason of its own to give.
            plans.add(
                    new PlannedOutput(inputs.get(i), output, inputs.get(i) instanceof Input.Refused ? null : obstacle));
        }
        return plans;
    }

    /** Names that differ only in case are one file on Windows and macOS. Those that are not text are kept apart as paths. */
    private static Object key(Path name, boolean byStem) {
        Path whole = byStem
                ? FileName.beside(name, SuiteFiles.stemOfInput(FileName.of(name).stem()))
                : name;
        return whole.toString().contains("\ufffd") ? whole : whole.toString().toLowerCase(Locale.ROOT);
    }

    private static Path name(Input input, @Nullable FileFormat format, int choice, boolean byStem) {
        Path relative = input.relativePath();
        String whole = FileName.whole(relative);
        FileName parts = FileName.of(whole);
        // Files in other formats commonly have dblife's extension, so that one can stay.
        boolean needsOther = parts.extension().isEmpty()
                || FileFormats.named(parts.extension())
                        .filter(own -> !own.equals(FileFormats.DBLIFE)
                                && !FileFormats.writableOrUsual(own).equals(own))
                        .isPresent();
        String extension = "."
                + (format != null ? format.extension() : needsOther ? FileFormats.RLE.extension() : parts.extension());
        boolean keepsName = format == null && !needsOther && !(byStem && choice > 0);
        Path named = FileName.beside(relative, keepsName ? whole : (choice == 0 ? parts.stem() : whole) + extension);
        if (choice == CHOICES - 1 && input.whole() instanceof Input.OnDisk file) {
            Path parent = Links.target(file.root() == null ? file.file().resolveSibling("") : file.root())
                    .getFileName();
            return parent == null ? named : parent.resolve(named);
        }
        if (choice == CHOICES - 1 && input.whole() instanceof Input.Zipped entry) {
            // With no dots, the folder cannot be ".." and cannot be the zip itself.
            return Path.of(FileName.whole(entry.archive()).replace('.', '-')).resolve(named);
        }
        return named;
    }
}
