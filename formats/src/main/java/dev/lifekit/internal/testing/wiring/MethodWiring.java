package dev.lifekit.internal.testing.wiring;

import dev.lifekit.internal.limits.Refusal;
import dev.lifekit.internal.testing.Limits;
import dev.lifekit.internal.testing.Sample;
import dev.lifekit.internal.testing.program.Job;
import dev.lifekit.internal.testing.program.Traits;
import dev.lifekit.internal.wording.Words;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Wires a method that is known by its name, whatever its shape. */
public final class MethodWiring {
    /** Among overloads that take a board, these come first. */
    private static final List<Class<?>> USUAL_BOARDS =
            List.of(int[][].class, boolean[][].class, List.class, String.class);

    private final Class<?> owner;
    private final Hints hints;

    private final ObjectMakers makers;
    private final WiringSearch search;

    private MethodWiring(Class<?> owner, String name, Hints hints, Sandbox sandbox) {
        this.owner = owner;
        this.hints = hints;

        Alphabets alphabets = sandbox.attempt(() -> Alphabets.of(owner, hints.marks()))
                .orElseGet(() -> Alphabets.of(Object.class, hints.marks()));
        makers = new ObjectMakers(hints, alphabets, sandbox, List.of());
        search = new WiringSearch(name.replaceFirst("\\(.*", ""), hints, sandbox);
    }

    /**
     * Finds a method whatever its visibility. Of several with the name, the first that can be wired is taken.
     *
     * @throws Refusal if there is none. The first line of its message gives the reason, and any others what was tried
     */
    public static Wiring find(Class<?> owner, String name, Hints hints) {
        try (Sandbox sandbox = new Sandbox()) {
            MethodWiring wiring = new MethodWiring(owner, name, hints, sandbox);
            return hints.job() == Job.READ
                    ? new FileWiring(owner, hints, wiring.makers, sandbox).reader(name)
                    : wiring.find(name);
        }
    }

    private Wiring find(String name) {
        List<Method> named = Members.methods(owner).stream()
                .filter(method -> Hints.names(name, method))
                .sorted(Comparator.<Method, Boolean>comparing(Members::isPrivate)
                        .thenComparingInt(this::rank))
                .toList();
        if (named.isEmpty()) {
            throw noSuchMethod(name);
        }
        for (Method method : named) {
            Optional<Wiring> wiring = wire(method);
            if (wiring.isPresent()) {
                return wiring.get();
            }
        }
        throw new Refusal(Adapter.refusal(owner, named.get(0), search.attempts()));
    }

    private int rank(Method method) {
        int usual = method.getParameterCount() == 1 ? USUAL_BOARDS.indexOf(method.getParameterTypes()[0]) : -1;
        boolean takesPlainBoard = method.getParameterCount() == 1 && isPlain(method.getGenericParameterTypes()[0]);
        return usual >= 0 ? usual : USUAL_BOARDS.size() + (takesPlainBoard ? 0 : 1 + method.getParameterCount());
    }

    private boolean isPlain(Type type) {
        return (type == String.class && hints.job() == Job.STEP)
                || !BoardTypes.makers(type, makers.alphabets()).isEmpty();
    }

    private Refusal noSuchMethod(String name) {
        List<String> fitting = Members.methods(owner).stream()
                .filter(method -> !method.getName().equals("main"))
                .filter(method -> method.getParameterCount() == 0
                        ? !Members.isPrivate(method)
                                && (method.getReturnType() == void.class || method.getReturnType() == owner)
                        : isPlain(method.getGenericParameterTypes()[0]))
                .map(Method::getName)
                .distinct()
                .toList();
        return new Refusal(owner.getName() + " has no method " + name
                + (fitting.isEmpty() ? "" : "; those that may fit are " + Words.list(fitting, "and")));
    }

    private Optional<Wiring> wire(Method method) {
        String label = owner.getSimpleName() + "#" + Members.label(method);
        Type[] types = method.getGenericParameterTypes();
        for (int i = 0; i < types.length; i++) {
            boolean isText = types[i] == String.class && hints.job() == Job.STEP;
            List<Maker> boards = isText
                    ? List.of(Maker.plain("", false, cells -> cells))
                    : FileWiring.isSink(method, types[i]) ? List.of() : makers.of(types[i]);
            if (!boards.isEmpty()) {
                List<Call> calls = callsWithBoard(method, i);
                if (isText
                        || (boards.size() == 1
                                && calls.size() == 1
                                && boards.get(0).members().isEmpty()
                                && givesPlain(method))) {
                    return calls.stream().findFirst().map(call -> plain(label, method, boards.get(0), call, isText));
                }
                return search.find(label, boards, calls);
            }
        }
        return search.find(
                label, Members.isStatic(method) ? makers.ofStatics(owner) : makers.of(owner), callsOnObject(method));
    }

    private boolean givesPlain(Method method) {
        Class<?> result = method.getReturnType();
        if (hints.job() == Job.STEP
                && !result.isPrimitive()
                && !Members.isUsers(result)
                && result != Object.class
                && result != String.class
                && Containers.itemType(result).isEmpty()) {
            throw new Refusal("expected " + method.getName()
                    + " to return the next board, or else to be void and work in place; it returns "
                    + result.getSimpleName());
        }
        return !Members.isUsers(result) || Containers.itemType(result).isPresent();
    }

