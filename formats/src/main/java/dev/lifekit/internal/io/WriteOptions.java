package dev.lifekit.internal.io;

import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.support.Refusal;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How to write a pattern.
 *
 * @param maxOutput the limit on the bytes of an output that spells out cells or runs
 * @param cellSize the pixels for a cell in a picture, or 0 to suit the pattern
 * @param statesPosition whether to state even a position that a reader would assume, as a golden should
 * @param bare whether rows of cells go without a rule above them, which a simple program would take for a row
 * @param marks the characters of cells, in a format that has a choice of them
 * @param extension that of the file that is being written, which may ask for a dialect; empty for a stream
 */
public record WriteOptions(
        long maxOutput, int cellSize, boolean statesPosition, boolean bare, Optional<Marks> marks, String extension) {
    public static final WriteOptions STANDARD = new WriteOptions(512L << 20, 0, false, false, Optional.empty(), "");
    private static final int MAX_CELL_SIZE = 1000;

    public WriteOptions withMaxOutput(long bytes) {
        return new WriteOptions(bytes, cellSize, statesPosition, bare, marks, extension);
    }

    public WriteOptions withCellSize(int pixels) {
        if (pixels < 1 || pixels > MAX_CELL_SIZE) {
            throw new Refusal("expected 1 to " + MAX_CELL_SIZE + " pixels, found " + pixels);
        }
        return new WriteOptions(maxOutput, pixels, statesPosition, bare, marks, extension);
    }

    public WriteOptions withPositionStated(boolean always) {
        return new WriteOptions(maxOutput, cellSize, always, bare, marks, extension);
    }

    public WriteOptions withBareRows() {
        return new WriteOptions(maxOutput, cellSize, statesPosition, true, marks, extension);
    }

    public WriteOptions withMarks(Optional<Marks> characters) {
        return new WriteOptions(maxOutput, cellSize, statesPosition, bare, characters, extension);
    }

    public WriteOptions forFile(Path file) {
        return new WriteOptions(
                maxOutput,
                cellSize,
                statesPosition,
                bare,
                marks,
                FileName.of(file).extension());
    }
}
