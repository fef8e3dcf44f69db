package dev.lifekit.internal.check.conform;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lifekit.Bounds;
import dev.lifekit.LimitException;
import dev.lifekit.internal.check.ComparedPattern;
import dev.lifekit.internal.io.ParsedPattern;
import dev.lifekit.internal.io.PatternInput;
import dev.lifekit.internal.io.PatternOutput;
import dev.lifekit.internal.io.ReadOptions;
import dev.lifekit.internal.io.ReadableFormat;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.WriteOptions;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Optional;
import java.util.Set;

/** How worlds are written for a program in a format that lifekit both reads and writes, and how its output is read. */
public record ProgramDialect(WritableFormat format, ProgramSpec spec) {
    /** More cells than this cannot be the answer to any case. */
    private static final double MAX_CELLS = 5e6;

    public byte[] write(World world) throws IOException {
        return PatternOutput.toBytes(spec.pattern(world), format, WriteOptions.STANDARD.withBareRows());
    }

    /** Throws if the output is not a pattern. No output at all is the empty plane. */
    Answer.Given read(byte[] output, World input) throws IOException {
        if (new String(output, ISO_8859_1).isBlank() && (input.isPlane() || !format.spellsOutRows())) {
            return new Answer.Given(input.with(Set.of()), true);
        }
        ParsedPattern file = PatternInput.read(
                new ByteArrayInputStream(output),
                "output",
                ReadOptions.STANDARD.withOverrides((ReadableFormat) format, null, null));
        if (file.pattern().cells().population().doubleValue() > MAX_CELLS) {
            throw new LimitException("it has " + file.pattern().cells().population() + " cells");
        }
        ComparedPattern side = ComparedPattern.of(file, spec.pattern(input).rule());
        Optional<Bounds> board =
                input.isPlane() ? Optional.empty() : side.board().or(() -> Optional.of(input.bounds()));
        World world = World.of(
                side.pattern().cells(),
                board.map(box -> box.width().intValue()).orElse(0),
                board.map(box -> box.height().intValue()).orElse(0));
        boolean lostItsBoard = !input.isPlane() && file.rectangle().isEmpty() && format.spellsOutRows();
        return new Answer.Given(lostItsBoard ? World.plane(Set.of()) : world, side.isPlaced());
    }
}
