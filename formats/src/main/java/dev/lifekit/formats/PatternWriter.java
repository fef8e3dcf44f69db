package dev.lifekit.formats;

import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.codec.Codec;
import dev.lifekit.codec.Rle;
import dev.lifekit.files.AtomicFile;
import dev.lifekit.picture.Canvas;
import dev.lifekit.picture.Gif;
import dev.lifekit.picture.Layout;
import dev.lifekit.picture.Svg;
import dev.lifekit.text.Output;
import dev.lifekit.text.Words;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes patterns as text or as pictures. The same pattern always gives the same bytes. An output that would pass the
 * limit on size gives a {@link LimitException} before a byte is written.
 */
public final class PatternWriter {
    private static final PatternWriter STANDARD = new PatternWriter(512L << 20, 0, false);
    private static final int MAX_CELL_SIZE = 1000;

    private final long maxOutput;
    private final int cellSize;
    private final boolean alwaysStatesPosition;

    private PatternWriter(long maxOutput, int cellSize, boolean alwaysStatesPosition) {
        this.maxOutput = maxOutput;
        this.cellSize = cellSize;
        this.alwaysStatesPosition = alwaysStatesPosition;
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
        return new PatternWriter(PatternReader.positive(bytes), cellSize, alwaysStatesPosition);
    }

    /**
     * {@return a copy that draws pictures at a fixed scale}
     *
     * @param pixels the side of a cell, from 1 to 1000
     */
    public PatternWriter withCellSize(int pixels) {
        if (pixels < 1 || pixels > MAX_CELL_SIZE) {
            throw new IllegalArgumentException("expected 1 to " + MAX_CELL_SIZE + " pixels, found " + pixels);
        }
        return new PatternWriter(maxOutput, pixels, alwaysStatesPosition);
    }

    /**
     * {@return a copy whose RLE states, or does not, even a position that a reader would assume} A golden file that
     * states its position is compared exactly.
     *
     * @param always whether to state every position
     */
    public PatternWriter withPositionStated(boolean always) {
        return new PatternWriter(maxOutput, cellSize, always);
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
        List<String> lost = new ArrayList<>();
        AtomicFile.write(file, out -> lost.addAll(write(pattern, format, out)));
        return List.copyOf(lost);
    }

    /**
     * Writes to a stream, which is left open.
     *
     * @param pattern the pattern
     * @param format a format that can be written
     * @param out the stream
     * @return what a text format could not hold, of {@code name}, {@code author}, {@code comments}, {@code rule},
     *     {@code grid}, {@code position} and {@code generation}
     * @throws IOException if writing fails
     */
    public List<String> write(LifePattern pattern, Format format, OutputStream out) throws IOException {
        if (!format.canWrite()) {
            throw new IllegalArgumentException("expected a format that can be written, found " + format);
        }
        Output text = new Output(out);
        List<String> lost = new ArrayList<>();
        try {
            if (format.codec instanceof Codec.Writable codec) {
                refuseIfTooLarge(pattern, format, codec);
                (format == Format.RLE ? new Rle(alwaysStatesPosition) : codec).write(pattern, text);
                codec.loses(pattern).forEach(trait -> lost.add(trait.toString()));
            } else {
                draw(pattern, format, out, text);
            }
            text.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        return List.copyOf(lost);
    }

    private void draw(LifePattern pattern, Format format, OutputStream out, Output text) throws IOException {
        Layout layout = new Layout(Layout.frameOf(pattern), cellSize);
        switch (format) {
            case SVG -> Svg.write(pattern, layout, text);
            case PNG -> Canvas.writePng(pattern, layout, out);
            default -> {
                try (Gif gif = new Gif(layout, out)) {
                    gif.add(pattern);
                }
            }
        }
    }

    private void refuseIfTooLarge(LifePattern pattern, Format format, Codec.Writable codec) {
        double size = codec.size(pattern, maxOutput);
        if (size > maxOutput) {
            String fitting = new Rle(false).size(pattern, maxOutput) <= maxOutput ? "rle or macrocell" : "macrocell";
            throw new LimitException(
                    "as " + format + " the pattern would take about " + Words.bytes(size) + ", past the limit of "
                            + Words.bytes((double) maxOutput) + " (max-output); it would fit as " + fitting);
        }
    }
}
