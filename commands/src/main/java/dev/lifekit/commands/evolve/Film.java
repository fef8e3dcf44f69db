package dev.lifekit.commands.evolve;

import dev.lifekit.Bounds;
import dev.lifekit.internal.formats.Frames;
import dev.lifekit.internal.formats.write.AnimatedFormat;
import dev.lifekit.internal.formats.write.WriteOptions;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The pictures of an animation, which can be run through any number of times. */
public interface Film {
    void play(Schedule.Stop stop) throws IOException;

    /** Unless a view is given, it is played twice: first to find the frame that holds every picture, and then to draw them. */
    default void write(AnimatedFormat format, WriteOptions options, OutputStream out) throws IOException {
        AtomicReference<@Nullable Bounds> frame =
                new AtomicReference<>(options.picture().view().orElse(null));
        if (frame.get() == null) {
            play((generation, pattern) -> Frames.whole(pattern)
                    .ifPresent(next -> frame.set(Frames.around(Objects.requireNonNullElse(frame.get(), next), next))));
        }
        try (AnimatedFormat.Animation animation =
                format.animate(Objects.requireNonNullElse(frame.get(), new Bounds(0, 0, 0, 0)), options, out)) {
            play((generation, pattern) -> animation.add(pattern));
        }
    }
}
