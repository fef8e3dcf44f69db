package dev.lifekit.conform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Bounds;
import dev.lifekit.LimitException;
import dev.lifekit.formats.Format;
import dev.lifekit.formats.PatternFile;
import dev.lifekit.formats.PatternReader;
import dev.lifekit.formats.PatternWriter;
import dev.lifekit.golden.Side;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** How worlds are written for a program in one format, and how its output is read. */
public record Exchange(Format format, Claimed claimed) {
    /** More cells than this cannot be the answer to any case. */
    private static final double MAX_CELLS = 5e6;

    /** Plaintext goes without its rule line, which a simple program would take for a row. */
    public byte[] write(World world) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        PatternWriter.standard().write(claimed.pattern(world), format, out);
        return format == Format.PLAINTEXT
                ? out.toString(UTF_8).replaceFirst("^!.*\n", "").getBytes(UTF_8)
                : out.toByteArray();
    }

    /** Throws if the output is not a pattern. No output at all is the empty plane. */
    Answer.Given read(byte[] output, World input) throws IOException {
        if (new String(output, ISO_8859_1).isBlank() && (input.isPlane() || !Side.isBoardFormat(format))) {
            return new Answer.Given(input.with(Set.of()), true);
        }
        PatternFile file = PatternReader.standard().withFormat(format).read(new ByteArrayInputStream(output), "output");
        if (file.pattern().cells().population().doubleValue() > MAX_CELLS) {
            throw new LimitException("it has " + file.pattern().cells().population() + " cells");
        }
        Side side = Side.of(file, claimed.pattern(input).rule());
        Optional<Bounds> board =
                input.isPlane() ? Optional.empty() : side.board().or(() -> Optional.of(input.bounds()));
        World world = World.of(
                side.pattern().cells(),
                board.map(box -> box.width().intValue()).orElse(0),
                board.map(box -> box.height().intValue()).orElse(0));
        boolean lostItsBoard = !input.isPlane() && file.rectangle().isEmpty() && Side.isBoardFormat(format);
        return new Answer.Given(lostItsBoard ? World.plane(Set.of()) : world, side.isPlaced());
    }
}
