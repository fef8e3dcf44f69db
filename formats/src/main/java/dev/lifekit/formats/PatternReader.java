package dev.lifekit.formats;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.formats.PairOrder;
import dev.lifekit.internal.formats.input.Input;
import dev.lifekit.internal.formats.input.Parts;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.read.RuleFinder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Reads pattern files of any format and encoding, with or without gzip. A damaged file gives a
 * {@link PatternFormatException}, and one past a limit a {@link dev.lifekit.LimitException}.
 */
public final class PatternReader {
    private static final PatternReader STANDARD = new PatternReader(ReadOptions.STANDARD);

    private final ReadOptions options;

    private PatternReader(ReadOptions options) {
        this.options = options;
    }

    /** {@return the reader that tells formats by content, refuses what has two readings, and has the default limits} */
    public static PatternReader standard() {
        return STANDARD;
    }

    /**
     * {@return a copy that takes every file to be in one format}
     *
     * @param format a format that can be read
     */
    public PatternReader withFormat(Format format) {
        if (!(format.descriptor() instanceof ReadableFormat readable)) {
            throw new IllegalArgumentException("expected a format that can be read, found " + format);
        }
        return new PatternReader(options.withOverrides(readable, options.rule(), options.edges()));
    }

    /**
     * {@return a copy that replaces each file's rule}
     *
     * @param rule the rule; if it has no bounded grid, a file keeps its own
     */
    public PatternReader withRule(Rule rule) {
        return new PatternReader(options.withOverrides(options.format(), rule, options.edges()));
    }

    /**
     * {@return a copy that makes each file's own rectangle, margins included, a board, or lays it on the plane}
     *
     * @param edges what lies beyond the rectangle
     */
    public PatternReader withEdges(Edges edges) {
        return new PatternReader(options.withOverrides(options.format(), options.rule(), edges));
    }

    /**
     * {@return a copy that knows the characters of a picture} Without it they are worked out, and a picture in two such
     * as {@code X} and {@code O} is refused.
     *
     * @param marks the dead and then the live character, such as {@code "OX"}
     * @throws IllegalArgumentException unless they are two different characters
     * @since 1.1
     */
    public PatternReader withCells(String marks) {
        return new PatternReader(options.withMarks(Marks.parse(marks)));
    }

    /**
     * {@return a copy that knows which number of a pair comes first, where a list of coordinates does not say}
     *
     * @param order {@code "x,y"} or {@code "row,col"}
     * @throws IllegalArgumentException if it is neither
     * @since 2.0
     */
    public PatternReader withOrder(String order) {
        return new PatternReader(options.withOrder(PairOrder.parse(order)));
    }

    /**
     * {@return a copy that also looks for rule files in a folder} It first looks in the pattern itself, and beside its file.
     *
     * @param folder the folder, whose subfolders are not searched
     * @since 1.1
     */
    public PatternReader withRules(Path folder) {
        return new PatternReader(options.withRules(RuleFinder.under(Optional.of(folder))));
    }

    /**
     * {@return a copy that refuses, or does not, any file that would give a warning}
     *
     * @param strict whether to refuse
     */
    public PatternReader withStrict(boolean strict) {
        return new PatternReader(options.withStrict(strict));
    }

    /**
     * {@return a copy with another limit on a file's size after gzip}
     *
     * @param bytes the limit, at first 512 MB
     */
    public PatternReader withMaxInput(long bytes) {
        return new PatternReader(options.withLimits(
                ReadOptions.positive(bytes),
                options.limits().comments(),
                options.limits().nesting()));
    }

    /**
     * {@return a copy with another limit on all the comments of a file together}
     *
     * @param bytes the limit, at first 4 MB
     */
    public PatternReader withMaxComments(long bytes) {
        return new PatternReader(options.withLimits(
                options.limits().input(),
                ReadOptions.positive(bytes),
                options.limits().nesting()));
    }

    /**
     * {@return a copy with another limit on the nesting of JSON}
     *
     * @param levels the limit, at first 64
     */
    public PatternReader withMaxNesting(int levels) {
        return new PatternReader(options.withLimits(
                options.limits().input(), options.limits().comments(), (int) ReadOptions.positive(levels)));
    }

    /**
     * {@return the pattern in a file}
     *
     * @param file the file
     * @throws IOException if it cannot be read, or is damaged
     */
    public PatternFile read(Path file) throws IOException {
        return new PatternFile(PatternInput.read(file, options));
    }

    /**
     * {@return every pattern in a file that may hold several} The other methods refuse a second one.
     *
     * @param file the file
     * @throws IOException if it cannot be read, or if any of them is damaged
     * @since 2.0
     */
    public List<PatternFile> readAll(Path file) throws IOException {
        List<PatternFile> all = new ArrayList<>();
        for (Input part : Parts.of(new Input.OnDisk(file, null), options)) {
            all.add(new PatternFile(part.read(options)));
        }
        return List.copyOf(all);
    }

    /**
     * {@return the pattern in a stream, which is read to its end and left open}
     *
     * @param in the stream
     * @param name what messages call it; its extension may break a tie between formats
     * @throws IOException if it cannot be read, or is damaged
     */
    public PatternFile read(InputStream in, String name) throws IOException {
        return new PatternFile(PatternInput.read(in, name, options));
    }
}
