package dev.lifekit.internal.formats.input;

import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.wording.Words;
import java.nio.file.Path;
import java.util.List;

/**
 * What a search for inputs found.
 *
 * @param skipped the files in the folders that were not taken for patterns, by their paths below those folders
 */
public record Found(List<Input> inputs, List<Path> skipped) {
    private static final int MOST_KINDS_NAMED = 5;

    /** What a summary says of the skipped files, as in "; 3 files skipped (.md, .zip)", or nothing if there are none. */
    public String skippedNote() {
        List<String> kinds = skipped.stream()
                .map(file -> FileName.of(file).extension().isEmpty()
                        ? FileName.whole(file)
                        : "." + FileName.of(file).extension())
                .distinct()
                .sorted()
                .toList();
        return skipped.isEmpty()
                ? ""
                : "; " + Words.count(skipped.size(), "file") + " skipped ("
                        + String.join(", ", kinds.subList(0, Math.min(kinds.size(), MOST_KINDS_NAMED)))
                        + (kinds.size() > MOST_KINDS_NAMED ? ", ...)" : ")");
    }
}
