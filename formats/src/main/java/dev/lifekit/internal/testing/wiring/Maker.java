package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * One way to turn cells into a value that the user's code takes.
 *
 * @param members those that it calls, in words; empty for a plain array, list or set
 * @param note the conventions that it assumes, in words. Makers with the same members differ only in these
 * @param isGuess whether it counts only once the code has been seen to make sense of it
 * @param takesPlane whether it needs no size
 */
record Maker(
        String members,
        String note,
        Route route,
        boolean isGuess,
        boolean takesPlane,
        Limits limits,
        Function<Sample, Object> make) {
    /** The more that the code's author meant a route to be taken, the sooner it is tried. */
    enum Route {
        CONSTRUCTOR,
        SETTER,
        FIELD,
        MADE_UP_ARGUMENTS
    }

    static Maker plain(String note, boolean isGuess, Function<Sample, Object> make) {
        return new Maker("", note, Route.CONSTRUCTOR, isGuess, false, Limits.NONE, make);
    }

    Maker onPlane(boolean has32Bits) {
        return new Maker(members, note, route, isGuess, true, has32Bits ? limits.with32BitCoordinates() : limits, make);
    }

    Maker forBoards(Limits more) {
        return new Maker(members, note, route, isGuess, false, limits.and(more), make);
    }

    Maker guessed() {
        return new Maker(members, note, route, true, takesPlane, limits, make);
    }

    Maker noting(String more) {
        return new Maker(members, joined(note, ", ", more), route, isGuess, takesPlane, limits, make);
    }

    /** A maker that goes on from this one, by a further member. */
    Maker then(String member, Route by, BiFunction<Object, Sample, Object> next) {
        return new Maker(
                joined(members, " and ", member),
                note,
                by.compareTo(route) > 0 ? by : route,
                isGuess || by.compareTo(Route.FIELD) >= 0,
                takesPlane,
                limits,
                cells -> next.apply(make.apply(cells), cells));
    }

    /** The same, where the further member is handed what an inner maker makes. */
    Maker then(String member, Route by, Maker inner, BiFunction<Object, Sample, Object> next) {
        Maker both =
                then(joined(member, " of ", inner.members), by.compareTo(inner.route) > 0 ? by : inner.route, next);
        return new Maker(
                        both.members,
                        note,
                        both.route,
                        both.isGuess || inner.isGuess,
                        takesPlane && inner.takesPlane,
                        limits.and(inner.limits),
                        both.make)
                .noting(inner.note);
    }

    static String joined(String first, String between, String second) {
        return first.isEmpty() || second.isEmpty() ? first + second : first + between + second;
    }
}
