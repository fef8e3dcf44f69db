package dev.lifekit.codec;

import dev.lifekit.text.Typography;
import dev.lifekit.text.Unpacker;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file that is about to be replaced, and what was read from it. */
public record OldFile(Path path, ParsedPattern parsed) {
    /** All of its text, whatever its encoding and compression. It has been read once, so it is within the limits. */
    String text() throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = Unpacker.open(in, Long.MAX_VALUE).readAllBytes();
            return Typography.decode(bytes, 0, bytes.length);
        }
    }
}
