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
            return read(in, ExactNames.of(file), options);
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
            InputStream text = Unpacker.open(in, options.maxInput());
            FileHead fileHead =
                    new FileHead(text, options.maxComments(), FileName.of(name).extension()).withMarks(options.marks());
            ReadableFormat format = options.format() == null ? recognise(fileHead) : options.format();
            Lines lines = new Lines(text, options.maxComments());
            Draft draft = new Draft(name, lines, fileHead, options);
            format.read(lines, draft);
            ParsedPattern parsed = new Placement(draft, options.rule(), options.edges()).parsedAs(format);
            if (options.strict() && !parsed.warnings().isEmpty()) {
                throw new UnreadableFile(parsed.warnings().get(0));
            }
            return parsed;
        } catch (SyntaxError e) {
            throw new UnreadableFile(new FileNote(name, e.line, e.column, String.valueOf(e.getMessage())));
        }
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
