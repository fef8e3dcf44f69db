package dev.lifekit.internal.formats.save;

import dev.lifekit.LifePattern;
import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.LongLines;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.read.Draft;
import dev.lifekit.internal.formats.text.Output;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Words;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** The way from a pattern to bytes. An output that would pass the limit on size is refused before a byte is written. */
public final class PatternOutput {
    private interface Body {
        void write(LifePattern pattern, Output out) throws IOException;
    }

    private PatternOutput() {}

    /** Writes a file whole or not at all, with gzip if its name ends in {@code .gz}, and says whether it changed. */
    public static boolean write(LifePattern pattern, WritableFormat format, WriteOptions options, Path file)
            throws IOException {
        return AtomicFile.write(file, out -> write(pattern, format, options.forFile(file), out));
    }

    /** Writes to a stream, which is left open. */
    public static void write(LifePattern pattern, WritableFormat format, WriteOptions options, OutputStream out)
            throws IOException {
        write(pattern, format, options, out, (fitted, buffer) -> format.write(fitted, options, buffer));
    }

    public static byte[] toBytes(LifePattern pattern, WritableFormat format, WriteOptions options) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        write(pattern, format, options, bytes);
        return bytes.toByteArray();
    }

    static void rewrite(LifePattern pattern, WritableFormat format, OldFile old, WriteOptions options, OutputStream out)
            throws IOException {
        write(pattern, format, options, out, (fitted, buffer) -> format.rewrite(fitted, old, options, buffer));
    }

    private static void write(
            LifePattern whole, WritableFormat format, WriteOptions options, OutputStream out, Body body)
            throws IOException {
        LifePattern pattern = format.holdsEverything() || format.isPicture() ? whole : inTwoStates(whole, format);
        if (!format.isPicture()) {
            refuseForeignStates(pattern);
            World.refuseToLose(whole, format.loses(whole), format, options.named());
        }
        refuseIfTooLarge(pattern, format, options.maxOutput());
        Output buffer = new Output(out);
        try {
            body.write(format.isPicture() ? pattern : LongLines.wrapped(pattern), buffer);
            buffer.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Such a file could not be read back. */
    private static void refuseForeignStates(LifePattern pattern) {
        int highest = pattern.states().highest();
        int allowed = Draft.statesOf(pattern.rule());
        if (highest >= allowed) {
            throw new Refusal("cannot write a cell in state " + highest + ": "
                    + pattern.rule().onPlane() + " has the states 0 to " + (allowed - 1));
        }
    }

    private static LifePattern inTwoStates(LifePattern pattern, WritableFormat format) {
        LifePattern live = pattern.withoutMarkings();
        if (live.states().highest() > 1) {
            throw new Refusal(format.name() + " holds only two states, and the pattern has a cell in state "
                    + live.states().highest() + "; it would fit as " + fitting(pattern, Long.MAX_VALUE));
        }
        return live;
    }

    private static String fitting(LifePattern pattern, long limit) {
        return Words.list(
                FileFormats.ALL.stream()
                        .filter(other -> other.holdsEverything()
                                && other instanceof WritableFormat writable
                                && writable.size(pattern, limit) <= limit)
                        .map(FileFormat::name)
                        .toList(),
                "or");
    }

    private static void refuseIfTooLarge(LifePattern pattern, WritableFormat format, long limit) {
        double size = format.size(pattern, limit);
        if (size > limit) {

            throw new LimitException(
                    LimitException.Kind.SIZE,
                    "as " + format.name() + " the pattern would take about " + Words.bytes(size)
                            + ", past the limit of " + Words.bytes((double) limit) + " (max-output); it would fit as "
                            + fitting(pattern, limit));
        }
    }
}
