package dev.lifekit.formats;

import dev.lifekit.Edges;
import dev.lifekit.Rule;
import dev.lifekit.codec.Draft;
import dev.lifekit.codec.Placement;
import dev.lifekit.codec.Sample;
import dev.lifekit.files.FileName;
import dev.lifekit.text.Lines;
import dev.lifekit.text.SyntaxError;
import dev.lifekit.text.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads pattern files of any format and encoding, with or without gzip. A damaged file gives a
 * {@link PatternFormatException}, and one past a limit a {@link dev.lifekit.LimitException}.
 */
public final class PatternReader {
    private static final PatternReader STANDARD = new PatternReader();

    /** Only ever changed on a fresh copy, before it is put in a reader. */
    private static final class Settings {
        @Nullable
        Format format;

        @Nullable
        Rule rule;

        @Nullable
        Edges edges;

        boolean strict;
        long maxInput = 512L << 20;
        long maxComments = 4L << 20;
        int maxNesting = 64;
    }

    private final Settings settings;

    private PatternReader() {
        settings = new Settings();
    }

    private PatternReader(Settings old, Consumer<Settings> change) {
        Settings copy = new Settings();
        copy.format = old.format;
        copy.rule = old.rule;
        copy.edges = old.edges;
        copy.strict = old.strict;
        copy.maxInput = old.maxInput;
        copy.maxComments = old.maxComments;
        copy.maxNesting = old.maxNesting;
        change.accept(copy);
        settings = copy;
    }

    /** {@return the reader that tells formats by content, repairs what it can, and has the default limits} */
    public static PatternReader standard() {
        return STANDARD;
    }

    /**
     * {@return a copy that takes every file to be in one format}
     *
     * @param format a format that can be read
     */
    public PatternReader withFormat(Format format) {
        if (!format.canRead()) {
            throw new IllegalArgumentException("expected a format that can be read, found " + format);
        }
        return new PatternReader(settings, copy -> copy.format = format);
    }

    /**
     * {@return a copy that replaces each file's rule}
     *
     * @param rule the rule; if it has no bounded grid, a file keeps its own
     */
    public PatternReader withRule(Rule rule) {
        return new PatternReader(settings, copy -> copy.rule = rule);
    }

    /**
     * {@return a copy that makes each file's own rectangle, margins included, a board, or lays it on the plane}
     *
     * @param edges what lies beyond the rectangle
     */
    public PatternReader withEdges(Edges edges) {
        return new PatternReader(settings, copy -> copy.edges = edges);
    }

    /**
     * {@return a copy that refuses, or does not, any file that would give a warning}
     *
     * @param strict whether to refuse
     */
    public PatternReader withStrict(boolean strict) {
        return new PatternReader(settings, copy -> copy.strict = strict);
    }

    /**
     * {@return a copy with another limit on a file's size after gzip}
     *
     * @param bytes the limit, at first 512 MB
     */
    public PatternReader withMaxInput(long bytes) {
        return new PatternReader(settings, copy -> copy.maxInput = positive(bytes));
    }

    /**
     * {@return a copy with another limit on all the comments of a file together}
     *
     * @param bytes the limit, at first 4 MB
     */
    public PatternReader withMaxComments(long bytes) {
        return new PatternReader(settings, copy -> copy.maxComments = Math.min(positive(bytes), 1 << 30));
    }

    /**
     * {@return a copy with another limit on the nesting of JSON}
     *
     * @param levels the limit, at first 64
     */
    public PatternReader withMaxNesting(int levels) {
        return new PatternReader(settings, copy -> copy.maxNesting = (int) positive(levels));
    }

    static long positive(long limit) {
        if (limit < 1) {
            throw new IllegalArgumentException("expected a number above 0, found " + limit);
        }
        return limit;
    }

    /**
     * {@return the pattern in a file}
     *
     * @param file the file
     * @throws IOException if it cannot be read, or is damaged
     */
    public PatternFile read(Path file) throws IOException {
        if (Files.isRegularFile(file)) {
            Unpacker.refuseIfTooLarge(file, settings.maxInput);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return read(in, file.toString());
        }
    }

    /**
     * {@return the pattern in a stream, which is read to its end and left open}
     *
     * @param in the stream
     * @param name what messages call it; its extension may break a tie between formats
     * @throws IOException if it cannot be read, or is damaged
     */
    public PatternFile read(InputStream in, String name) throws IOException {
        try {
            InputStream text = Unpacker.open(in, settings.maxInput);
            Sample sample =
                    new Sample(text, settings.maxComments, FileName.of(name).extension());
            Format format = settings.format == null ? recognise(sample) : settings.format;
            Lines lines = new Lines(text, settings.maxComments);
            Draft draft = new Draft(lines, sample, settings.maxNesting, settings.rule != null);
            Objects.requireNonNull(format.codec).read(lines, draft);
            PatternFile file = new PatternFile(name, format, new Placement(draft, settings.rule, settings.edges));
            if (settings.strict && !file.warnings().isEmpty()) {
                throw new PatternFormatException(file.warnings().get(0));
            }
            return file;
        } catch (SyntaxError e) {
            throw new PatternFormatException(new Warning(name, e.line, e.column, String.valueOf(e.getMessage())));
        }
    }

    private static Format recognise(Sample sample) throws SyntaxError {
        for (Format format : Format.values()) {
            if (format.codec != null && format.codec.recognises(sample)) {
                return format;
            }
        }
        throw sample.unrecognised();
    }
}
