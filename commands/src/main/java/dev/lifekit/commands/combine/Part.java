package dev.lifekit.commands.combine;

import dev.lifekit.LifePattern;
import dev.lifekit.Stepper;
import dev.lifekit.commands.options.Axis;
import dev.lifekit.commands.options.Offset;
import dev.lifekit.commands.options.Values;
import dev.lifekit.commands.output.Transform;
import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.wording.BadRequest;
import dev.lifekit.internal.wording.Counts;
import java.io.File;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One part of a combination, such as {@code gun.rle@10,-4,gen7,flipx,rot90}. It is evolved, flipped and turned, and then its
 * top left is put at the place.
 *
 * @param place null if the part stays where it is
 */
record Part(String text, String input, @Nullable Offset place, long generations, Transform turn) {
    private static final Pattern PLACING =
            Pattern.compile("([^,]*+,[^,]*+)(?:,gen([^,]*+))?(?:,flip([xy]))?(?:,rot([^,]*+))?");

    /** A file whose name has an {@code @} in it wins. */
    static Part parse(String text) {
        int at = text.lastIndexOf('@');
        if (at < 0 || new File(text).exists()) {
            return new Part(text, text, null, 0, new Transform(null, null, 0, Offset.NONE));
        }
        Matcher words = PLACING.matcher(text.substring(at + 1));
        try {
            if (!words.matches()) {
                throw new Refusal("expected X,Y[,genN][,flipx|flipy][,rot90|rot180|rot270] after the @, in that order");
            }
            Axis flip = words.group(3) == null ? null : Values.choice(words.group(3), Axis.class);
            return new Part(
                    text,
                    text.substring(0, at),
                    Offset.parse(words.group(1)),
                    words.group(2) == null ? 0 : Counts.count(words.group(2)),
                    new Transform(
                            null, flip, words.group(4) == null ? 0 : Values.degrees(words.group(4)), Offset.NONE));
        } catch (Refusal e) {
            throw new BadRequest(text + ": " + e.getMessage());
        }
    }

    /** The part as it lies in the combination, but on the plane. */
    LifePattern placed(LifePattern start, Stepper stepper, Consumer<String> warnings) {
        LifePattern evolved = generations == 0 ? start : stepper.evolve(start, generations);
        LifePattern turned = turn.apply(evolved.withRule(evolved.rule().onPlane()));
        // Triangles care whether the distance is odd, which survives an overflow.
        Offset distance = Optional.ofNullable(place)
                .flatMap(to ->
                        turned.states().bounds().map(box -> new Offset(to.x() - box.minX(), to.y() - box.minY())))
                .orElse(Offset.NONE);
        new Transform(null, turn.flip(), turn.degrees(), distance)
                .asymmetry(turned.rule())
                .ifPresent(warnings);
        return place == null ? turned : turned.withStates(turned.states().movedTo(place.x(), place.y()));
    }
}
