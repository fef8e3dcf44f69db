package dev.lifekit.commands.report;

import dev.lifekit.LimitException;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternWriter;
import dev.lifekit.internal.formats.picture.DifferencePicture;
import dev.lifekit.internal.limits.Deadline;
import dev.lifekit.internal.limits.OutOfTime;
import dev.lifekit.internal.testing.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.commons.io.FileUtils;

/** A folder, which lifekit has to itself, for the actual pattern of each mismatch and a picture of the difference. */
public final class EvidenceFolder {

    private static final long LARGEST_RLE = 16 << 20;

    private static final Duration FOR_ONE_MISMATCH = Duration.ofSeconds(5);

    private final Path folder;

    /** Removes what an earlier run left. */
    public EvidenceFolder(Path folder) throws IOException {
        this.folder = folder;
        FileUtils.deleteDirectory(folder.toFile());
    }

    /** Returns the files that were written, which are none unless cells differ, or if they would take long. */
    public List<Path> save(Verdict verdict) throws IOException {
        Verdict.Evidence evidence = verdict.evidence();
        if (evidence == null) {
            return List.of();
        }
        try {
            return Deadline.after(FOR_ONE_MISMATCH).enforce(() -> save(verdict, evidence));
        } catch (OutOfTime tooLarge) {
            return List.of();
        }
    }

    private List<Path> save(Verdict verdict, Verdict.Evidence evidence) throws IOException {
        PatternWriter writer = PatternWriter.standard().withPositionStated(true).withMaxOutput(LARGEST_RLE);
        String name = verdict.name().replace('\ufffd', '_');
        Path actual = folder.resolve(name + ".actual.rle");
        try {
            writer.write(evidence.actual(), Format.RLE, actual);
        } catch (LimitException tooLarge) {
            actual = folder.resolve(name + ".actual.mc");
            writer.write(evidence.actual(), Format.MACROCELL, actual);
        }

        Path picture = folder.resolve(name + ".diff.png");
        DifferencePicture.write(evidence.difference(), picture);
        return List.of(actual, picture);
    }
}
