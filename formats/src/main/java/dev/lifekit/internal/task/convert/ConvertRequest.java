package dev.lifekit.internal.task.convert;

import dev.lifekit.internal.io.FileFormats;
import dev.lifekit.internal.io.WritableFormat;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.CommandName;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;
import java.io.File;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** What to convert or evolve, how far, and where to. The factories refuse options that do not go together. */
public record ConvertRequest(Sources sources, Settings settings, Schedule schedule, Destination destination) {

    public static ConvertRequest toStream(OptionValues options, Settings settings, Sources named, OutputStream stream) {
        Sources sources = options.applyTo(named, settings);
        Schedule schedule = schedule(options);
        WritableFormat format = options.get(Options.TO).orElse(null);
        if (format != null && format.isPicture()) {
            requireOneFileEach(options, schedule, format);
            if (sources.areSeveral()) {
                throw new BadRequest("expected an output folder for several pictures");
            }
        }
        return new ConvertRequest(sources, settings, schedule, new Destination.ToStream(stream, format));
    }

    /**
     * To a file or a folder. A name is a folder's if there is one of that name, if it ends in a slash, or if it names no
     * format while the results need a file each.
     *
     * @param base what a relative name starts from
     */
    public static ConvertRequest toPath(
            OptionValues options, Settings settings, Sources named, Path base, String name) {
        Sources sources = options.applyTo(named, settings);
        Schedule schedule = schedule(options);
        Path path = base.resolve(Sources.path(name));
        WritableFormat asked = options.get(Options.TO).orElse(null);
        WritableFormat byExtension = FileFormats.writableFor(path).orElse(null);
        boolean isFolder = name.endsWith("/") || name.endsWith(File.separator) || Files.isDirectory(path);
        refuseZip(path, isFolder);
        if (isFolder || (byExtension == null && (sources.areSeveral() || schedule.givesSeveralFiles(asked)))) {
            return new ConvertRequest(sources, settings, schedule, new Destination.ToFolder(path, asked));
        }
        if (sources.areSeveral()) {
            throw new BadRequest("expected a folder as the output of several inputs, found " + path
                    + "; if that is a folder, end it with /");
        }
        WritableFormat format = asked == null ? byExtension : asked;
        if (format == null) {
            throw new BadRequest(
                    "cannot tell a format from the name " + path + ": give it an extension such as .rle, say "
                            + options.label(Options.TO) + ", or end a folder's name with /");
        }
        requireOneFileEach(options, schedule, format);
        return new ConvertRequest(sources, settings, schedule, new Destination.ToFile(path, format, asked != null));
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

    private static Schedule schedule(OptionValues options) {
        return options.command() == CommandName.EVOLVE
                ? new Schedule(
                        options.require(Options.GENERATIONS),
                        options.get(Options.EVERY).orElse(0L))
                : Schedule.NONE;
    }

    private static void requireOneFileEach(OptionValues options, Schedule schedule, WritableFormat format) {
        if (schedule.givesSeveralFiles(format)) {
            throw new BadRequest(
                    options.label(Options.EVERY) + " gives several patterns: expected a folder or a GIF as the output");
        }
    }
}
