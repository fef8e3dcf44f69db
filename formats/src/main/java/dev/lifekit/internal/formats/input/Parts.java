package dev.lifekit.internal.formats.input;

import dev.lifekit.LimitException;
import dev.lifekit.internal.formats.detect.Detector;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.split.Piece;
import dev.lifekit.internal.formats.split.Splitter;
import dev.lifekit.internal.formats.text.PipeInput;
import dev.lifekit.internal.formats.text.SyntaxError;
import dev.lifekit.internal.formats.text.Unpacker;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.Escapes;
import dev.lifekit.internal.wording.Words;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Makes an input of each pattern in an input that holds several, and names them. */
public final class Parts {
    private static final int LONGEST_LABEL = 60;

    private Parts() {}

    /** An input with one pattern stands for itself. So does one that is no text, since reading it will say why. */
    public static List<Input> of(Input whole, ReadOptions limits) throws IOException {
        if (whole instanceof Input.Piped piped) {
            return ofPipe(whole, PipeInput.open(piped::in), limits);
        }
        if (whole instanceof Input.OnDisk device && !Files.isRegularFile(device.file())) {
            return ofPipe(whole, PipeInput.open(device::open), limits);
        }
        List<Input> parts =
                whole instanceof Input.Stored stored && !(whole instanceof Input.Literal || whole instanceof Input.Part)
                        ? split(whole, stored.open(), limits)
                        : List.of();
        return parts.isEmpty() ? List.of(whole) : parts;
    }

    /** The one part that has a number, from 1, or that the Lexicon has under a name. */
    static Input choose(Input whole, String label, ReadOptions limits) throws IOException {
        List<Input> parts = of(whole, limits);
        for (int i = 0; i < parts.size(); i++) {
            if (label.matches("0*+" + (i + 1)) || parts.get(i).name().equals(whole.name() + "#" + label)) {
                return parts.get(i);
            }
        }
        throw new Refusal("expected the number of a pattern from 1 to " + parts.size() + " after the #, found "
                + Escapes.quote(label));
    }

    /** Whether a file with a pattern's extension holds several. A forum post would otherwise be skipped as a document. */
    static boolean areSeveralIn(Input.Stored file, ReadOptions limits) {
        try {
            return Folders.hasPatternExtension(file.file())
                    && !split(file, file.open(), limits).isEmpty();
        } catch (IOException | LimitException e) {
            return true;
        }
    }

    /** A pipe can be read only once, so its bytes are kept even if they are one pattern. */
    private static List<Input> ofPipe(Input whole, InputStream pipe, ReadOptions limits) throws IOException {
        try (pipe) {
            byte[] bytes = pipe.readNBytes((int) Math.min(limits.limits().input(), Integer.MAX_VALUE - 8));
            if (pipe.read() >= 0) {
                throw new LimitException(
                        LimitException.Kind.SIZE,
                        "the input is larger than the limit of " + Words.bytes((double) bytes.length) + " (max-input)");
            }
            List<Input> parts = split(whole, new ByteArrayInputStream(bytes), limits);
            Piece all = new Piece(0, bytes.length, 1, "", "", List.of());
            return parts.isEmpty()
                    ? List.of(new Input.Part(whole, whole.name(), whole.relativePath(), new Content(bytes), all))
                    : parts;
        }
    }

    private static List<Input> split(Input whole, InputStream in, ReadOptions limits) throws IOException {
        try (in) {
            byte[] text = Unpacker.open(in, limits.limits().input()).readAllBytes();
            return isBinary(whole, text) ? List.of() : named(whole, new Content(text), Splitter.split(text));
        } catch (SyntaxError damaged) {
            return List.of();
        }
    }

    /** A picture's bytes may happen to look like lines. */
    private static boolean isBinary(Input whole, byte[] bytes) throws IOException {
        String start = Unpacker.start(new ByteArrayInputStream(bytes));
        return Detector.ofBytes(start, whole.relativePath().toString(), null).isPresent();
    }

    /** Numbers are padded, so that the outputs sort in the order of the text. */
    private static List<Input> named(Input whole, Content text, List<Piece> pieces) {
        FileName file = FileName.of(whole.relativePath());
        String number = "%0" + String.valueOf(pieces.size()).length() + "d";
        Set<String> taken = new HashSet<>();
        List<Input> parts = new ArrayList<>();
        for (Piece piece : pieces) {
            String place = String.format(Locale.ROOT, number, parts.size() + 1);
            String label = piece.title().isEmpty() ? place : slug(piece.title());
            while (label.isEmpty() || !taken.add(label)) {
                label = label.isEmpty() ? place : label + "-" + place;
            }
            String extension = piece.extension().isEmpty() ? file.extension() : piece.extension();
            Path path = FileName.beside(
                    whole.relativePath(), file.stem() + "-" + label + (extension.isEmpty() ? "" : "." + extension));
            parts.add(new Input.Part(whole, whole.name() + "#" + label, path, text, piece));
        }
        return parts;
    }

    /** {@code B-52 bomber} becomes {@code b-52-bomber}. */
    private static String slug(String title) {
        return title.substring(0, Math.min(title.length(), LONGEST_LABEL))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^a-z0-9]+", " ")
                .strip()
                .replace(' ', '-');
    }
}
