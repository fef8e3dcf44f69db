package dev.lifekit.internal.testing.wiring;

import dev.lifekit.Bounds;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Traits;
import org.jspecify.annotations.Nullable;

/** The user's method, with all that is needed to hand it cells and to read what it gives. */
public final class Wiring {
    /** The method of one object. Code that works in place gives back its argument. */
    public interface Body {
        @Nullable
        Object next(Object board, Sample cells);
    }

    private final Traits traits;
    private final Maker maker;
    private final Call call;
    private final Viewer viewer;

    Wiring(Traits traits, Maker maker, Call call, Viewer viewer) {
        this.traits = traits;
        this.maker = maker;
        this.call = call;
        this.viewer = viewer;
    }

    public Traits traits() {
        return traits;
    }

    /** Whether the method's result can be its next argument as it is. */
    public boolean takesWhatItGives() {
        return call.givesWhatItTakes() && traits.takes() != Traits.Takes.TEXT;
    }

    /** A new value that the method may change. A board that grows beyond its edges starts just large enough. */
    public Object make(Sample cells) {
        Bounds box = cells.bounds();
        boolean needsBoard = cells.isPlane() && !maker.takesPlane();
        return maker.make()
                .apply(
                        needsBoard
                                ? new Sample(
                                        Math.toIntExact(box.maxX() + 1), Math.toIntExact(box.maxY() + 1), cells.alive())
                                : cells);
    }

    public Body start(Sample first) {
        return call.start().apply(first, maker);
    }

    /** Reads the cells of a value, and refuses one that is no board. */
    public Sample view(@Nullable Object value, Sample before) {
        return viewer.view().of(value, before);
    }
}
