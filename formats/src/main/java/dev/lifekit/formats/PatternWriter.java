package dev.lifekit.formats;

import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.save.PatternOutput;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * Writes patterns as text or as pictures. The same pattern always gives the same bytes. An output that would pass the
 * limit on size gives a {@link LimitException} before a byte is written. A format of two states takes the live cells of a History or Super pattern, and refuses any other state above 1 with an {@link IllegalArgumentException}.
 *
 * <p>What is written evolves as the pattern does when it is read back. A format with no room for the pattern's rule or grid
 * is refused with the same exception, unless {@link #withWorldLeftOut} allows it.
 */
public final class PatternWriter {
    private static final PatternWriter STANDARD = new PatternWriter(WriteOptions.STANDARD);

    private final WriteOptions options;

    private PatternWriter(WriteOptions options) {
        this.options = options;
    }

    /** {@return the writer with the default limit, which sizes pictures to suit the pattern} */
    public static PatternWriter standard() {
        return STANDARD;
    }

    /**
     * {@return a copy with another limit on the size of an output that spells out cells or runs}
     *
     * @param bytes the limit before gzip, at first 512 MB
     */
    public PatternWriter withMaxOutput(long bytes) {
        return new PatternWriter(options.withMaxOutput(ReadOptions.positive(bytes)));
    }

    /**
     * {@return a copy that draws pictures at a fixed scale}
     *
     * @param pixels the side of a cell, from 1 to 1000
     */
    public PatternWriter withCellSize(int pixels) {
        return new PatternWriter(options.withPicture(options.picture().withCellSize(pixels)));
    }

    /**
     * {@return a copy that writes a grid or a CSV file in other characters} Plaintext takes them if they are valid there.
     *
     * @param marks the dead and then the live character, such as {@code ".*"}
     * @throws IllegalArgumentException unless they are two different characters
     * @since 1.1
     */
    public PatternWriter withCells(String marks) {
        return new PatternWriter(options.withMarks(Optional.of(Marks.parse(marks))));
    }

    /**
     * {@return a copy whose RLE states, or does not, even a position that a reader would assume} A golden file that
     * states its position is compared exactly.
     *
     * @param always whether to state every position
     */
    public PatternWriter withPositionStated(boolean always) {
        return new PatternWriter(options.withPositionStated(always));
    }

    /**
     * {@return a copy that writes only the cells in JSON, grid, CSV, PBM and plaintext, whatever their rule and grid} Whoever reads
     * them must be told those in another way.
     *
     * @since 2.0
     */
    public PatternWriter withWorldLeftOut() {
        return new PatternWriter(options.withBareRows());
    }

    /**
     * Writes a file, with gzip if its name ends in {@code .gz}. If that fails, the old file is left as it was.
     *
     * @param pattern the pattern
     * @param format a format that can be written
     * @param file the file, whose folder is made if need be
     * @return what the format could not hold, as {@link #write(LifePattern, Format, OutputStream)} gives it
     * @throws IOException if writing fails
     */
    public List<String> write(LifePattern pattern, Format format, Path file) throws IOException {
        PatternOutput.write(pattern, writable(format), options, file);
        return lost(pattern, format);
    }

    /**
     * Writes to a stream, which is left open.
     *
     * @param pattern the pattern
     * @param format a format that can be written
     * @param out the stream
     * @return what a text format could not hold, of {@code name}, {@code author}, {@code comments}, {@code rule},
     *     {@code grid}, {@code position}, {@code generation}, {@code markings} and {@code rule file}
     * @throws IOException if writing fails
     */
    public List<String> write(LifePattern pattern, Format format, OutputStream out) throws IOException {
        PatternOutput.write(pattern, writable(format), options, out);
        return lost(pattern, format);
    }

    private static WritableFormat writable(Format format) {
        if (!(format.descriptor() instanceof WritableFormat writable)) {
            throw new IllegalArgumentException("expected a format that can be written, found " + format);
        }
        return writable;
    }

    private static List<String> lost(LifePattern pattern, Format format) {
        return writable(format).loses(pattern).stream().map(Trait::toString).toList();
    }
}
