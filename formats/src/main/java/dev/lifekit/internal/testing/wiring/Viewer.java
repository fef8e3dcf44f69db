package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.formats.Marks;
import dev.lifekit.internal.testing.Sample;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way to read the cells of a value.
 *
 * @param members those that it uses, in words; empty for a plain array, list or set. Viewers with the same members differ only
 *     in their conventions
 */
record Viewer(String members, Route route, boolean isTurned, View view) {
    /** The more that the code's author meant a route to be taken, the more it is trusted. */
    enum Route {
        METHOD,
        FIELD,
        TEXT
    }

    interface View {
        /** The frame is the board that is expected, or on the plane some cells that lie about where these do. */
        Sample of(@Nullable Object value, Sample frame);
    }

    static Viewer plain(Marks marks, boolean arePlaces) {
        return new Viewer("", Route.METHOD, false, (value, frame) -> BoardTypes.read(value, frame, marks, arePlaces));
    }

    /** The viewer of a holder, which takes this one's value from it. */
    Viewer behind(String member, Route by, Function<Object, @Nullable Object> get) {
        return new Viewer(
                Maker.joined(member, " and ", members),
                by.compareTo(route) > 0 ? by : route,
                isTurned,
                (holder, frame) -> view.of(get.apply(Members.present(holder)), frame));
    }

    /** With rows and columns the other way round. */
    Viewer turned() {
        return new Viewer(
                members,
                route,
                true,
                (value, frame) -> view.of(value, frame.transposed()).transposed());
    }
}
