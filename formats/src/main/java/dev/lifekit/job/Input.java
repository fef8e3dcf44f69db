package dev.lifekit.job;

import dev.lifekit.LifePattern;
import dev.lifekit.bridge.Trees;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFile;
import dev.lifekit.formats.PatternReader;
import dev.lifekit.formats.PatternWriter;
import dev.lifekit.identify.Apgcode;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Something to read a pattern from. */
public sealed interface Input {
    /** What messages call it. */
    String name();

    /** Where its output goes, below an output folder. */
    Path relativePath();

    PatternFile read(PatternReader reader) throws IOException;

    /** The file, if it is one. */
    default Optional<Path> path() {
        return Optional.empty();
    }

    /** A file that was named, or found below the folder {@code root}. */
    record OnDisk(Path file, @Nullable Path root) implements Input {
        @Override
        public String name() {
            return file.toString();
        }

        @Override
        public Path relativePath() {
            return root == null ? Path.of(String.valueOf(file.getFileName())) : root.relativize(file);
        }

        @Override
        public PatternFile read(PatternReader reader) throws IOException {
            return reader.read(file);
        }

        @Override
        public Optional<Path> path() {
            return Optional.of(file);
        }
    }

    record Piped(InputStream in) implements Input {
        @Override
        public String name() {
            return "<stdin>";
        }

        @Override
        public Path relativePath() {
            return Path.of("stdin");
        }

        @Override
        public PatternFile read(PatternReader reader) throws IOException {
            return reader.read(in, name());
        }
    }

    /** An apgcode, which reads as the RLE of its cells would. */
    record Code(String code) implements Input {
        static final String PREFIX = "apgcode:";

        @Override
        public String name() {
            return PREFIX + code;
        }

        @Override
        public Path relativePath() {
            return Path.of(code.replaceAll("\\W", "_"));
        }

        @Override
        public PatternFile read(PatternReader reader) throws IOException {
            ByteArrayOutputStream rle = new ByteArrayOutputStream();
            PatternWriter.standard()
                    .write(LifePattern.of(Trees.toCells(Apgcode.decode(code))).withName(code), Format.RLE, rle);
            return reader.withFormat(Format.RLE).read(new ByteArrayInputStream(rle.toByteArray()), name());
        }
    }

    /** A folder that could not be listed. Reading it gives the reason, in its turn. */
    record Unreadable(Path folder, IOException cause) implements Input {
        @Override
        public String name() {
            return folder.toString();
        }

        @Override
        public Path relativePath() {
            return Path.of(String.valueOf(folder.getFileName()));
        }

        @Override
        public PatternFile read(PatternReader reader) throws IOException {
            throw cause;
        }
    }
}
