package dev.lifekit.internal.formats.write;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.NamedWorld;
import dev.lifekit.internal.formats.files.FileName;
import java.nio.file.Path;
import java.util.Optional;

/**
 * How to write a pattern.
 *
 * @param maxOutput the limit on the bytes of an output that spells out cells or runs
 * @param statesPosition whether to state even a position that a reader would assume, as a golden should
 * @param named the parts of the world that may be left out where a format has no room for them
 * @param bare whether those parts are left out even where it has, since a simple program would take a rule for a row
 * @param marks the characters of cells, in a format that has a choice of them
 * @param file the name of the file that is being written, which may ask for a dialect; empty for a stream
 */
public record WriteOptions(
        long maxOutput,
        PictureOptions picture,
        boolean statesPosition,
        NamedWorld named,
        boolean bare,
        Optional<Marks> marks,
        FileName file) {
    public static final WriteOptions STANDARD = new WriteOptions(
            512L << 20, PictureOptions.STANDARD, false, NamedWorld.NOTHING, false, Optional.empty(), FileName.of(""));

    public WriteOptions withMaxOutput(long bytes) {
        return new WriteOptions(bytes, picture, statesPosition, named, bare, marks, file);
    }

    public WriteOptions withPicture(PictureOptions framing) {
        return new WriteOptions(maxOutput, framing, statesPosition, named, bare, marks, file);
    }

    public WriteOptions withPositionStated(boolean always) {
        return new WriteOptions(maxOutput, picture, always, named, bare, marks, file);
    }

    public WriteOptions withNamed(NamedWorld world) {
        return new WriteOptions(maxOutput, picture, statesPosition, world, bare, marks, file);
    }

    public WriteOptions withBare(boolean leavesOut) {
        return new WriteOptions(maxOutput, picture, statesPosition, named, leavesOut, marks, file);
    }

    /** For a program, which knows its own world and wants nothing but the cells. */
    public WriteOptions withBareRows() {
        return withNamed(NamedWorld.WHOLE).withBare(true);
    }

    public WriteOptions withMarks(Optional<Marks> characters) {
        return new WriteOptions(maxOutput, picture, statesPosition, named, bare, characters, file);
    }

    public WriteOptions forFile(Path path) {
        return new WriteOptions(maxOutput, picture, statesPosition, named, bare, marks, FileName.of(path));
    }
}
