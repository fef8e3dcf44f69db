package dev.lifekit.internal.formats.write;

import dev.lifekit.Bounds;
import dev.lifekit.LifePattern;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.text.Decoder;
import dev.lifekit.internal.formats.text.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** A file that is about to be replaced, and what was read from it. */
public record OldFile(Path path, ParsedPattern parsed) {

    /** All of its text, whatever its encoding and compression. It has been read once, so it is within the limits. */
    public String text() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            return Decoder.decode(Unpacker.open(in, Long.MAX_VALUE).readAllBytes());
        }
    }

    /** The file's rectangle, if it has dead margins and they still apply: the world is the same, and the new cells fit. */
    public Optional<Bounds> marginsFor(LifePattern pattern) {
        return parsed.rectangle()
                .filter(rectangle -> parsed.hasMargins()
                        && pattern.rule().equals(parsed.pattern().rule())
                        && pattern.states().bounds().map(rectangle::contains).orElse(true));
    }
}
