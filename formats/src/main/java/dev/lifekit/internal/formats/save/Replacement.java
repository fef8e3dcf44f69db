package dev.lifekit.internal.formats.save;

import dev.lifekit.LifePattern;
import dev.lifekit.Match;
import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.compare.Difference;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.Trait;
import dev.lifekit.internal.formats.World;
import dev.lifekit.internal.formats.detect.Detector;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.AtomicFile;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ParsedPattern;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.text.TextStyle;
import dev.lifekit.internal.formats.text.Unpacker;
import dev.lifekit.internal.formats.write.OldFile;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Words;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Puts a pattern in the place of a file that was read, and keeps all else that the file held, or else refuses.
 *
 * <p>What a format will keep is not taken on trust. Unless the format holds everything, the new bytes are read back, and
 * each part that the old file stated must come out as it went in.
 */
public final class Replacement {
    /**
     * How a replacement went.
     *
     * @param lost the parts of the new pattern that the file does not hold, and did not hold before either
     */
    public record Outcome(boolean changed, Set<Trait> lost) {}

    private final OldFile old;
    private final ReadOptions reading;
    private final WriteOptions writing;

    public Replacement(OldFile old, ReadOptions reading, WriteOptions writing) {
        this.old = old;
        this.reading = reading.withoutOverrides().withStrict(false);
        this.writing = writing.withPositionStated(
                        writing.statesPosition() || old.parsed().states(Trait.POSITION))
                .forFile(old.path());
    }

    /** The format that the file's name asks for. Where two formats share an extension, the file keeps its own. */
    public WritableFormat formatByName(WritableFormat usualForExtension) {
        return old.parsed().format() instanceof WritableFormat own
                        && own.extensions().contains(FileName.of(old.path()).extension())
                ? own
                : usualForExtension;
    }

    /**
     * Replaces the file.
     *
     * @param check looks at the pattern as it would be read back, and may refuse it
     * @throws Refusal if something would be lost, in which case the file is as it was
     */
    public Outcome write(LifePattern pattern, WritableFormat format, Consumer<ParsedPattern> check) throws IOException {
        boolean isOwnFormat = format.equals(old.parsed().format());
        if (!(isOwnFormat && format.rewritesOnlyTheCells())) {
            refuseToLose(old.parsed().unread());
        }
        if (old.parsed().states(Trait.RULE_FILE) && !pattern.rule().carriesRuleFile()) {
            refuseToLose(List.of("its rule file"));
        }
        AtomicFile.Content content = isOwnFormat
                ? out -> PatternOutput.rewrite(pattern, format, old, writing, out)
                : out -> PatternOutput.write(pattern, format, writing, out);
        if (format.holdsEverything()) {
            refuseToLose(format.loses(pattern).stream()
                    .filter(old.parsed()::states)
                    .map(trait -> "its " + trait)
                    .toList());
            return new Outcome(save(content, format), format.loses(pattern));
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        content.writeTo(bytes);
        ParsedPattern back = readBack(bytes.toByteArray(), pattern, format);
        Set<Trait> lost = Trait.differing(pattern, back.pattern());
        refuseToLose(lost.stream()
                .filter(old.parsed()::states)
                .map(trait -> "its " + trait)
                .toList());
        LifePattern live = pattern.withoutMarkings();
        World.refuseToLose(live, Trait.differing(live, back.pattern()), format, writing.named());
        check.accept(back);
        lost.retainAll(format.loses(pattern));
        return new Outcome(save(bytes::writeTo, format), lost);
    }

    private ParsedPattern readBack(byte[] bytes, LifePattern pattern, FileFormat format) throws IOException {
        ReadOptions roomy = reading.withLimits(
                Long.MAX_VALUE, Long.MAX_VALUE, reading.limits().nesting());
        try {
            ParsedPattern back = PatternInput.read(
                    new ByteArrayInputStream(bytes), old.path().toString(), roomy);
            if (Difference.matches(
                    pattern.withoutMarkings().states(), back.pattern().states(), Match.TRANSLATION)) {
                return back;
            }
        } catch (PatternFormatException ambiguous) {
            // Two columns of 0 and 1, for example, could be coordinates.
        }
        throw new Refusal("left as it is, since as " + format.name() + " the new cells would not read back");
    }

    private static void refuseToLose(List<String> parts) {
        if (!parts.isEmpty()) {
            throw new Refusal("left as it is, since rewriting it would lose " + Words.list(parts, "and"));
        }
    }

    private boolean isBinary() throws IOException {
        try (InputStream in = Files.newInputStream(old.path())) {
            return Detector.ofBytes(
                            Unpacker.start(Unpacker.decompress(in, Long.MAX_VALUE)),
                            "",
                            old.parsed().format())
                    .isPresent();
        }
    }

    /** A file that was compressed stays so, whatever its name, and a text keeps its encoding and its line ends. */
    private boolean save(AtomicFile.Content content, FileFormat format) throws IOException {
        TextStyle style = FileFormats.isBinary(format) || isBinary() ? TextStyle.USUAL : TextStyle.of(old.path());
        return AtomicFile.write(
                old.path(), FileName.of(old.path()).gzip() || Unpacker.isCompressed(old.path()), out -> {
                    try (OutputStream styled = style.applyTo(out)) {
                        content.writeTo(styled);
                    }
                });
    }
}
