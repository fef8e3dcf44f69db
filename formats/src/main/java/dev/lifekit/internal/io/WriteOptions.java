package dev.lifekit.internal.io;

import dev.lifekit.internal.io.files.FileName;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How to write a pattern.
 *
 * @param maxOutput the limit on the bytes of an output that spells out cells or runs
 * @param statesPosition whether to state even a position that a reader would assume, as a golden should
 * @param bare whether rows of cells go without a rule above them, which a simple program would take for a row
 * @param marks the characters of cells, in a format that has a choice of them
 * @param extension that of the file that is being written, which may ask for a dialect; empty for a stream
 */
public record WriteOptions(
        long maxOutput,
        PictureOptions picture,
        boolean statesPosition,
        boolean bare,
        Optional<Marks> marks,
        String extension) {
    public static final WriteOptions STANDARD =
            new WriteOptions(512L << 20, PictureOptions.STANDARD, false, false, Optional.empty(), "");

    public WriteOptions withMaxOutput(long bytes) {
        return new WriteOptions(bytes, picture, statesPosition, bare, marks, extension);
    }

    public WriteOptions withPicture(PictureOptions framing) {
        return new WriteOptions(maxOutput, framing, statesPosition, bare, marks, extension);
    }

    public WriteOptions withPositionStated(boolean always) {
        return new WriteOptions(maxOutput, picture, always, bare, marks, extension);
    }

    public WriteOptions withBareRows() {
        return new WriteOptions(maxOutput, picture, statesPosition, true, marks, extension);
    }

    public WriteOptions withMarks(Optional<Marks> characters) {
        return new WriteOptions(maxOutput, picture, statesPosition, bare, characters, extension);
    }

    public WriteOptions forFile(Path file) {
        return new WriteOptions(
                maxOutput,
                picture,
                statesPosition,
                bare,
                marks,
                FileName.of(file).extension());
    }
}
