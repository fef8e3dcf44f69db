package dev.lifekit.internal.formats.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.IoErrors;
import dev.lifekit.internal.formats.files.Links;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.read.RuleFinder;
import dev.lifekit.internal.formats.split.Piece;
import dev.lifekit.internal.formats.text.PipeInput;
import dev.lifekit.internal.limits.Refusal;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something to read a pattern from. */
public sealed interface Input {
    /** What messages call it. */
    String name();

    /** Where its output goes, below an output folder. */
    Path relativePath();

    ParsedPattern read(ReadOptions options) throws IOException;

    /** The file, if it is one. */
    default Optional<Path> path() {
        return Optional.empty();
    }

    /** Whether it is read from this very file. */
    default boolean isIn(Path file) {
        return Files.isRegularFile(file)
                && path().filter(own -> Links.areSameFile(own, file)).isPresent();
    }

    /** The input that this one is a part of, or else itself. */
    default Input whole() {
        return this;
    }

    /** Some options, which also look for rule files near this input. */
    default ReadOptions withNearbyRules(ReadOptions options) {
        return path().map(file -> options.withRules(options.rules().beside(file)))
                .orElse(options);
    }

    /** An input that has a file's name, and whose bytes can be read again and again. */
    sealed interface Stored extends Input {
        /** Its path as messages show it. For an entry of a zip or a part, there is no such file on the disk. */
        Path file();

        InputStream open() throws IOException;
    }

    /** A file that was named, or found below the folder {@code root}. */
    record OnDisk(Path file, @Nullable Path root) implements Stored {
        @Override
        public InputStream open() throws IOException {
            return Files.newInputStream(file);
        }

        @Override
        public String name() {
            return file.toString();
        }

        @Override
        public Path relativePath() {
            return root == null ? Objects.requireNonNullElse(file.getFileName(), file) : root.relativize(file);
        }

        @Override
        public ParsedPattern read(ReadOptions options) throws IOException {
            try {
                return PatternInput.read(file, options);
            } catch (NoSuchFileException e) {
                throw new Refusal(IoErrors.reason(e) + Literals.hintFor(name()).orElseThrow(() -> e));
            }
        }

        @Override
        public Optional<Path> path() {
            return Optional.of(file);
        }
    }

    /** An entry of a zip. */
    record Zipped(Path archive, Path relativePath, Content content, RuleFinder.Place rules) implements Stored {
        @Override
        public ReadOptions withNearbyRules(ReadOptions options) {
            return options.withRules(options.rules().near(rules));
        }

        @Override
        public Path file() {
            return archive.resolve(relativePath);
        }

        @Override
        public String name() {
            return file().toString();
        }

        @Override
        public InputStream open() {
            return content.open();
        }

        @Override
        public ParsedPattern read(ReadOptions options) throws IOException {
            return PatternInput.read(open(), name(), withNearbyRules(options));
        }
    }

    /** One of the patterns in the text of another input. */
    record Part(Input whole, String name, Path relativePath, Content text, Piece piece) implements Stored {
        @Override
        public Path file() {
            return relativePath;
        }

        @Override
        public InputStream open() {
            byte[] headings = piece.headings().stream()
                    .map(line -> line + "\n")
                    .collect(Collectors.joining())
                    .getBytes(UTF_8);
            // The line break after the piece is read too, since a file without one may have been cut off.
            return new SequenceInputStream(
                    new ByteArrayInputStream(headings), text.open(piece.start(), piece.end() + 1));
        }

        @Override
        public ParsedPattern read(ReadOptions options) throws IOException {
            ParsedPattern parsed = PatternInput.read(
                    open(), whole.name(), piece.line() - piece.headings().size(), whole.withNearbyRules(options));
            return piece.title().isEmpty()
                    ? parsed
                    : parsed.withContent(parsed.pattern().withName(piece.title()), parsed.rectangle());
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
        public ParsedPattern read(ReadOptions options) throws IOException {
            try (InputStream pipe = PipeInput.open(() -> in)) {
                return PatternInput.read(pipe, name(), options);
            }
        }
    }

    /** One of the {@link Literals}. */
    record Literal(String name) implements Stored {
        @Override
        public Path file() {
            return Literals.fileName(name);
        }

        @Override
        public Path relativePath() {
            return file();
        }

        @Override
        public InputStream open() throws IOException {
            return Literals.open(name, Long.MAX_VALUE);
        }

        @Override
        public ParsedPattern read(ReadOptions options) throws IOException {
            return PatternInput.read(
                    Literals.open(name, options.limits().input()),
                    name,
                    options.withOverrides(FileFormats.RLE, options.rule(), options.edges()));
        }
    }

    /** Something that was refused, or met a limit, while the inputs were being found. Reading it gives the reason. */
    record Refused(String name, RuntimeException cause) implements Input {
        @Override
        public Path relativePath() {
            return Path.of(name.replaceAll("\\W", "_"));
        }

        @Override
        public ParsedPattern read(ReadOptions options) {
            throw cause;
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
            return Objects.requireNonNullElse(folder.getFileName(), folder);
        }

        @Override
        public ParsedPattern read(ReadOptions options) throws IOException {
            throw cause;
        }
    }
}
