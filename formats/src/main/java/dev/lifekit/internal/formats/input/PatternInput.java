package dev.lifekit.internal.formats.input;

import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.formats.Warning;
import dev.lifekit.internal.formats.detect.Detector;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.read.FileHead;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.ReadableFormat;
import dev.lifekit.internal.formats.read.SignedFormat;
import dev.lifekit.internal.formats.text.Lines;
import dev.lifekit.internal.formats.text.PipeInput;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The way from bytes to a pattern: unpack them, tell their format, let it fill in a draft, and place the draft's cells. */
public final class PatternInput {
    private PatternInput() {}

    public static ParsedPattern read(Path file, ReadOptions options) throws IOException {
        boolean isRegular = Files.isRegularFile(file);
        if (isRegular) {
            Unpacker.refuseIfTooLarge(file, options.limits().input());
        }
        try (InputStream in =
                isRegular ? Files.newInputStream(file) : PipeInput.open(() -> Files.newInputStream(file))) {
            return read(in, file.toString(), options.withRules(options.rules().beside(file)));
        }
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @param name what messages call it; its extension may break a tie between formats
     * @throws PatternFormatException if it is damaged
     */
    public static ParsedPattern read(InputStream in, String name, ReadOptions options) throws IOException {
        return read(in, name, 1, options);
    }

    /** Reads some lines of a file as if they were all of it. Warnings and faults still name their true lines. */
    static ParsedPattern read(InputStream in, String name, long firstLine, ReadOptions options) throws IOException {
        UnaryOperator<Warning> moved =
                note -> new Warning(name, Math.max(1, note.line() + firstLine - 1), note.column(), note.message());
        try {
            InputStream bytes = Unpacker.decompress(in, options.limits().input());
            Optional<SignedFormat> binary = Detector.ofBytes(Unpacker.start(bytes), name, options.format());
            ParsedPattern parsed = binary.isPresent()
                    ? readBytes(binary.get(), bytes, name, options)
                    : readText(Unpacker.asText(bytes), name, options);
            if (options.strict() && !parsed.warnings().isEmpty()) {
                throw new PatternFormatException(moved.apply(parsed.warnings().get(0)));
            }
            return parsed.withWarnings(parsed.warnings().stream().map(moved).toList());
        } catch (SyntaxError e) {
            throw new PatternFormatException(
                    moved.apply(new Warning(name, e.line, e.column, String.valueOf(e.getMessage()))));
        }
    }

    private static ParsedPattern readBytes(SignedFormat format, InputStream bytes, String name, ReadOptions options)
            throws IOException {
        Lines none = new Lines(InputStream.nullInputStream(), options.limits().comments());
        Draft draft = new Draft(name, none, new FileHead(format.extension()), options);
        format.readBytes(bytes, draft);
        return draft.finish(format);
    }

    private static ParsedPattern readText(InputStream text, String name, ReadOptions options) throws IOException {
        FileHead fileHead = new FileHead(text, options, FileName.of(name).extension());
        ReadableFormat format = options.format() == null ? Detector.ofText(fileHead) : options.format();
        Lines lines = new Lines(text, options.limits().comments());
        Draft draft = new Draft(name, lines, fileHead, options);
        format.read(lines, draft);
        return draft.finish(format);
    }
}
