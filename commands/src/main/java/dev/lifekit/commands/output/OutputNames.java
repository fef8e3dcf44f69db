package dev.lifekit.commands.output;

import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.formats.detect.FileFormats;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.wording.BadRequest;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Says what the names of outputs stand for.
 *
 * @param base what a relative name starts from
 * @param standardOutput the stream that {@code -} names, if the front end has one
 */
public record OutputNames(Path base, @Nullable OutputStream standardOutput) {
    public static final String STANDARD_OUTPUT = "-";

    public Optional<OutputStream> stream(String name) {
        return Optional.ofNullable(standardOutput).filter(any -> name.equals(STANDARD_OUTPUT));
    }

    public Path path(String name) {
        return base.resolve(Sources.path(name));
    }

    /**
     * A name is a folder's if there is one of that name, if it ends in a slash, or if it names no format while the results need
     * a file each.
     */
    public Destination destination(String name, OptionValues options, boolean inputsAreSeveral, boolean hasStops) {
        WritableFormat asked = options.get(Options.TO).orElse(null);
        OutputStream stream = stream(name).orElse(null);
        if (stream != null) {
            if (asked != null && asked.isPicture()) {
                requireOneFileEach(options, hasStops, asked);
                if (inputsAreSeveral) {
                    throw new BadRequest("expected an output folder for several pictures");
                }
            }
            return new Destination.ToStream(stream, asked);
        }
        Path path = path(name);
        WritableFormat byExtension = FileFormats.writableFor(path).orElse(null);
        boolean isFolder = name.endsWith("/") || name.endsWith(File.separator) || Files.isDirectory(path);
        refuseZip(path, isFolder);
        if (isFolder
                || (byExtension == null && (inputsAreSeveral || (hasStops && !(asked instanceof AnimatedFormat))))) {
            return new Destination.ToFolder(path, asked);
        }
        if (inputsAreSeveral) {
            throw new BadRequest("expected a folder as the output of several inputs, found " + path
                    + "; if that is a folder, end it with /");
        }
        WritableFormat format = asked == null ? byExtension : asked;
        if (format == null) {
            throw new BadRequest(
                    "cannot tell a format from the name " + path + ": give it an extension such as .rle, say "
                            + options.label(Options.TO) + ", or end a folder's name with /");
        }
        requireOneFileEach(options, hasStops, format);
        return new Destination.ToFile(path, format, asked != null);
    }

    private static void refuseZip(Path output, boolean isFolder) {
        boolean isZipped = !isFolder && Sources.hasZipName(output);
        for (Path above = output; above != null; above = above.getParent()) {
            isZipped |= Sources.isZip(above);
        }
        if (isZipped) {
            throw new BadRequest("cannot write " + output + ", since nothing is written into a zip; name a folder");
        }
    }

    private static void requireOneFileEach(OptionValues options, boolean hasStops, WritableFormat format) {
        if (hasStops && !(format instanceof AnimatedFormat)) {
            throw new BadRequest(
                    options.label(Options.EVERY) + " gives several patterns: expected a folder or a GIF as the output");
        }
    }
}
