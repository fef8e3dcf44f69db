package dev.lifekit.commands.output;

import dev.lifekit.commands.options.Option;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.WritableFormat;
import dev.lifekit.internal.wording.BadRequest;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the results of a conversion go, and in what format. */
public sealed interface Destination {
    /** The format to write, or null if each pattern keeps its own. */
    @Nullable
    WritableFormat format();

    /** Refuses the options for pictures and animations, unless it is one. */
    default void requireSuits(OptionValues options) {
        WritableFormat format = format();
        for (Option<?> option : List.of(Options.FOLLOW, Options.FPS)) {
            if (options.given(option).filter(value -> !value.equals(false)).isPresent()
                    && !(format instanceof AnimatedFormat)) {
                throw new BadRequest(options.label(option) + " is for an animation: expected a GIF as the output");
            }
        }
        for (Option<?> option : List.of(Options.VIEW, Options.FIT)) {
            if (options.given(option).isPresent() && (format == null || !format.isPicture())) {
                throw new BadRequest(
                        options.label(option) + " is for pictures: expected a PNG, an SVG or a GIF as the output");
            }
        }
    }

    /** All the results go to a stream, one after another. */
    record ToStream(OutputStream stream, @Nullable WritableFormat format) implements Destination {}

    /**
     * The one result goes to a file.
     *
     * @param formatWasAskedFor whether the user named the format, and it was not told from the file's extension
     */
    record ToFile(Path file, WritableFormat format, boolean formatWasAskedFor) implements Destination {}

    /** The results go to a folder, which mirrors those of the inputs. */
    record ToFolder(Path folder, @Nullable WritableFormat format) implements Destination {}

    /** Only a record of the evolution is wanted. */
    record Nowhere() implements Destination {
        @Override
        public @Nullable WritableFormat format() {
            return null;
        }
    }
}
