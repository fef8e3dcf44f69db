package dev.lifekit.commands.convert;

import dev.lifekit.commands.evolve.Recording;
import dev.lifekit.commands.evolve.Schedule;
import dev.lifekit.commands.options.CommandName;
import dev.lifekit.commands.options.OptionValues;
import dev.lifekit.commands.options.Options;
import dev.lifekit.commands.output.Destination;
import dev.lifekit.commands.output.OutputNames;
import dev.lifekit.commands.output.Transform;
import dev.lifekit.internal.batch.Settings;
import dev.lifekit.internal.formats.input.Sources;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What to convert or evolve, how far, and where to.
 *
 * @param schedule the generations that the destination gets
 * @param follows whether an animation keeps a travelling pattern in one place
 */
public record ConvertRequest(
        Sources sources,
        Settings settings,
        Schedule schedule,
        Transform transform,
        boolean follows,
        Destination destination,
        @Nullable Recording recording) {

    /**
     * Refuses options that do not go together.
     *
     * @param output its name; with none, the results go to standard output unless a record of them is asked for
     */
    public static ConvertRequest of(OptionValues options, Sources named, Optional<String> output, OutputNames names) {
        Settings settings = options.settings();
        Sources sources = options.applyTo(named);
        Schedule stops = schedule(options);
        Recording recording =
                Recording.of(options, stops, output.orElse(""), names).orElse(null);
        // Stops that serve a record or an animation do not make a name a folder's, and go only where they fit.
        boolean stopsAreOptional = recording != null || animates(options);
        Destination destination =
                recording != null && output.isEmpty() && options.get(Options.TO).isEmpty()
                        ? new Destination.Nowhere()
                        : names.destination(
                                output.orElse(OutputNames.STANDARD_OUTPUT),
                                options,
                                sources.areSeveral(),
                                !stopsAreOptional && stops.hasStops());
        destination.requireSuits(options);
        boolean hasRoom = destination instanceof Destination.ToFolder || destination.format() instanceof AnimatedFormat;
        // Whoever moves a pattern cares where it is, even at (0,0).
        WriteOptions writing =
                settings.writing().withPositionStated(options.get(Options.MOVE).isPresent());
        return new ConvertRequest(
                sources,
                settings.withWriting(writing),
                stopsAreOptional && !hasRoom ? stops.lastOnly() : stops,
                Transform.of(options),
                options.isOn(Options.FOLLOW),
                destination,
                recording);
    }

    /** An option for animations implies one, with every generation. */
    private static Schedule schedule(OptionValues options) {
        if (options.command() != CommandName.EVOLVE) {
            return Schedule.NONE;
        }
        return new Schedule(
                options.require(Options.GENERATIONS), options.get(Options.EVERY).orElse(animates(options) ? 1L : 0L));
    }

    private static boolean animates(OptionValues options) {
        return options.isOn(Options.FOLLOW) || options.given(Options.FPS).isPresent();
    }
}
