package dev.lifekit.internal.formats.save;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.lifekit.formats.PatternFormatException;
import dev.lifekit.internal.formats.FileFormat;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.files.FileName;
import dev.lifekit.internal.formats.input.PatternInput;
import dev.lifekit.internal.formats.read.ReadOptions;
import dev.lifekit.internal.formats.text.Unpacker;
import dev.lifekit.internal.limits.Refusal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The home of the fourth law for a file that the user did not name, such as one in an output folder: it is replaced
 * only if lifekit could have written it. An extension that only patterns have shows that. Any other file must show it
 * by its content.
 */
public final class OwnFiles {
    private static final Set<String> SHARED_EXTENSIONS = Set.of("txt", "csv", "tsv", "json");

    /** Finds the colour of a grid's edge, which is in every palette, or else the first tag of an SVG. */
    private static final Pattern SIGN_OF_DRAWING =
            Pattern.compile("\\x5B\\x8D\\xB8|^<svg [^>]*viewBox=\"0 0 \\d++ \\d++\" shape-rendering=\"crispEdges\">");

    private static final int START_OF_DRAWING = 4096;

    private OwnFiles() {}

    /** Refuses a file that is there, and is somebody else's. The options are those with which the user reads. */
    public static void requireReplaceable(Path file, ReadOptions options) throws IOException {
        if (Files.isRegularFile(file) && Files.size(file) > 0 && !isOwn(file, options)) {
            throw new Refusal("its output would overwrite " + file
                    + ", which lifekit did not write; name that very file as the output to allow it");
        }
    }

    private static boolean isOwn(Path file, ReadOptions options) throws IOException {
        String extension = FileName.of(file).extension();
        if (FileFormats.named(extension).filter(FileFormat::isPicture).isPresent()) {
            try (InputStream in = Files.newInputStream(file)) {
                byte[] start = Unpacker.decompress(in, Long.MAX_VALUE).readNBytes(START_OF_DRAWING);
                return SIGN_OF_DRAWING.matcher(new String(start, ISO_8859_1)).find();
            }
        }
        try {
            return !SHARED_EXTENSIONS.contains(extension)
                    || PatternInput.read(file, options.withoutOverrides().withStrict(false))
                            .unread()
                            .isEmpty();
        } catch (PatternFormatException e) {
            // A bare board two cells wide has two readings, and is a pattern in both.
            return String.valueOf(e.getMessage()).contains("say --from grid");
        }
    }
}
