package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.Traits;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Wires code that is handed over as lambdas. */
public final class LambdaWiring {
    /** Its methods' parameters are the types of board that a lambda may take. A lambda cannot be asked for its own. */
    @SuppressWarnings("unused") // They are found by reflection.
    private interface Boards {
        void all(
                int[][] a,
                boolean[][] b,
                List<List<Integer>> c,
                List<List<Boolean>> d,
                byte[][] e,
                Integer[][] f,
                Boolean[][] g,
                char[][] h,
                String[] i,
                List<String> j);
    }

    /** The types that the library has a factory for. */
    public enum Shape {
        INTS(0),
        BOOLEANS(1),
        INT_LISTS(2),
        BOOLEAN_LISTS(3);

        private final int parameter;

        Shape(int parameter) {
            this.parameter = parameter;
        }
    }

    private static final List<Type> TYPES = List.of(Boards.class.getDeclaredMethods()[0].getGenericParameterTypes());
    private static final Alphabets USUAL = Alphabets.of(Object.class, Optional.empty());

    private LambdaWiring() {}

    public static Wiring of(Shape shape, Function<Object, ?> next) {
        return wiring(
                Traits.Takes.BOARD,
                BoardTypes.makers(TYPES.get(shape.parameter), USUAL).get(0),
                next,
                Viewer.plain(USUAL.marks().get(0), false));
    }

    public static Wiring ofText(Function<Object, ?> next) {
        return wiring(
                Traits.Takes.TEXT,
                Maker.plain("", false, cells -> cells),
                next,
                Viewer.plain(USUAL.marks().get(0), false));
    }

    public static Wiring ofPlaces(
            Function<Sample.Point, Object> make, Function<Object, ?> next, Function<Object, Sample.Point> read) {
        Maker maker = Maker.plain(
                "", false, cells -> cells.alive().stream().map(make).collect(Collectors.toCollection(HashSet::new)));
        Viewer.View view = (set, frame) ->
                frame.with(Containers.items(set).stream().map(read).collect(Collectors.toSet()));
        return wiring(Traits.Takes.PLANE, maker.onPlane(false), next, new Viewer("", Viewer.Route.METHOD, false, view));
    }

    private static Wiring wiring(Traits.Takes takes, Maker maker, Function<Object, ?> next, Viewer viewer) {
        return new Wiring(new Traits("", takes, Limits.NONE, false, Traits.ANY_RUN), maker, callOf(next), viewer);
    }

    private static Call callOf(Function<Object, ?> next) {
        return new Call("", Optional.empty(), false, true, (first, maker) -> (board, cells) -> next.apply(board));
    }

    /** An object with the lambda that reads it, which is then its only getter. */
    private record Held(Object object, Function<Object, ?> reader) {
        @SuppressWarnings("UnusedMethod") // It is found by its name.
        Object read() {
            return reader.apply(object);
        }
    }

    /** Refuses lambdas by which a board that is put in does not come back out. */
    public static Wiring ofObject(Function<Object, ?> create, Function<Object, ?> tick, Function<Object, ?> read) {
        List<Maker> makers = Stream.concat(
                        TYPES.stream().flatMap(type -> BoardTypes.makers(type, USUAL).stream()),
                        BoardTypes.ofText(USUAL).stream())
                .map(maker -> maker.then(
                        "create", Maker.Route.CONSTRUCTOR, (board, cells) -> new Held(create.apply(board), read)))
                .toList();
        Hints hints = new Hints(
                Job.STEP, Hints.NONE.format(), "", "", "read", Optional.empty(), Limits.NONE, Hints.NONE.rule());
        try (Sandbox sandbox = new Sandbox()) {
            return new WiringSearch("tick", hints, sandbox)
                    .find("tick", makers, List.of(callOf(held -> new Held(tick.apply(((Held) held).object), read))))
                    .orElseThrow(
                            () -> new Refusal(
                                    "expected read to give back the board that create was given, with its rows and columns as they were"));
        }
    }
}
