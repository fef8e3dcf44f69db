package dev.lifekit.internal.task.diff;

import dev.lifekit.Match;
import dev.lifekit.internal.io.input.Sources;
import dev.lifekit.internal.message.BadRequest;
import dev.lifekit.internal.task.option.OptionValues;
import dev.lifekit.internal.task.option.Options;
import dev.lifekit.internal.work.Settings;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * What to compare, and how. The first side counts as the expected one.
 *
 * @param longestPeriod how far to look for a period, if any phase will do
 * @param picture where to draw the difference
 */
public record DiffRequest(
        Sources first,
        Sources second,
        Settings settings,
        Match match,
        OptionalLong longestPeriod,
        @Nullable Path picture) {

    /** Refuses operands and options that do not go together. */
    public static DiffRequest of(OptionValues options, Settings settings, Sources both) {
        if (both.names().size() != 2 || both.names().equals(List.of("-", "-"))) {
            throw new BadRequest("expected two files or two folders to compare, as in: lifekit diff a.rle b.cells");
        }
        Sources first = options.applyTo(both.only(both.names().get(0)), settings);
        Sources second = options.applyTo(both.only(both.names().get(1)), settings);
        if (first.hasFolder() != second.hasFolder()) {
            throw new BadRequest("expected two files or two folders to compare, but only "
                    + (first.hasFolder() ? first : second).names().get(0) + " is a folder");
        }
        Path picture = options.get(Options.PICTURE).orElse(null);
        if (picture != null && first.areSeveral()) {
            throw new BadRequest(options.label(Options.PICTURE)
                    + " draws the difference between two patterns, and not between several");
        }
        boolean anyPhase =
                options.isOn(Options.ANY_PHASE) || options.given(Options.BOUND).isPresent();
        return new DiffRequest(
                first,
                second,
                settings,
                options.require(Options.MATCH),
                anyPhase ? OptionalLong.of(options.require(Options.BOUND)) : OptionalLong.empty(),
                picture);
    }
}
