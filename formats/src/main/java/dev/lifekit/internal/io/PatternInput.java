package dev.lifekit.internal.io;

import dev.lifekit.internal.io.files.ExactNames;
import dev.lifekit.internal.io.files.FileName;
import dev.lifekit.internal.io.text.Lines;
import dev.lifekit.internal.io.text.PipeInput;
import dev.lifekit.internal.io.text.SyntaxError;
import dev.lifekit.internal.io.text.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The way from bytes to a pattern: unpack them, tell their format, let it fill in a draft, and place the draft's cells. */
public final class PatternInput {
    private PatternInput() {}

    public static ParsedPattern read(Path file, ReadOptions options) throws IOException {
        boolean isRegular = Files.isRegularFile(file);
        if (isRegular) {
            Unpacker.refuseIfTooLarge(file, options.maxInput());
        }
        try (InputStream in =
                isRegular ? Files.newInputStream(file) : PipeInput.open(() -> Files.newInputStream(file))) {
            return read(
                    in, ExactNames.of(file), options.withRules(options.rules().beside(file)));
        }
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @param name what messages call it; its extension may break a tie between formats
     * @throws UnreadableFile if it is damaged
     */
    public static ParsedPattern read(InputStream in, String name, ReadOptions options) throws IOException {
        try {
            InputStream bytes = Unpacker.decompress(in, options.maxInput());
            ParsedPattern binary = readIfBinary(bytes, name, options);
            ParsedPattern parsed = binary != null ? binary : readText(Unpacker.asText(bytes), name, options);
            if (options.strict() && !parsed.warnings().isEmpty()) {
                throw new UnreadableFile(parsed.warnings().get(0));
            }
            return parsed;
        } catch (SyntaxError e) {
            throw new UnreadableFile(new FileNote(name, e.line, e.column, String.valueOf(e.getMessage())));
        }
    }

    /** Gives null, and leaves the stream at its start, unless a format knows the first bytes as its binary form. */
    private static @Nullable ParsedPattern readIfBinary(InputStream bytes, String name, ReadOptions options)
            throws IOException {
        ReadableFormat asked = options.format();
        String extension = asked == null ? FileName.of(name).extension() : asked.extension();
        String start = Unpacker.start(bytes);
        for (FileFormat format : FileFormats.all()) {
            if ((asked == null || asked.equals(format))
                    && format instanceof SignedFormat signed
                    && signed.recognisesBytes(start, extension)) {
                Lines none = new Lines(InputStream.nullInputStream(), options.maxComments());
                Draft draft = new Draft(name, none, new FileHead(extension), options);
                signed.readBytes(bytes, draft);
                return new Placement(draft, draft.override(), options.edges()).parsedAs(signed);
            }
        }
        return null;
    }

    private static ParsedPattern readText(InputStream text, String name, ReadOptions options) throws IOException {
        FileHead fileHead = new FileHead(text, options, FileName.of(name).extension());
        ReadableFormat format = options.format() == null ? recognise(fileHead) : options.format();
        Lines lines = new Lines(text, options.maxComments());
        Draft draft = new Draft(name, lines, fileHead, options);
        format.read(lines, draft);
        return new Placement(draft, draft.override(), options.edges()).parsedAs(format);
    }

    private static ReadableFormat recognise(FileHead fileHead) throws SyntaxError {
        for (ReadableFormat format : FileFormats.inOrderOfRecognition()) {
            if (format.recognises(fileHead)) {
                return format;
            }
        }
        throw fileHead.unrecognised();
    }
}