    /** Where types leave no doubt there is nothing to prove, and the code is not run before it is judged. */
    private Wiring plain(String label, Method method, Maker maker, Call call, boolean isText) {
        boolean givesPlaces = call.givesWhatItTakes()
                ? maker.takesPlane()
                : BoardTypes.makers(method.getGenericReturnType(), makers.alphabets()).stream()
                        .anyMatch(Maker::takesPlane);
        Traits.Takes takes = isText
                ? Traits.Takes.TEXT
                : maker.takesPlane() && call.sizes().isEmpty() ? Traits.Takes.PLANE : Traits.Takes.BOARD;
        Traits traits = new Traits(
                Maker.joined(label, "; ", maker.note()),
                takes,
                maker.limits().and(call.sizes().orElse(Limits.NONE)),
                false,
                Traits.ANY_RUN);
        return new Wiring(
                traits, maker, call, Viewer.plain(makers.alphabets().marks().get(0), givesPlaces));
    }

    /** A second board is the empty one that the method is to fill. */
    private List<Call> callsWithBoard(Method method, int board) {
        List<Type> types = List.of(method.getGenericParameterTypes());
        int last = types.lastIndexOf(types.get(board));
        Set<Integer> boards =
                hints.job() == Job.WRITE ? FileWiring.withSink(method, board) : Set.copyOf(List.of(board, last));
        boolean returnsBoard = !method.getReturnType().isPrimitive();
        boolean givesSame = hints.job() == Job.STEP
                && (!returnsBoard || method.getGenericReturnType().equals(types.get(board)));
        List<Call> calls = new ArrayList<>();
        for (Maker receiver : receivers(method)) {
            for (Arguments arguments : Arguments.forStep(method, boards)) {
                for (boolean isNextFirst : last == board ? List.of(false) : List.of(false, true)) {
                    Maker assumed = arguments.restrict(receiver).noting(isNextFirst ? "the next board first" : "");
                    calls.add(new Call(
                            assumed.note(),
                            assumed.takesPlane() ? Optional.empty() : Optional.of(assumed.limits()),
                            false,
                            givesSame,
                            (first, maker) -> {
                                Object instance = receiver.make().apply(first);
                                return (now, cells) -> {
                                    if (hints.job() == Job.WRITE) {
                                        return FileWiring.write(
                                                method,
                                                instance,
                                                sink -> arguments.with(
                                                        cells,
                                                        board == Collections.min(boards)
                                                                ? new Object[] {now, sink}
                                                                : new Object[] {sink, now}));
                                    }
                                    Object next =
                                            last == board ? now : maker.make().apply(cells.with(Set.of()));
                                    Object result = Members.call(
                                            method,
                                            instance,
                                            isNextFirst
                                                    ? arguments.with(cells, next, now)
                                                    : arguments.with(cells, now, next));
                                    return returnsBoard ? result : next;
                                };
                            }));
                }
            }
        }
        return calls;
    }

    /** The objects on which a method that takes a board may be called. */
    private List<Maker> receivers(Method method) {
        if (Members.isStatic(method) && BoardSizes.areUnset(owner)) {
            return List.of(
                    sized("its static sizes set", cells -> cells),
                    sized("its static sizes set, the width to the rows", Sample::transposed));
        }
        if (Members.isStatic(method)) {
            return List.of(Maker.plain("", false, cells -> owner).onPlane(false));
        }
        List<Maker> all = new ArrayList<>(makers.blanks(owner));
        all.sort(Comparator.comparing(Maker::route).thenComparing(blank -> !blank.takesPlane()));
        if (all.isEmpty()) {
            makers.of(owner).stream()
                    .filter(maker -> !maker.isGuess())
                    .findFirst()
                    .ifPresent(all::add);
        }
        if (all.isEmpty()) {
            throw new Refusal("expected " + method.getName() + " to be static, or " + owner.getName()
                    + " to have a constructor that takes nothing, sizes or a board");
        }
        return all;
    }

    private Maker sized(String note, UnaryOperator<Sample> turn) {
        return Maker.plain(note, false, cells -> {
            BoardSizes.tell(owner, turn.apply(cells));
            return owner;
        });
    }

    /** A method that returns a board may step its object too, or may leave that as it is. */
    private List<Call> callsOnObject(Method method) {
        Class<?> result = method.getReturnType();
        boolean givesNextObject =
                !Members.isStatic(method) && Members.isUsers(result) && result.isAssignableFrom(owner);
        List<Call> calls = new ArrayList<>();
        for (Arguments arguments :
                Arguments.forStep(method, hints.job() == Job.WRITE ? FileWiring.withSink(method) : Set.of())) {
            Optional<Limits> sizes = arguments.hasSizes() ? Optional.of(arguments.limits()) : Optional.empty();
            if (hints.job() == Job.WRITE) {
                calls.add(new Call(
                        "",
                        sizes,
                        false,
                        false,
                        (first, maker) -> (object, cells) ->
                                FileWiring.write(method, object, sink -> arguments.with(cells, sink))));
                continue;
            }
            Wiring.Body called = (object, cells) -> Members.call(method, object, arguments.with(cells));
            calls.add(new Call(arguments.note(), sizes, false, true, (first, maker) -> (object, cells) -> {
                Object returned = called.next(object, cells);
                return givesNextObject ? returned : object;
            }));
            if (!givesNextObject && !result.isPrimitive() && result != String.class) {
                calls.add(new Call("the board that it returns", sizes, true, false, (first, maker) -> called));
            }
        }
        return calls;
    }
}
